/* What the effects of play must show, and what they must leave alone. */
#include "unit/unit.h"

#include <stdlib.h>
#include <string.h>

#include "moments.h"
#include "studio.h"
#include "view/parts/effects.h"
#include "view/screens/screens.h"

#define WIDTH 640
#define HEIGHT 360
#define MOMENT_TICKS 100

static const char *const moments[] = { "quad", "spin", "all-clear" };

/* One player's game on a black screen, so that all that is lit is the well's own doing. */
struct set {
	struct rig *rig;
	struct game *game;
	struct studio *studio;
	struct well_layout layout;
	struct draw_list before;
	char words[2048];
};

static struct box room_of(const struct canvas *canvas)
{
	struct box room = canvas->safe;

	box_take_bottom(&room, CREDIT_LINE_HEIGHT);
	return room;
}

static struct set *set_create(const char *mode)
{
	struct set *set = calloc(1, sizeof(*set));
	struct readout readouts[READOUTS_MAX];
	struct shown_wells shown;

	assert_non_null(set);
	set->rig = rig_create();
	set->rig->hands_off = true;
	rig_start(set->rig, mode, 1);
	rig_run(set->rig, READY_TICKS + 45);
	set->game = &set->rig->cabinet.games.live[0].match.wells[0];
	set->studio = studio_create(WIDTH, HEIGHT, 1);
	set->studio->canvas.accent = BLUE;
	shown_wells_get(&set->rig->cabinet, &shown);

	struct layout_wishes wishes = { readouts_of(&set->rig->cabinet, shown.wells, readouts),
					mode_wants_panel(&set->rig->cabinet, shown.wells) };

	set->layout = layout_fit(&set->studio->canvas, &set->game->rules,
				 side_of_room(room_of(&set->studio->canvas), 0, 1), wishes);
	return set;
}

static void set_destroy(struct set *set)
{
	rig_destroy(set->rig);
	studio_destroy(set->studio);
	free(set);
}

static void stage(struct set *set, const char *moment)
{
	assert_true(moment_set_up(set->rig, moment));
	set->rig->hands_off = true;
	if (!moment_is_now(&set->rig->cabinet, moment))
		rig_run(set->rig, 1);
	assert_true(moment_is_now(&set->rig->cabinet, moment));
}

static void note_words(void *context, const char *text, UNUSED struct rect box,
		       UNUSED struct rect ink, UNUSED int cap)
{
	struct set *set = context;
	size_t length = strlen(set->words);

	snprintf(set->words + length, sizeof(set->words) - length, "%s|", text);
}

static void list(struct set *set)
{
	struct canvas *canvas = &set->studio->canvas;
	struct text_watch watch = { note_words, set };
	struct shown_wells shown;

	set->before.count = set->studio->list.count;
	memcpy(set->before.items, set->studio->list.items,
	       (size_t)set->before.count * sizeof(struct item));
	set->words[0] = '\0';
	canvas->tick = (uint64_t)set->rig->cabinet.tick;
	canvas->watch = &watch;
	shown_wells_get(&set->rig->cabinet, &shown);
	studio_clear(set->studio);
	draw_wells(canvas, &set->rig->cabinet, &shown, room_of(canvas));
	canvas->watch = NULL;
}

static const struct picture *paint(struct set *set)
{
	list(set);
	return studio_paint(set->studio);
}

/* What the last list changed. */
static struct dirty changes(const struct set *set)
{
	static struct list_index index;
	struct dirty dirty;

	dirty_init(&dirty, WIDTH, HEIGHT);
	list_compare(&set->before, &set->studio->list, &index, &dirty, &dirty);
	return dirty;
}

static int pixels_in(struct dirty dirty)
{
	int tiles = 0;

	for (int row = 0; row < DIRTY_ROWS; row++)
		tiles += __builtin_popcountll(dirty.rows[row]);
	return tiles << (dirty.shift_x + dirty.shift_y);
}

static struct rect pixels_of(const struct set *set, struct box box)
{
	return canvas_pixels(&set->studio->canvas, box);
}

static struct rect cell_at(const struct set *set, int x, int y)
{
	return pixels_of(set, grid_cell(&set->layout.grid, x, y));
}

static int mean_light(const struct picture *picture, struct rect area)
{
	int sum = 0;

	for (int y = area.y; y < area.y + area.height; y++) {
		for (int x = area.x; x < area.x + area.width; x++) {
			uint32_t pixel = pixel_at(picture, x, y);

			sum += (int)((pixel >> 16) + (pixel >> 8 & 0xff) + (pixel & 0xff));
		}
	}
	return sum / (3 * area.width * area.height);
}

