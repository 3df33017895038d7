/* The worlds: how they are kept, how they live, and how one gives way to the next. */
#include "unit/unit.h"

#include <stdlib.h>
#include <string.h>

#include "scenes.h"
#include "studio.h"
#include "view/parts/parts.h"
#include "view/view.h"
#include "view/worlds/travel.h"

#define WIDTH 426
#define HEIGHT 240
#define PIXELS (WIDTH * HEIGHT)
#define UNTOUCHED 0x12345678

static uint32_t hills(int x, int y)
{
	return OPAQUE(y > 20 + x % 37 ? 0x102030U + (uint32_t)x / 3 : (uint32_t)(x / 2 + y) << 8);
}

static void any_rectangle_of_a_plate_is_painted_truly_and_alone(UNUSED void **state)
{
	static uint32_t row[301], pixels[60][301];
	const struct picture picture = { pixels[0], 301, 60, 301 };
	struct plate *plate = plate_create(301, 60);
	struct random random = { 1 };

	for (int y = 0; y < 60; y++) {
		for (int x = 0; x < 301; x++)
			row[x] = hills(x, y);
		plate_set_row(plate, y, row);
	}
	for (int round = 0; round < 100; round++) {
		struct rect area = { random_below(&random, 301), random_below(&random, 60) };

		area.width = 1 + random_below(&random, 301 - area.x);
		area.height = 1 + random_below(&random, 60 - area.y);
		fill_run(picture.pixels, 0, 301 * 60, UNTOUCHED);
		plate_paint(plate, area, &picture);
		for (int i = 0; i < 301 * 60; i++) {
			int x = i % 301, y = i / 301;
			bool inside = rect_holds(area, (struct rect){ x, y, 1, 1 });
			uint32_t wanted = inside ? hills(x, y) : UNTOUCHED;

			for (int shift = 0; shift < 32; shift += 8)
				if (abs((int)(pixels[y][x] >> shift & 0xff) -
					(int)(wanted >> shift & 0xff)) > (inside ? 2 : 0))
					fail_msg("%d, %d is %x, not %x", x, y, pixels[y][x],
						 wanted);
		}
	}
	plate_destroy(plate);
}

static void two_plates_of_pure_noise_keep_within_the_budget(UNUSED void **state)
{
	struct plate *plate = plate_create(1280, 800);
	struct random random = { 2 };
	uint32_t row[1280];

	for (int y = 0; y < 800; y++) {
		for (int x = 0; x < 1280; x++)
			row[x] = (uint32_t)random_next(&random);
		plate_set_row(plate, y, row);
	}
	assert_in_range(2 * plate_bytes(plate), 1000000, 1500000);
	plate_destroy(plate);
}

static struct studio *studio_in(struct vista vista)
{
	struct studio *studio = studio_create(WIDTH, HEIGHT, 1);
	struct travel travel = { 0 };
	struct dirty dirty;

	dirty_init(&dirty, WIDTH, HEIGHT);
	travel_restart(&travel, &studio->painter.backdrop);
	travel_follow(&travel, &(struct journey){ .from = vista, .to = vista }, 1000, &dirty);
	return studio;
}

static void list_world(struct studio *studio, const struct shown_wells *shown, int tick)
{
	studio->list.count = 0;
	studio->canvas.tick = (uint64_t)tick;
	draw_world(&studio->canvas, shown);
}

/* The mean number of pixels that are damaged from one tick to the next, over two seconds. */
static int unrest(struct studio *studio, const struct shown_wells *shown)
{
	static struct draw_list before;
	static struct list_index index;
	int pixels = 0;

	list_world(studio, shown, 1000);
	for (int tick = 1001; tick <= 1120; tick++) {
		struct damage damage;
		struct dirty dirty;

		before.count = studio->list.count;
		memcpy(before.items, studio->list.items,
		       (size_t)before.count * sizeof(struct item));
		list_world(studio, shown, tick);
		dirty_init(&dirty, WIDTH, HEIGHT);
		list_compare(&before, &studio->list, &index, &dirty, &dirty);
		dirty_to_damage(&dirty, &damage);
		for (int i = 0; i < damage.count; i++)
			pixels += damage.rects[i].width * damage.rects[i].height;
	}
	return (pixels + 119) / 120;
}

