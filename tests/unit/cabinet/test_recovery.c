#include "cabinet/recovery.h"
#include "unit/cabinet/rig.h"

enum stop {
	ORDERLY,
	CRASH,
	CRASH_THAT_SPOILS_THE_REPLAY,
};

/* Replaces the rig with a new one that has only what the store would have kept. */
static struct rig *succeed(void **state)
{
	const struct rig *old = *state;
	struct rig *rig;

	assert_int_equal(rig_set_up(state), 0);
	rig = *state;
	rig->cabinet.records = old->cabinet.records;
	cabinet_configure(&rig->cabinet, &old->cabinet.settings, NULL);
	recovery_note_start(&rig->cabinet.records);
	return rig;
}

static enum recovery restart(void **state, enum stop stop)
{
	struct rig *old = *state, *rig;
	struct packed_replay *packed = &old->cabinet.games.last_replays[0];
	enum recovery recovery;

	live_pack(&old->cabinet.games.live[0], &old->cabinet.records.open_games[0], packed);
	if (stop == ORDERLY)
		recovery_note_stop(&old->cabinet.records);
	if (stop == CRASH_THAT_SPOILS_THE_REPLAY)
		packed->bytes[packed->size / 2] ^= 1;
	rig = succeed(state);
	recovery = recovery_resume(&rig->cabinet, 0, packed->bytes, packed->size);
	rig_tear_down((void **)&old);
	return recovery;
}

/* Returns the score so far. */
static int play_paid_game(struct rig *rig, const char *mode)
{
	rig_set(rig, "coins.free_play", "no");
	rig_press(rig, "coin");
	rig_start(rig, mode);
	rig_press(rig, "drop");
	rig_hold(rig, "left", true);
	rig_run(rig, 30);
	return rig_well(rig, 0).game->score;
}

static void assert_settled(struct rig *rig, const char *mode, int score)
{
	rig_run_to(rig, SCREEN_ATTRACT, RESULTS_TICKS + 1);
	assert_int_equal(cabinet_credits(&rig->cabinet), 1);
	assert_int_equal(rig->cabinet.records.open_games[0].id, 0);
	assert_int_equal(rig_scores(rig, mode)->count, 1);
	assert_int_equal(rig_scores(rig, mode)->scores[0].score, score);
}

static void a_press_resumes_the_same_game(void **state)
{
	struct rig *rig = *state;
	uint64_t hash;

	play_paid_game(rig, "marathon");
	hash = match_hash(rig_well(rig, 0).match);
	assert_int_equal(restart(state, CRASH), RECOVERY_RESUMED);
	rig = *state;
	assert_int_equal(rig->cabinet.screen, SCREEN_PLAY);
	rig_run(rig, SECONDS(59));
	assert_int_equal(rig_well(rig, 0).phase, WELL_PAUSED);
	rig_press(rig, "drop");
	rig_run(rig, RESUME_TICKS - 1);
	assert_int_equal(match_hash(rig_well(rig, 0).match), hash);
	rig_run(rig, 1);
	assert_int_equal(rig_well(rig, 0).game->hands[0].held, 0);
	rig_top_out(rig, 0);
	assert_int_equal(replay_verify(rig->cabinet.games.last_replays[0].bytes,
				       rig->cabinet.games.last_replays[0].size, NULL),
			 REPLAY_OK);
	assert_int_equal(cabinet_credits(&rig->cabinet), 0);
}

static void an_unclaimed_game_is_settled_after_a_minute(void **state)
{
	int score = play_paid_game(*state, "marathon");

	restart(state, CRASH);
	rig_run(*state, RESTORED_TICKS);
	assert_settled(*state, "marathon", score);
}

static void the_second_crash_settles_the_game(void **state)
{
	int score = play_paid_game(*state, "marathon");

	assert_int_equal(restart(state, CRASH), RECOVERY_RESUMED);
	for (int i = 0; i < 3; i++)
		assert_int_equal(restart(state, ORDERLY), RECOVERY_RESUMED);
	assert_int_equal(restart(state, CRASH), RECOVERY_CRASHED_TWICE);
	assert_settled(*state, "marathon", score);
}

static void a_challengers_match_does_not_inherit_a_crash(void **state)
{
	play_paid_game(*state, "versus");
	assert_int_equal(restart(state, CRASH), RECOVERY_RESUMED);
	rig_press(*state, "cw coin p2.start");
	assert_int_equal(rig_well(*state, 1).role, WELL_PLAYER);
	assert_int_equal(restart(state, CRASH), RECOVERY_RESUMED);
	assert_int_equal(restart(state, CRASH), RECOVERY_CRASHED_TWICE);
}

static void a_spoiled_replay_settles_the_game(void **state)
{
	int score = play_paid_game(*state, "marathon");

	assert_int_equal(restart(state, CRASH_THAT_SPOILS_THE_REPLAY), RECOVERY_UNPLAYABLE);
	assert_settled(*state, "marathon", score);
}

