#include "engine/match.h"
#include "engine/play.h"

#define HURRY_SLOWEST_TICKS SECONDS(6)
#define HURRY_FASTEST_TICKS 30
#define HURRY_QUICKENS_EVERY 12

#define POINTS_PER_STAGE 500
#define POINTS_PER_SECOND 100
#define POINTS_PER_ROW 50
#define POINTS_FOR_ONE_COIN 100000

const struct stage *match_stage(const struct match *match)
{
	return match->run.set.count > 0 ? &match->run.set.stages[match->round - 1] : NULL;
}

int match_rival(const struct match *match)
{
	const struct stage *stage = match_stage(match);

	return stage && stage->goal == STAGE_RIVAL ? stage->amount : 0;
}

bool match_stages_complete(const struct match *match)
{
	return match->run.set.count > 0 && match->run.cleared == match->run.set.count;
}

static int free_rows(const struct game *game)
{
	return max_int(game->rules.visible_rows - field_stack_height(&game->board.field), 0);
}

static int marked_cells_left(const struct game *game)
{
	uint64_t leaving = game->phase == GAME_LINE_CLEAR ? game->clear.rows : 0;
	int count = 0;

	for (int y = 0; y < game->rules.height; y++)
		for (int x = 0; x < STAGE_WIDTH && !(leaving >> y & 1); x++)
			count += game->board.cells[y][x] == CELL_MARKED;
	return count;
}

int match_stage_left(const struct match *match)
{
	const struct stage *stage = match_stage(match);
	const struct game *game = &match->wells[0];

	switch (stage->goal) {
	case STAGE_LINES:
		return max_int(stage->amount - game->lines, 0);
	case STAGE_DIG:
		return marked_cells_left(game);
	case STAGE_SURVIVE:
		return stage->amount - game->ticks / TICKS_PER_SECOND;
	default:
		return match->run.cleared == match->round ? 0 : free_rows(&match->wells[1]);
	}
}

int match_stage_overtime(const struct match *match)
{
	const struct stage *stage = match_stage(match);

	if (stage->goal == STAGE_SURVIVE)
		return -1;
	return match->wells[0].ticks - SECONDS(stage->par_seconds + STAGE_HURRY_AFTER_SECONDS);
}

int match_stage_time_bonus(const struct match *match)
{
	const struct stage *stage = match_stage(match);
	int seconds = match->wells[0].ticks / TICKS_PER_SECOND;

	if (stage->goal != STAGE_SURVIVE)
		seconds = max_int(stage->par_seconds - seconds, 0);
	return POINTS_PER_SECOND * seconds;
}

static void set_phase(struct match *match, enum match_phase phase)
{
	match->phase = phase;
	match->phase_ticks = 0;
}

/* The stage's own pieces take the place of the first that the ruleset deals. */
static void deal_opening(struct game *game, const struct stage *stage)
{
	struct hand *hand = &game->hands[0];
	int queued = max_int(game->rules.previews, 1);
	int first = (int)hand->dealer.dealt - queued;

	for (int i = 0; i < queued && first + i < stage->opening_count; i++)
		hand->next[i] = (int8_t)stage->opening[first + i];
}

/* Buttons stay held from stage to stage, as the recorder takes them to be. */
static void start_well(struct game *game, const struct rules *rules, const struct stage *stage,
		       uint64_t seed)
{
	struct hand *hand = &game->hands[0];
	unsigned held = hand->held;
	int direction = hand->shift_direction;

	game_start(game, rules, seed);
	hand->held = held;
	hand->shift_direction = direction;
	if (stage->opening_count == 0)
		return;
	game->event_count = 0;
	play_enter(game, hand, stage->opening[0]);
	ruleset_of(rules)->begin(game, hand);
	deal_opening(game, stage);
}

/* The stage that a continue begins at is gentler, so that money is not spent against a wall. */
static void ease(struct stage *stage)
{
	stage->rise_ticks = (uint16_t)min_int(stage->rise_ticks * 3 / 2, RISE_TICKS_MAX);
	stage->punch += stage->goal == STAGE_RIVAL && stage->punch < STAGE_PUNCH_MAX;
}

uint64_t match_stage_seed(const struct match *match, int number)
{
	return random_mix(match->seed +
			  (uint64_t)(match->rules.fixed_deal ? number : match->ticks));
}

