#include <string.h>

#include "cabinet/coach.h"
#include "cabinet/continue.h"
#include "cabinet/recovery.h"
#include "cabinet/stage_play.h"
#include "settings/stage_file.h"
#include "unit/cabinet/rig.h"

/* One drop wins the first two. Dropping never wins the third. */
#define LINE "goal = lines\nlines = 1\npieces = I\npar_seconds = 30\n[board]\nXXX....XXX\n"
#define GEM "goal = dig\npieces = O\nworld = reef\n[board]\nXXXX..XXX*\n"
#define ENDLESS "goal = lines\nlines = 200\n"
#define DUEL                                                                                       \
	"goal = rival\nrival = 3\nrival_rows = 15\npunch = 4\npieces = I\n[board]\nXXX....XXX\n"

#define USE_STAGES(rig, ...) use_stages(rig, (const char *const[]){ __VA_ARGS__, NULL })

static void use_stages(struct rig *rig, const char *const *texts)
{
	struct stage_set *set = &rig->cabinet.catalog.stages;
	struct problems problems = { 0 };

	for (set->count = 0; *texts; texts++)
		assert_true(stage_file_parse(&set->stages[set->count++], "test", *texts,
					     strlen(*texts), &problems));
}

static struct match *match_of(struct rig *rig)
{
	return &rig->cabinet.games.live[0].match;
}

static void run_to_play(struct rig *rig)
{
	for (int i = 0;
	     i < SECONDS(10) && !well_can_move((struct shown_well[]){ rig_well(rig, 0) }); i++)
		rig_run(rig, 1);
	rig_run(rig, 1);
	assert_int_equal(rig_well(rig, 0).phase, WELL_PLAYING);
}

static void lose(struct rig *rig)
{
	for (int i = 0; i < SECONDS(120) && rig->cabinet.games.seats[0].phase == SEAT_PLAYING; i++)
		rig_press(rig, "drop");
}

static void start_paid(struct rig *rig)
{
	rig_set(rig, "coins.free_play", "no");
	rig_press(rig, "coin");
	rig_start(rig, "arcade");
}

/* Returns the score. */
static int lose_second_stage(struct rig *rig)
{
	USE_STAGES(rig, LINE, ENDLESS);
	start_paid(rig);
	lose(rig);
	assert_int_equal(rig->cabinet.games.seats[0].phase, SEAT_CONTINUE);
	assert_int_equal(match_of(rig)->round, 2);
	return match_totals(match_of(rig), 0).score;
}

static struct replay_summary *verified(struct rig *rig)
{
	static struct replay_summary summary;
	const struct packed_replay *packed = &rig->cabinet.games.last_replays[0];

	assert_int_equal(replay_verify(packed->bytes, packed->size, &summary), REPLAY_OK);
	return &summary;
}

/* The new cabinet has the built-in stages, whatever the old one had. */
static struct rig *crash(void **state)
{
	struct rig *old = *state, *rig;
	struct packed_replay *packed = &old->cabinet.games.last_replays[0];

	live_pack(&old->cabinet.games.live[0], &old->cabinet.records.open_games[0], packed);
	assert_int_equal(rig_set_up(state), 0);
	rig = *state;
	rig->cabinet.records = old->cabinet.records;
	cabinet_configure(&rig->cabinet, &old->cabinet.settings, NULL);
	assert_int_equal(recovery_resume(&rig->cabinet, 0, packed->bytes, packed->size),
			 RECOVERY_RESUMED);
	assert_int_equal(match_hash(match_of(rig)), match_hash(match_of(old)));
	rig_tear_down((void **)&old);
	return rig;
}

static void doing_as_the_coach_says_wins_the_first_stage_with_every_control(void **state)
{
	struct rig *rig = *state;
	unsigned taught = 0;

	rig_start(rig, "arcade");
	for (int i = 0; i < SECONDS(30) && match_of(rig)->phase == MATCH_PLAYING; i++) {
		struct advice advice = coach_advise(match_of(rig));

		taught |= advice.given ? BUTTON_BIT(advice.button) : 0;
		rig_press(rig, advice.given ? control_name(control_of(0, advice.button)) : "");
		rig_run(rig, 10);
	}
	assert_int_equal(match_of(rig)->phase, MATCH_TALLY);
	assert_int_equal(match_of(rig)->wells[0].pieces, 3);
	assert_int_equal(taught, BUTTON_BIT(BUTTON_LEFT) | BUTTON_BIT(BUTTON_RIGHT) |
					 BUTTON_BIT(BUTTON_CW) | BUTTON_BIT(BUTTON_DROP) |
					 BUTTON_BIT(BUTTON_HOLD));
	run_to_play(rig);
	assert_false(coach_advise(match_of(rig)).given);
}

