/* The ribbon beside a well for a quad, a spin, a combo or a new level. */
#include "view/parts/parts.h"
#include "view/parts/skin.h"

void draw_banner(struct canvas *canvas, struct box box, const struct shown_well *well,
		 const struct banner *banner)
{
	static const uint32_t colours[] = { [BANNER_STANDING] = RED,
					    [BANNER_AWARD] = GOLD,
					    [BANNER_SPIN] = PINK,
					    [BANNER_QUAD] = CYAN,
					    [BANNER_COMBO] = GREEN };
	bool lcd = skin_of(&well->game->rules) == SKIN_LCD;
	struct text_style small = lcd ? style_plain(6, LCD_INK) : style_shadowed(6, WHITE);

	if (box.height >= 36) {
		draw_text(canvas, box_take_top(&box, 10), small, banner->caption.above.text);
		draw_text(canvas, box_take_bottom(&box, 10), small, banner->caption.below.text);
	}
	draw_text(canvas, box,
		  lcd ? style_plain(9, LCD_INK) : style_display(18, colours[banner->kind]),
		  banner->caption.title.text);
}
