/* The bot's strength, and what a tick of it costs. Exits 1 if a target is missed. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "engine/modern.h"
#include "linux/clock.h"
#include "unit/bot/bout.h"
#include "unit/bot/drill.h"
#include "unit/engine/kit.h"
#include "verdict.h"

#define MARATHONS 100
#define MASTER_GAMES 20
#define DIG_GAMES 50
#define ATTACK_ROUNDS 30
#define INCOMING_ROWS 45
#define MANNER_ROUNDS 12
#define DRILL_FIRST_SEED 5000
#define LADDER_MATCHES 12
#define BEGINNER_MATCHES 100
#define TIMED_TICKS SECONDS(60)
#define TIMED_RUNS 3

static struct bout bout;

struct tally {
	int goals, grand_masters, pieces, lines, difficult_lines;
};

/* The lines that the last tick cleared by a quad or a spin. */
static int difficult_lines(const struct game *game)
{
	const struct game_event *clear = kit_event(game, EVENT_CLEAR);

	return clear && modern_is_difficult(clear->amount, clear->spin) ? clear->amount : 0;
}

static struct tally play_games(const char *mode, int strength, int games)
{
	struct rules rules = kit_rules(mode);
	const struct game *game = &bout.match.wells[0];
	struct tally tally = { 0 };

	for (int seed = 0; seed < games; seed++) {
		bout_start(&bout, &rules, seed, strength, strength);
		while (!match_is_over(&bout.match)) {
			bout_play(&bout, bout.match.ticks + 1);
			tally.difficult_lines += difficult_lines(game);
		}
		tally.goals += game->end == END_GOAL;
		tally.grand_masters +=
			game->grade == MASTER_GRADE_GM || game->grade == OVERDRIVE_GRADE_GM;
		tally.pieces += game->pieces;
		tally.lines += game->lines;
	}
	return tally;
}

/* The baseline is strength 2, which places one piece at a time and never holds. */
static void report_strength(void)
{
	struct tally best = play_games("marathon", BOT_STRENGTH_MAX, MARATHONS);
	struct tally base = play_games("marathon", 2, MARATHONS);
	int share = 100 * best.difficult_lines / max_int(best.lines, 1);

	printf("marathons finished: %d of %d (target all: %s; strength 2: %d)\n", best.goals,
	       MARATHONS, verdict(best.goals == MARATHONS), base.goals);
	printf("lines from quads and spins: %d%% (target 60%%: %s; strength 2: %d%%)\n", share,
	       verdict(share >= 60), 100 * base.difficult_lines / max_int(base.lines, 1));
	best = play_games("master", BOT_STRENGTH_MAX, MASTER_GAMES);
	base = play_games("master", 2, MASTER_GAMES);
	printf("Master level 999: %d of %d, %d as GM (target half: %s; strength 2: %d)\n",
	       best.goals, MASTER_GAMES, best.grand_masters,
	       verdict(2 * best.goals >= MASTER_GAMES), base.goals);
}

static void report_modes(void)
{
	struct tally tally = play_games("overdrive", BOT_STRENGTH_MAX, MASTER_GAMES);

	printf("Overdrive GM: %d of %d (target half: %s)\n", tally.grand_masters, MASTER_GAMES,
	       verdict(2 * tally.grand_masters >= MASTER_GAMES));
	tally = play_games("dig", BOT_STRENGTH_MAX, DIG_GAMES);
	printf("Dig finished: %d of %d, in %.1f pieces on average (target all: %s)\n", tally.goals,
	       DIG_GAMES, (double)tally.pieces / DIG_GAMES, verdict(tally.goals == DIG_GAMES));
	tally = play_games("doubles", BOT_STRENGTH_DEMO, MASTER_GAMES);
	printf("Doubles finished by two of strength %d: %d of %d (target half: %s)\n",
	       BOT_STRENGTH_DEMO, tally.goals, MASTER_GAMES,
	       verdict(2 * tally.goals >= MASTER_GAMES));
}

static void report_attack(void)
{
	struct drill drill = { BOT_STRENGTH_MAX, DRILL_ROUND_TICKS };
	struct drill_tally attacked = { 0 };
	double least = INFINITY, most = 0, sum = 0, squares = 0;

	for (int round = 0; round < ATTACK_ROUNDS; round++) {
		struct drill_tally tally = { 0 };

		drill_play(&tally, drill, DRILL_FIRST_SEED + round);

		double rate = (double)tally.rows / tally.pieces;

		least = fmin(least, rate);
		most = fmax(most, rate);
		sum += rate;
		squares += rate * rate;
	}
	printf("rows a piece: %.3f, deviation %.3f, from %.2f to %.2f in %d rounds (target 0.70: "
	       "%s)\n",
	       sum / ATTACK_ROUNDS,
	       sqrt((squares - sum * sum / ATTACK_ROUNDS) / (ATTACK_ROUNDS - 1)), least, most,
	       ATTACK_ROUNDS, verdict(sum / ATTACK_ROUNDS >= 0.70));
	drill.incoming = INCOMING_ROWS;
	for (int round = 0; round < ATTACK_ROUNDS; round++)
		drill_play(&attacked, drill, DRILL_FIRST_SEED + round);
	printf("under %d rows a minute: %.3f rows a piece, and outlasts %d of %d rounds\n",
	       INCOMING_ROWS, (double)attacked.rows / attacked.pieces,
	       ATTACK_ROUNDS - attacked.losses, ATTACK_ROUNDS);
}