static void no_presses_lose_in_the_first_minute(void **state)
{
	struct rig *rig = *state;
	struct match *match = match_of(rig);
	int rescues = 0;

	rig_start(rig, "arcade");

	struct rules rules = match->rules;

	for (int seed = 0; seed < 40; seed++) {
		struct random random = { (uint64_t)seed };

		match_start(match, &rules, (uint64_t)seed);
		match_begin_stages(match, &rig->cabinet.catalog.stages, 1);
		while (match->ticks < SECONDS(60)) {
			struct tick_input inputs[MATCH_WELLS_MAX] = { 0 };
			enum button button =
				seed == 0 ? BUTTON_DROP : random_below(&random, BUTTON_START);

			if (random_below(&random, 1 + seed % 8) == 0)
				tick_input_add(inputs, button, random_below(&random, 2));
			match_tick(match, inputs);
			assert_false(match_is_over(match));
		}
		rescues += match->run.retries;
	}
	assert_true(rescues > 40);
}

static void a_won_stage_pays_its_bonuses_as_the_tally_counts(void **state)
{
	struct rig *rig = *state;
	const struct match *match = match_of(rig);

	USE_STAGES(rig, LINE, GEM);
	rig_start(rig, "arcade");
	rig_run(rig, SECONDS(4));
	rig_press(rig, "drop");
	assert_int_equal(match->phase, MATCH_TALLY);
	assert_int_equal(rig_well(rig, 0).score, match->wells[0].score);

	int score = match->wells[0].score + 500 + 26 * 100 + 20 * 50;

	rig_run(rig, TALLY_LAST_TICK);
	assert_int_equal(rig_well(rig, 0).score, score);
	run_to_play(rig);
	assert_int_equal(rig_well(rig, 0).score, score);
	assert_true(match->round == 2 && match_stage_left(match) == 1);
	assert_int_equal(rig->cabinet.journey.world, WORLD_REEF);
	assert_true(rig->seen.cues >> CUE_TALLY & rig->seen.cues >> CUE_STAGE_START & 1);
}

static void every_goal_leads_on_to_the_ending_and_the_replay_verifies(void **state)
{
	struct rig *rig = *state;
	const struct match *match = match_of(rig);

	USE_STAGES(rig, LINE, DUEL, "goal = survive\nseconds = 3\nrise_seconds = 1\n", GEM);
	rig->cabinet.catalog.stages.stages[1].rise_ticks = SECONDS(1);
	rig_start(rig, "arcade");
	for (int stage = 1; stage <= 4; stage++) {
		run_to_play(rig);
		assert_int_equal(match->round, stage);
		assert_int_equal(match->well_count, stage == 2 ? 2 : 1);
		rig_press(rig, "drop");
		for (int i = 0; i < SECONDS(60) && match->phase == MATCH_PLAYING; i++)
			rig_run(rig, 1);
		assert_int_equal(match->phase, MATCH_TALLY);
	}
	assert_int_equal(rig_run_to(rig, SCREEN_GAME_OVER, SECONDS(60)),
			 STAGE_TALLY_TICKS + STAGE_ENDING_TICKS);
	assert_int_equal(rig->cabinet.games.seats[0].phase, SEAT_RESULTS);

	const struct score *score = &rig_scores(rig, "arcade")->scores[0];

	assert_true(score->finished && score->level == 4 && score->score > 100000);
	assert_int_equal(verified(rig)->result.wells[0].score, score->score);
}

static void a_rival_plays_and_takes_the_extra_rows(void **state)
{
	struct rig *rig = *state;

	USE_STAGES(rig, DUEL);
	rig_start(rig, "arcade");
	rig_press(rig, "drop");
	assert_int_equal(rig_well(rig, 1).role, WELL_BOT);
	assert_int_equal(rig_well(rig, 1).game->garbage_waiting, 10 + 4);
	rig_run(rig, SECONDS(3));
	assert_true(rig_well(rig, 1).game->pieces > 0);
}

static void a_player_who_dawdles_is_hurried_by_the_floor(void **state)
{
	struct rig *rig = *state;
	struct game *game = &match_of(rig)->wells[0];

	USE_STAGES(rig, ENDLESS "par_seconds = 5\n");
	rig_start(rig, "arcade");
	rig_run(rig, SECONDS(64));
	assert_int_equal(game->rules.rise_ticks, 0);
	rig_run(rig, SECONDS(8));
	assert_non_null(memchr(game->board.cells[0], CELL_GARBAGE, STAGE_WIDTH));
}

