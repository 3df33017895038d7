#include "unit/unit.h"

#include <stdlib.h>
#include <string.h>

#include "scenes.h"
#include "studio.h"
#include "view/parts/parts.h"
#include "view/view.h"

/* A monitor that is sent only the damage, beside a view that repaints everything. */
struct pair {
	struct view *by_damage, *in_full;
	uint32_t *monitor;
};

static struct view *sized_view(int width, int height, int aspect_x, int aspect_y)
{
	struct view *view = view_create();

	assert_non_null(view);
	assert_true(view_resize(view, width, height, aspect_x, aspect_y));
	return view;
}

static struct pair pair_create(int width, int height, int aspect_x, int aspect_y)
{
	return (struct pair){ sized_view(width, height, aspect_x, aspect_y),
			      sized_view(width, height, aspect_x, aspect_y),
			      calloc((size_t)width * (size_t)height, sizeof(uint32_t)) };
}

static void pair_destroy(struct pair *pair)
{
	view_destroy(pair->by_damage);
	view_destroy(pair->in_full);
	free(pair->monitor);
}

/* Returns the number of pixels in the damage. */
static int check_rects(const struct damage *damage, int width, int height)
{
	int pixels = 0;

	assert_in_range(damage->count, 0, DAMAGE_RECTS_MAX);
	for (int i = 0; i < damage->count; i++) {
		struct rect rect = damage->rects[i];

		assert_false(rect_is_empty(rect));
		assert_true(rect_holds((struct rect){ 0, 0, width, height }, rect));
		for (int other = 0; other < i; other++)
			assert_true(rect_is_empty(rect_overlap(rect, damage->rects[other])));
		pixels += rect.width * rect.height;
	}
	return pixels;
}

/* Returns the number of pixels in the damage. */
static int pair_show(struct pair *pair, const struct damage *damage)
{
	const struct picture *picture = view_picture(pair->by_damage);

	for (int i = 0; i < damage->count; i++) {
		struct rect rect = damage->rects[i];

		for (int y = rect.y; y < rect.y + rect.height; y++)
			memcpy(pair->monitor + y * picture->width + rect.x,
			       picture->pixels + y * picture->stride + rect.x,
			       (size_t)rect.width * sizeof(uint32_t));
	}
	return check_rects(damage, picture->width, picture->height);
}

static int pair_draw(struct pair *pair, const struct cabinet *cabinet)
{
	struct damage damage;

	view_draw(pair->by_damage, cabinet, &damage);
	return pair_show(pair, &damage);
}

static int pair_draw_pieces(struct pair *pair, const struct cabinet *cabinet)
{
	struct damage damage;

	view_draw_pieces(pair->by_damage, cabinet, &damage);
	return pair_show(pair, &damage);
}

static void pair_compare(struct pair *pair, const struct cabinet *cabinet, const char *name)
{
	const struct picture *picture = view_picture(pair->in_full);
	struct damage damage;

	view_invalidate(pair->in_full);
	view_draw(pair->in_full, cabinet, &damage);
	assert_int_equal(check_rects(&damage, picture->width, picture->height),
			 picture->width * picture->height);
	for (int y = 0; y < picture->height; y++)
		if (memcmp(pair->monitor + y * picture->width,
			   picture->pixels + y * picture->stride,
			   (size_t)picture->width * sizeof(uint32_t)) != 0)
			fail_msg("%s differs in row %d at tick %d", name, y, (int)cabinet->tick);
}

static void every_screen_by_damage_equals_a_full_repaint(UNUSED void **state)
{
	struct pair pairs[] = { pair_create(640, 360, 1, 1), pair_create(241, 643, 2, 1) };

	for (int index = 0; scene_at(index); index++) {
		struct rig *rig = scene_open(scene_at(index));
		struct pair *pair = &pairs[index % 2];

		for (int frame = 0; frame < 24; frame++) {
			pair_draw(pair, &rig->cabinet);
			if (frame % 6 == 5)
				pair_compare(pair, &rig->cabinet, scene_at(index)->name);
			rig_run(rig, 1 + frame % 3);
		}
		rig_destroy(rig);
	}
	pair_destroy(&pairs[0]);
	pair_destroy(&pairs[1]);
}