static int pixels_changed_by(struct studio *studio, const struct shown_wells *shown)
{
	static uint32_t quiet[HEIGHT][WIDTH];
	const struct picture *picture;
	int count = 0;

	list_world(studio, &(struct shown_wells){ 0 }, 1020);
	picture = studio_paint(studio);
	for (int i = 0; i < PIXELS; i++)
		quiet[i / WIDTH][i % WIDTH] = pixel_at(picture, i % WIDTH, i / WIDTH);
	list_world(studio, shown, 1020);
	studio_paint(studio);
	/* Only at the sides: a well hides the rest. */
	for (int i = 0; i < PIXELS; i++)
		count += abs(i % WIDTH - WIDTH / 2) > WIDTH / 4 &&
			 quiet[i / WIDTH][i % WIDTH] != pixel_at(picture, i % WIDTH, i / WIDTH);
	return count;
}

static int mean_brightness(const struct picture *picture, struct rect area)
{
	int sum = 0;

	for (int i = 0; i < area.width * area.height; i++)
		sum += pixel_brightness(
			pixel_at(picture, area.x + i % area.width, area.y + i / area.width));
	return sum / (area.width * area.height);
}

static void check_calm_for_text(struct studio *studio)
{
	list_world(studio, &(struct shown_wells){ 0 }, 1000);
	const struct picture *picture = studio_paint(studio);

	assert_in_range(mean_brightness(picture, (struct rect){ 130, 60, 166, 130 }), 8, 100);
	assert_in_range(mean_brightness(picture, (struct rect){ 0, HEIGHT - 10, WIDTH, 10 }), 0,
			32);
}

static void check_shedding(struct studio *studio, const struct shown_wells *shown)
{
	int full = unrest(studio, shown);

	assert_in_range(unrest(studio, &(struct shown_wells){ 0 }), 1, PIXELS / 25);
	assert_in_range(full, 1, PIXELS / 10);
	studio->canvas.decoration = DECORATION_REDUCED;
	assert_in_range(unrest(studio, shown), 1, full * 3 / 4);
	studio->canvas.decoration = DECORATION_MINIMAL;
	assert_int_equal(unrest(studio, shown), 0);
	studio->canvas.decoration = DECORATION_FULL;
	studio->canvas.calm = true;
	assert_int_equal(unrest(studio, shown), 0);
}

static void every_world_lives_answers_the_game_and_can_be_stilled(UNUSED void **state)
{
	struct rig *rig = scene_open(scene_named("danger"));
	const struct game *high = &rig->cabinet.games.live[0].match.wells[0];
	struct game *low = malloc(sizeof(*low));
	const struct recent_events none = { 0 };
	const struct recent_events quad = { 1000, 1, { { 1000, { EVENT_CLEAR, .amount = 4 } } } };
	struct shown_wells shown = { 1, { { .phase = WELL_PLAYING } } };

	*low = *high;
	memset(&low->board, 0, sizeof(low->board));
	for (int world = 0; world < WORLD_COUNT; world++) {
		struct studio *studio = studio_in((struct vista){ world, SKIN_GLOSSY });

		check_calm_for_text(studio);
		shown.wells[0].game = low;
		shown.wells[0].recent = &none;
		assert_int_equal(pixels_changed_by(studio, &shown), 0);
		shown.wells[0].recent = &quad;
		assert_true(pixels_changed_by(studio, &shown) > 100);
		shown.wells[0].game = high;
		shown.wells[0].recent = &none;
		assert_true(pixels_changed_by(studio, &shown) > 20);
		shown.wells[0].recent = &quad;
		check_shedding(studio, &shown);
		studio_destroy(studio);
	}
	free(low);
	rig_destroy(rig);
}

