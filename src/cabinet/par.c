#include "cabinet/par.h"

#include "cabinet/guide.h"
#include "cabinet/presentation.h"
#include "cabinet/scores.h"

#define GOOD_TICKS_A_LINE SECONDS(3)
#define STAGES_PAY 5    /* times as much, with their bonuses and levels */
#define USUAL_STAGES 20 /* for which that holds */
#define LEAST_LEVEL 40  /* pieces that are only dropped never reach it */

/* Each place's share of the first one's score, and of its time, in percent. */
static const int score_shares[SCORES_MAX] = { 100, 80, 64, 50, 40, 30, 22, 15, 10, 5 };
static const int time_shares[SCORES_MAX] = { 100, 115, 130, 150, 175, 200, 225, 250, 300, 400 };

/* To two figures, as a person would set it. */
static int64_t rounded(int64_t points)
{
	int64_t unit = 1;

	while (points / unit >= 100)
		unit *= 10;
	return points / unit * unit;
}

static int64_t good_score(const struct rules *rules)
{
	const struct standard *standard = standard_of(rules);
	int lines = guide_lines(rules);
	int mean_level = 1 + rules->start_level_min + lines / 20;
	int64_t points =
		(int64_t)lines * standard->line_points * (standard->levels_pay ? mean_level : 1);
	int stages = rules->stage_count > 0 ? rules->stage_count : USUAL_STAGES;

	if (!rules->staged)
		return points;
	/* Later stages pay more, so a set of half the length is worth less than half. */
	return points * STAGES_PAY * stages * (stages + USUAL_STAGES) / USUAL_STAGES /
	       USUAL_STAGES / 2;
}

static struct score par_score(const struct rules *rules, int index)
{
	const struct standard *standard = standard_of(rules);
	int share = score_shares[index], lines = guide_lines(rules);
	int seconds = lines * GOOD_TICKS_A_LINE * time_shares[index] / 100 / TICKS_PER_SECOND;
	int grades = standard->good_grade - standard->first_grade;
	struct score par = { .score = rounded(good_score(rules) * share / 100), .finished = true };

	par.score += par.score == 0;
	if (rules->ranking == RANK_BY_TIME)
		par.ticks = SECONDS(seconds);
	if (rules->ranking == RANK_BY_GRADE) {
		par.grade = standard->first_grade + (grades * share + 99) / 100;
		par.level = LEAST_LEVEL + standard->good_level * share / 1000 * 10;
	}
	return par;
}

/* A player who only equals the house has the place. */
static bool beats(const struct rules *rules, const struct score *score, const struct score *par)
{
	return (score->finished || rules->ranking != RANK_BY_TIME) &&
	       (rules->ranking == RANK_BY_GRADE
			? scores_key(rules->ranking, &(struct score){ .grade = score->grade,
								      .level = score->level })
			: scores_key(rules->ranking, score)) >= scores_key(rules->ranking, par);
}

bool par_is_beaten(const struct rules *rules, const struct score *score)
{
	struct score lowest = par_score(rules, SCORES_MAX - 1);

	return beats(rules, score, &lowest);
}

static const struct score_table *players_table(const struct records *records,
					       const struct rules *rules)
{
	static const struct score_table empty;
	const struct mode_record *mode = records_find_mode(records, rules->name);

	return mode ? &mode->all_time : &empty;
}

/* Each player's score takes the place of the lowest par that is left. */
static void fill(const struct score_table *players, const struct rules *rules, struct score *rows,
		 int count)
{
	int taken = 0;

	for (int row = 0; row < count; row++) {
		struct score par = par_score(rules, row - taken);
		bool pars_left = row - taken < SCORES_MAX - players->count;

		if (taken < players->count &&
		    (!pars_left || beats(rules, &players->scores[taken], &par)))
			rows[row] = players->scores[taken++];
		else
			rows[row] = par;
	}
}

void par_table(const struct records *records, const struct rules *rules, struct score_table *table)
{
	*table = *players_table(records, rules);
	par_fill(rules, table);
}

void par_fill(const struct rules *rules, struct score_table *table)
{
	struct score_table players = *table;

	table->count = SCORES_MAX;
	fill(&players, rules, table->scores, SCORES_MAX);
}

struct score par_best(const struct records *records, const struct rules *rules)
{
	struct score best;

	fill(players_table(records, rules), rules, &best, 1);
	return best;
}

struct table_place par_place(const struct records *records, const struct rules *rules,
			     const struct score *score)
{
	struct table_place placing = { .beats_par = par_is_beaten(rules, score) };
	struct score_table table;

	par_table(records, rules, &table);
	placing.place = scores_rank(&table, score->game);
	if (rules->ranking == RANK_BY_TIME && !score->finished)
		return placing;
	if (!placing.beats_par && placing.place > 0) {
		placing.to_beat = par_score(rules, SCORES_MAX - 1);
	} else if (placing.place != 1) {
		placing.next_place = placing.place > 0 ? placing.place - 1 : SCORES_MAX;
		placing.to_beat = table.scores[placing.next_place - 1];
	}
	placing.has_target = placing.next_place > 0 || !placing.beats_par;
	return placing;
}
