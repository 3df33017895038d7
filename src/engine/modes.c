/* The built-in modes. */
#include <strings.h>

#include "base/language.h"
#include "engine/piece_type.h"

static const struct mode {
	const char *name, *title, *blurb;
	enum ruleset_id ruleset;
	int previews, garbage_rows;
	int shared_width; /* of a well that two players share */
	struct goal goal;
	enum ranking ranking;
	bool hold, ghost, versus, staged, choose_level;
	bool gives_way; /* to an owner's mode of the same name */
} modes[] = {
	{ "original", N_("Original"), N_("A point a line, and every line is faster"),
	  RULESET_ORIGINAL, .previews = 1, .hold = true, .ghost = true },
	{ "brick", N_("Brick"), N_("The pocket game, on a wide grey screen"), RULESET_BRICK,
	  .previews = 1 },
	{ "marathon", N_("Marathon"), N_("150 lines: spins and combos score big"), RULESET_MODERN,
	  .previews = 5, .hold = true, .ghost = true, .goal.lines = 150, .choose_level = true },
	{ "sprint", N_("Sprint"), N_("Clear 40 lines against the clock"), RULESET_MODERN,
	  .previews = 5, .hold = true, .ghost = true, .goal.lines = 40, .ranking = RANK_BY_TIME },
	{ "ultra", N_("Ultra"), N_("Two minutes to score all you can"), RULESET_MODERN,
	  .previews = 5, .hold = true, .ghost = true, .goal.ticks = SECONDS(120) },
	{ "master", N_("Master"), N_("Reach level 999 and earn your grade"), RULESET_MASTER,
	  .previews = 1, .ghost = true, .ranking = RANK_BY_GRADE },
	{ "classic", N_("Classic"), N_("8-bit rules: no hold, no second chances"), RULESET_CLASSIC,
	  .previews = 1, .choose_level = true },
	{ "versus", N_("Versus"), N_("Bury your rival, best of three"), RULESET_MODERN,
	  .previews = 5, .hold = true, .ghost = true, .versus = true },
	{ "dig", N_("Dig"), N_("Dig through ten rows against the clock"), RULESET_MODERN,
	  .previews = 5, .hold = true, .ghost = true, .garbage_rows = 10, .goal.cell = CELL_GARBAGE,
	  .ranking = RANK_BY_TIME, .gives_way = true },
	{ "doubles", N_("Doubles"), N_("Two players, one wide well, one score"), RULESET_MODERN,
	  .previews = 3, .hold = true, .ghost = true, .shared_width = 14, .goal.lines = 150,
	  .choose_level = true, .gives_way = true },
	{ "overdrive", N_("Overdrive"), N_("Instant gravity: reach 500 by 3:25"), RULESET_OVERDRIVE,
	  .previews = 1, .ranking = RANK_BY_GRADE, .gives_way = true },
	{ "arcade", N_("Arcade"), N_("A journey through five worlds, stage by stage"),
	  RULESET_MODERN, .previews = 3, .hold = true, .ghost = true, .staged = true,
	  .gives_way = true },
};

_Static_assert(ARRAY_LENGTH(modes) == RULES_BUILTIN_COUNT, "RULES_BUILTIN_COUNT counts the modes");

const char *rules_builtin_name(int index)
{
	return index >= 0 && index < RULES_BUILTIN_COUNT ? modes[index].name : NULL;
}

bool rules_builtin_gives_way(int index)
{
	return rules_builtin_name(index) && modes[index].gives_way;
}

bool rules_from_ruleset(struct rules *rules, enum ruleset_id id, int version)
{
	*rules = (struct rules){ .ruleset = id, .version = version, .hands = 1, .speed = 100 };

	const struct ruleset *ruleset = (unsigned)id < RULESET_COUNT ? ruleset_of(rules) : NULL;

	if (!ruleset)
		return false;
	rules->start_level = ruleset->start_level_min;
	rules->start_level_min = rules->start_level_max = rules->start_level;
	rules->das = ruleset->das;
	rules->arr = ruleset->arr;
	rules->danger_rows = ruleset->danger_rows;
	rules->hard_drop = ruleset->hard_drop;
	rules->up_turns = ruleset->up_turns;
	rules->handling_adjustable = ruleset->handling_adjustable;
	rules->graded = ruleset->graded;
	rules->slow_soft_drop = ruleset->slow_soft_drop;
	rules_set_board(rules, ruleset->width, ruleset->visible_rows);
	for (int tetromino = 0; tetromino < TETROMINO_COUNT; tetromino++)
		rules->pieces[rules->piece_count++] = piece_type_of_tetromino(ruleset, tetromino);
	return true;
}

bool rules_builtin(struct rules *rules, int index)
{
	if (!rules_builtin_name(index))
		return false;

	const struct mode *mode = &modes[index];

	rules_from_ruleset(rules, mode->ruleset, ruleset_version(mode->ruleset));
	COPY_TEXT(rules->name, mode->name);
	COPY_TEXT(rules->title, mode->title);
	COPY_TEXT(rules->blurb, mode->blurb);
	rules->previews = mode->previews;
	rules->hold = mode->hold;
	rules->ghost = mode->ghost;
	rules->goal = mode->goal;
	rules->ranking = mode->ranking;
	rules->versus = mode->versus;
	rules->staged = mode->staged;
	rules->start.garbage_rows = mode->garbage_rows;
	if (mode->shared_width > 0) {
		rules->hands = 2;
		rules_set_board(rules, mode->shared_width, rules->visible_rows);
	}
	if (mode->choose_level)
		rules->start_level_max = ruleset_of(rules)->start_level_max;
	return true;
}

void rules_list_bases(const char *names[RULES_BASES_MAX + 1])
{
	for (int id = 0; id < RULESET_COUNT; id++)
		*names++ = ruleset_name(id);
	for (int i = 0; i < RULES_BUILTIN_COUNT; i++)
		if (strcasecmp(modes[i].name, ruleset_name(modes[i].ruleset)) != 0)
			*names++ = modes[i].name;
	*names = NULL;
}

bool rules_from_base(struct rules *rules, const char *base)
{
	for (int i = 0; i < RULES_BUILTIN_COUNT; i++)
		if (strcasecmp(base, modes[i].name) == 0 ||
		    strcasecmp(base, ruleset_name(modes[i].ruleset)) == 0)
			return rules_builtin(rules, i);
	return false;
}
