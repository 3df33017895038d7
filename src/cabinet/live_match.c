#include "cabinet/live_match.h"

#include "cabinet/ladder.h"
#include "cabinet/stage_play.h"

#define NEXT_MATCH_TICKS SECONDS(4)
#define PARTNER_STRENGTH 5

void live_set_phase(struct live_match *live, enum live_phase phase, int length)
{
	live->phase = phase;
	live->continued_stage = phase == LIVE_EMPTY ? 0 : live->continued_stage;
	live->phase_ticks = 0;
	live->phase_length = length;
}

/* Gives the free hand of a shared well to a bot. */
static void seat_partner(struct live_match *live, const struct open_game *open)
{
	live->bot_hand = -1;
	if (live->match.rules.hands == 1 || (open_game_seats(open, 0) && open_game_seats(open, 1)))
		return;
	live->bot_hand = open_game_seats(open, 0) ? 1 : 0;
	bot_start(&live->bot, PARTNER_STRENGTH, random_mix(live->match.seed));
}

/* Gives the empty well of a versus match to a bot, if the open game has one. */
static void seat_bot(struct live_match *live, const struct open_game *open)
{
	seat_partner(live, open);
	live->bot_well = -1;
	if (open->bot_strength == 0)
		return;
	live->bot_well = open_game_seats(open, 0) ? 1 : 0;
	bot_start(&live->bot, clamp_int(open->bot_strength, 1, BOT_STRENGTH_MAX),
		  random_mix(live->match.seed));
}

/* A rival's handicap is the operator's choice, and two people keep theirs for a rematch. */
static void start_match(struct live_match *live, const struct open_game *open, struct rules rules,
			uint64_t seed, const struct settings *settings)
{
	meeting_begin(&live->meeting, open, live->phase == LIVE_ENDED ? &live->match : NULL,
		      live->bot_well >= 0);
	if (!live->meeting.rematch)
		rules.handicap[0] = rules.handicap[1] = 0;
	rules.rival[0] = rules.rival[1] = 0;
	if (rules.versus && open->bot_strength > 0) {
		int well = open_game_seats(open, 0);

		rules.handicap[well] = (int8_t)ladder_handicap(settings);
		rules.rival[well] = (uint8_t)min_int(open->bot_strength, BOT_STRENGTH_MAX);
	}
	match_start(&live->match, &rules, seed);
}

/* Brings the open game's standing up to date with the match. */
static void note_standing(const struct live_match *live, struct open_game *open)
{
	for (int player = 0; player < PLAYER_COUNT; player++) {
		int well = live_well(live, player);
		struct match_totals totals = match_totals(&live->match, well);
		const struct game *game = &live->match.wells[well];

		if (!open_game_seats(open, player))
			continue;
		if (!open_game_scores(open, &live->match.rules, player))
			totals = (struct match_totals){ 0 };
		open->standing[player] = (struct score){
			.game = open->standing[player].game,
			.replay = open->id,
			.score = open->carried_score[player] +
				 (match_counts_for_score(open, &live->match.rules) ? totals.score
										   : 0),
			.lines = totals.lines,
			.level = match_level(&live->match, well),
			.ticks = live->match.rules.versus || live->match.rules.staged
					 ? live->match.ticks
					 : game->ticks,
			.grade = game->grade,
		};
	}
}

void live_open(struct live_match *live, struct records *records, int index,
	       const struct rules *rules, uint64_t seed, const struct tick_context *context)
{
	struct open_game *open = &records->open_games[index];

	open->id = ++records->last_game_id;
	open->match = records_new_id(records);
	open->crashes = 0;
	COPY_TEXT(open->mode, rules->name);
	COPY_TEXT(open->ruleset, ruleset_name(rules->ruleset));
	open->rules_version = rules->version;
	open->bot_strength = ladder_strength(context->settings, open, rules);
	start_match(live, open, *rules, seed, context->settings);
	ladder_note_place(open, &live->match);
	if (rules->staged)
		match_begin_stages(
			&live->match, &context->catalog->stages,
			clamp_int(live->continued_stage, 1, context->catalog->stages.count));
	recorder_start(&live->recorder);
	recent_events_clear(live->recent);
	seat_bot(live, open);
	live->pause = PAUSE_NONE;
	live->challenged = live->restarted = false;
	live->limit = (struct time_limit){ 0 };
	live_set_phase(live, live->match.rules.versus ? LIVE_MEETING : LIVE_READY, READY_TICKS);
	note_standing(live, open);
	effects_request(context->effects, REQUEST_SAVE);
}

void live_take_partner(struct live_match *live, struct open_game *open)
{
	seat_partner(live, open);
	limit_note_credit(open, live->match.ticks);
	live->limit = (struct time_limit){ 0 };
	live->restarted = false;
	live_set_phase(live, LIVE_READY, RESUME_TICKS);
	note_standing(live, open);
}

