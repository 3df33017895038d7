/* Faces, their moods, and the attacks between two wells. */
#include "unit/unit.h"

#include "base/hash.h"
#include "engine/garbage.h"
#include "moments.h"
#include "studio.h"
#include "view/parts/face.h"
#include "view/parts/versus.h"

static const struct box small_box = { 10, 10, 26, 26 };

/* Of what has been drawn, which is then cleared. */
static uint64_t take_hash(struct studio *studio)
{
	const struct picture *picture = studio_paint(studio);
	uint64_t hash = HASH_START;

	for (int y = 0; y < 48; y++)
		hash = hash_bytes(hash, (const uint8_t *)(picture->pixels + y * picture->stride),
				  48 * sizeof(uint32_t));
	studio_clear(studio);
	return hash;
}

static void every_face_and_mood_has_its_own_picture_at_240_lines(UNUSED void **state)
{
	struct studio *studio = studio_create(320, 240, 1);
	uint64_t hashes[FACE_LAST * MOOD_COUNT];

	for (int i = 0; i < FACE_LAST * MOOD_COUNT; i++) {
		draw_face(&studio->canvas, small_box, 1 + i / MOOD_COUNT,
			  (enum mood)(i % MOOD_COUNT));
		hashes[i] = take_hash(studio);
		for (int other = 0; other < i; other++)
			assert_true(hashes[other] != hashes[i]);
	}
	studio_destroy(studio);
}

static void assert_mood(struct rig *rig, int side, int face, enum mood mood)
{
	struct studio *studio = studio_create(320, 240, 1);
	struct shown_wells shown;

	shown_wells_get(&rig->cabinet, &shown);
	studio->canvas.tick = (uint64_t)rig->cabinet.tick;
	studio->canvas.calm = true;
	draw_well_face(&studio->canvas, &rig->cabinet, &shown.wells[side], small_box);
	uint64_t drawn = take_hash(studio);

	draw_portrait(&studio->canvas, small_box, face, mood, 0);
	assert_true(drawn == take_hash(studio));
	studio_destroy(studio);
}

/* Player 1's quad has just left for the first rival's well. */
static struct rig *send_a_quad(void)
{
	struct rig *rig = rig_create();

	rig_start(rig, "versus", 1);
	rig->hands_off = true;
	rig_run(rig, READY_TICKS + 5);
	stack_rows(&rig->cabinet.games.live[0].match.wells[1], 9, false);
	assert_true(moment_set_up(rig, "quad"));
	rig_run(rig, 1);
	assert_true(moment_is_now(&rig->cabinet, "attack"));
	return rig;
}

static void faces_follow_the_match(UNUSED void **state)
{
	struct rig *rig = send_a_quad();
	struct game *rival = &rig->cabinet.games.live[0].match.wells[1];

	assert_mood(rig, 0, FACE_OF_PLAYER(0), MOOD_ATTACKING);
	assert_mood(rig, 1, 1, MOOD_IDLE);
	rig_run(rig, ATTACK_FLIGHT_TICKS);
	assert_mood(rig, 1, 1, MOOD_HURT);
	rig_run(rig, SECONDS(1));
	stack_rows(&rig->cabinet.games.live[0].match.wells[0], 17, false);
	assert_mood(rig, 0, FACE_OF_PLAYER(0), MOOD_IN_DANGER);
	game_end(rival, END_TOPPED_OUT);
	rig_run(rig, 1);
	assert_mood(rig, 0, FACE_OF_PLAYER(0), MOOD_WON);
	assert_mood(rig, 1, 1, MOOD_KNOCKED_OUT);
	rig_destroy(rig);
}

struct two_wells {
	struct shown_wells shown;
	struct well_layout layouts[PLAYER_COUNT];
};

/* Lists the attacks alone. */
static void list_attacks(struct studio *studio, const struct rig *rig, struct two_wells *two)
{
	struct canvas *canvas = &studio->canvas;

	studio->list.count = 0;
	canvas->tick = (uint64_t)rig->cabinet.tick;
	shown_wells_get(&rig->cabinet, &two->shown);
	for (int side = 0; side < PLAYER_COUNT; side++)
		two->layouts[side] = layout_fit(canvas, &two->shown.wells[side].game->rules,
						side_of_room(canvas->safe, side, 2),
						(struct layout_wishes){ .readouts = 4,
									.panel = true,
									.paired = true,
									.mirrored = side == 1 });
	draw_attacks(canvas, &two->shown, two->layouts);
}

/* How many items meet the box; with `solid`, only those that are more than added light. */
static int items_in(const struct studio *studio, struct box box, bool solid)
{
	int count = 0;

	for (int i = 0; i < studio->list.count; i++) {
		const struct item *item = &studio->list.items[i];

		count += (!solid || (item->ink.top | item->ink.bottom) >> 24) &&
			 !rect_is_empty(rect_overlap(area_rect(item->bounds),
						     canvas_pixels(&studio->canvas, box)));
	}
	return count;
}

static struct box stack_of(const struct two_wells *two, int side)
{
	struct box well = two->layouts[side].grid.box;
	int rows = field_stack_height(&two->shown.wells[side].game->board.field);

	return box_take_bottom(&well, (float)rows * two->layouts[side].grid.cell.height);
}

static void an_attack_reaches_the_meter_on_time_and_covers_no_stack(UNUSED void **state)
{
	static const int sizes[][2] = { { 320, 240 }, { 640, 360 }, { 360, 640 } };

	for (size_t i = 0; i < ARRAY_LENGTH(sizes); i++) {
		struct studio *studio = studio_create(sizes[i][0], sizes[i][1], 1);
		struct rig *rig = send_a_quad();
		struct two_wells two;

		for (int age = 0; age < SECONDS(1); age++, rig_run(rig, 1)) {
			list_attacks(studio, rig, &two);
			assert_int_equal(items_in(studio, stack_of(&two, 0), true), 0);
			assert_int_equal(items_in(studio, stack_of(&two, 1), true), 0);
			if (age == 0 || age == ATTACK_FLIGHT_TICKS)
				assert_int_equal(items_in(studio,
							  attack_meter_at(&two.layouts[1], 2),
							  false) > 0,
						 age > 0);
		}
		assert_int_equal(studio->list.count, 0);
		rig_destroy(rig);
		studio_destroy(studio);
	}
}

static void an_attack_sheds_its_ornament_and_rests_when_motion_is_reduced(UNUSED void **state)
{
	struct studio *studio = studio_create(640, 360, 1);
	struct rig *rig = send_a_quad();
	struct two_wells two;
	int before = ITEMS_MAX;

	rig_run(rig, ATTACK_FLIGHT_TICKS / 2);
	for (int level = DECORATION_FULL; level <= DECORATION_MINIMAL; level++) {
		studio->canvas.decoration = (enum decoration)level;
		list_attacks(studio, rig, &two);
		assert_in_range(studio->list.count, 1, before - 1);
		before = studio->list.count;
	}
	studio->canvas.calm = true;
	list_attacks(studio, rig, &two);
	assert_int_equal(studio->list.count, 0);
	rig_destroy(rig);
	studio_destroy(studio);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(every_face_and_mood_has_its_own_picture_at_240_lines),
		cmocka_unit_test(faces_follow_the_match),
		cmocka_unit_test(an_attack_reaches_the_meter_on_time_and_covers_no_stack),
		cmocka_unit_test(an_attack_sheds_its_ornament_and_rests_when_motion_is_reduced),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