static void start_stage(struct match *match, int number)
{
	struct stage played = match->run.set.stages[number - 1];

	if (number > 1 && number == match->run.first)
		ease(&played);

	const struct stage *stage = &played;
	struct rules rules = stage_rules(&match->rules, stage);
	uint64_t seed = match_stage_seed(match, number);

	match->earlier_rounds[0] = match_totals(match, 0);
	match->round = number;
	match->round_winner = MATCH_NOBODY;
	match->sudden_death = false;
	match->well_count = match->player_count = rules.versus ? 2 : 1;
	start_well(&match->wells[0], &rules, stage, seed);
	match->wells[0].garbage.punch = stage->punch;
	rules.start = (struct start_board){ .garbage_rows = stage->rival_rows };
	if (rules.versus)
		start_well(&match->wells[1], &rules, stage, seed);
}

void match_begin_stages(struct match *match, const struct stage_set *set, int first)
{
	match->run = (struct stage_run){ .set = *set, .first = first, .cleared = first - 1 };
	match->rules.stage_count = (uint8_t)set->count;
	start_stage(match, first);
}

static void win_stage(struct match *match)
{
	struct stage_run *run = &match->run;
	struct game *game = &match->wells[0];

	game_end(game, END_GOAL);
	match->round_winner = 0;
	run->cleared = match->round;
	run->retries = 0;
	run->bonuses[BONUS_CLEAR] = POINTS_PER_STAGE * match->round;
	run->bonuses[BONUS_TIME] = match_stage_time_bonus(match);
	run->bonuses[BONUS_ROOM] = POINTS_PER_ROW * free_rows(game);
	run->bonuses[BONUS_ONE_COIN] =
		match_stages_complete(match) && run->first == 1 ? POINTS_FOR_ONE_COIN : 0;
	for (int bonus = 0; bonus < BONUS_COUNT; bonus++)
		match->earlier_rounds[0].score += run->bonuses[bonus];
	set_phase(match, MATCH_TALLY);
}

static void lose_stage(struct match *match)
{
	if (match->run.first == 1 && match->ticks <= STAGE_SAFE_TICKS && !match->rules.one_try) {
		match->run.retries++;
		match->wells[0].score = 0; /* or falling would pay */
		start_stage(match, match->round);
		set_phase(match, MATCH_STAGE_CARD);
		return;
	}
	if (match->well_count > 1)
		game_end(&match->wells[1], END_GOAL);
	set_phase(match, MATCH_OVER);
}

static void hurry(struct game *game, int overtime)
{
	int ticks =
		max_int(HURRY_SLOWEST_TICKS - overtime / HURRY_QUICKENS_EVERY, HURRY_FASTEST_TICKS);

	game->rules.rise_ticks =
		game->rules.rise_ticks > 0 ? min_int(game->rules.rise_ticks, ticks) : ticks;
}

static void play_stage(struct match *match, const struct tick_input *inputs)
{
	const struct stage *stage = match_stage(match);
	struct game *wells = match->wells;
	int overtime = match_stage_overtime(match);
	bool has_rival = match->well_count > 1;

	for (int well = 0; well < match->well_count; well++) {
		if (overtime >= 0)
			hurry(&wells[well], overtime);
		game_tick(&wells[well], &inputs[well]);
		deal_opening(&wells[well], stage);
	}
	if (wells[0].end == END_GOAL || (has_rival && wells[1].phase == GAME_OVER))
		win_stage(match);
	else if (wells[0].phase == GAME_OVER)
		lose_stage(match);
	else if (has_rival)
		match_exchange_garbage(match);
}

static void leave_tally(struct match *match)
{
	if (match_stages_complete(match)) {
		match->well_count = match->player_count = 1;
		set_phase(match, MATCH_ENDING);
		return;
	}
	start_stage(match, match->round + 1);
	set_phase(match, MATCH_STAGE_CARD);
}

void stage_run_tick(struct match *match, const struct tick_input *inputs)
{
	if (match->phase == MATCH_PLAYING) {
		play_stage(match, inputs);
		return;
	}
	for (int well = 0; well < match->well_count; well++)
		game_wait(&match->wells[well], &inputs[well]);
	if (match->phase == MATCH_TALLY && match->phase_ticks == STAGE_TALLY_TICKS)
		leave_tally(match);
	else if (match->phase == MATCH_STAGE_CARD && match->phase_ticks == STAGE_CARD_TICKS)
		set_phase(match, MATCH_PLAYING);
	else if (match->phase == MATCH_ENDING && match->phase_ticks == STAGE_ENDING_TICKS)
		set_phase(match, MATCH_OVER);
}
