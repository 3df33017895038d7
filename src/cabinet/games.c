#include "cabinet/games.h"

#include <string.h>

#include "cabinet/credits.h"
#include "cabinet/ladder.h"
#include "cabinet/scores.h"

/* Carries the match's points and time forward. Once for each match. */
static void carry_forward(struct open_game *open)
{
	for (int player = 0; player < PLAYER_COUNT; player++) {
		if (!open_game_seats(open, player))
			continue;
		open->carried_score[player] = open->standing[player].score;
		open->carried_ticks[player] += open->standing[player].ticks;
	}
}

static void close_match(struct games *games, struct records *records, int index,
			struct effects *effects)
{
	carry_forward(&records->open_games[index]);
	if (games->live[index].phase != LIVE_EMPTY) {
		records->open_games[index].credit_ticks += games->live[index].match.ticks;
		live_pack(&games->live[index], &records->open_games[index],
			  &games->last_replays[index]);
		effects->ended_matches |= 1U << index;
	}
	effects_request(effects, REQUEST_SAVE);
}

/* The score enters the tables now, so that it is safe before any initials are typed. */
static struct result end_game(struct records *records, const struct open_game *open, int player,
			      bool cut_off)
{
	struct history_row row = {
		.id = open->standing[player].game,
		.kind = ROW_GAME,
		.amount = 1,
		.score = open->standing[player],
		.match = open->match,
		.duration = open->carried_ticks[player],
		.rules_version = open->rules_version,
		.player = player,
		.cut_off = cut_off,
		.occurrence = open->occurrence,
	};
	struct result result = { .matches_won = open->matches_won[player],
				 .entered = open->occurrence != 0,
				 .cut_off = cut_off };

	COPY_TEXT(row.mode, open->mode);
	COPY_TEXT(row.ruleset, open->ruleset);
	COPY_TEXT(row.score.initials, INITIALS_NONE);
	if (cut_off && open->paid[player])
		credits_refund(records, row.id);
	records_add(records, row);

	const struct mode_record *mode = records_mode(records, row.mode);

	COPY_TEXT(result.mode, row.mode);
	result.score = row.score;
	result.score.time = records->time;
	result.rank = scores_rank(&mode->all_time, row.id);
	result.rank_today = scores_rank(&mode->today, row.id);
	return result;
}

static void finish_player(struct games *games, struct records *records, int index, int player,
			  bool cut_off)
{
	struct open_game *open = &records->open_games[index];
	const struct live_match *live = &games->live[index];
	struct seat *seat = &games->seats[player];
	int well = live_well(live, player);

	open->standing[player].finished = !cut_off && match_reached_goal(&live->match, well);

	struct result result = end_game(records, open, player, cut_off);

	if (live->phase == LIVE_EMPTY)
		return;
	/* Partners share player 1's results. */
	if (live->match.rules.hands > 1 && games->seats[1 - player].phase == SEAT_RESULTS) {
		*seat = (struct seat){ 0 };
		return;
	}
	result.pieces = match_totals(&live->match, well).pieces;
	result.rung = open->rung[player];
	result.place = par_place(records, &live->match.rules, &result.score);
	seat->result = result;
	seat_set_phase(seat, SEAT_RESULTS);
}

static void conclude(struct games *games, struct records *records, int index,
		     struct effects *effects)
{
	struct open_game *open = &records->open_games[index];
	struct live_match *live = &games->live[index];

	close_match(games, records, index, effects);
	live_set_phase(live, LIVE_ENDED, 0);
	ladder_note_place(open, &live->match);
	for (int player = 0; player < PLAYER_COUNT; player++) {
		bool won = live->match.rules.versus && live->match.winner == player;

		if (!open_game_seats(open, player))
			continue;
		if (won) {
			open->matches_won[player]++;
			effects_cue(effects, CUE_WIN);
		}
		/* Beating the strongest bot completes the game. */
		if (!won || open->bot_strength == BOT_STRENGTH_MAX)
			finish_player(games, records, index, player, false);
	}
}

static void end_at_time_limit(struct games *games, struct records *records, int index,
			      struct effects *effects)
{
	close_match(games, records, index, effects);
	live_set_phase(&games->live[index], LIVE_ENDED, 0);
	for (int player = 0; player < PLAYER_COUNT; player++) {
		if (!open_game_seats(&records->open_games[index], player))
			continue;
		finish_player(games, records, index, player, false);
		games->seats[player].result.timed_out = true;
	}
}