static void a_versus_winner_survives_between_matches(void **state)
{
	struct rig *rig = *state;
	int score = play_paid_game(rig, "versus");

	match_give_up(&rig->cabinet.games.live[0].match, 1);
	rig_run(rig, 1);
	assert_int_equal(restart(state, CRASH), RECOVERY_RESUMED);
	rig = *state;
	rig_press(rig, "cw");
	rig_run(rig, SECONDS(4));
	assert_int_equal(rig_well(rig, 0).open->matches_won[0], 1);
	assert_int_equal(rig_well(rig, 0).open->bot_strength, 2);
	assert_int_equal(rig_well(rig, 0).score, score);
}

static void a_winner_on_free_play_is_not_given_the_losers_credit(void **state)
{
	struct rig *rig = *state;

	rig_start(rig, "versus");
	rig_set(rig, "coins.free_play", "no");
	rig_press(rig, "coin p2.start");
	rig_top_out(rig, 1);
	assert_int_equal(restart(state, CRASH), RECOVERY_RESUMED);
	rig = *state;
	rig_run_to(rig, SCREEN_ATTRACT, RESTORED_TICKS + RESULTS_TICKS + 1);
	assert_int_equal(cabinet_credits(&rig->cabinet), 0);
}

static void crash_both_matches(void **state)
{
	struct rig *old = *state, *rig = succeed(state);

	for (int index = 0; index < PLAYER_COUNT; index++) {
		struct packed_replay *packed = &old->cabinet.games.last_replays[index];

		if (old->cabinet.records.open_games[index].id == 0)
			continue;
		live_pack(&old->cabinet.games.live[index], &old->cabinet.records.open_games[index],
			  packed);
		assert_int_not_equal(
			recovery_resume(&rig->cabinet, index, packed->bytes, packed->size),
			RECOVERY_UNPLAYABLE);
	}
	rig_tear_down((void **)&old);
}

/* Each play has ended or is live, once, and each live one has its credit at stake. */
static void assert_plays_accounted_for(const struct cabinet *cabinet)
{
	const struct records *records = &cabinet->records;
	int64_t ended = 0;
	int playing = 0, at_stake = 0;

	for (int i = 0; i < records->mode_count; i++)
		ended += records->modes[i].books[BOOKS_LIFETIME].games_ended;
	for (int i = 0; i < PLAYER_COUNT; i++) {
		playing += cabinet->games.seats[i].phase == SEAT_PLAYING;
		for (int player = 0; player < PLAYER_COUNT; player++)
			at_stake += open_game_seats(&records->open_games[i], player) &&
				    records->open_games[i].paid[player];
	}
	assert_int_equal(records->books[BOOKS_LIFETIME].plays, ended + playing);
	assert_int_equal(records->books[BOOKS_LIFETIME].credits_spent, ended + playing);
	assert_int_equal(at_stake, playing);
}

static void crashes_at_any_tick_lose_and_double_no_play(void **state)
{
	const char *const presses[] = { "drop", "p2.drop", "start", "p2.start", "left", "coin" };
	struct random random = { 3 };
	struct rig *rig = *state;

	rig_set(rig, "coins.free_play", "no");
	rig_set(rig, "game.modes", "versus, marathon");
	for (int i = 0; i < 60000; i++) {
		uint32_t roll = random_below(&random, 100);

		if (random_below(&random, 1500) == 0)
			crash_both_matches(state);
		rig = *state;
		if (roll < ARRAY_LENGTH(presses))
			rig_press(rig, presses[roll]);
		else
			rig_run(rig, 1);
		assert_plays_accounted_for(&rig->cabinet);
	}
	assert_true(rig->cabinet.records.books[BOOKS_LIFETIME].credits_returned > 0);
	assert_true(rig_scores(rig, "versus")->count > 0);
	assert_true(rig_scores(rig, "marathon")->count > 0);
}

static void a_match_is_timed_once_however_its_winner_leaves(void **state)
{
	struct rig *rig = *state;
	const struct mode_record *mode;
	int ticks;

	play_paid_game(rig, "versus");
	match_give_up(&rig->cabinet.games.live[0].match, 1);
	rig_run(rig, 1);
	ticks = rig->cabinet.games.live[0].match.ticks;
	restart(state, CRASH);
	assert_int_equal(restart(state, CRASH), RECOVERY_CRASHED_TWICE);
	rig = *state;
	mode = records_mode(&rig->cabinet.records, "versus");
	assert_int_equal(mode->books[BOOKS_LIFETIME].ticks, ticks);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		RIG_TEST(a_press_resumes_the_same_game),
		RIG_TEST(an_unclaimed_game_is_settled_after_a_minute),
		RIG_TEST(the_second_crash_settles_the_game),
		RIG_TEST(a_match_is_timed_once_however_its_winner_leaves),
		RIG_TEST(a_challengers_match_does_not_inherit_a_crash),
		RIG_TEST(a_spoiled_replay_settles_the_game),
		RIG_TEST(a_versus_winner_survives_between_matches),
		RIG_TEST(a_winner_on_free_play_is_not_given_the_losers_credit),
		RIG_TEST(crashes_at_any_tick_lose_and_double_no_play),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
