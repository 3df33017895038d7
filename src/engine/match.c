#include "engine/match.h"

#include "base/hash.h"
#include "base/util.h"
#include "engine/garbage.h"

#define SUDDEN_DEATH_INTERVAL SECONDS(5)
#define SUDDEN_DEATH_GROWTH SECONDS(20)

static void set_phase(struct match *match, enum match_phase phase)
{
	match->phase = phase;
	match->phase_ticks = 0;
}

static void start_well(struct match *match, int well, uint64_t seed)
{
	game_start(&match->wells[well], &match->rules, seed);
	match->wells[well].garbage.handicap = (int)match->rules.handicap[well];
}

void match_start(struct match *match, const struct rules *rules, uint64_t seed)
{
	*match = (struct match){
		.rules = *rules,
		.seed = seed,
		.well_count = rules->versus ? 2 : 1,
		.player_count = rules->versus ? 2 : rules->hands,
		.gave_up = MATCH_NOBODY,
		.round = 1,
		.round_winner = MATCH_NOBODY,
		.winner = MATCH_NOBODY,
	};
	for (int well = 0; well < match->well_count; well++)
		start_well(match, well, seed);
}

static void start_next_round(struct match *match)
{
	match->round++;
	match->round_winner = MATCH_NOBODY;
	match->sudden_death = false;
	for (int well = 0; well < match->well_count; well++) {
		struct game *game = &match->wells[well];
		unsigned held = game->hands[0].held;
		int direction = game->hands[0].shift_direction;

		match->earlier_rounds[well] = match_totals(match, well);
		start_well(match, well, random_mix(match->seed + (uint64_t)match->round));
		game->hands[0].held = held;
		game->hands[0].shift_direction = direction;
	}
	set_phase(match, MATCH_COUNTDOWN);
}

static void finish_round(struct match *match, int winner)
{
	const int *wins = match->wins;

	match->round_winner = winner;
	if (winner != MATCH_NOBODY) {
		match->wins[winner]++;
		game_end(&match->wells[winner], END_GOAL);
	}
	if (match->round < MATCH_ROUNDS && max_int(wins[0], wins[1]) < MATCH_WINS_NEEDED) {
		set_phase(match, MATCH_ROUND_OVER);
		return;
	}
	if (wins[0] != wins[1])
		match->winner = wins[1] > wins[0];
	set_phase(match, MATCH_OVER);
}

/* Both wells have already ticked, so neither gains from going first. */
void match_exchange_garbage(struct match *match)
{
	int overtime = match->wells[0].ticks - SUDDEN_DEATH_START;

	match->sudden_death = overtime >= 0;
	for (int well = 0; well < MATCH_WELLS_MAX; well++) {
		struct garbage *sender = &match->wells[1 - well].garbage;

		garbage_receive(&match->wells[well], sender->outgoing);
		sender->outgoing = 0;
		if (overtime >= 0 && overtime % SUDDEN_DEATH_INTERVAL == 0)
			garbage_receive(&match->wells[well], 1 + overtime / SUDDEN_DEATH_GROWTH);
	}
}

static void play_tick(struct match *match, const struct tick_input *inputs)
{
	for (int well = 0; well < match->well_count; well++)
		game_tick(&match->wells[well], &inputs[well]);

	bool first_over = match->wells[0].phase == GAME_OVER;
	bool second_over = match->wells[1].phase == GAME_OVER;

	if (!match->rules.versus) {
		if (first_over)
			set_phase(match, MATCH_OVER);
	} else if (first_over || second_over) {
		finish_round(match, first_over && second_over ? MATCH_NOBODY : first_over);
	} else {
		match_exchange_garbage(match);
	}
}

void match_tick(struct match *match, const struct tick_input *inputs)
{
	match->phase_ticks++;
	match->ticks += !match_is_over(match);
	if (match_stage(match)) {
		stage_run_tick(match, inputs);
		return;
	}
	if (match->phase == MATCH_PLAYING) {
		play_tick(match, inputs);
		return;
	}
	for (int well = 0; well < match->well_count; well++)
		game_wait(&match->wells[well], &inputs[well]);
	if (match->phase == MATCH_ROUND_OVER && match->phase_ticks == MATCH_ROUND_OVER_TICKS)
		start_next_round(match);
	else if (match->phase == MATCH_COUNTDOWN && match->phase_ticks == MATCH_COUNTDOWN_TICKS)
		set_phase(match, MATCH_PLAYING);
}

void match_give_up(struct match *match, int well)
{
	if (match_is_over(match) || well < 0 || well >= match->well_count)
		return;
	match->gave_up = well;
	game_end(&match->wells[well], END_GAVE_UP);
	if (match->rules.versus) {
		match->winner = 1 - well;
		game_end(&match->wells[match->winner], END_GOAL);
	}
	set_phase(match, MATCH_OVER);
}

struct match_totals match_totals(const struct match *match, int well)
{
	const struct game *game = &match->wells[well];
	struct match_totals totals = match->earlier_rounds[well];

	totals.score = min_int(totals.score + game->score, SCORE_MAX);
	totals.lines += game->lines;
	totals.pieces += game->pieces;
	totals.garbage_sent += game->garbage_sent;
	totals.stats = stats_with_round(totals.stats, &game->stats);
	return totals;
}

uint64_t match_hash(const struct match *match)
{
	const int numbers[] = { match->phase, match->ticks, match->round, match->winner,
				match->gave_up };
	uint64_t hash = hash_number(HASH_START, match->seed);

	for (size_t i = 0; i < ARRAY_LENGTH(numbers); i++)
		hash = hash_number(hash, (uint64_t)numbers[i]);
	for (int well = 0; well < match->well_count; well++) {
		hash = hash_number(hash, game_hash(&match->wells[well]));
		hash = hash_number(hash, (uint64_t)match->wins[well]);
		hash = hash_number(hash, (uint64_t)match_totals(match, well).score);
	}
	return hash;
}