void games_end_deserted(struct games *games, struct records *records, int index,
			struct effects *effects)
{
	struct open_game open = records->open_games[index];
	struct live_match *live = &games->live[index];

	match_give_up(&live->match, live_well(live, !open_game_seats(&open, 0)));
	end_at_time_limit(games, records, index, effects);
	for (int player = 0; player < PLAYER_COUNT; player++)
		if (open_game_seats(&open, player))
			games_leave(games, player);
}

/* A player who loses so soon has not yet found the controls. One who gives up means it. */
static bool is_false_start(const struct live_match *live, const struct open_game *open,
			   const struct settings *settings)
{
	return settings->game.free_restart && open->may_restart &&
	       live->match.wells[0].end == END_TOPPED_OUT &&
	       match_totals(&live->match, 0).lines == 0 &&
	       open->credit_ticks + live->match.ticks <= FALSE_START_TICKS;
}

/* It stays one game in the books, with one credit and one score. */
static void restart_free(struct games *games, struct records *records, int index,
			 const struct tick_context *context)
{
	struct open_game *open = &records->open_games[index];
	struct live_match *live = &games->live[index];
	struct rules rules = live->match.rules;

	close_match(games, records, index, context->effects);
	open->may_restart = false;
	memset(open->carried_score, 0, sizeof(open->carried_score));
	live_open(live, records, index, &rules, random_next(&games->seeds), context);
	live_set_phase(live, LIVE_READY, RESTART_TICKS);
	live->restarted = true;
	effects_cue(context->effects, CUE_CREDIT);
}

void games_cut_off(struct games *games, struct records *records, int index, bool between_matches,
		   struct effects *effects)
{
	struct open_game *open = &records->open_games[index];
	struct live_match *live = &games->live[index];
	/* A stage that was lost in fair play earns no refund. */
	bool lost = between_matches && live->phase != LIVE_EMPTY && match_stage(&live->match);

	if (!between_matches)
		close_match(games, records, index, effects);
	for (int player = 0; player < PLAYER_COUNT; player++)
		if (open_game_seats(open, player))
			finish_player(games, records, index, player, !lost);
	if (live->phase != LIVE_EMPTY)
		live_set_phase(live, LIVE_ENDED, 0);
	effects_request(effects, REQUEST_SAVE);
}

void games_abandon(struct records *records, struct open_game open)
{
	carry_forward(&open);
	for (int player = 0; player < PLAYER_COUNT; player++)
		if (open_game_seats(&open, player))
			end_game(records, &open, player, true);
}

void games_leave(struct games *games, int player)
{
	struct seat *seat = &games->seats[player];
	struct seat *other = &games->seats[1 - player];
	bool match_shared = other->phase >= SEAT_PLAYING && other->live_index == seat->live_index;

	if (seat->phase >= SEAT_PLAYING && !match_shared) {
		live_set_phase(&games->live[seat->live_index], LIVE_EMPTY, 0);
		other->keeps_side = other->phase == SEAT_PLAYING;
	}
	*seat = (struct seat){ 0 };
}

void games_share_initials(const struct games *games, struct tick_input lists[PLAYER_COUNT])
{
	const struct live_match *live = &games->live[0];

	if (games->seats[0].phase != SEAT_INITIALS || live->match.rules.hands == 1 ||
	    live->bot_hand >= 0)
		return;
	for (int i = 0; i < lists[1].count; i++)
		tick_input_add(&lists[0], lists[1].edges[i].button, lists[1].edges[i].down);
	lists[1].count = 0;
}

bool games_have_room(const struct games *games, int player, const struct settings *settings)
{
	const struct seat *other = &games->seats[1 - player];

	if (player >= settings->game.players || games->seats[player].phase != SEAT_EMPTY)
		return false;
	switch (other->phase) {
	case SEAT_PLAYING:
		return games->live[other->live_index].phase != LIVE_PAUSED;
	case SEAT_RESULTS:
		return !seat_earned_initials(other, settings);
	default:
		return other->phase != SEAT_INITIALS && other->phase != SEAT_CONTINUE;
	}
}

