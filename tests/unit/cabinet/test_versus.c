#include "cabinet/rematch.h"
#include "unit/cabinet/rig.h"

static void beat_the_bot(struct rig *rig)
{
	struct match *match = &rig->cabinet.games.live[0].match;

	rig_pass_meeting(rig);
	rig_run(rig, READY_TICKS + 10);
	rig_press(rig, "drop");
	match_give_up(match, 1);
	rig_run(rig, 1);
	assert_int_equal(match->winner, 0);
}

static void each_win_brings_a_stronger_bot_until_the_last(void **state)
{
	struct rig *rig = *state;
	const int strengths[] = { 1, 2, 3, 4, 5, 6, 7, 8 };
	int64_t score = 0;

	rig_start(rig, "versus");
	for (size_t i = 0; i < ARRAY_LENGTH(strengths); i++) {
		assert_int_equal(rig_well(rig, 1).role, WELL_BOT);
		assert_int_equal(rig_well(rig, 1).open->bot_strength, strengths[i]);
		beat_the_bot(rig);
		score += rig_well(rig, 0).game->score;
		assert_int_equal(rig_well(rig, 0).score, score);
		rig_run(rig, SECONDS(4));
	}
	assert_int_equal(rig->cabinet.screen, SCREEN_GAME_OVER);
	assert_int_equal(rig->cabinet.games.seats[0].result.matches_won, 8);
	assert_int_equal(rig_scores(rig, "versus")->scores[0].score, score);
	assert_int_equal(rig->cabinet.records.books[BOOKS_LIFETIME].plays, 1);
}

static void losing_to_the_bot_ends_the_game(void **state)
{
	struct rig *rig = *state;

	rig_start(rig, "versus");
	rig_top_out(rig, 0);
	assert_int_equal(rig_well(rig, 1).match->wins[1], 2);
	rig_run_to(rig, SCREEN_ATTRACT, SECONDS(60));
}

static void a_challenger_pays_and_the_winner_stays_on(void **state)
{
	struct rig *rig = *state;
	const struct open_game *open = &rig->cabinet.records.open_games[0];

	rig_set(rig, "coins.free_play", "no");
	rig_press(rig, "coin");
	rig_start(rig, "versus");
	rig_press(rig, "p2.start");
	assert_int_equal(rig_well(rig, 1).role, WELL_BOT);
	rig_press(rig, "coin p2.start");
	assert_int_equal(rig->cabinet.effects.ended_matches, 1);
	assert_int_equal(rig_well(rig, 1).role, WELL_PLAYER);
	assert_true(open->paid[0] && open->paid[1]);
	rig_top_out(rig, 0);
	assert_int_equal(rig->cabinet.screen, SCREEN_PLAY);
	assert_int_equal(open->seats, 2);
	rig_run(rig, RESULTS_TICKS + INITIALS_TICKS + REMATCH_TICKS);
	assert_int_equal(open->bot_strength, 1);
	assert_int_equal(rig_well(rig, 0).role, WELL_BOT);
}

static void two_who_choose_together_meet_each_other(void **state)
{
	struct rig *rig = *state;

	rig_set(rig, "game.modes", "brick, versus");
	rig_press(rig, "p2.start start p2.left");
	assert_int_equal(rig->cabinet.screen, SCREEN_SELECT);
	rig_press(rig, "cw");
	assert_int_equal(rig_well(rig, 0).role, WELL_PLAYER);
	assert_int_equal(rig_well(rig, 1).role, WELL_PLAYER);
	assert_true(rig_well(rig, 1).match->rules.versus);
}

static void an_opponent_cannot_end_the_pause_of_an_unplug(void **state)
{
	struct rig *rig = *state;

	rig_start(rig, "versus");
	rig_press(rig, "p2.start");
	rig_pass_meeting(rig);
	rig_run(rig, READY_TICKS);
	rig->input.panel.unplugged[0] = true;
	rig_press(rig, "p2.left p2.cw p2.drop");
	assert_int_equal(rig_well(rig, 0).phase, WELL_PAUSED);
	rig->input.panel.returned[0] = true;
	rig_run(rig, 1);
	assert_int_equal(rig_well(rig, 0).phase, WELL_READY);
}

static void an_unplug_while_no_piece_falls_pauses_what_follows(void **state)
{
	struct rig *rig = *state;

	rig_start(rig, "versus");
	beat_the_bot(rig);
	rig->input.panel.unplugged[0] = true;
	rig_run(rig, SECONDS(10));
	assert_int_equal(rig_well(rig, 0).phase, WELL_PAUSED);
	rig_press(rig, "cw test");
	rig->input.panel.unplugged[0] = true;
	rig_press(rig, "test");
	rig_run(rig, SECONDS(10));
	assert_int_equal(rig_well(rig, 0).phase, WELL_PAUSED);
}

