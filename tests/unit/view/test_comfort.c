/* What the picture owes to people's eyes and to monitors. */
#include "unit/unit.h"

#include <stdlib.h>
#include <string.h>

#include "moments.h"
#include "scenes.h"
#include "studio.h"
#include "view/parts/parts.h"
#include "view/render/sprite.h"
#include "view/view.h"
#include "view/worlds/travel.h"

#define WIDTH 320
#define HEIGHT 240
#define SAMPLE 4         /* flashes are counted at every fourth pixel each way */
#define FLASH_SWING 40   /* of 255 */
#define LARGE_PERCENT 10 /* of the screen */
#define SWINGS_ALLOWED 6 /* three flashes */

static int brightness(const struct picture *picture, int x, int y)
{
	return pixel_brightness(pixel_at(picture, x, y));
}

static struct view *small_view(void)
{
	struct view *view = view_create();

	assert_true(view && view_resize(view, WIDTH, HEIGHT, 1, 1));
	return view;
}

static const struct picture *draw(struct view *view, const struct rig *rig)
{
	struct damage damage;

	view_draw(view, &rig->cabinet, &damage);
	return view_picture(view);
}

struct flicker {
	int extreme, direction;
	uint64_t swings; /* a bit for each recent frame in which the brightness turned round */
};

static bool flickers(struct flicker *flicker, int now)
{
	int change = now - flicker->extreme;
	bool swung = abs(change) >= FLASH_SWING && change * flicker->direction <= 0;

	if (swung)
		flicker->direction = change > 0 ? 1 : -1;
	if (swung || change * flicker->direction > 0)
		flicker->extreme = now;
	flicker->swings = (flicker->swings << 1 | swung) & ((UINT64_C(1) << TICKS_PER_SECOND) - 1);
	return __builtin_popcountll(flicker->swings) > SWINGS_ALLOWED;
}

static void check_for_flashes(struct flicker samples[][WIDTH / SAMPLE],
			      const struct picture *picture, const char *name)
{
	int flashing = 0;

	for (int y = 0; y < HEIGHT / SAMPLE; y++)
		for (int x = 0; x < WIDTH / SAMPLE; x++)
			flashing += flickers(&samples[y][x],
					     brightness(picture, x * SAMPLE, y * SAMPLE));
	if (flashing * 100 > LARGE_PERCENT * (WIDTH / SAMPLE) * (HEIGHT / SAMPLE))
		fail_msg("%s: %d samples flash", name, flashing);
}

/*
 * Watches for four seconds, with the stick pushed right every `period` ticks unless that is 0. With
 * a `moment`, every piece makes one.
 */
static void watch_for_flashes(struct view *view, struct rig *rig, const char *name, int period,
			      const char *moment)
{
	static struct flicker samples[HEIGHT / SAMPLE][WIDTH / SAMPLE];
	const struct game *game = &rig->cabinet.games.live[0].match.wells[0];

	memset(samples, 0, sizeof(samples));
	for (int frame = 0; frame < SECONDS(4); frame++) {
		check_for_flashes(samples, draw(view, rig), name);
		if (period > 0 && frame % period < 2)
			tick_input_add(&rig->input.panel.players[0], BUTTON_RIGHT,
				       frame % period == 0);
		if (moment && hand_can_move(game, &game->hands[0]))
			assert_true(moment_set_up(rig, moment));
		rig_run(rig, 1);
	}
	rig_destroy(rig);
}

static void no_large_area_flashes(UNUSED void **state)
{
	static const char *const names[] = { "title",    "quad",          "danger",
					     "versus",   "two-bricks",    "classic",
					     "initials", "versus-attack", "versus-knock-out" };
	struct view *view = small_view();

	for (size_t i = 0; i < ARRAY_LENGTH(names); i++)
		watch_for_flashes(view, scene_open(scene_named(names[i])), names[i], 0, NULL);
	view_destroy(view);
}

static void great_clears_as_fast_as_the_rules_allow_do_not_flash(UNUSED void **state)
{
	static const char *const moments[] = { "quad", "spin", "all-clear" };
	struct view *view = small_view();

	for (size_t i = 0; i < ARRAY_LENGTH(moments); i++)
		watch_for_flashes(view, scene_open(scene_named("marathon")), moments[i], 0,
				  moments[i]);
	view_destroy(view);
}

static void rushing_between_a_dark_and_a_light_mode_does_not_flash(UNUSED void **state)
{
	struct view *view = small_view();

	for (int period = 5; period <= 9; period += 4) {
		struct rig *rig = rig_create();
		struct settings settings = rig->cabinet.settings;

		settings.game.modes = (struct mode_list){ 2, { "original", "brick" } };
		cabinet_configure(&rig->cabinet, &settings, NULL);
		rig_tap(rig, 0, BUTTON_START);
		watch_for_flashes(view, rig, "choice", period, NULL);
	}
	view_destroy(view);
}