static void meddle(struct rig *rig, struct random *random)
{
	struct settings *settings = &rig->cabinet.settings;
	int luck = random_below(random, 400);

	if (luck < 120)
		rig_tap(rig, random_below(random, PLAYER_COUNT),
			random_below(random, BUTTON_COUNT));
	rig->input.panel.coins[0] = luck == 120;
	rig->input.panel.test = luck == 121 || (rig->cabinet.menu.open && luck > 390);
	rig->input.panel.jammed[0] ^= luck == 122;
	settings->display.patterns ^= luck == 123;
	settings->display.reduce_motion ^= luck == 124;
	if (luck == 125 || luck == 126)
		settings->display.margin_left = settings->display.margin_top =
			random_below(random, 16);
}

/* Each new margin needs new sprites, so this also fills the caches several times over. */
static void random_use_by_damage_equals_a_full_repaint(UNUSED void **state)
{
	struct pair pair = pair_create(320, 240, 1, 1);
	struct rig *rig = rig_create();
	struct random random = { 9 };

	rig->hands_off = true;
	for (int frame = 0; frame < 2500; frame++) {
		meddle(rig, &random);
		rig_run(rig, 1 + random_below(&random, 6));
		pair_draw(&pair, &rig->cabinet);
		if (frame % 20 == 0)
			pair_compare(&pair, &rig->cabinet, screen_name(rig->cabinet.screen));
	}
	rig_destroy(rig);
	pair_destroy(&pair);
}

/* A year is just under 2^31 ticks. */
static void effects_keep_their_ages_after_years_of_uptime(UNUSED void **state)
{
	struct pair pair = pair_create(320, 240, 1, 1);

	for (int bits = 31; bits <= 32; bits++) {
		struct rig *rig = rig_create();
		int locks = 0;

		rig->cabinet.tick = (INT64_C(1) << bits) - SECONDS(6);
		rig_start(rig, "marathon", 1);
		for (int frame = 0; frame < SECONDS(10); frame++) {
			struct canvas canvas = { 0 };
			struct shown_wells shown;

			rig_run(rig, 1);
			pair_draw(&pair, &rig->cabinet);
			shown_wells_get(&rig->cabinet, &shown);
			canvas.tick = (uint64_t)rig->cabinet.tick;
			locks += event_age(&canvas, shown.wells[0].recent, EVENT_LOCK) == 0;
		}
		assert_true(rig->cabinet.tick > INT64_C(1) << bits && locks > 5);
		assert_int_equal(locks, rig->cabinet.games.live[0].match.wells[0].pieces);
		pair_compare(&pair, &rig->cabinet, "after years");
		rig_destroy(rig);
	}
	pair_destroy(&pair);
}

static void little_is_damaged_when_little_changes(UNUSED void **state)
{
	struct pair pair = pair_create(640, 480, 1, 1);
	struct rig *rig = scene_open(scene_named("original"));

	rig->hands_off = true;
	rig_run(rig, 100);
	assert_int_equal(pair_draw(&pair, &rig->cabinet), 640 * 480);
	assert_int_equal(pair_draw(&pair, &rig->cabinet), 0);
	rig_tap(rig, 0, BUTTON_LEFT);
	assert_in_range(pair_draw(&pair, &rig->cabinet), 1, 640 * 480 / 12);
	rig_destroy(rig);
	pair_destroy(&pair);
}

#define HD_PIXELS (1280 * 720)

/* With reduced motion nothing glows or flashes. */
static struct rig *start_calm_game(struct pair *pair, int players)
{
	struct rig *rig = rig_create();

	rig->cabinet.settings.display.reduce_motion = true;
	rig->hands_off = true;
	rig_start(rig, "marathon", players);
	rig_run(rig, READY_TICKS + 100);
	pair_draw(pair, &rig->cabinet);
	return rig;
}