void live_restore(struct live_match *live, struct open_game *open)
{
	recent_events_clear(live->recent);
	seat_bot(live, open);
	live->limit = (struct time_limit){ 0 };
	ladder_note_place(open, &live->match);
	meeting_begin(&live->meeting, open, NULL, false);
	live->continued_stage = live->match.run.first > 1 ? live->match.run.first : 0;
	live->pause = PAUSE_RESTORED;
	live_set_phase(live, LIVE_PAUSED, RESTORED_TICKS);
	if (!match_is_over(&live->match))
		note_standing(live, open);
}

void live_pack(const struct live_match *live, const struct open_game *open,
	       struct packed_replay *packed)
{
	int first_player = open_game_seats(open, 0) ? 0 : 1;
	struct match_totals totals = match_totals(&live->match, live_well(live, first_player));

	packed->facts.id = open->id;
	packed->facts.match = open->match;
	COPY_TEXT(packed->facts.mode, open->mode);
	packed->facts.score = totals.score;
	packed->facts.lines = totals.lines;
	packed->facts.ticks = live->match.ticks;
	packed->facts.finished = match_is_over(&live->match);
	packed->size = recorder_encode(&live->recorder, &live->match, packed->bytes,
				       sizeof(packed->bytes));
}

bool live_pause(struct live_match *live, enum pause_reason reason)
{
	static const int lengths[] = {
		[PAUSE_UNPLUGGED] = UNPLUGGED_TICKS,
		[PAUSE_RESTORED] = RESTORED_TICKS,
		[PAUSE_OPERATOR] = 0,
		[PAUSE_JOINING] = 0,
	};

	if (live->phase != LIVE_READY && live->phase != LIVE_PLAYING)
		return false;
	live->pause = reason;
	live_set_phase(live, LIVE_PAUSED, lengths[reason]);
	return true;
}

void live_resume(struct live_match *live)
{
	if (live->phase != LIVE_PAUSED)
		return;
	/* A versus winner can be restored between two matches. */
	if (match_is_over(&live->match))
		live_set_phase(live, LIVE_ENDED, 0);
	else if (live->pause == PAUSE_RESTORED && live->match.rules.versus &&
		 live->match.ticks == 0)
		live_set_phase(live, LIVE_MEETING, 0);
	else
		live_set_phase(live, LIVE_READY, RESUME_TICKS);
}

static bool lacks_controller(const struct open_game *open, const struct seat seats[PLAYER_COUNT])
{
	for (int player = 0; player < PLAYER_COUNT; player++)
		if (open_game_seats(open, player) && seats[player].unplugged)
			return true;
	return false;
}

static void wait_for_controller(struct live_match *live, const struct open_game *open,
				struct seat seats[PLAYER_COUNT])
{
	if (lacks_controller(open, seats) && live->phase_ticks < live->phase_length)
		return;
	for (int player = 0; player < PLAYER_COUNT; player++)
		if (open_game_seats(open, player))
			seats[player].unplugged = false;
	live_resume(live);
}

static enum live_event wait_for_press(struct live_match *live, const struct open_game *open,
				      const struct panel_frame *frame)
{
	for (int player = 0; player < PLAYER_COUNT; player++) {
		if (open_game_seats(open, player) &&
		    tick_input_any_press(&frame->players[player])) {
			live_resume(live);
			return LIVE_GOES_ON;
		}
	}
	return live->phase_ticks >= live->phase_length ? LIVE_NOBODY_CAME : LIVE_GOES_ON;
}

/* A versus winner stays on, once the loser has left the other well. */
static bool next_match_is_due(const struct live_match *live, const struct open_game *open,
			      const struct seat seats[PLAYER_COUNT])
{
	for (int player = 0; player < PLAYER_COUNT; player++)
		if (!open_game_seats(open, player) && seats[player].phase != SEAT_EMPTY)
			return false;
	return live->match.rules.versus && open->id != 0 && live->phase_ticks >= NEXT_MATCH_TICKS;
}

static void count_down(struct live_match *live, const struct tick_context *context)
{
	if (live->phase_ticks >= live->phase_length) {
		live->pause = PAUSE_NONE;
		live_set_phase(live, LIVE_PLAYING, 0);
		effects_cue(context->effects, CUE_GO);
	} else if (live->phase_ticks % TICKS_PER_SECOND == 1) {
		effects_cue(context->effects, CUE_COUNT);
	}
}

static void follow_give_up(struct live_match *live, struct seat *seat, int player,
			   const struct cabinet_input *input, const struct tick_context *context)
{
	if (live->match.ticks >= GIVE_UP_AFTER_TICKS && !match_is_over(&live->match) &&
	    seat_gives_up(seat, player, input, context->effects))
		match_give_up(&live->match, live_well(live, player));
}

/* A replay can hold only one early end, so the well that is behind gives up. */
static void stop_match(struct match *match)
{
	int lead = match->wins[0] - match->wins[1];

	if (lead == 0)
		lead = match_totals(match, 0).score - match_totals(match, 1).score;
	match_give_up(match, match->rules.versus && lead > 0);
}