/* The last item in the list that covers the middle of an area. */
static const struct item *topmost(const struct set *set, struct rect area)
{
	struct rect middle = { area.x + area.width / 2, area.y + area.height / 2, 1, 1 };
	const struct item *item = set->studio->list.items + set->studio->list.count - 1;

	while (!rect_holds(area_rect(item->bounds), middle))
		item--;
	return item;
}

static bool is_shard(const struct item *item)
{
	return item->sprite.kind == SPRITE_BLOCK && item->sprite.variant == BLOCK_SHARD;
}

/* The stack reaches up through all that flies. It is a column short, so that it never clears. */
static void check_stack_shows(const char *mode, const char *moment)
{
	struct set *set = set_create(mode);
	struct game *game = set->game;
	const struct canvas *canvas = &set->studio->canvas;

	stage(set, moment);
	for (int i = 8 * 9; i < 15 * 9; i++)
		board_set(&game->board, i % 9, i / 9, 1 + TETROMINO_Z);
	for (int age = 0; age < 70; age++, rig_run(set->rig, 1)) {
		bool falling = game->phase == GAME_LINE_CLEAR &&
			       game->clear.length - game->clear.elapsed <= 5;

		list(set);
		for (int i = 6 * 9; i < 15 * 9 && !falling; i++) {
			const struct item *item = topmost(set, cell_at(set, i % 9, i / 9));

			if (game->board.cells[i / 9][i % 9] != 1 + TETROMINO_Z)
				continue;
			assert_int_equal(item->sprite.kind, SPRITE_BLOCK);
			assert_false(is_shard(item));
			assert_int_equal(item->sprite.detail[BLOCK_RED],
					 skin_block(canvas, game, 1 + TETROMINO_Z).colour >> 16 &
						 0xff);
		}
	}
	set_destroy(set);
}

static void nothing_is_drawn_over_the_stack(UNUSED void **state)
{
	for (size_t i = 0; i < ARRAY_LENGTH(moments); i++)
		check_stack_shows("marathon", moments[i]);
	check_stack_shows("classic", "quad");
	check_stack_shows("brick", "quad");
}

static void nothing_is_drawn_over_the_next_pieces(UNUSED void **state)
{
	struct set *set = set_create("marathon");
	struct rect next = pixels_of(set, box_inset(set->layout.hands[0].next, 4, 4));

	stage(set, "all-clear");
	int light = mean_light(paint(set), next);

	for (int age = 0; age < 40; age += 4, rig_run(set->rig, 4)) {
		list(set);
		for (int i = set->studio->list.count - 1;
		     &set->studio->list.items[i] != topmost(set, next); i--)
			assert_false(is_shard(&set->studio->list.items[i]));
		assert_int_equal(mean_light(studio_paint(set->studio), next), light);
	}
	set_destroy(set);
}

struct stir {
	int total, most;  /* pixels repainted: in all, and in one frame after the first */
	bool left, right; /* whether it reached that edge of the screen */
	int shards;
};

static struct stir stir_of(const char *moment, enum decoration decoration, bool calm)
{
	struct set *set = set_create("marathon");
	struct stir stir = { 0 };

	set->studio->canvas.decoration = decoration;
	set->studio->canvas.calm = calm;
	stage(set, moment);
	list(set);
	for (int age = 1; age < MOMENT_TICKS; age++) {
		rig_run(set->rig, 1);
		list(set);

		struct dirty dirty = changes(set);

		stir.total += pixels_in(dirty);
		stir.most = max_int(stir.most, pixels_in(dirty));
		stir.left |= dirty_touches(&dirty, (struct rect){ 0, 0, 8, HEIGHT });
		stir.right |= dirty_touches(&dirty, (struct rect){ WIDTH - 8, 0, 8, HEIGHT });
		for (int i = 0; i < set->studio->list.count; i++)
			stir.shards += is_shard(&set->studio->list.items[i]);
	}
	set_destroy(set);
	return stir;
}

static void a_moment_crosses_the_screen_but_never_repaints_it(UNUSED void **state)
{
	for (size_t i = 0; i < ARRAY_LENGTH(moments); i++) {
		struct stir stir = stir_of(moments[i], DECORATION_FULL, false);

		assert_true(stir.left && stir.right && stir.shards > 0);
		assert_in_range(stir.most, 1, WIDTH * HEIGHT / 2);
	}
}