static void a_continue_costs_a_credit_and_begins_that_stage_from_nothing(void **state)
{
	struct rig *rig = *state;
	int score = lose_second_stage(rig);

	assert_int_equal(rig->cabinet.screen, SCREEN_GAME_OVER);
	rig_run(rig, SECONDS(8));
	rig_press(rig, "start p2.start");
	assert_int_equal(rig->cabinet.games.seats[0].phase, SEAT_CONTINUE);
	rig_press(rig, "coin");
	assert_true(continue_ticks_left(&rig->cabinet.games.seats[0]) > SECONDS(9));
	rig_press(rig, "p2.start start");
	assert_int_equal(rig->cabinet.screen, SCREEN_PLAY);
	assert_int_equal(cabinet_credits(&rig->cabinet), 0);
	assert_int_equal(rig->cabinet.records.books[BOOKS_LIFETIME].plays, 2);
	assert_true(match_of(rig)->round == 2 && rig_well(rig, 0).score == 0);
	assert_int_equal(rig_scores(rig, "arcade")->scores[0].score, score);
	assert_int_equal(rig_scores(rig, "arcade")->scores[0].level, 2);
	assert_int_equal(verified(rig)->first_stage, 1);
	lose(rig);
	assert_int_equal(verified(rig)->first_stage, 2);
}

static void only_the_stage_that_a_continue_begins_at_is_gentler(void **state)
{
	struct rig *rig = *state;
	const struct game *game = &match_of(rig)->wells[0];

	USE_STAGES(rig, LINE, "goal = rival\nrival = 1\npunch = 1\nrise_seconds = 10\n",
		   "goal = survive\nseconds = 9\nrise_seconds = 10\n");
	rig_start(rig, "arcade");
	rig_press(rig, "drop");
	run_to_play(rig);
	assert_true(game->rules.rise_ticks == SECONDS(10) && game->garbage.punch == 1);
	lose(rig);
	rig_run(rig, SECONDS(1));
	rig_press(rig, "start");
	run_to_play(rig);
	assert_true(game->rules.rise_ticks == SECONDS(15) && game->garbage.punch == 2);
	game_end(&match_of(rig)->wells[1], END_TOPPED_OUT);
	rig_run(rig, STAGE_TALLY_TICKS + 1);
	assert_true(match_of(rig)->round == 3 && game->rules.rise_ticks == SECONDS(10));
}

static void initials_sign_every_credit_of_a_run(void **state)
{
	struct rig *rig = *state;
	const struct score_table *table;

	lose_second_stage(rig);
	rig_run(rig, SECONDS(1));
	rig_press(rig, "coin start");
	lose(rig);
	rig_run_to(rig, SCREEN_INITIALS, CONTINUE_TICKS + RESULTS_TICKS * 2);
	rig_press(rig, "up start");
	table = rig_scores(rig, "arcade");
	assert_int_equal(table->count, 2);
	assert_string_equal(table->scores[0].initials, "BAA");
	assert_string_equal(table->scores[1].initials, "BAA");
}

static void the_count_runs_from_ten_and_buttons_hurry_it(void **state)
{
	struct rig *rig = *state;
	const struct seat *seat = &rig->cabinet.games.seats[0];
	int score = lose_second_stage(rig);

	assert_int_equal(continue_ticks_left(seat), SECONDS(10));
	rig_press(rig, "drop drop cw");
	rig_run(rig, SECONDS(3));
	rig_press(rig, "cw cw");
	rig_run(rig, SECONDS(5) - 1);
	assert_int_equal(seat->phase, SEAT_CONTINUE);
	rig_run(rig, 1);
	assert_int_equal(seat->phase, SEAT_RESULTS);
	assert_int_equal(seat->result.score.score, score);
}

static void nobody_is_asked_who_gave_up_or_when_continues_are_off(void **state)
{
	struct rig *rig = *state;

	rig->input.scripted[0] = true;
	rig_start(rig, "arcade");
	rig_run(rig, GIVE_UP_AFTER_TICKS);
	rig_press(rig, "start start");
	assert_int_equal(rig->cabinet.games.seats[0].phase, SEAT_RESULTS);
	rig_run_to(rig, SCREEN_ATTRACT, SECONDS(60));
	rig_set(rig, "game.continues", "no");
	rig_start(rig, "arcade");
	lose(rig);
	assert_int_equal(rig->cabinet.games.seats[0].phase, SEAT_RESULTS);
}

