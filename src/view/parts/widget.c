#include "view/parts/widget.h"

#include "view/render/theme_colours.h"

#define PULSE_STEPS 8
#define PANEL_RADIUS 4

float pulse(const struct canvas *canvas, int period)
{
	if (canvas->calm)
		return 1;
	return (float)round_int(wave(canvas->tick, period) * PULSE_STEPS) / PULSE_STEPS;
}

float arrival(const struct canvas *canvas, int64_t age, int ticks)
{
	return canvas->calm ? 1 : progress(age, ticks);
}

/* Blue glass with a hint of the colour: a dark gold alone would be brown. */
static struct ink glass_of(const struct canvas *canvas, uint32_t colour)
{
	uint32_t own = theme_colour(canvas->artwork, THEME_PANELS, 0);

	if (own)
		return (struct ink){ own, colour_mix(own, BLACK, 0.6F) };
	return (struct ink){ colour_mix(OPAQUE(0x161850), colour, 0.07F),
			     colour_mix(OPAQUE(0x07071e), colour, 0.02F) };
}

void draw_panel(struct canvas *canvas, struct box box, uint32_t colour)
{
	draw_round(canvas, box, PANEL_RADIUS, glass_of(canvas, colour));
	draw_outline(canvas, box, PANEL_RADIUS, 0.7F,
		     (struct ink){ colour_shade(colour, 0.15F), colour_shade(colour, 0.66F) });
}

void draw_card(struct canvas *canvas, struct box box, uint32_t colour)
{
	draw_halo(canvas, box, PANEL_RADIUS, 6, ink_flat(colour_fade(colour, 0.5F)));
	draw_round(canvas, box, PANEL_RADIUS, glass_of(canvas, colour));
	draw_outline(canvas, box, PANEL_RADIUS, 1.2F,
		     (struct ink){ colour_tint(colour, 0.6F), colour });
}

void draw_pill(struct canvas *canvas, struct box box, uint32_t colour)
{
	float radius = min_float(box.height / 2, 3);
	struct box shine = box_inset(box, 1, 0.8F);

	draw_round(canvas, box, radius,
		   (struct ink){ colour_shade(colour, 0.1F), colour_shade(colour, 0.5F) });
	shine.height *= 0.48F;
	draw_round(canvas, shine, radius * 0.7F,
		   (struct ink){ colour_tint(colour, 0.3F), colour_shade(colour, 0.12F) });
}

void draw_meter(struct canvas *canvas, struct box box, float full, uint32_t colour)
{
	draw_fill(canvas, box, ink_flat(colour_shade(colour, 0.75F)));
	box.width *= clamp_unit(full);
	draw_fill(canvas, box, (struct ink){ colour_tint(colour, 0.5F), colour });
}

void draw_heading(struct canvas *canvas, struct box box, uint32_t colour, const char *text)
{
	static const uint32_t colours[] = { RED, GOLD, GREEN, CYAN, PURPLE };
	struct text_style style = style_display(box.height * 0.58F, colour);
	float reach = text_width(canvas, style, text) / 2 + 9;

	draw_text(canvas, box, style, text);
	for (size_t i = 0; i < ARRAY_LENGTH(colours); i++) {
		float side = i < 2 ? 7 : 5;
		struct block block = { BLOCK_GLOSSY, colours[i], 0 };

		if (reach + side > box.width / 2)
			return;
		for (int sign = -1; sign <= 1; sign += 2)
			draw_block(canvas,
				   box_moved(box_centred(box, side, side), (float)sign * reach, 0),
				   block, 1 - 0.15F * (float)i);
		reach += side + 2;
	}
}

void draw_prompt(struct canvas *canvas, const struct cabinet *cabinet, struct box box)
{
	uint32_t colour = theme_colour(canvas->artwork, THEME_PROMPT, GOLD);
	uint32_t low = colour == GOLD ? ORANGE : colour_shade(colour, 0.25F);
	struct text_style style = style_display(min_float(box.height * 0.6F, 16), colour);
	float reach =
		text_width(canvas, style, start_prompt(cabinet)) / 2 + 14 - 3 * pulse(canvas, 60);

	style.ink.bottom = colour_mix(low, colour, (float)round_int(pulse(canvas, 60) * 2) / 2);
	draw_text(canvas, box, style, start_prompt(cabinet));
	for (int sign = -1; sign <= 1 && reach + 8 < box.width / 2; sign += 2)
		draw_icon(canvas, box_moved(box_centred(box, 9, 11), (float)sign * reach, 0),
			  sign < 0 ? ICON_RIGHT : ICON_LEFT, ink_bright(colour));
}

void draw_countdown(struct canvas *canvas, struct box box, int ticks_left)
{
	int seconds = countdown_seconds(ticks_left);
	uint32_t colour = seconds <= 5 ? RED : GOLD;
	float side = min_float(box.width, box.height);

	box = box_centred(box, side, side);
	draw_round(canvas, box, side / 2, (struct ink){ colour_shade(colour, 0.7F), NIGHT });
	draw_outline(canvas, box, side / 2, 1.4F, ink_bright(colour));
	draw_textf(canvas, box_inset(box, side * 0.16F, side * 0.2F),
		   style_plain(side * 0.4F, WHITE), "%d", seconds);
}

void draw_fact(struct canvas *canvas, struct box box, const char *label, const char *value)
{
	struct text_style style = aligned(style_plain(box.height * 0.52F, WHITE), ALIGN_RIGHT);
	float width = min_float(text_width(canvas, style, value), box.width * 0.55F);

	draw_fill(canvas, (struct box){ box.x, box.y + box.height, box.width, 0.4F },
		  ink_flat(colour_fade(SILVER, 0.18F)));
	draw_text(canvas, box_take_right(&box, width), style, value);
	box.width -= 3;
	draw_text(canvas, box, aligned(style_label(SILVER), ALIGN_LEFT), label);
}
