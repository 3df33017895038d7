#include "view/banner.h"

#include "view/effects.h"
#include "view/skin.h"
#include "view/widget.h"

#define BANNER_TICKS 72
#define ENTRY_TICKS 10
#define EXIT_TICKS 8
#define BANNER_HEIGHT 50
#define WELL_WIDTH_MIN 64 /* a narrower well has no room for words */

struct banner {
	char above[24], words[24], below[32];
	uint32_t colour;
};

static bool describe_clear(const struct game_event *event, struct banner *banner)
{
	static const char *const counts[] = { "", "SINGLE", "DOUBLE", "TRIPLE", "QUAD!", "PENTA!" };
	int lines = event->type == EVENT_CLEAR ? clamp_int(event->amount, 0, 5) : 0;

	if (event->back_to_back)
		COPY_TEXT(banner->above, "BACK TO BACK");
	if (event->perfect) {
		COPY_TEXT(banner->words, "ALL CLEAR!");
		banner->colour = GOLD;
	} else if (event->spin != SPIN_NONE) {
		COPY_TEXT(banner->words, event->spin == SPIN_MINI ? "MINI SPIN" : "SPIN!");
		COPY_TEXT(banner->below, counts[lines]);
		banner->colour = PINK;
	} else if (lines >= 4) {
		COPY_TEXT(banner->words, counts[lines]);
		banner->colour = CYAN;
	} else if (event->combo >= 2) {
		snprintf(banner->words, sizeof(banner->words), "%d COMBO", event->combo);
		banner->colour = GREEN;
	} else {
		return false;
	}
	if (!banner->below[0] && event->points > lines)
		snprintf(banner->below, sizeof(banner->below), "+%s",
			 format_number(event->points).text);
	return true;
}

static bool describe(const struct game_event *event, struct banner *banner)
{
	*banner = (struct banner){ .colour = GOLD };
	switch (event->type) {
	case EVENT_CLEAR:
	case EVENT_SPIN:
		return describe_clear(event, banner);
	case EVENT_LEVEL_UP:
		snprintf(banner->words, sizeof(banner->words), "LEVEL %d", event->amount);
		return true;
	case EVENT_GRADE_UP:
		snprintf(banner->words, sizeof(banner->words), "GRADE %s",
			 master_grade_name(event->amount));
		return true;
	case EVENT_ROLL:
		COPY_TEXT(banner->above, "GRAND");
		COPY_TEXT(banner->words, "MASTER");
		return true;
	default:
		return false;
	}
}

static void draw_banner(struct canvas *canvas, struct box box, const struct banner *banner, int age,
			bool lcd)
{
	float entry = arrival(canvas, age, ENTRY_TICKS);
	float leaving = canvas->calm ? 0 : progress(age - BANNER_TICKS + EXIT_TICKS, EXIT_TICKS);
	float slide = (ease_out(entry) - 1 + leaving * leaving) * box.width;
	struct box above = box_take_top(&box, 11);
	struct box below = box_take_bottom(&box, 13);
	struct box ribbon = box_centred(box, box.width, box.height * (1 - leaving));
	uint32_t colour = lcd ? LCD_INK : banner->colour;
	struct text_style small = lcd ? style_plain(6, LCD_INK) : style_shadowed(6, WHITE);
	const struct text_watch *watch = canvas->watch;

	draw_fill(canvas, ribbon,
		  (struct ink){ colour_shade(colour, 0.78F), colour_shade(colour, 0.45F) });
	draw_fill(canvas, (struct box){ box.x, ribbon.y, box.width, 0.7F }, ink_flat(colour));
	draw_fill(canvas, (struct box){ box.x, ribbon.y + ribbon.height - 0.7F, box.width, 0.7F },
		  ink_flat(colour_tint(colour, 0.6F)));
	/* Words that slide in from behind the frame are not yet part of the layout. */
	canvas->watch = slide == 0 ? watch : NULL;
	draw_text(canvas, box_moved(box_inset(box, 2, 0), slide, 0),
		  lcd ? style_plain(14, LCD_GLASS.top) : style_display(16, colour), banner->words);
	draw_text(canvas, box_moved(above, -slide, 0), small, banner->above);
	small.size = 7;
	draw_text(canvas, box_moved(below, -slide, 0), small, banner->below);
	canvas->watch = watch;
}

/* One at a time. Of those earned by one lock, the clear comes first and the others queue. */
static bool current_banner(const struct canvas *canvas, const struct feed *feed,
			   struct banner *banner, int *age)
{
	int64_t earned = -1, start = 0;
	bool found = false;

	for (int i = feed_count(feed) - 1; i >= 0; i--) {
		const struct stamped_event *stamped = feed_event(feed, i);
		struct banner candidate;

		if ((int64_t)canvas->tick - stamped->tick >= 3 * BANNER_TICKS ||
		    !describe(&stamped->event, &candidate))
			continue;
		start = stamped->tick == earned ? start + BANNER_TICKS : stamped->tick;
		earned = stamped->tick;
		if (start > (int64_t)canvas->tick)
			continue;
		*banner = candidate;
		*age = (int)((int64_t)canvas->tick - start);
		found = *age < BANNER_TICKS;
	}
	return found;
}

void draw_banners(struct canvas *canvas, const struct grid *grid, const struct stage_well *well,
		  const char *words)
{
	if (well->phase != WELL_PLAYING || well->game->phase == GAME_OVER ||
	    (well->seat && well->seat->give_up_ticks > 0) || grid->box.width < WELL_WIDTH_MIN)
		return;
	bool lcd = skin_of(&well->game->rules) == SKIN_LCD;
	bool crowded = field_stack_height(&well->game->board.field) * 5 > grid->rows * 3;
	float spare = max_float(grid->box.height - BANNER_HEIGHT, 0);
	struct box box = { grid->box.x, grid->box.y + spare * (crowded ? 0.02F : 0.22F),
			   grid->box.width, BANNER_HEIGHT };
	struct rect clip = canvas_clip(canvas, grid->box);
	struct banner banner;
	int age = 0;

	if (current_banner(canvas, well->feed, &banner, &age))
		draw_banner(canvas, box, &banner, age, lcd);
	else if (words)
		draw_text(canvas, box_inset(box, 3, 14),
			  lcd ? style_plain(10, LCD_INK)
			      : style_display(10, well->match->sudden_death ? RED : GOLD),
			  words);
	canvas->clip = clip;
}