static void less_decoration_and_reduced_motion_thin_the_effects(UNUSED void **state)
{
	for (size_t i = 0; i < ARRAY_LENGTH(moments); i++) {
		struct stir full = stir_of(moments[i], DECORATION_FULL, false);
		struct stir reduced = stir_of(moments[i], DECORATION_REDUCED, false);
		const struct stir still[] = { stir_of(moments[i], DECORATION_MINIMAL, false),
					      stir_of(moments[i], DECORATION_FULL, true) };

		assert_in_range(reduced.shards, 1, full.shards / 2);
		assert_in_range(reduced.total, 1, full.total * 2 / 3);
		for (size_t j = 0; j < ARRAY_LENGTH(still); j++) {
			assert_false(still[j].left || still[j].right || still[j].shards > 0);
			assert_in_range(still[j].total, 1, full.total / 8);
		}
	}
}

static void shards_keep_the_colours_of_their_row_after_it_has_gone(UNUSED void **state)
{
	struct set *set = set_create("marathon");
	int shards = 0;

	assert_true(moment_set_up(set->rig, "quad"));
	set->rig->hands_off = true;
	for (int i = 0; i < 4 * 9; i++)
		board_set(&set->game->board, i % 9, i / 9, 1 + TETROMINO_I);
	rig_run(set->rig, 40);
	assert_int_equal(field_stack_height(&set->game->board.field), 4);
	list(set);
	for (const struct item *item = set->studio->list.items;
	     item < set->studio->list.items + set->studio->list.count; item++) {
		shards += is_shard(item);
		assert_true(!is_shard(item) || item->sprite.detail[BLOCK_GREEN] ==
						       (piece_colour(COLOUR_CYAN) >> 8 & 0xff));
	}
	assert_true(shards > 5);
	set_destroy(set);
}

static void a_drop_kicks_the_floor_and_repaints_little_of_the_well(UNUSED void **state)
{
	struct set *set = set_create("marathon");
	struct rect well = pixels_of(set, set->layout.grid.box);
	struct rect under = { well.x + well.width / 2, well.y + well.height + 5, 4, 2 };
	int at_rest = mean_light(paint(set), under);

	stack_rows(set->game, 10, true);
	rig_tap(set->rig, 0, BUTTON_DROP);
	assert_true(mean_light(paint(set), under) > at_rest + 40);
	for (int age = 2; age < 7; age++) {
		rig_run(set->rig, 1);
		list(set);
		assert_in_range(pixels_in(changes(set)), 1, well.width * well.height * 2 / 3);
	}
	rig_run(set->rig, 2);
	assert_int_equal(mean_light(paint(set), under), at_rest);
	set_destroy(set);
}

static int blocks_off_the_grid(const struct set *set)
{
	struct rect well = pixels_of(set, set->layout.grid.box), cell = cell_at(set, 0, 0);
	int count = 0;

	for (int i = 0; i < set->studio->list.count; i++) {
		const struct item *item = &set->studio->list.items[i];

		count += item->sprite.kind == SPRITE_BLOCK && !is_shard(item) &&
			 !rect_is_empty(rect_overlap(well, area_rect(item->bounds))) &&
			 (cell.y - item->shape.y) % cell.height != 0;
	}
	return count;
}

/* The daemon paints the next tick's pieces on this tick's stack. */
static void the_stack_never_shears_against_a_piece(UNUSED void **state)
{
	static const char *const modes[] = { "marathon", "original", "doubles", "master" };
	int moved = 0;

	for (size_t i = 0; i < ARRAY_LENGTH(modes); i++) {
		struct set *set = set_create(modes[i]);
		const struct hand *hands = set->game->hands;

		set->rig->hands_off = false;
		for (int tick = 0; tick < SECONDS(12); tick++) {
			list(set);

			int off = blocks_off_the_grid(set);
			bool in_play = hands[0].in_play || hands[1].in_play;

			rig_run(set->rig, 1);
			assert_false(off > 0 && (in_play || hands[0].in_play || hands[1].in_play));
			moved += off > 0;
		}
		set_destroy(set);
	}
	assert_true(moved > 20);
}