/* Returns the rows that it sends a minute. */
static double report_manner(int strength)
{
	struct drill_tally tally = { 0 };

	for (int round = 0; round < MANNER_ROUNDS; round++)
		drill_play(&tally, (struct drill){ strength, DRILL_ROUND_TICKS },
			   DRILL_FIRST_SEED + round);

	double minutes = (double)tally.ticks / SECONDS(60);
	double percent = 100.0 / drill_clears(&tally);

	printf("strength %d: %.1f rows and %.0f pieces a minute, height %.1f; of its clears %.0f%% "
	       "singles, %.0f%% doubles, %.0f%% triples, %.0f%% quads, %.0f%% spins, %.0f%% in "
	       "combos\n",
	       strength, tally.rows / minutes, tally.pieces / minutes,
	       (double)tally.heights / tally.pieces, tally.clears[1] * percent,
	       tally.clears[2] * percent, tally.clears[3] * percent, tally.clears[4] * percent,
	       tally.spins * percent, tally.combo_clears * percent);
	return tally.rows / minutes;
}

static void report_ladder(void)
{
	int wins = bout_wins(BOUT_BEGINNER, 1, BEGINNER_MATCHES);

	printf("a simulated beginner beats strength 1: %d of %d matches (target over half: %s)\n",
	       wins, BEGINNER_MATCHES, verdict(2 * wins > BEGINNER_MATCHES));

	double below = report_manner(1);

	for (int strength = 2; strength <= BOT_STRENGTH_MAX; strength++) {
		double step = report_manner(strength) - below;

		below += step;
		wins = bout_wins(strength, strength - 1, LADDER_MATCHES);
		printf("  sends %.1f more than %d (target 5 to 15: %s), and beats it in %d of %d "
		       "matches (target over half: %s)\n",
		       step, strength - 1, verdict(step >= 5 && step <= 15), wins, LADDER_MATCHES,
		       verdict(2 * wins > LADDER_MATCHES));
	}
}

/* The same game is played again, and each tick keeps its least time: that leaves out interrupts. */
static void report_cost(const char *label, struct rules rules)
{
	static int64_t costs[TIMED_TICKS];
	int64_t worst = 0;
	int64_t total = 0;

	for (int run = 0; run < TIMED_RUNS; run++) {
		bout_start(&bout, &rules, 1, BOT_STRENGTH_MAX, BOUT_BEGINNER);
		bout.match.wells[0].level += rules.ruleset == RULESET_MASTER ? 500 : 0;
		for (int tick = 0; tick < TIMED_TICKS && !match_is_over(&bout.match); tick++) {
			int64_t start = clock_thread_cpu_ns();

			bot_tick(&bout.bots[0], &bout.match, 0, &bout.inputs[0]);

			int64_t cost = clock_thread_cpu_ns() - start;

			if (run == 0 || cost < costs[tick])
				costs[tick] = cost;
			match_tick(&bout.match, bout.inputs);
		}
	}
	for (int tick = 0; tick < bout.match.ticks; tick++) {
		worst = costs[tick] > worst ? costs[tick] : worst;
		total += costs[tick];
	}
	printf("a tick in %s: worst %.3f ms, mean %.3f ms (target 1 ms: %s; a frame is 16.7 ms)\n",
	       label, (double)worst / 1e6, (double)total / 1e6 / bout.match.ticks,
	       verdict(worst < NS_PER_MS));
}

static void report_costs(void)
{
	for (int mode = 0; mode < RULES_BUILTIN_COUNT; mode++)
		report_cost(rules_builtin_name(mode), kit_rules(rules_builtin_name(mode)));
	report_cost("pentominoes on 20x40", kit_pentominoes("modern", 20, 40));
	report_cost("Master's pentominoes on 20x40", kit_pentominoes("master", 20, 40));
}

int main(int argc, char **argv)
{
	static const struct {
		const char *name;
		void (*report)(void);
	} parts[] = {
		{ "cost", report_costs },    { "strength", report_strength },
		{ "modes", report_modes },   { "attack", report_attack },
		{ "ladder", report_ladder },
	};
	bool known = false;

	setvbuf(stdout, NULL, _IOLBF, 0);
	for (size_t i = 0; i < ARRAY_LENGTH(parts); i++) {
		if (argc > 1 && strcmp(argv[1], parts[i].name) != 0)
			continue;
		parts[i].report();
		known = true;
	}
	if (!known)
		fputs("usage: bench_bot [cost|strength|modes|attack|ladder]\n", stderr);
	return known && targets_missed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
