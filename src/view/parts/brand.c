/* The cabinet's name: a theme's logo and title, or else our own. */
#include "view/parts/parts.h"
#include "view/render/theme_colours.h"

#define LIGHT_SIGN OPAQUE(0xf6f4ee)
#define ENTRY_TICKS 24
#define TITLE_SHARE 0.2F /* of the room, under a logo */

static struct box fitted(const struct logo *logo, struct box room)
{
	float width = (float)logo->sizes[0].width, height = (float)logo->sizes[0].height;
	float scale = min_float(room.width / width, room.height / height);

	return box_centred(room, width * scale, height * scale);
}

static void draw_sign(struct canvas *canvas, struct box sign, uint32_t colour)
{
	float radius = min_float(sign.height * 0.1F, 7);

	draw_halo(canvas, sign, radius, 8, ink_flat(colour_fade(canvas->accent, 0.45F)));
	draw_round(canvas, sign, radius, ink_flat(colour));
	draw_outline(canvas, sign, radius, 1.2F,
		     (struct ink){ colour_tint(canvas->accent, 0.5F), canvas->accent });
}

/* Returns the box that it fills. */
static struct box draw_own_logo(struct canvas *canvas, struct box room)
{
	const struct logo *logo = &canvas->artwork->logo;
	uint32_t sign = theme_colour(canvas->artwork, THEME_SIGN, logo->is_dark ? LIGHT_SIGN : 0);
	float border = sign ? min_float(room.width, room.height) * 0.11F : 0;
	struct box box = fitted(logo, box_inset(room, border, border));

	if (sign)
		draw_sign(canvas, box_inset(box, -border, -border), sign);
	draw_logo_picture(canvas, box);
	return box_inset(box, -border, -border);
}

static void draw_own_title(struct canvas *canvas, struct box room, const char *title)
{
	struct box sign =
		box_centred(room, min_float(room.width, 330), min_float(room.height, 104));
	uint32_t colour =
		theme_colour(canvas->artwork, THEME_SIGN,
			     theme_colour(canvas->artwork, THEME_PANELS, OPAQUE(0x120a34)));

	if (colour)
		draw_sign(canvas, sign, colour);
	draw_paragraph(canvas, box_inset(sign, 10, sign.height * 0.1F),
		       style_display(min_float(sign.height * 0.4F, 32), canvas->accent), title);
}

void draw_brand(struct canvas *canvas, struct box room, int age)
{
	const struct artwork *artwork = canvas->artwork;

	if (!artwork || (!artwork->logo.present && !artwork->style.title[0])) {
		draw_logo(canvas, room, age);
		return;
	}
	room = box_moved(box_inset(room, 4, 0), 0,
			 -10 * (1 - ease_spring(arrival(canvas, age, ENTRY_TICKS))));
	if (!artwork->logo.present) {
		draw_own_title(canvas, room, artwork->style.title);
		return;
	}

	float height = artwork->style.title[0]
			       ? min_float(max_float(room.height * TITLE_SHARE, 13), 26)
			       : 0;
	struct box line = box_take_bottom(&room, height);
	struct box logo = draw_own_logo(canvas, box_inset(room, 0, 1));

	line.y = logo.y + logo.height + 1;
	if (height > 0)
		draw_text(canvas, line, style_display(height * 0.55F, canvas->accent),
			  artwork->style.title);
}
