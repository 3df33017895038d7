/* Overdrive: Master at instant gravity from the first piece, with delays that keep shrinking. */
#include "engine/master.h"

static struct delays overdrive_delays(int level)
{
	/* Entry, entry after a clear, clear, DAS and lock, for each hundred levels. */
	static const struct delays sections[] = {
		{ 18, 14, 12, 12, 30 }, { 14, 8, 6, 12, 26 }, { 14, 8, 6, 11, 22 },
		{ 8, 7, 7, 10, 18 },    { 7, 7, 5, 8, 15 },   { 6, 6, 4, 8, 15 },
	};

	return sections[min_int(level / 100, ARRAY_LENGTH(sections) - 1)];
}

static struct gravity overdrive_gravity(const struct game *game, const struct hand *hand)
{
	return (struct gravity){ 20 * GRAVITY_ONE * game->rules.speed / 100, hand->fall.gravity };
}

static enum game_end overdrive_judge(struct game *game, int level_before)
{
	if (level_before < BARRIER_LEVEL && game->level >= BARRIER_LEVEL) {
		if (game->ticks > BARRIER_TICKS) {
			/* All who are stopped here share a level, so their times rank them. */
			game->level = BARRIER_LEVEL;
			return END_TOO_SLOW;
		}
		master_award(game, OVERDRIVE_GRADE_M);
	}
	if (game->level == MASTER_LEVEL_MAX)
		master_award(game, OVERDRIVE_GRADE_GM);
	return game->level < MASTER_LEVEL_MAX ? END_NONE : END_GOAL;
}

static void overdrive_begin(struct game *game, struct hand *hand)
{
	game->grade = OVERDRIVE_GRADE_NONE;
	master_begin(game, hand);
}

const struct ruleset ruleset_overdrive = {
	MASTER_TRAITS,
	.name = "overdrive",
	.version = 1,
	.das = 12,
	.begin = overdrive_begin,
	.gravity = overdrive_gravity,
	.delays = overdrive_delays,
	.judge = overdrive_judge,
};
