#include "view/parts/game_link.h"

#include "view/parts/widget.h"

#define QUIET_MODULES 4 /* the white margin that the standard asks for */
#define MODULE_PIXELS_MIN 2
#define CAPTION_HEIGHT 11
#define CAPTION_GAP 2

static float modules_across(const struct game_link *link)
{
	return (float)(link->side + 2 * QUIET_MODULES);
}

static struct box module_in(const struct canvas *canvas, const struct game_link *link,
			    struct box box)
{
	return whole_cell(canvas, min_float(box.width, box.height) / modules_across(link));
}

bool game_link_fits(const struct canvas *canvas, const struct game_link *link, struct box box)
{
	struct rect pixels = canvas_pixels(canvas, module_in(canvas, link, box));

	return link->side > 0 && min_int(pixels.width, pixels.height) >= MODULE_PIXELS_MIN;
}

/* `module` is the top left one. A run of dark modules is one item. */
static void draw_modules(struct canvas *canvas, const struct game_link *link, struct box module)
{
	for (int y = 0; y < link->side; y++) {
		int run = 0;

		for (int x = 0; x <= link->side; x++) {
			if (game_link_is_dark(link, x, y)) {
				run++;
				continue;
			}
			draw_fill(canvas,
				  (struct box){ module.x + module.width * (float)(x - run),
						module.y + module.height * (float)y,
						module.width * (float)run, module.height },
				  ink_flat(NIGHT));
			run = 0;
		}
	}
}

static void draw_caption_pill(struct canvas *canvas, const char *caption, struct box box)
{
	struct text_style style = style_plain(6, WHITE);

	box = box_centred(box, min_float(box.width, text_width(canvas, style, caption) + 12),
			  box.height);
	draw_round(canvas, box, box.height / 2, ink_flat(colour_shade(GREEN, 0.6F)));
	draw_text(canvas, box_inset(box, 3, 0), style, caption);
}

void draw_game_link(struct canvas *canvas, const struct game_link *link, const char *caption,
		    struct box box)
{
	if (!game_link_fits(canvas, link, box))
		return;

	struct box above = box;

	box_take_bottom(&above, CAPTION_GAP + CAPTION_HEIGHT);

	bool captioned = game_link_fits(canvas, link, above);

	box = captioned ? above : box;

	struct box module = module_in(canvas, link, box);
	struct box card = box_snapped(canvas, box_centred(box, module.width * modules_across(link),
							  module.height * modules_across(link)));

	draw_round(canvas, card, 3, ink_flat(WHITE));
	draw_modules(canvas, link,
		     box_moved(module, card.x + module.width * QUIET_MODULES,
			       card.y + module.height * QUIET_MODULES));
	if (captioned)
		draw_caption_pill(canvas, caption,
				  (struct box){ box.x, card.y + card.height + CAPTION_GAP,
						box.width, CAPTION_HEIGHT });
}
