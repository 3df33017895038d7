/* Every mode on offer at once, in rows of tiles under the names of their groups. */
#include "view/screens/screens.h"

#define TILE_WIDTH_MIN 48
#define TILE_HEIGHT_MIN 11
#define TILE_HEIGHT_MAX 38
#define COLUMNS_MAX 6
#define BAND_HEIGHT 10
#define MOVE_TICKS 10
#define REST_TICKS 12

/* Neighbours in a row that share a band, or a whole row when there are no bands. */
struct run {
	int first, count; /* places in the choice */
	int row, column, columns;
	bool band;
};

struct shelves {
	int run_count, rows, bands; /* `bands` counts the rows that have any */
	struct run runs[CATALOG_MODES_MAX];
	struct row {
		int columns;
		bool band;
	} row[CATALOG_MODES_MAX];
};

static enum mode_group group_at(const struct cabinet *cabinet, int place)
{
	return catalog_guide(&cabinet->catalog, cabinet->choice.order.modes[place]).group;
}

static int group_size_from(const struct cabinet *cabinet, int first)
{
	int end = first + 1;

	while (end < cabinet->choice.order.count &&
	       group_at(cabinet, end) == group_at(cabinet, first))
		end++;
	return end - first;
}

/* An owner's order may mix the groups. Then only the colours show them. */
static bool groups_stand_together(const struct cabinet *cabinet)
{
	int runs = 0;

	for (int place = 0; place < cabinet->choice.order.count; runs++)
		place += group_size_from(cabinet, place);
	return runs <= GROUP_COUNT + 1;
}

static struct shelves arrange(const struct cabinet *cabinet, int columns, bool banded)
{
	struct shelves shelves = { .rows = 1 };
	int total = cabinet->choice.order.count;

	for (int place = 0; place < total;) {
		int count =
			min_int(banded ? group_size_from(cabinet, place) : total - place, columns);
		bool band = banded && (place == 0 ||
				       group_at(cabinet, place - 1) != group_at(cabinet, place));
		/* A group's name needs the width of two tiles. */
		int width = band ? max_int(count, 2) : count;

		shelves.rows += shelves.row[shelves.rows - 1].columns + width > columns;

		struct row *row = &shelves.row[shelves.rows - 1];

		shelves.runs[shelves.run_count++] =
			(struct run){ place, count, shelves.rows - 1, row->columns, width, band };
		shelves.bands += band && !row->band;
		row->band = row->band || band;
		row->columns += width;
		place += count;
	}
	return shelves;
}

static float tile_height(const struct shelves *shelves, float height)
{
	return min_float((height - BAND_HEIGHT * (float)shelves->bands) / (float)shelves->rows,
			 TILE_HEIGHT_MAX);
}

static void draw_tile(struct canvas *canvas, const struct cabinet *cabinet, struct box box,
		      int place)
{
	const struct choice *choice = &cabinet->choice;
	int mode = choice->order.modes[place];
	struct mode_guide guide = catalog_guide(&cabinet->catalog, mode);
	uint32_t colour = group_colour(guide.group);
	bool chosen = place == choice->cursor;

	if (chosen) {
		float landing =
			ease_spring(arrival(canvas, cabinet->tick - choice->moved_at, MOVE_TICKS));

		/* It lights up once the cursor rests, or a held stick would make it flash. */
		bool lit = choice->moved_by == 0 || cabinet->tick - choice->moved_at >= REST_TICKS;

		box = box_moved(box, (float)choice->moved_by * -2 * (1 - landing), 0);
		if (lit)
			draw_halo(canvas, box, 4, 5,
				  ink_flat(colour_fade(colour_tint(colour, 0.3F), 0.8F)));
		draw_round(canvas, box, 4,
			   (struct ink){ colour_shade(colour, lit ? 0.35F : 0.75F),
					 colour_shade(colour, 0.82F) });
		draw_outline(canvas, box, 4, 1.4F,
			     (struct ink){ WHITE, colour_tint(colour, 0.5F) });
	} else {
		draw_panel(canvas, box, colour_shade(colour, 0.3F));
	}
	box = box_inset(box, 2, box.height > 16 ? 2 : 0);

	struct box name = box;

	if (box.height >= 19) {
		name = box_take_bottom(&box, 10);
		draw_emblem(canvas, box_inset(box, 0, box.height * 0.06F), &guide, chosen);
	} else if (box.width >= 62) {
		draw_emblem(canvas, box_take_left(&name, min_float(box.height, 14)), &guide,
			    chosen);
	}
	draw_text(canvas, name, style_plain(6, chosen ? WHITE : SILVER),
		  translate(cabinet->language, cabinet->catalog.modes[mode].title));
}

static void draw_band(struct canvas *canvas, const struct cabinet *cabinet, struct box box,
		      enum mode_group group)
{
	uint32_t colour = group_colour(group);
	bool chosen = group == group_at(cabinet, cabinet->choice.cursor);

	draw_round(canvas, box, 2,
		   (struct ink){ colour_shade(colour, chosen ? 0.3F : 0.62F),
				 colour_shade(colour, chosen ? 0.55F : 0.78F) });
	draw_text(canvas, box_inset(box, 2, 0),
		  style_label(chosen ? WHITE : colour_tint(colour, 0.6F)),
		  group_name(cabinet->language, group));
}

static void draw_run(struct canvas *canvas, const struct cabinet *cabinet, const struct run *run,
		     struct box line, const struct row *row)
{
	struct box box = box_column(line, run->column, row->columns);

	box.width *= (float)run->columns;
	box = box_inset(box, 1, 0);

	struct box band = box_take_top(&box, row->band ? BAND_HEIGHT : 0);

	if (run->band)
		draw_band(canvas, cabinet, box_moved(box_inset(band, 1, 0.5F), 0, 0.5F),
			  group_at(cabinet, run->first));
	for (int i = 0; i < run->count; i++)
		draw_tile(canvas, cabinet, box_inset(box_column(box, i, run->count), 1, 1),
			  run->first + i);
}

float draw_shelves(struct canvas *canvas, const struct cabinet *cabinet, struct box room,
		   float usual_height)
{
	int columns = clamp_int((int)(room.width / TILE_WIDTH_MIN), 2, COLUMNS_MAX);
	struct shelves shelves = arrange(cabinet, columns, groups_stand_together(cabinet));

	if (tile_height(&shelves, room.height) < TILE_HEIGHT_MIN)
		shelves = arrange(cabinet, columns, false);

	float height = max_float(tile_height(&shelves, usual_height),
				 min_float(tile_height(&shelves, room.height), 16));
	float top = room.y;
	struct box line = { 0 };

	for (int i = 0; i < shelves.run_count; i++) {
		const struct run *run = &shelves.runs[i];
		const struct row *row = &shelves.row[run->row];

		if (run->column == 0)
			line = box_take_top(&room, height + (row->band ? BAND_HEIGHT : 0));
		draw_run(canvas, cabinet, run, line, row);
	}
	return room.y - top;
}