static struct live_match *live_of(struct rig *rig)
{
	return &rig->cabinet.games.live[0];
}

static void climb_to(struct rig *rig, int strength)
{
	while (rig_well(rig, 1).open->bot_strength < strength) {
		beat_the_bot(rig);
		rig_run(rig, SECONDS(4));
	}
}

/* Waits out the results and any initials. */
static void reach_the_offer(struct rig *rig, int player)
{
	for (int i = 0; i < SECONDS(120) && rig->cabinet.games.seats[player].phase != SEAT_REMATCH;
	     i++)
		rig_run(rig, 1);
	assert_int_equal(rig->cabinet.games.seats[player].phase, SEAT_REMATCH);
	rig_run(rig, SECONDS(1));
}

static void meet_a_friend(struct rig *rig)
{
	rig_set(rig, "game.modes", "versus");
	rig_press(rig, "start p2.start");
	rig_run(rig, MEETING_GUARD_TICKS);
}

static void difficulty_sets_the_first_rival_and_its_attacks(void **state)
{
	static const struct {
		const char *name;
		int strength, percent;
	} cases[] = { { "easy", 1, 50 }, { "normal", 1, 100 }, { "hard", 3, 100 } };

	for (size_t i = 0; i < ARRAY_LENGTH(cases); i++) {
		rig_tear_down(state);
		rig_set_up(state);
		rig_set(*state, "game.difficulty", cases[i].name);
		rig_start(*state, "versus");
		rig_press(*state, "drop");
		assert_int_equal(rig_well(*state, 1).open->bot_strength, cases[i].strength);
		assert_int_equal(handicap_percent(rig_well(*state, 1).game->garbage.handicap),
				 cases[i].percent);
		assert_int_equal(rig_well(*state, 0).game->garbage.handicap, 0);
		assert_true(rig_well(*state, 0).score > 0);
		rig_press(*state, "p2.start");
		assert_false(rules_have_handicap(&live_of(*state)->match.rules));
	}
}

static void the_ladder_goes_on_at_a_press_but_not_at_a_late_one_from_the_match(void **state)
{
	struct rig *rig = *state;

	rig_start(rig, "versus");
	climb_to(rig, 2);
	rig_press(rig, "drop");
	assert_int_equal(live_of(rig)->phase, LIVE_MEETING);
	assert_true(live_of(rig)->meeting.climbed);
	rig_run(rig, MEETING_GUARD_TICKS);
	rig_press(rig, "up drop");
	assert_int_equal(live_of(rig)->phase, LIVE_READY);
	assert_false(rules_have_handicap(&live_of(rig)->match.rules));
}

static void a_challenge_does_not_move_a_player_on_the_ladder(void **state)
{
	struct rig *rig = *state;

	rig_start(rig, "versus");
	climb_to(rig, 4);
	rig_press(rig, "p2.start");
	rig_top_out(rig, 1);
	reach_the_offer(rig, 1);
	rig_press(rig, "p2.cw");
	rig_run(rig, 1);
	assert_int_equal(rig_well(rig, 1).open->bot_strength, 4);
}

static void a_handicap_is_in_the_replay_and_scores_nothing(void **state)
{
	struct rig *rig = *state;
	const struct packed_replay *packed = &rig->cabinet.games.last_replays[0];
	struct replay_summary summary;

	meet_a_friend(rig);
	rig_press(rig, "down down down down p2.up");
	rig_top_out(rig, 1);
	assert_int_equal(replay_verify(packed->bytes, packed->size, &summary), REPLAY_OK);
	assert_int_equal(summary.rules.handicap[0], HANDICAP_MIN);
	assert_int_equal(summary.rules.handicap[1], 1);
	assert_true(summary.result.wells[1].score > 0);
	assert_int_equal(rig->cabinet.games.seats[1].result.score.score, 0);
	assert_int_equal(rig_scores(rig, "versus")->count, 0);
}

static void the_rival_is_in_the_replay(void **state)
{
	struct rig *rig = *state;
	const struct packed_replay *packed = &rig->cabinet.games.last_replays[0];
	struct replay_summary summary;

	rig_start(rig, "versus");
	climb_to(rig, 3);
	rig_top_out(rig, 0);
	assert_int_equal(replay_verify(packed->bytes, packed->size, &summary), REPLAY_OK);
	assert_int_equal(summary.rules.rival[0], 0);
	assert_int_equal(summary.rules.rival[1], 3);
}