static void the_lcd_skin_is_grey_and_the_chunky_one_has_large_pixels(UNUSED void **state)
{
	struct studio *lcd = studio_in((struct vista){ WORLD_REEF, SKIN_LCD });
	struct studio *chunky = studio_in((struct vista){ WORLD_REEF, SKIN_CHUNKY });

	list_world(lcd, &(struct shown_wells){ 0 }, 1000);
	list_world(chunky, &(struct shown_wells){ 0 }, 1000);
	const struct picture *grey = studio_paint(lcd), *coarse = studio_paint(chunky);

	for (int i = 0; i < PIXELS; i++) {
		int x = i % WIDTH, y = i / WIDTH;
		uint32_t pixel = pixel_at(grey, x, y);

		assert_true(abs((int)(pixel >> 16) - (int)(pixel & 0xff)) < 16);
		assert_int_equal(pixel_at(coarse, x, y), pixel_at(coarse, x & ~1, y & ~1));
	}
	studio_destroy(lcd);
	studio_destroy(chunky);
}

static void a_change_is_made_of_whole_pieces_a_few_at_a_time(UNUSED void **state)
{
	struct backdrop backdrop;
	int at_step[BACKDROP_STEPS + 1] = { 0 };

	backdrop_init(&backdrop, 1920, 1080, 1);
	for (int i = 0; i < backdrop.columns * backdrop.rows; i++) {
		int column = i % backdrop.columns, row = i / backdrop.columns, cells = 0;
		struct backdrop_tile tile = backdrop_tile(&backdrop, column, row);

		for (int near = 0; near < 7 * 7; near++) {
			struct backdrop_tile other =
				backdrop_tile(&backdrop, column + near % 7 - 3, row + near / 7 - 3);

			cells += other.piece == tile.piece && other.step == tile.step;
		}
		assert_int_equal(cells, 4);
		assert_in_range(tile.step, 1, BACKDROP_STEPS);
		assert_true(++at_step[tile.step] <= backdrop.columns * backdrop.rows / 16);
	}
}

static bool same_pictures(struct view *a, struct view *b, const struct cabinet *cabinet)
{
	const struct picture *picture = view_picture(a);
	struct damage damage;

	view_draw(a, cabinet, &damage);
	view_invalidate(b);
	view_draw(b, cabinet, &damage);
	for (int i = 0; i < picture->width * picture->height; i++)
		if (pixel_at(picture, i % picture->width, i / picture->width) !=
		    pixel_at(view_picture(b), i % picture->width, i / picture->width))
			return false;
	return true;
}

static void run_and_draw(struct rig *rig, struct view *view, int ticks)
{
	struct damage damage;

	for (int i = 0; i < ticks; i += 5) {
		rig_run(rig, 5);
		view_draw(view, &rig->cabinet, &damage);
	}
}

static void do_job(struct view *view, struct world_job *job)
{
	assert_non_null(job);
	assert_null(view_take_job(view));
	view_run_job(job);
	view_finish_job(view);
}

static void a_view_waits_for_its_jobs_and_has_the_next_world_ready(UNUSED void **state)
{
	struct rig *rig = scene_open(scene_named("marathon"));
	struct view *by_jobs = view_create(), *exact = view_create();

	view_paint_worlds_by_jobs(by_jobs);
	assert_true(view_resize(by_jobs, 320, 240, 1, 1) && view_resize(exact, 320, 240, 1, 1));
	assert_null(view_take_job(by_jobs));
	run_and_draw(rig, by_jobs, 2 * CHANGE_OF_VISTA_TICKS);
	assert_false(same_pictures(by_jobs, exact, &rig->cabinet));
	do_job(by_jobs, view_take_job(by_jobs));
	run_and_draw(rig, by_jobs, CHANGE_OF_VISTA_TICKS + 5);
	assert_true(same_pictures(by_jobs, exact, &rig->cabinet));

	do_job(by_jobs, view_take_job(by_jobs));
	rig->cabinet.games.live[0].match.wells[0].level++;
	for (int tick = 0; tick < CHANGE_OF_VISTA_TICKS; tick += 7) {
		rig_run(rig, tick ? 7 : 1);
		assert_true(same_pictures(by_jobs, exact, &rig->cabinet));
		assert_null(view_take_job(by_jobs));
	}
	assert_int_equal(rig->cabinet.journey.to.world, WORLD_REEF);
	view_destroy(by_jobs);
	view_destroy(exact);
	rig_destroy(rig);
}