static void filter_stick(const struct live_match *live, struct stick *stick,
			 struct tick_input *input, const struct tick_context *context)
{
	struct stick_options options = {
		.opposite = context->settings->controls.opposite,
		.up_drops = context->settings->controls.up_drops && live->match.rules.hard_drop,
	};

	stick_filter(stick, &options, input);
}

static void add_releases(struct tick_input *input, unsigned held)
{
	for (int button = 0; button < BUTTON_COUNT; button++)
		if (held & BUTTON_BIT(button))
			tick_input_add(input, button, false);
}

/*
 * The match got no input during the countdown. This releases what was held before it, and presses
 * the directions that are held now; a held turn, hold or drop needs a fresh press.
 */
static void catch_up(const struct live_match *live, struct stick *stick, int player, unsigned held,
		     struct tick_input *input, const struct tick_context *context)
{
	static const enum button directions[] = { BUTTON_LEFT, BUTTON_RIGHT, BUTTON_DOWN };
	struct tick_input presses = { 0 };

	for (size_t i = 0; i < ARRAY_LENGTH(directions); i++)
		if (held >> control_of(player, directions[i]) & 1)
			tick_input_add(&presses, directions[i], true);
	*stick = (struct stick){ 0 };
	filter_stick(live, stick, &presses, context);
	add_releases(input, match_hand(&live->match, live_player(live, player))->held);
	for (int i = 0; i < presses.count; i++)
		tick_input_add(input, presses.edges[i].button, presses.edges[i].down);
}

static void cue_rounds(const struct match *match, const struct tick_context *context)
{
	if (match->phase == MATCH_COUNTDOWN && match->phase_ticks % TICKS_PER_SECOND == 0)
		effects_cue(context->effects, CUE_COUNT);
	if (match->phase == MATCH_PLAYING && match->round > 1 && match->phase_ticks == 0)
		effects_cue(context->effects, CUE_GO);
}

static void play(struct live_match *live, struct open_game *open, struct seat seats[PLAYER_COUNT],
		 const struct cabinet_input *input, const struct tick_context *context)
{
	const struct panel_frame *frame = &input->panel;
	struct tick_input inputs[MATCH_WELLS_MAX] = { 0 };

	for (int player = 0; player < PLAYER_COUNT; player++) {
		struct tick_input *edges = &inputs[live_player(live, player)];
		struct stick *stick = &seats[player].stick;

		if (!open_game_seats(open, player))
			continue;
		if (live->phase_ticks == 0) {
			seats[player].start_held_ticks = 0;
			catch_up(live, stick, player, frame->held, edges, context);
			continue;
		}
		if (input->scripted[player])
			stick_trust(stick);
		*edges = frame->players[player];
		filter_stick(live, stick, edges, context);
	}
	if (live->bot_well >= 0)
		bot_tick(&live->bot, &live->match, live->bot_well, &inputs[live->bot_well]);
	if (live->bot_hand >= 0)
		bot_tick(&live->bot, &live->match, live->bot_hand, &inputs[live->bot_hand]);
	stage_tick_rival(&live->bot, &live->match, &inputs[1]);
	recorder_tick(&live->recorder, &live->match, inputs);
	for (int player = 0; player < PLAYER_COUNT; player++)
		if (open_game_seats(open, player))
			follow_give_up(live, &seats[player], player, input, context);
	if (limit_follow(&live->limit, open, &live->match, context))
		stop_match(&live->match);
	recent_events_note(live->recent, &live->match, context->tick);
	cue_rounds(&live->match, context);
	stage_cue(&live->match, context->effects);
	note_standing(live, open);
}

enum live_event live_tick(struct live_match *live, struct open_game *open,
			  struct seat seats[PLAYER_COUNT], const struct cabinet_input *input,
			  const struct tick_context *context)
{
	if (live->phase == LIVE_EMPTY)
		return LIVE_GOES_ON;
	context->effects->sides = open->seats;
	if (live->phase == LIVE_MEETING) {
		if (!meeting_tick(&live->meeting, &live->match, open, &input->panel,
				  context->effects))
			live_set_phase(live, LIVE_READY, READY_TICKS);
		return LIVE_GOES_ON;
	}
	live->phase_ticks++;
	if (lacks_controller(open, seats) && live_pause(live, PAUSE_UNPLUGGED))
		effects_cue(context->effects, CUE_PAUSE);
	if (live->phase == LIVE_READY)
		count_down(live, context);
	if (live->phase == LIVE_PLAYING) {
		play(live, open, seats, input, context);
		if (live->limit.warning && live->limit.ticks_left == 0)
			return LIVE_TIME_UP;
		return match_is_over(&live->match) ? LIVE_MATCH_OVER : LIVE_GOES_ON;
	}
	if (live->phase == LIVE_ENDED)
		return next_match_is_due(live, open, seats) ? LIVE_NEXT_MATCH_DUE : LIVE_GOES_ON;
	if (live->phase == LIVE_PAUSED && live->pause == PAUSE_RESTORED)
		return wait_for_press(live, open, &input->panel);
	if (live->phase == LIVE_PAUSED)
		wait_for_controller(live, open, seats);
	return LIVE_GOES_ON;
}