static void both_must_agree_to_the_last_handicap_and_neither_can_stall(void **state)
{
	struct rig *rig = *state;
	int64_t began = rig->cabinet.tick;

	meet_a_friend(rig);
	rig_press(rig, "cw p2.up p2.cw");
	assert_int_equal(live_of(rig)->phase, LIVE_MEETING);
	for (int i = 0; i < MEETING_TICKS_MAX && live_of(rig)->phase == LIVE_MEETING; i++)
		rig_press(rig, "up down");
	assert_in_range(rig->cabinet.tick - began, MEETING_TICKS_MAX, MEETING_TICKS_MAX + 10);
}

static void friends_keep_their_handicap_and_tally_over_rematches(void **state)
{
	struct rig *rig = *state;

	meet_a_friend(rig);
	rig_press(rig, "down");
	for (int wins = 1; wins <= 2; wins++) {
		rig_top_out(rig, 1);
		reach_the_offer(rig, 1);
		rig_press(rig, "p2.start");
		assert_int_equal(live_of(rig)->match.rules.handicap[0], -1);
		assert_int_equal(live_of(rig)->meeting.wins[0], wins);
		assert_int_equal(live_of(rig)->meeting.wins[1], 0);
	}
	rig_run(rig, MEETING_GUARD_TICKS);
	rig_press(rig, "cw p2.cw");
	assert_int_equal(live_of(rig)->phase, LIVE_READY);
}

static void a_rematch_costs_a_credit_and_keeps_the_rival_but_not_the_score(void **state)
{
	struct rig *rig = *state;
	const struct books *books = &rig->cabinet.records.books[BOOKS_LIFETIME];

	rig_set(rig, "coins.free_play", "no");
	rig_press(rig, "coin");
	rig_start(rig, "versus");
	climb_to(rig, 3);
	rig_top_out(rig, 0);
	reach_the_offer(rig, 0);
	rig_press(rig, "start");
	assert_int_equal(rig->cabinet.screen, SCREEN_GAME_OVER);
	rig_run(rig, REMATCH_TICKS - SECONDS(2));
	rig_press(rig, "coin");
	rig_run(rig, SECONDS(5));
	rig_press(rig, "start");
	assert_int_equal(rig->cabinet.screen, SCREEN_PLAY);
	assert_int_equal(rig_well(rig, 1).open->bot_strength, 3);
	assert_int_equal(rig_well(rig, 0).score, 0);
	assert_true(books->plays == 2 && books->credits_spent == 2);
}

static void the_time_limit_does_not_cost_a_player_their_place(void **state)
{
	struct rig *rig = *state;

	rig_set(rig, "game.max_minutes", "1");
	rig_start(rig, "versus");
	climb_to(rig, 2);
	reach_the_offer(rig, 0);
	assert_true(rig->cabinet.games.seats[0].result.timed_out);
	rig_press(rig, "start");
	assert_int_equal(rig_well(rig, 1).open->bot_strength, 2);
}

static void nobody_who_gives_up_is_offered_a_rematch(void **state)
{
	struct rig *rig = *state;

	rig_start(rig, "versus");
	match_give_up(&live_of(rig)->match, 0);
	rig_run_to(rig, SCREEN_ATTRACT, RESULTS_TICKS + 2);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		RIG_TEST(each_win_brings_a_stronger_bot_until_the_last),
		RIG_TEST(losing_to_the_bot_ends_the_game),
		RIG_TEST(a_challenger_pays_and_the_winner_stays_on),
		RIG_TEST(two_who_choose_together_meet_each_other),
		RIG_TEST(an_opponent_cannot_end_the_pause_of_an_unplug),
		RIG_TEST(an_unplug_while_no_piece_falls_pauses_what_follows),
		RIG_TEST(difficulty_sets_the_first_rival_and_its_attacks),
		RIG_TEST(the_ladder_goes_on_at_a_press_but_not_at_a_late_one_from_the_match),
		RIG_TEST(a_challenge_does_not_move_a_player_on_the_ladder),
		RIG_TEST(a_handicap_is_in_the_replay_and_scores_nothing),
		RIG_TEST(the_rival_is_in_the_replay),
		RIG_TEST(both_must_agree_to_the_last_handicap_and_neither_can_stall),
		RIG_TEST(friends_keep_their_handicap_and_tally_over_rematches),
		RIG_TEST(a_rematch_costs_a_credit_and_keeps_the_rival_but_not_the_score),
		RIG_TEST(the_time_limit_does_not_cost_a_player_their_place),
		RIG_TEST(nobody_who_gives_up_is_offered_a_rematch),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