static void a_job_for_an_earlier_size_is_thrown_away(UNUSED void **state)
{
	struct rig *rig = scene_open(scene_named("marathon"));
	struct view *by_jobs = view_create(), *exact = view_create();

	view_paint_worlds_by_jobs(by_jobs);
	assert_true(view_resize(by_jobs, 100, 80, 1, 1));
	run_and_draw(rig, by_jobs, 5);
	struct world_job *job = view_take_job(by_jobs);

	assert_true(view_resize(by_jobs, 240, 320, 1, 1) && view_resize(exact, 240, 320, 1, 1));
	do_job(by_jobs, job);
	run_and_draw(rig, by_jobs, 5);
	do_job(by_jobs, view_take_job(by_jobs));
	run_and_draw(rig, by_jobs, CHANGE_OF_VISTA_TICKS + 5);
	assert_true(same_pictures(by_jobs, exact, &rig->cabinet));
	view_destroy(by_jobs);
	view_destroy(exact);
	rig_destroy(rig);
}

static void every_world_can_be_painted_at_odd_sizes(UNUSED void **state)
{
	static const int sizes[][2] = { { 1, 1 }, { 2000, 3 }, { 3, 2000 }, { 61, 130 } };

	for (int i = 0; i < WORLD_COUNT * (int)ARRAY_LENGTH(sizes); i++) {
		const int *size = sizes[i / WORLD_COUNT];
		struct world_order order = { { i % WORLD_COUNT, i % 3 }, size[0], size[1], 1 };
		struct plate *plate = plate_create(size[0], size[1]);

		assert_true(world_paint(&order, plate));
		order.abandoned = true;
		assert_false(world_paint(&order, plate));
		plate_destroy(plate);
	}
}

static void each_mode_has_its_place_and_the_long_ones_travel(UNUSED void **state)
{
	static const struct {
		const char *mode;
		int level;
		enum world world, next;
		enum skin skin;
	} cases[] = {
		{ "marathon", 1, WORLD_CITY, WORLD_REEF },
		{ "marathon", 10, WORLD_ORBIT, WORLD_CITY },
		{ "master", 299, WORLD_FOREST, WORLD_DUNES },
		{ "overdrive", 900, WORLD_ORBIT, WORLD_CITY },
		{ "sprint", 3, WORLD_DUNES, WORLD_DUNES },
		{ "ultra", 3, WORLD_STORM, WORLD_STORM },
		{ "dig", 1, WORLD_CAVERN, WORLD_CAVERN },
		{ "arcade", 1, WORLD_REEF, WORLD_FOREST },
		{ "classic", 1, WORLD_REEF, WORLD_FOREST, SKIN_CHUNKY },
		{ "brick", 0, WORLD_CITY, WORLD_REEF, SKIN_LCD },
	};

	for (size_t i = 0; i < ARRAY_LENGTH(cases); i++) {
		struct rig *rig = rig_create();
		const struct journey *journey = &rig->cabinet.journey;

		rig->hands_off = true;
		rig_start(rig, cases[i].mode, 1);
		rig->cabinet.games.live[0].match.wells[0].level = cases[i].level;
		rig_run(rig, CHANGE_OF_VISTA_TICKS + 1);
		assert_int_equal(journey->world, cases[i].world);
		assert_int_equal(journey->next, cases[i].next);
		assert_int_equal(journey->to.world, cases[i].world);
		assert_int_equal(journey->to.skin, cases[i].skin);
		rig_destroy(rig);
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(any_rectangle_of_a_plate_is_painted_truly_and_alone),
		cmocka_unit_test(two_plates_of_pure_noise_keep_within_the_budget),
		cmocka_unit_test(every_world_lives_answers_the_game_and_can_be_stilled),
		cmocka_unit_test(the_lcd_skin_is_grey_and_the_chunky_one_has_large_pixels),
		cmocka_unit_test(a_change_is_made_of_whole_pieces_a_few_at_a_time),
		cmocka_unit_test(a_view_waits_for_its_jobs_and_has_the_next_world_ready),
		cmocka_unit_test(a_job_for_an_earlier_size_is_thrown_away),
		cmocka_unit_test(every_world_can_be_painted_at_odd_sizes),
		cmocka_unit_test(each_mode_has_its_place_and_the_long_ones_travel),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
