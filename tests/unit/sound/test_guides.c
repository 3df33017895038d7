/* The effects that an expert steers by, on a real cabinet. */
#include "unit/sound/ear.h"

#include "engine/garbage.h"
#include "unit/engine/kit.h"

static struct game *start(struct rig *rig, const char *mode)
{
	rig_set(rig, "sound.music_volume", "0");
	rig_start(rig, mode);
	return &rig->cabinet.games.live[0].match.wells[0];
}

static int next_tones(void)
{
	int count = 0;

	for (enum jingle_id id = JINGLE_NEXT_I; id <= JINGLE_NEXT_Z; id++)
		count += ear_count(id);
	return count;
}

static void drop_and_wait(struct rig *rig, const struct game *game)
{
	ear_press(rig, "drop");
	while (!game->hands[0].in_play && game->phase != GAME_OVER)
		ear_run(rig, 1);
	ear_run(rig, 8);
}

static void each_piece_announces_the_next(void **state)
{
	struct rig *rig = *state;
	struct game *game = start(rig, "marathon");

	for (int piece = 1; piece <= 14; piece++) {
		int coming = game->rules.pieces[game->hands[0].next[1]].tetromino;
		int before = ear_count(JINGLE_NEXT_I + coming);

		kit_board(game, ".");
		drop_and_wait(rig, game);
		assert_int_equal(ear_count(JINGLE_NEXT_I + coming), before + 1);
		assert_int_equal(ear.last_styles[JINGLE_NEXT_I + coming].transpose, 0);
		assert_int_equal(next_tones(), piece);
	}
}

static void a_piece_that_is_not_shown_is_not_announced(void **state)
{
	struct game *game = start(*state, "marathon");

	game->rules.previews = 0;
	drop_and_wait(*state, game);
	assert_int_equal(ear_count(JINGLE_LOCK), 1);
	assert_int_equal(next_tones(), 0);
}

static void a_piece_lands_once_and_locks_later(void **state)
{
	struct rig *rig = *state;
	struct game *game = start(rig, "marathon");

	kit_put(game, "O", 0, 4, 1);
	ear_run(rig, 2);
	assert_int_equal(ear_count(JINGLE_LAND), 0);
	while (ear_count(JINGLE_LAND) == 0 && game->ticks < SECONDS(2))
		ear_run(rig, 1);
	assert_int_equal(kit_y(game), 0);
	ear_press(rig, "left");
	ear_run(rig, 20);
	assert_int_equal(ear_count(JINGLE_LOCK), 0);
	ear_run(rig, 30);
	assert_int_equal(ear_count(JINGLE_LOCK), 1);
	drop_and_wait(rig, game);
	assert_int_equal(ear_count(JINGLE_LAND), 1);
}

static void a_turn_without_room_is_refused(void **state)
{
	struct game *game = start(*state, "master");

	kit_fill(game, 6, "####.####.");
	kit_put(game, "I", 1, 4, 0);
	ear_press(*state, "cw");
	assert_int_equal(ear_count(JINGLE_TURN_REFUSED), 1);
	assert_int_equal(ear_count(JINGLE_TURN), 0);
}

static void the_bell_rings_once_at_a_level_stop(void **state)
{
	struct rig *rig = *state;
	struct game *game = start(rig, "overdrive");

	game->level = 97;
	for (int pieces = 1; pieces <= 4; pieces++) {
		while (game->pieces < pieces || !game->hands[0].in_play)
			ear_run(rig, 1);
		assert_int_equal(game->level, min_int(97 + pieces, 99));
		assert_int_equal(ear_count(JINGLE_LEVEL_STOP), pieces > 1);
	}
}

static void each_clear_of_a_combo_is_higher(void **state)
{
	struct game *game = start(*state, "sprint");
	int last = -100;

	for (int combo = 0; combo <= 8; combo++) {
		kit_board(game, "#........./###....###");
		kit_enter(game, "I");
		drop_and_wait(*state, game);
		assert_int_equal(ear_count(JINGLE_COMBO), combo);
		if (combo == 0)
			continue;
		assert_true(ear.last_styles[JINGLE_COMBO].transpose > last);
		last = ear.last_styles[JINGLE_COMBO].transpose;
	}
}

static void an_attack_is_heard_as_it_lands_and_rises(void **state)
{
	struct rig *rig = *state;
	struct game *game = start(rig, "versus");

	garbage_receive(game, 2);
	ear_run(rig, ATTACK_FLIGHT_TICKS - 1);
	assert_int_equal(ear_count(JINGLE_IMPACT), 0);
	ear_run(rig, 5);
	assert_int_equal(ear.counts[JINGLE_IMPACT][ON_LEFT], 1);
	drop_and_wait(rig, game);
	assert_int_equal(ear.counts[JINGLE_RISE][ON_LEFT], 1);
}

static void a_rising_floor_warns_a_second_ahead(void **state)
{
	struct game *game = start(*state, "marathon");

	game->rules.rise_ticks = SECONDS(3);
	ear_run(*state, SECONDS(2) + 1);
	assert_int_equal(ear_count(JINGLE_RISE_DUE), 1);
	assert_int_equal(ear_count(JINGLE_RISE), 0);
	ear_run(*state, SECONDS(1));
	assert_int_equal(ear_count(JINGLE_RISE), 1);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		EAR_TEST(each_piece_announces_the_next),
		EAR_TEST(a_piece_that_is_not_shown_is_not_announced),
		EAR_TEST(a_piece_lands_once_and_locks_later),
		EAR_TEST(a_turn_without_room_is_refused),
		EAR_TEST(the_bell_rings_once_at_a_level_stop),
		EAR_TEST(each_clear_of_a_combo_is_higher),
		EAR_TEST(an_attack_is_heard_as_it_lands_and_rises),
		EAR_TEST(a_rising_floor_warns_a_second_ahead),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