static void at_20g_the_piece_outshines_the_stack_and_dims_until_it_locks(UNUSED void **state)
{
	for (int decoration = DECORATION_FULL; decoration <= DECORATION_MINIMAL; decoration += 2) {
		struct set *set = set_create("overdrive");
		struct hand *hand = &set->game->hands[0];
		struct cell cells[PIECE_CELLS_MAX];
		int first = 0, last = 256, steps = 0;

		set->studio->canvas.decoration = (enum decoration)decoration;
		set->studio->canvas.calm = decoration == DECORATION_MINIMAL;
		while (hand->in_play)
			rig_run(set->rig, 1);
		board_remove_rows(&set->game->board, UINT64_MAX);
		for (int i = 0; i < 3 * 9; i++)
			board_set(&set->game->board, i % 9, i / 9, (uint8_t)(1 + hand->next[0]));
		while (!hand->in_play)
			rig_run(set->rig, 1);
		for (rig_run(set->rig, 1); hand->in_play; rig_run(set->rig, 1)) {
			piece_cells(&set->game->rules, hand->piece, cells);

			int light = mean_light(paint(set), cell_at(set, cells[0].x, cells[0].y));

			assert_true(light <= last);
			steps += light < last;
			first = first ? first : light;
			last = light;
		}
		const struct picture *picture = paint(set);
		struct rect edge = cell_at(set, 0, 2);

		edge.height = 1;
		assert_true(mean_light(picture, edge) > 180);
		assert_true(first > 2 * mean_light(picture, cell_at(set, 2, 1)));
		assert_true(steps >= 5 && last * 3 < first * 2);
		set_destroy(set);
	}
}

static void counters_stay_up_until_their_runs_end(UNUSED void **state)
{
	struct set *set = set_create("marathon");

	set->studio->canvas.decoration = DECORATION_MINIMAL;
	stage(set, "quad");
	list(set);
	assert_non_null(strstr(set->words, "B2B READY|"));
	assert_null(strstr(set->words, "COMBO"));
	stage(set, "spin");
	stage(set, "quad");
	rig_run(set->rig, SECONDS(5));
	list(set);
	assert_non_null(strstr(set->words, "B2B \u00d72|COMBO \u00d72|"));
	assert_null(strstr(set->words, "QUAD"));
	rig_tap(set->rig, 0, BUTTON_DROP);
	list(set);
	assert_non_null(strstr(set->words, "B2B \u00d72|"));
	assert_null(strstr(set->words, "COMBO"));
	set_destroy(set);
}

/* By shape and not by colour alone, and with patterns on as well. */
static void players_and_goals_have_marks_of_their_own(UNUSED void **state)
{
	static const char *const modes[] = { "dig", "classic", "brick" };
	struct set *set = set_create("doubles");
	int marks[HANDS_MAX];

	for (int i = 0; i < SECONDS(1) && !set->game->hands[1].in_play; i++)
		rig_run(set->rig, 1);
	list(set);
	for (int i = 0; i < HANDS_MAX; i++) {
		struct cell cells[PIECE_CELLS_MAX];
		struct piece ghost;

		assert_true(game_ghost(set->game, &set->game->hands[i], &ghost));
		piece_cells(&set->game->rules, ghost, cells);
		marks[i] = topmost(set, cell_at(set, cells[0].x, cells[0].y))
				   ->sprite.detail[BLOCK_PATTERN];
	}
	assert_true(marks[0] > 0 && marks[1] > 0 && marks[0] != marks[1]);
	set_destroy(set);
	for (size_t i = 0; i < 2 * ARRAY_LENGTH(modes); i++) {
		struct canvas canvas = { .patterns = i % 2 };
		struct rules rules;
		struct game game;

		assert_true(rules_from_base(&rules, modes[i / 2]));
		game_start(&game, &rules, 1);

		struct block goal =
			skin_block(&canvas, &game, rules.goal.cell ? rules.goal.cell : CELL_MARKED);

		for (int cell = 1; cell <= rules.piece_count; cell++) {
			struct block block = skin_block(&canvas, &game, (uint8_t)cell);

			assert_true(block.style != goal.style || block.pattern != goal.pattern);
		}
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(nothing_is_drawn_over_the_stack),
		cmocka_unit_test(nothing_is_drawn_over_the_next_pieces),
		cmocka_unit_test(a_moment_crosses_the_screen_but_never_repaints_it),
		cmocka_unit_test(less_decoration_and_reduced_motion_thin_the_effects),
		cmocka_unit_test(shards_keep_the_colours_of_their_row_after_it_has_gone),
		cmocka_unit_test(a_drop_kicks_the_floor_and_repaints_little_of_the_well),
		cmocka_unit_test(the_stack_never_shears_against_a_piece),
		cmocka_unit_test(at_20g_the_piece_outshines_the_stack_and_dims_until_it_locks),
		cmocka_unit_test(counters_stay_up_until_their_runs_end),
		cmocka_unit_test(players_and_goals_have_marks_of_their_own),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
