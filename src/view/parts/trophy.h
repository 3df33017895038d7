/* The cup that stands for an event. */
#pragma once

#include "view/render/canvas.h"

/* In a square at the middle of the box, before rays of light. */
void draw_trophy(struct canvas *canvas, struct box box);
