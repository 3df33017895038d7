/* Numbers as the two coarse skins display them. They may be written as any language does. */
#pragma once

#include "view/render/canvas.h"

/* Seven segments, lit or faint. False, with nothing drawn, if the text is no number. */
bool draw_lcd_digits(struct canvas *canvas, struct box box, const char *number);

/* A matrix of dots. False, with nothing drawn, if the text is no number or does not fit. */
bool draw_chunky_digits(struct canvas *canvas, struct box box, const char *number, uint32_t colour);