/* Pays for the player and adds them to the open game of their match. */
static void sit_down(struct records *records, struct seat *seat, int player,
		     const struct rules *rules, const struct catalog *catalog)
{
	const struct contest *contest = catalog_running(catalog, rules->name);
	int index = live_index(rules, player);
	struct open_game *open = &records->open_games[index];

	if (open->seats == 0)
		memset(open, 0, sizeof(*open));
	if (!records_find_mode(records, rules->name))
		records_follow_rules(records, rules);
	credits_book_play(records, rules->name, seat->owes);
	open->seats |= 1 << player;
	open->paid[player] = seat->owes;
	open->may_restart =
		seat->owes && open->seats == 1 << player && !rules->versus && !rules->one_try;
	open->occurrence = contest ? contest_night_at(contest, catalog->minute).date : 0;
	limit_note_credit(open, 0);
	open->carried_score[player] = open->carried_ticks[player] = open->matches_won[player] = 0;
	open->rung[player] = 0;
	open->standing[player] = (struct score){ .game = records_new_id(records) };
	seat->owes = false;
	seat->live_index = index;
	seat_set_phase(seat, SEAT_PLAYING);
}

static uint64_t seed_for(struct games *games, const struct rules *rules,
			 const struct catalog *catalog)
{
	const struct contest *contest = catalog_running(catalog, rules->name);

	if (!contest || !contest->seeded)
		return random_next(&games->seeds);
	return contest_seed(contest, contest_night_at(contest, catalog->minute).number);
}

/* Players who start together are dealt the same pieces. */
void games_begin(struct games *games, struct records *records, const struct rules *rules,
		 const struct tick_context *context)
{
	uint64_t seed = seed_for(games, rules, context->catalog);
	bool opening[PLAYER_COUNT] = { false };

	for (int player = 0; player < PLAYER_COUNT; player++) {
		if (games->seats[player].phase == SEAT_CHOOSING) {
			sit_down(records, &games->seats[player], player, rules, context->catalog);
			opening[live_index(rules, player)] = true;
		}
	}
	for (int index = 0; index < PLAYER_COUNT; index++)
		if (opening[index])
			live_open(&games->live[index], records, index, rules, seed, context);
}

/* A new game, with a score of its own, from the same place on the ladder. */
void games_begin_rematch(struct games *games, struct records *records, int player,
			 const struct tick_context *context)
{
	struct seat *seat = &games->seats[player];
	struct live_match *live = &games->live[seat->live_index];
	struct rules rules = live->match.rules;

	seat->owes = !context->settings->coins.free_play;
	sit_down(records, seat, player, &rules, context->catalog);
	records->open_games[seat->live_index].rung[player] = seat->result.rung;
	live_open(live, records, seat->live_index, &rules, random_next(&games->seeds), context);
	effects_cue(context->effects, CUE_CHALLENGE);
}

void games_decline(struct games *games, struct records *records, int player)
{
	struct seat *seat = &games->seats[player];

	finish_player(games, records, seat->live_index, player, false);
	/* Whoever gives up is not asked, so only the time limit can have stopped the match. */
	seat->result.timed_out = games->live[seat->live_index].match.gave_up != MATCH_NOBODY;
}

void games_continue(struct games *games, struct records *records, int player,
		    const struct tick_context *context)
{
	struct seat *seat = &games->seats[player];
	struct live_match *live = &games->live[seat->live_index];
	struct rules rules = live->match.rules;

	games_decline(games, records, player);
	seat_keep_result(seat);
	live->continued_stage = live->match.run.cleared + 1;
	seat->owes = !context->settings->coins.free_play;
	sit_down(records, seat, player, &rules, context->catalog);
	live_open(live, records, seat->live_index, &rules, random_next(&games->seeds), context);
	effects_cue(context->effects, CUE_START);
}

static bool may_continue(const struct match *match, enum live_event event,
			 const struct settings *settings)
{
	return match_stage(match) && settings->game.continues && !match->rules.one_try &&
	       !match_stages_complete(match) &&
	       (event == LIVE_TIME_UP ||
		(event == LIVE_MATCH_OVER && match->gave_up == MATCH_NOBODY));
}

