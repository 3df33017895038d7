#include "cabinet/presentation.h"

#include <string.h>

static const struct presentation rows[] = {
	[RULESET_ORIGINAL] = { SKIN_GLOSSY, TUNE_NIGHT_SHIFT, .peak_level = 10,
			       .levels_per_world = 1, .readouts = { READOUT_PIECES },
			       .result = READOUT_PIECES },
	[RULESET_BRICK] = { SKIN_LCD, TUNE_POCKET, .peak_level = 10, .levels_per_world = 1,
			    .readouts = { READOUT_LEVEL }, .result = READOUT_LEVEL },
	[RULESET_MODERN] = { SKIN_GLOSSY, TUNE_SKYLIGHT, .peak_level = 15, .first_level = 1,
			     .levels_per_world = 1, .readouts = { READOUT_LINES, READOUT_LEVEL },
			     .result = READOUT_LEVEL },
	[RULESET_MASTER] = { SKIN_GLOSSY, TUNE_FREE_FALL, .peak_level = 900,
			     .levels_per_world = 100,
			     .readouts = { READOUT_GRADE, READOUT_SECTION },
			     .result = READOUT_GRADE,
			     .later_tunes = { { 300, TUNE_DOWNDRAUGHT },
					      { 500, TUNE_KNIFE_EDGE },
					      { 800, TUNE_LAST_LIGHT } } },
	[RULESET_CLASSIC] = { SKIN_CHUNKY, TUNE_CARTRIDGE, .peak_level = 18, .levels_per_world = 1,
			      .readouts = { READOUT_LINES, READOUT_LEVEL },
			      .result = READOUT_LEVEL },
	[RULESET_OVERDRIVE] = { SKIN_GLOSSY, TUNE_DOWNDRAUGHT, .peak_level = 500,
				.levels_per_world = 100,
				.readouts = { READOUT_GRADE, READOUT_SECTION },
				.result = READOUT_GRADE,
				.later_tunes = { { 300, TUNE_KNIFE_EDGE },
						 { 500, TUNE_LAST_LIGHT } } },
};

_Static_assert(ARRAY_LENGTH(rows) == RULESET_COUNT, "every ruleset needs a row of presentation");

const struct presentation *presentation_of(const struct rules *rules)
{
	return &rows[rules->ruleset];
}

static const struct standard standards[] = {
	[RULESET_ORIGINAL] = { .difficulty = 2, .line_points = 1 },
	[RULESET_BRICK] = { .difficulty = 2, .line_points = 1 },
	[RULESET_MODERN] = { .difficulty = 2, .line_points = 130, .levels_pay = true },
	[RULESET_MASTER] = { .difficulty = 4,
			     .line_points = 200,
			     .good_grade = 9,
			     .good_level = 400 },
	[RULESET_CLASSIC] = { .difficulty = 3, .line_points = 100, .levels_pay = true },
	[RULESET_OVERDRIVE] = { .difficulty = 5,
				.line_points = 200,
				.first_grade = OVERDRIVE_GRADE_NONE,
				.good_grade = OVERDRIVE_GRADE_NONE,
				.good_level = 260 },
};

_Static_assert(ARRAY_LENGTH(standards) == RULESET_COUNT, "every ruleset needs a standard");

const struct standard *standard_of(const struct rules *rules)
{
	return &standards[rules->ruleset];
}

/* In the order of the choice: the group, the emblem, the difficulty and the length. */
static const struct {
	const char *name;
	struct mode_guide guide;
} guides[] = {
	{ "arcade", { GROUP_START, EMBLEM_STICK, 1, 3, .featured = true } },
	{ "original", { GROUP_START, EMBLEM_PIECE, 2, 2 } },
	{ "brick", { GROUP_START, EMBLEM_POCKET, 2, 2 } },
	{ "marathon", { GROUP_START, EMBLEM_FLAG, 2, 3 } },
	{ "versus", { GROUP_TOGETHER, EMBLEM_SWORDS, 3, 2, .featured = true } },
	{ "doubles", { GROUP_TOGETHER, EMBLEM_FRIENDS, 2, 3, .featured = true } },
	{ "sprint", { GROUP_CLOCK, EMBLEM_STOPWATCH, 2, 1 } },
	{ "ultra", { GROUP_CLOCK, EMBLEM_HOURGLASS, 2, 1 } },
	{ "dig", { GROUP_CLOCK, EMBLEM_SPADE, 3, 1, .featured = true } },
	{ "classic", { GROUP_EXPERT, EMBLEM_PAD, 4, 2 } },
	{ "master", { GROUP_EXPERT, EMBLEM_MEDAL, 4, 3 } },
	{ "overdrive", { GROUP_EXPERT, EMBLEM_BOLT, 5, 1, .featured = true } },
};

bool presentation_guide(const char *name, struct mode_guide *guide)
{
	for (int i = 0; i < (int)ARRAY_LENGTH(guides); i++) {
		if (strcmp(guides[i].name, name) == 0) {
			*guide = guides[i].guide;
			guide->order = i;
			return true;
		}
	}
	return false;
}

/* Leaves out repeats, and whatever finds no room. */
static int append(enum readout_kind *kinds, int count, enum readout_kind kind)
{
	for (int i = 0; i < count; i++)
		if (kinds[i] == kind)
			return count;
	if (kind != READOUT_NONE && count < MODE_READOUTS_MAX)
		kinds[count++] = kind;
	return count;
}

int presentation_readouts(const struct rules *rules, enum readout_kind kinds[MODE_READOUTS_MAX])
{
	const enum readout_kind *own = presentation_of(rules)->readouts;
	const enum readout_kind race[] = { READOUT_TIME, READOUT_LINES, READOUT_PIECES };
	const enum readout_kind versus[] = { READOUT_SCORE, READOUT_WINS, READOUT_SENT };
	int count = 0;

	if (rules->ranking == RANK_BY_TIME || rules->versus) {
		for (size_t i = 0; i < ARRAY_LENGTH(race); i++)
			count = append(kinds, count, rules->versus ? versus[i] : race[i]);
		return count;
	}
	count = append(kinds, count, READOUT_SCORE);
	if (rules->goal.ticks > 0)
		count = append(kinds, count, READOUT_TIME);
	if (rules->goal.lines > 0)
		count = append(kinds, count, READOUT_LINES);
	count = append(kinds, count, own[0]);
	count = append(kinds, count, own[1]);
	return append(kinds, count, READOUT_TIME);
}