static void steps_share_out_a_large_change(UNUSED void **state)
{
	struct pair pair = pair_create(1280, 720, 1, 1);
	struct rig *rig = start_calm_game(&pair, 1);
	struct damage damage;
	int steps = 0;

	rig->cabinet.games.live[0].match.wells[0].level++;
	rig_run(rig, 1 + CHANGE_OF_VISTA_TICKS);
	view_begin(pair.by_damage, &rig->cabinet);
	for (bool more = true; more; steps++) {
		more = view_draw_step(pair.by_damage, &damage);
		assert_in_range(pair_show(&pair, &damage), 0, HD_PIXELS / 20);
	}
	assert_in_range(steps, 20, 40);
	pair_compare(&pair, &rig->cabinet, "after all the steps");

	rig->cabinet.games.live[0].match.wells[0].level++;
	rig_run(rig, 1 + CHANGE_OF_VISTA_TICKS);
	view_begin(pair.by_damage, &rig->cabinet);
	assert_true(view_draw_step(pair.by_damage, &damage));
	pair_show(&pair, &damage);
	pair_draw(&pair, &rig->cabinet);
	pair_compare(&pair, &rig->cabinet, "with time to finish");
	rig_destroy(rig);
	pair_destroy(&pair);
}

/* Compares player 2's well alone: the clock and the score beside it may be a tick behind. */
static void assert_well_is_up_to_date(struct pair *pair, const struct cabinet *cabinet)
{
	const struct rect inside = { 900, 150, 120, 500 };
	struct damage damage;

	view_draw(pair->in_full, cabinet, &damage);
	for (int y = inside.y; y < inside.y + inside.height; y++)
		assert_memory_equal(pair->monitor + y * 1280 + inside.x,
				    view_picture(pair->in_full)->pixels + y * 1280 + inside.x,
				    inside.width * sizeof(uint32_t));
}

static void the_pieces_alone_show_every_press(UNUSED void **state)
{
	const enum button presses[] = { BUTTON_LEFT, BUTTON_CW, BUTTON_HOLD, BUTTON_DROP };
	struct pair pair = pair_create(1280, 720, 1, 1);
	struct rig *rig = start_calm_game(&pair, 2);

	for (size_t i = 0; i < ARRAY_LENGTH(presses); i++) {
		rig_run(rig, 200);
		pair_draw(&pair, &rig->cabinet);
		for (int player = 0; player < PLAYER_COUNT; player++) {
			tick_input_add(&rig->input.panel.players[player], presses[i], true);
			tick_input_add(&rig->input.panel.players[player], presses[i], false);
		}
		rig_run(rig, 1);
		assert_in_range(pair_draw_pieces(&pair, &rig->cabinet), 1000, HD_PIXELS / 12);
		assert_well_is_up_to_date(&pair, &rig->cabinet);
	}
	rig_destroy(rig);
	pair_destroy(&pair);
}

static void drawing_the_pieces_first_leaves_nothing_behind(UNUSED void **state)
{
	struct pair pair = pair_create(480, 270, 1, 1);
	struct rig *rig = rig_create();

	rig_start(rig, "versus", 1);
	for (int frame = 0; frame < 900; frame++) {
		pair_draw(&pair, &rig->cabinet);
		if (frame % 30 == 0)
			pair_compare(&pair, &rig->cabinet, "versus");
		rig_run(rig, 1 + frame % 2);
		pair_draw_pieces(&pair, &rig->cabinet);
	}
	rig_destroy(rig);
	pair_destroy(&pair);
}

static void every_row_has_its_turn_while_all_keep_changing(UNUSED void **state)
{
	const struct rect whole = { 0, 0, 1024, 1024 };
	struct dirty all, painted;
	int row = 0;

	dirty_init(&all, whole.width, whole.height);
	dirty_init(&painted, whole.width, whole.height);
	dirty_mark(&all, whole);
	for (int frame = 0; frame < 4; frame++) {
		struct dirty some;

		dirty_init(&some, whole.width, whole.height);
		row = dirty_add_some(&some, &all, 1024 * 256, row);
		dirty_add(&painted, &some);
		assert_int_equal(dirty_touches(&painted, (struct rect){ 0, 1023, 1, 1 }),
				 frame == 3);
	}
	assert_memory_equal(painted.rows, all.rows, sizeof(all.rows));
}