static void the_time_limit_offers_a_continue_which_starts_it_afresh(void **state)
{
	struct rig *rig = *state;

	USE_STAGES(rig, LINE, ENDLESS);
	rig_set(rig, "game.max_minutes", "1");
	start_paid(rig);
	rig_press(rig, "drop");
	rig_run_to(rig, SCREEN_GAME_OVER, SECONDS(60));
	rig_run(rig, SECONDS(1));
	rig_press(rig, "coin start");
	assert_int_equal(match_of(rig)->round, 2);
	assert_in_range(rig_run_to(rig, SCREEN_GAME_OVER, SECONDS(70)), SECONDS(60), SECONDS(63));
}

static void a_crash_in_a_duel_or_a_tally_keeps_the_old_stages(void **state)
{
	struct rig *rig = *state;

	USE_STAGES(rig, LINE, "goal = rival\nrival = 5\n");
	start_paid(rig);
	rig_press(rig, "drop");
	rig_run(rig, 100);
	rig = crash(state);
	rig_press(rig, "cw");
	run_to_play(rig);
	assert_int_equal(match_rival(match_of(rig)), 5);
	rig_run(rig, SECONDS(3));
	rig = crash(state);

	int pieces = match_of(rig)->wells[1].pieces;

	rig_press(rig, "cw");
	rig_run(rig, SECONDS(8));
	assert_true(pieces > 0 && match_of(rig)->wells[1].pieces > pieces);
	lose(rig);
	assert_int_equal(verified(rig)->stages.count, 2);
}

static void a_crash_in_the_count_puts_the_question_again(void **state)
{
	int score = lose_second_stage(*state);
	struct rig *rig = crash(state);

	rig_press(rig, "cw");
	assert_int_equal(rig->cabinet.games.seats[0].phase, SEAT_CONTINUE);
	rig = crash(state);
	rig_run_to(rig, SCREEN_GAME_OVER, RESTORED_TICKS + 1);
	assert_int_equal(cabinet_credits(&rig->cabinet), 0);
	assert_int_equal(rig_scores(rig, "arcade")->count, 1);
	assert_int_equal(rig_scores(rig, "arcade")->scores[0].score, score);
}

static void a_second_player_takes_the_rivals_side_and_starts_at_the_first_stage(void **state)
{
	struct rig *rig = *state;

	USE_STAGES(rig, LINE, "goal = rival\nrival = 5\n");
	rig_start(rig, "arcade");
	rig_press(rig, "drop");
	run_to_play(rig);
	assert_int_equal(rig_well(rig, 1).role, WELL_BOT);
	rig_press(rig, "p2.start");
	rig_run(rig, RESUME_TICKS + SECONDS(3));
	assert_int_equal(rig_well(rig, 1).role, WELL_PLAYER);
	assert_int_equal(rig_well(rig, 1).match->round, 1);
	assert_true(match_of(rig)->round == 2 && match_of(rig)->wells[1].pieces > 0);
}

static void player_2_alone_meets_the_rival_on_the_left(void **state)
{
	struct rig *rig = *state;

	USE_STAGES(rig, DUEL);
	rig_set(rig, "game.modes", "arcade");
	rig_press(rig, "p2.start");
	rig_run(rig, READY_TICKS + 1);
	rig_press(rig, "p2.drop");
	assert_int_equal(rig_well(rig, 0).role, WELL_BOT);
	assert_int_equal(rig_well(rig, 1).game->lines, 1);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		RIG_TEST(doing_as_the_coach_says_wins_the_first_stage_with_every_control),
		RIG_TEST(no_presses_lose_in_the_first_minute),
		RIG_TEST(a_won_stage_pays_its_bonuses_as_the_tally_counts),
		RIG_TEST(every_goal_leads_on_to_the_ending_and_the_replay_verifies),
		RIG_TEST(a_rival_plays_and_takes_the_extra_rows),
		RIG_TEST(a_player_who_dawdles_is_hurried_by_the_floor),
		RIG_TEST(a_continue_costs_a_credit_and_begins_that_stage_from_nothing),
		RIG_TEST(only_the_stage_that_a_continue_begins_at_is_gentler),
		RIG_TEST(initials_sign_every_credit_of_a_run),
		RIG_TEST(the_count_runs_from_ten_and_buttons_hurry_it),
		RIG_TEST(nobody_is_asked_who_gave_up_or_when_continues_are_off),
		RIG_TEST(the_time_limit_offers_a_continue_which_starts_it_afresh),
		RIG_TEST(a_crash_in_a_duel_or_a_tally_keeps_the_old_stages),
		RIG_TEST(a_crash_in_the_count_puts_the_question_again),
		RIG_TEST(a_second_player_takes_the_rivals_side_and_starts_at_the_first_stage),
		RIG_TEST(player_2_alone_meets_the_rival_on_the_left),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
