/* Words beside a well: the ribbon for a great clear or a new level, and the counters of a run. */
#include "view/parts/effects.h"

#define OPEN_TICKS 6
#define CLOSE_TICKS 6
#define END_BARS 3 /* at each end of a ribbon, ever shorter */
#define SLICES 6
#define TALL 34  /* a banner that has room for its small lines above and below */
#define WIDE 150 /* or beside its title */
#define CHIP_HEIGHT 14
#define CHIP_WIDE 52 /* a counter that has room for its name */
#define POP_TICKS 8

/* Night blue with a hint of the colour: a dark gold alone would be brown. */
static uint32_t plate_of(uint32_t colour)
{
	return colour_mix(OPAQUE(0x0c0a38), colour, 0.08F);
}

static float bar_pitch(struct box ribbon)
{
	return min_float(ribbon.width * 0.02F, 3);
}

static void draw_ribbon(struct canvas *canvas, enum skin skin, struct box box, uint32_t colour)
{
	float step = bar_pitch(box);

	if (skin == SKIN_LCD) {
		draw_fill(canvas, box, ink_flat(LCD_INK));
		return;
	}
	if (skin == SKIN_CHUNKY) {
		draw_skin_panel(canvas, skin, box, colour);
		return;
	}
	for (int i = 0; i < END_BARS; i++) {
		float height = box.height * (float)(i + 1) / END_BARS;

		draw_fill(canvas, box_centred(box_take_left(&box, step), step * 0.6F, height),
			  ink_bright(colour));
		draw_fill(canvas, box_centred(box_take_right(&box, step), step * 0.6F, height),
			  ink_bright(colour));
	}
	/* Upright slices, so that opening the ribbon repaints only its ends. */
	for (int slice = 0; slice < SLICES; slice++) {
		struct box part = box_column(box, slice, SLICES);

		draw_fill(canvas, box_take_top(&part, 0.9F), ink_flat(colour_tint(colour, 0.6F)));
		draw_fill(canvas, box_take_bottom(&part, 0.9F), ink_flat(colour));
		draw_fill(canvas, part, ink_flat(plate_of(colour)));
	}
}

static void draw_caption(struct canvas *canvas, enum skin skin, struct box box,
			 const struct caption *caption, uint32_t colour)
{
	bool lcd = skin == SKIN_LCD;
	struct text_style small = style_plain(6, lcd ? LCD_GLASS.top : WHITE);
	bool has_small = caption->above.text[0] || caption->below.text[0];

	box = box_inset(box, END_BARS * bar_pitch(box) + 1, box.height >= TALL ? 2.5F : 0);
	if (box.height >= TALL - 5) {
		if (caption->above.text[0])
			draw_text(canvas, box_take_top(&box, 9), small, caption->above.text);
		if (caption->below.text[0])
			draw_text(canvas, box_take_bottom(&box, 9), small, caption->below.text);
	} else if (box.width >= WIDE && has_small) {
		float side = box.width * 0.29F;

		small.size = 5;
		draw_text(canvas, box_take_left(&box, side), small, caption->above.text);
		draw_text(canvas, box_take_right(&box, side), small, caption->below.text);
	}
	draw_text(canvas, box,
		  lcd ? style_plain(min_float(box.height * 0.6F, 16), LCD_GLASS.top)
		      : style_display(min_float(box.height * 0.76F, 20), colour),
		  caption->title.text);
}

static uint32_t colour_of(const struct banner *banner, const struct game *game)
{
	static const uint32_t colours[] = {
		[BANNER_STANDING] = RED, [BANNER_AWARD] = GOLD,  [BANNER_SPIN] = PINK,
		[BANNER_QUAD] = CYAN,    [BANNER_COMBO] = GREEN,
	};
	bool rolls = banner->kind == BANNER_STANDING && game->roll_ticks > 0;
	bool follows_on = banner->kind == BANNER_QUAD && banner->caption.above.text[0];

	return rolls || follows_on ? GOLD : colours[banner->kind];
}

/* A ribbon opens from its middle and closes again. Nothing in it moves, so little is repainted. */
void draw_banner(struct canvas *canvas, struct box box, const struct shown_well *well,
		 const struct banner *banner)
{
	enum skin skin = skin_of(&well->game->rules);
	uint32_t colour = colour_of(banner, well->game);
	float open = min_float(progress(banner->age + 1, OPEN_TICKS),
			       progress(BANNER_TICKS - banner->age, CLOSE_TICKS));

	if (banner->kind == BANNER_STANDING || !shows_effects(canvas))
		open = 1;
	box = box_centred(box, min_float(box.width, 190), min_float(box.height, 46));

	struct box shown = box_centred(box, box.width * open, box.height);
	struct rect clip = open < 1 ? canvas_clip(canvas, shown) : canvas->clip;

	draw_ribbon(canvas, skin, box, colour);
	draw_caption(canvas, skin, box, &banner->caption, colour);
	if (open < 1 && skin != SKIN_LCD) {
		draw_fill(canvas, box_take_left(&shown, 2), ink_flat(WHITE));
		draw_fill(canvas, box_take_right(&shown, 2), ink_flat(WHITE));
	}
	canvas->clip = clip;
}

static void draw_chip(struct canvas *canvas, enum skin skin, struct box box,
		      const struct streak *streak, uint32_t colour)
{
	bool pops = streak->age < POP_TICKS && shows_effects(canvas);
	struct text_style style =
		style_plain(min_float(box.height * 0.56F, 8), skin == SKIN_LCD ? LCD_INK
							      : pops           ? NIGHT
								     : colour_tint(colour, 0.6F));

	if (skin == SKIN_CHUNKY) {
		draw_fill(canvas, box, ink_flat(pops ? colour : BLACK));
	} else if (skin == SKIN_GLOSSY) {
		draw_round(canvas, box, 3, pops ? ink_bright(colour) : ink_flat(plate_of(colour)));
		draw_outline(canvas, box, 3, 0.8F, ink_flat(colour));
	}
	draw_text(canvas, box_inset(box, 2, 0), style,
		  box.width >= CHIP_WIDE ? streak->words.text : streak->short_words.text);
}

void draw_streaks(struct canvas *canvas, struct box box, const struct shown_well *well,
		  const struct streak streaks[STREAK_COUNT])
{
	static const uint32_t colours[STREAK_COUNT] = {
		[STREAK_BACK_TO_BACK] = GOLD, [STREAK_COMBO] = GREEN
	};
	bool stacked = box.height >= 20;

	for (int i = 0; i < STREAK_COUNT; i++) {
		struct box chip = box_inset(box_column(box, i, STREAK_COUNT), 0.5F, 0);

		if (stacked) {
			chip = box;
			chip.height =
				min_float(box.height / STREAK_COUNT, CHIP_HEIGHT + 1.5F) - 1.5F;
			chip.y += (chip.height + 1.5F) * (float)i;
		}
		if (streaks[i].words.text[0])
			draw_chip(
				canvas, skin_of(&well->game->rules),
				box_centred(chip, chip.width, min_float(chip.height, CHIP_HEIGHT)),
				&streaks[i], colours[i]);
	}
}
