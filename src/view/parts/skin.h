/* The three skins: glossy blocks, a liquid crystal display, and the chunky 8-bit look. */
#pragma once

#include "cabinet/presentation.h"
#include "view/render/canvas.h"

#define LCD_INK OPAQUE(0x171b16)
#define LCD_GHOST OPAQUE(0xa9b2a1)
#define LCD_HALF_LIT OPAQUE(0x7d8578)
#define LCD_GLASS ((struct ink){ OPAQUE(0xc0c8b8), OPAQUE(0xb3bcab) })

static inline enum skin skin_of(const struct rules *rules)
{
	return presentation_of(rules)->skin;
}

uint32_t piece_colour(enum colour colour);

/* The block for a cell of the board that is not empty. */
struct block skin_block(const struct canvas *canvas, const struct game *game, uint8_t cell);

/* The 8-bit frame, with nothing inside it. */
void draw_chunky_border(struct canvas *canvas, struct box box, uint32_t colour);

/* What lies behind a readout. */
void draw_skin_panel(struct canvas *canvas, enum skin skin, struct box box, uint32_t colour);

/* The glass of a pocket game, and the plastic round it. Returns the plastic's box. */
struct box draw_lcd_case(struct canvas *canvas, struct box glass);