/* No game clears so often: each answer of the world is cut short by the next. */
static void no_world_flashes_under_clears_danger_and_changes(UNUSED void **state)
{
	static struct flicker samples[HEIGHT / SAMPLE][WIDTH / SAMPLE];
	struct rig *rig = scene_open(scene_named("danger"));
	struct recent_events *recent = rig->cabinet.games.live[0].recent;
	struct studio *studio = studio_create(WIDTH, HEIGHT, 1);
	struct journey journey = { 0 };
	struct travel travel = { 0 };
	struct shown_wells shown;
	struct dirty dirty;

	dirty_init(&dirty, WIDTH, HEIGHT);
	travel_restart(&travel, &studio->painter.backdrop);
	shown_wells_get(&rig->cabinet, &shown);
	for (int tick = 0; tick < WORLD_COUNT * SECONDS(2); tick++) {
		struct vista next = { (journey.to.world + 1) % WORLD_COUNT, SKIN_GLOSSY };

		if (tick % SECONDS(2) == 0)
			journey = (struct journey){ .from = journey.to,
						    .to = next,
						    .change_began = tick };
		if (tick % 14 == 0)
			*recent = (struct recent_events){
				tick, 1, { { tick, { EVENT_CLEAR, .amount = 4 } } }
			};
		travel_follow(&travel, &journey, tick, &dirty);
		studio->list.count = 0;
		studio->canvas.tick = (uint64_t)tick;
		draw_world(&studio->canvas, &shown);
		check_for_flashes(samples, studio_paint(studio), "a world");
	}
	studio_destroy(studio);
	rig_destroy(rig);
}

/* With a warning up and motion reduced, as much as possible stands still. */
static void no_pixel_stays_lit_in_attract(UNUSED void **state)
{
	static bool rested[HEIGHT][WIDTH];
	struct rig *rig = scene_open(scene_named("warning"));
	struct view *view = small_view();

	rig->cabinet.settings.display.reduce_motion = true;
	for (int look = 0; look < 60; look++) {
		const struct picture *picture = draw(view, rig);

		for (int y = 0; y < HEIGHT; y++)
			for (int x = 0; x < WIDTH; x++)
				rested[y][x] |= brightness(picture, x, y) < 64;
		rig_run(rig, SECONDS(4));
	}
	for (int y = 0; y < HEIGHT; y++)
		for (int x = 0; x < WIDTH; x++)
			if (!rested[y][x])
				fail_msg("%d, %d was lit for four minutes", x, y);
	rig_destroy(rig);
	view_destroy(view);
}

static int frames_with_damage(struct view *view, const char *scene, bool calm)
{
	struct rig *rig = scene_open(scene_named(scene));
	struct damage damage;
	int count = 0;

	rig->cabinet.settings.display.reduce_motion = calm;
	draw(view, rig);
	for (int frame = 0; frame < 60; frame++) {
		rig_run(rig, 1);
		view_draw(view, &rig->cabinet, &damage);
		count += damage.count > 0;
	}
	rig_destroy(rig);
	return count;
}

static void reduced_motion_stills_the_decoration(UNUSED void **state)
{
	struct view *view = small_view();

	assert_in_range(frames_with_damage(view, "title", false), 40, 60);
	assert_in_range(frames_with_damage(view, "title", true), 0, 6);
	assert_in_range(frames_with_damage(view, "initials", false), 40, 60);
	assert_in_range(frames_with_damage(view, "initials", true), 0, 6);
	view_destroy(view);
}

static void patterns_tell_all_pieces_of_one_colour_apart(UNUSED void **state)
{
	static uint32_t pixels[BLOCK_PATTERNS + 1][10 * 10];

	_Static_assert(BLOCK_PATTERNS >= PIECE_TYPES_MAX, "each piece has its own");
	for (int pattern = 0; pattern <= BLOCK_PATTERNS; pattern++) {
		struct sprite_key key = {
			SPRITE_BLOCK, BLOCK_GLOSSY, 10, 10, { 200, 200, 200, (uint16_t)pattern }
		};

		block_render(&key, &(struct picture){ pixels[pattern], 10, 10, 10 });
		for (int other = 0; other < pattern; other++)
			assert_memory_not_equal(pixels[pattern], pixels[other], sizeof(pixels[0]));
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(no_large_area_flashes),
		cmocka_unit_test(great_clears_as_fast_as_the_rules_allow_do_not_flash),
		cmocka_unit_test(rushing_between_a_dark_and_a_light_mode_does_not_flash),
		cmocka_unit_test(no_world_flashes_under_clears_danger_and_changes),
		cmocka_unit_test(no_pixel_stays_lit_in_attract),
		cmocka_unit_test(reduced_motion_stills_the_decoration),
		cmocka_unit_test(patterns_tell_all_pieces_of_one_colour_apart),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
