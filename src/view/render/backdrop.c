#include "view/render/backdrop.h"

#include "view/render/colour.h"
#include "view/render/motion.h"

#define TILES_ACROSS_SHORT_SIDE 12
#define TILES_ALONG_MAX 32
#define COURSE_WIDTH 8
#define COURSE_HEIGHT 4

void backdrop_init(struct backdrop *backdrop, int width, int height, float aspect)
{
	float side = min_float((float)width * aspect, (float)height) / TILES_ACROSS_SHORT_SIDE;
	int tile_width = max_int(round_int(side / aspect), width / TILES_ALONG_MAX + 1);
	int tile_height = max_int(round_int(side), height / TILES_ALONG_MAX + 1);

	*backdrop = (struct backdrop){ .width = width,
				       .height = height,
				       .aspect = aspect,
				       .tile_width = tile_width,
				       .tile_height = tile_height,
				       .columns = (width + tile_width - 1) / tile_width,
				       .rows = (height + tile_height - 1) / tile_height };
}

void backdrop_finish(struct backdrop *backdrop)
{
	plate_destroy(backdrop->slots[0].plate);
	plate_destroy(backdrop->slots[1].plate);
	*backdrop = (struct backdrop){ 0 };
}

const struct plate *backdrop_plate(const struct backdrop *backdrop, int subject)
{
	for (size_t i = 0; i < ARRAY_LENGTH(backdrop->slots) && subject != SUBJECT_PLAIN; i++)
		if (backdrop->slots[i].subject == subject)
			return backdrop->slots[i].plate;
	return NULL;
}

/* Eight pieces make a block, and the blocks are laid in courses like bricks. */
struct backdrop_tile backdrop_tile(const struct backdrop *backdrop, int column, int row)
{
	/* The foot is the last row. Pieces are numbered in an order in which they could fall. */
	static const uint8_t pieces[COURSE_HEIGHT][COURSE_WIDTH] = { { 4, 7, 7, 7, 7, 5, 6, 6 },
								     { 4, 4, 3, 5, 5, 5, 2, 6 },
								     { 0, 4, 3, 3, 1, 1, 2, 6 },
								     { 0, 0, 0, 3, 1, 1, 2, 2 } };
	int course = (row + COURSE_HEIGHT) / COURSE_HEIGHT - 1;
	int along = column + 3 * course + COURSE_WIDTH;
	int block = along / COURSE_WIDTH;
	int piece = pieces[COURSE_HEIGHT - 1 - wrap_int(row, COURSE_HEIGHT)][along % COURSE_WIDTH];
	int courses = (backdrop->rows + COURSE_HEIGHT - 1) / COURSE_HEIGHT;
	int turn = (course * 8 + piece) * 4 + (block * 5 + course) % 4 * 2;

	return (struct backdrop_tile){ (course * 16 + block) * 8 + piece,
				       1 + turn * (BACKDROP_STEPS - 1) / (courses * 32 + 2) };
}

struct rect backdrop_tile_rect(const struct backdrop *backdrop, int column, int row)
{
	return (struct rect){ column * backdrop->tile_width,
			      backdrop->height - (row + 1) * backdrop->tile_height,
			      backdrop->tile_width, backdrop->tile_height };
}

static bool is_settled(const struct backdrop *backdrop)
{
	return backdrop->from == backdrop->to || backdrop->step >= BACKDROP_STEPS;
}

static int subject_of(const struct backdrop *backdrop, int column, int row)
{
	return is_settled(backdrop) || backdrop_tile(backdrop, column, row).step <= backdrop->step
		       ? backdrop->to
		       : backdrop->from;
}

void backdrop_show(struct backdrop *backdrop, int from, int to, int step, struct dirty *dirty)
{
	const struct rect whole = { 0, 0, backdrop->width, backdrop->height };
	const struct backdrop before = *backdrop;

	backdrop->from = from;
	backdrop->to = to;
	backdrop->step = step;
	if (is_settled(&before) && is_settled(backdrop) && before.to == to)
		return;
	for (int row = 0; row < backdrop->rows; row++)
		for (int column = 0; column < backdrop->columns; column++)
			if (subject_of(&before, column, row) != subject_of(backdrop, column, row))
				dirty_mark(dirty,
					   rect_overlap(backdrop_tile_rect(backdrop, column, row),
							whole));
}

static int row_at(const struct backdrop *backdrop, int y)
{
	return (backdrop->height - 1 - clamp_int(y, 0, backdrop->height - 1)) /
	       backdrop->tile_height;
}

int backdrop_subject_at(const struct backdrop *backdrop, int x, int y)
{
	if (is_settled(backdrop))
		return backdrop->to;
	return subject_of(backdrop, clamp_int(x, 0, backdrop->width - 1) / backdrop->tile_width,
			  row_at(backdrop, y));
}

static void paint_subject(const struct backdrop *backdrop, int subject, struct rect area,
			  const struct picture *picture)
{
	const struct plate *plate = backdrop_plate(backdrop, subject);

	if (plate) {
		plate_paint(plate, area, picture);
		return;
	}
	for (int y = area.y; y < area.y + area.height; y++)
		fill_run(
			picture->pixels + y * picture->stride, area.x, area.x + area.width,
			colour_step(PLAIN_TOP, PLAIN_FOOT, (uint32_t)(y * 256 / backdrop->height)));
}

void backdrop_paint(const struct backdrop *backdrop, struct rect area,
		    const struct picture *picture)
{
	if (rect_is_empty(area))
		return;
	if (is_settled(backdrop)) {
		paint_subject(backdrop, backdrop->to, area, picture);
		return;
	}
	for (int row = row_at(backdrop, area.y + area.height - 1); row <= row_at(backdrop, area.y);
	     row++)
		for (int column = area.x / backdrop->tile_width;
		     column * backdrop->tile_width < area.x + area.width; column++)
			paint_subject(backdrop, subject_of(backdrop, column, row),
				      rect_overlap(backdrop_tile_rect(backdrop, column, row), area),
				      picture);
}