static void scattered_tiles_are_covered_by_few_rectangles(UNUSED void **state)
{
	struct rect marks[900];
	struct random random = { 2 };
	struct damage damage;
	struct dirty dirty;

	dirty_init(&dirty, 1023, 1001);
	for (size_t i = 0; i < ARRAY_LENGTH(marks); i++) {
		marks[i] = (struct rect){ random_below(&random, 1023), random_below(&random, 1001),
					  1, 1 };
		dirty_mark(&dirty, marks[i]);
	}
	dirty_to_damage(&dirty, &damage);
	check_rects(&damage, 1023, 1001);
	for (size_t i = 0; i < ARRAY_LENGTH(marks); i++) {
		int covers = 0;

		for (int rect = 0; rect < damage.count; rect++)
			covers += rect_holds(damage.rects[rect], marks[i]);
		assert_int_equal(covers, 1);
	}
}

static void a_change_of_order_alone_is_damage(UNUSED void **state)
{
	static struct draw_list before, after;
	static struct list_index index;
	struct damage damage;
	struct dirty dirty;

	before.count = after.count = 2;
	before.items[0] = after.items[1] = (struct item){ { 0, 0, 8, 8 }, .ink = ink_flat(RED) };
	before.items[1] = after.items[0] = (struct item){ { 0, 0, 8, 8 }, .ink = ink_flat(BLUE) };
	dirty_init(&dirty, 64, 64);
	list_compare(&before, &after, &index, &dirty, &dirty);
	dirty_to_damage(&dirty, &damage);
	assert_int_equal(damage.count, 1);
}

static void any_size_is_drawn_or_refused(UNUSED void **state)
{
	static const int sizes[][4] = { { 1, 1, 1, 1 },        { 7, 3, 0, 0 },
					{ 64, 48, 1, 1 },      { 16384, 2, 1, 1 },
					{ 2, 16384, 1, 1000 }, { 300, 200, 1000, 1 } };
	static const char *const names[] = { "title", "quad", "two-bricks", "menu-chart", "setup" };
	struct view *view = view_create();
	struct damage damage;

	for (size_t name = 0; name < ARRAY_LENGTH(names); name++) {
		struct rig *rig = scene_open(scene_named(names[name]));

		for (size_t i = 0; i < ARRAY_LENGTH(sizes); i++) {
			const int *size = sizes[i];

			assert_true(view_resize(view, size[0], size[1], size[2], size[3]));
			view_draw(view, &rig->cabinet, &damage);
			assert_int_equal(check_rects(&damage, size[0], size[1]), size[0] * size[1]);
		}
		assert_false(view_resize(view, name % 2 ? 0 : 16385, 100, 1, 1));
		assert_null(view_picture(view)->pixels);
		view_draw(view, &rig->cabinet, &damage);
		assert_int_equal(damage.count, 0);
		rig_destroy(rig);
	}
	view_destroy(view);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(every_screen_by_damage_equals_a_full_repaint),
		cmocka_unit_test(random_use_by_damage_equals_a_full_repaint),
		cmocka_unit_test(effects_keep_their_ages_after_years_of_uptime),
		cmocka_unit_test(little_is_damaged_when_little_changes),
		cmocka_unit_test(steps_share_out_a_large_change),
		cmocka_unit_test(the_pieces_alone_show_every_press),
		cmocka_unit_test(drawing_the_pieces_first_leaves_nothing_behind),
		cmocka_unit_test(every_row_has_its_turn_while_all_keep_changing),
		cmocka_unit_test(scattered_tiles_are_covered_by_few_rectangles),
		cmocka_unit_test(a_change_of_order_alone_is_damage),
		cmocka_unit_test(any_size_is_drawn_or_refused),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
