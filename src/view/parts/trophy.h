/* The cup that stands for an event, and the light on its winners. */
#pragma once

#include "view/render/canvas.h"

/* In a square at the middle of the box, before rays of light. */
void draw_trophy(struct canvas *canvas, struct box box);

/* A spotlight's cone, which falls on the foot of the box. */
void draw_beam(struct canvas *canvas, struct box box, uint32_t colour);