/* With stages, a game that is still open after its match, as after a restart, awaits an answer. */
static void ask_to_continue(struct games *games, int player)
{
	const struct live_match *live = &games->live[player];

	if (live->phase == LIVE_ENDED && match_stage(&live->match) &&
	    games->seats[player].phase == SEAT_PLAYING)
		seat_set_phase(&games->seats[player], SEAT_CONTINUE);
}

static void join_game(struct games *games, struct records *records, int index,
		      const struct tick_context *context)
{
	struct live_match *live = &games->live[index];
	struct rules rules = live->match.rules;
	int mode = catalog_find(context->catalog, rules.name);

	if (rules.hands > 1) {
		int player = live->bot_hand;

		sit_down(records, &games->seats[player], player, &rules, context->catalog);
		live_take_partner(live, &records->open_games[index]);
		effects_request(context->effects, REQUEST_SAVE);
		return;
	}
	/* A beginner must not pay for a game at the level that an expert chose. */
	if (!rules.versus && mode >= 0)
		rules.start_level = clamp_int(
			choice_usual_level(context->settings, &context->catalog->modes[mode]),
			rules.start_level_min, rules.start_level);
	/* A challenger stops a match against the bot; its player keeps the points. */
	if (rules.versus && live->phase != LIVE_ENDED)
		close_match(games, records, index, context->effects);
	games_begin(games, records, &rules, context);
	if (rules.versus) {
		live->challenged = true;
		effects_cue(context->effects, CUE_CHALLENGE);
	}
}

void games_seat_player(struct games *games, struct records *records, int player,
		       const struct tick_context *context)
{
	struct seat *seat = &games->seats[player];
	const struct seat *other = &games->seats[1 - player];

	if (other->phase == SEAT_RESULTS || other->phase == SEAT_REMATCH)
		games_leave(games, 1 - player);
	seat_set_phase(seat, SEAT_CHOOSING);
	seat->owes = !context->settings->coins.free_play;
	effects_cue(context->effects, CUE_START);
	if (other->phase != SEAT_PLAYING)
		return;
	if (mode_is_for_two(&games->live[other->live_index].match.rules))
		join_game(games, records, other->live_index, context);
	else
		live_pause(&games->live[other->live_index], PAUSE_JOINING);
}

void games_begin_beside(struct games *games, struct records *records, const struct choice *choice,
			const struct tick_context *context)
{
	struct rules rules = choice_rules(choice, context);
	int player = choice->waiting_player, index = games->seats[player].live_index;

	if (choice->accepted) {
		const struct open_game *open = &records->open_games[index];
		bool paid = open->paid[player];

		/* The credit of the game that is left unfinished pays for the match. */
		if (paid)
			credits_refund(records, open->standing[player].game);
		close_match(games, records, index, context->effects);
		finish_player(games, records, index, player, false);
		games_leave(games, player);
		seat_set_phase(&games->seats[player], SEAT_CHOOSING);
		games->seats[player].owes = paid;
	} else {
		live_resume(&games->live[index]);
	}
	if (mode_is_for_two(&rules) && !choice->accepted)
		join_game(games, records, index, context);
	else
		games_begin(games, records, &rules, context);
}

void games_tick(struct games *games, struct records *records, const struct cabinet_input *input,
		const struct tick_context *context)
{
	for (int index = 0; index < PLAYER_COUNT; index++) {
		struct live_match *live = &games->live[index];
		enum live_event event =
			live_tick(live, &records->open_games[index], games->seats, input, context);

		if (event == LIVE_MATCH_OVER &&
		    is_false_start(live, &records->open_games[index], context->settings)) {
			restart_free(games, records, index, context);
		} else if (may_continue(&live->match, event, context->settings)) {
			close_match(games, records, index, context->effects);
			live_set_phase(live, LIVE_ENDED, 0);
		} else if (event == LIVE_TIME_UP) {
			end_at_time_limit(games, records, index, context->effects);
		} else if (event == LIVE_MATCH_OVER) {
			conclude(games, records, index, context->effects);
		} else if (event == LIVE_NOBODY_CAME) {
			games_cut_off(games, records, index, match_is_over(&live->match),
				      context->effects);
		} else if (event == LIVE_NEXT_MATCH_DUE) {
			struct rules rules = live->match.rules;

			live_open(live, records, index, &rules, random_next(&games->seeds),
				  context);
		}
		ask_to_continue(games, index);
	}
}
