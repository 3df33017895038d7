#include "bot/skill.h"

#include <stdlib.h>

#include "base/util.h"
#include "bot/weights.h"

/* It starts to move before the piece has fallen this far, if it can think that fast. */
#define ROWS_WHILE_THINKING 2
#define THINK_TICKS_ON_THE_GROUND 20
#define USUAL_LOCK_TICKS 30

/* Only a player who plans further can afford the untidy moves that dig fastest. */
#define DIG_WORTH_PER_DEPTH 50

/* In a shared well. */
#define ROWS_TO_PASS 3
#define SHARED_DEPTH_MAX 3
#define PATIENCE_TICKS_PER_ROW 30

struct skill {
	int think_ticks, hurried_think_ticks, press_ticks;
	int depth, width, noise; /* as in struct search_goal */
	const struct rewards *rewards;
	bool hold, spins, digs;
};

/* Without a rival, each strength is simply quicker and wiser than the last. */
static const struct skill solo_skills[BOT_STRENGTH_MAX] = {
	{ 70, 24, 16, 1, 1, 6000 },
	{ 52, 20, 13, 1, 1, 3000 },
	{ 40, 16, 11, 1, 1, 2000, &rewards_quads },
	{ 30, 12, 9, 2, 3, 600, &rewards_quads },
	{ 22, 10, 7, 2, 4, 0, &rewards_quads, .hold = true },
	{ 15, 8, 6, 3, 8, 0, &rewards_best, .hold = true, .spins = true },
	{ 11, 6, 5, 4, 16, 0, &rewards_best, .hold = true, .spins = true },
	{ 7, 4, 4, 6, SEARCH_WIDTH_MAX, 0, &rewards_best, .hold = true, .spins = true },
};

/* Each rival has a manner, and the speed that puts its attack evenly between its neighbours'. */
static const struct skill rival_skills[BOT_STRENGTH_MAX] = {
	{ 70, 24, 16, 1, 1, 5000 },
	{ 38, 20, 10, 2, 2, 1200, &rewards_pairs },
	{ 17, 14, 6, 2, 3, 0, &rewards_digging, .hold = true, .digs = true },
	{ 30, 12, 9, 4, 8, 0, &rewards_quads, .hold = true },
	{ 19, 10, 8, 5, 12, 0, &rewards_combos, .hold = true },
	{ 4, 4, 3, 3, 6, 0, &rewards_rush },
	{ 9, 6, 5, 5, 20, 0, &rewards_spins, .hold = true, .spins = true },
	{ 7, 4, 4, 6, SEARCH_WIDTH_MAX, 0, &rewards_best, .hold = true, .spins = true },
};

static bool has_the_seven(const struct rules *rules)
{
	unsigned seen = 0;

	for (int type = 0; type < rules->piece_count; type++)
		seen |= 1U << rules->pieces[type].tetromino;
	return rules->piece_count == TETROMINO_COUNT && seen == (1U << TETROMINO_COUNT) - 1;
}

/* Big clears need the I, a well to itself with a column to spare, and time to get there. */
static bool building_pays(const struct rules *rules, const struct pace *pace)
{
	if (!has_the_seven(rules) || rules->width < 8 || rules->visible_rows < 16)
		return false;
	if (rules->hands > 1 || rules->goal.cell != CELL_EMPTY || rules->rise_ticks > 0)
		return false;
	return ruleset_of(rules)->quads_pay &&
	       (pace->lock_ticks > 0 || pace->gravity * pace->press_ticks < 3 * GRAVITY_ONE / 2);
}

/* A short lock delay hurries the hands in proportion. */
static int hurried(int ticks, int lock_ticks)
{
	return lock_ticks > 0 ? min_int(ticks, ticks * lock_ticks / USUAL_LOCK_TICKS) : ticks;
}

/* In a shared well it lingers while its own half is the higher, and so keeps a partner's pace. */
static int patience_ticks(const struct game *game, uint32_t partners_columns)
{
	const struct field *field = &game->board.field;
	int lead = 0;

	if (partners_columns == 0)
		return 0;
	for (int y = field_stack_height(field) - 1; y >= 0; y--)
		lead += count_bits(field->rows[y] & ~partners_columns) -
			count_bits(field->rows[y] & partners_columns);
	return PATIENCE_TICKS_PER_ROW * max_int(2 * lead / field->width - 1, 0);
}

static struct pace choose_pace(const struct skill *skill, const struct game *game,
			       const struct hand *hand, int think_ticks)
{
	const struct ruleset *ruleset = ruleset_of(&game->rules);
	int gravity = ruleset->gravity(game, hand).per_tick;
	int lock_ticks = game_delays(game).lock;
	int least = ruleset->lock_resets > 0 ? THINK_TICKS_ON_THE_GROUND
					     : hurried(skill->hurried_think_ticks, lock_ticks);

	return (struct pace){
		.gravity = gravity,
		.lock_ticks = lock_ticks,
		.first_ticks = min_int(think_ticks,
				       max_int(least, ROWS_WHILE_THINKING * GRAVITY_ONE / gravity)),
		.press_ticks = max_int(hurried(skill->press_ticks, lock_ticks), PRESS_TICKS_MIN),
		/* Without lock resets, a soft drop that lands is a lock, or soon may be. */
		.tucks = skill->hold && ruleset->lock_resets > 0,
		/* With them there is time to turn a piece after it has entered. */
		.enters_turned = ruleset->enters_turned && ruleset->lock_resets == 0,
	};
}

static uint32_t partners_half(const struct rules *rules, const struct hand *hand)
{
	int lane = rules->width / 2;

	return rules->hands == 1 ? 0 : ((1U << lane) - 1) << (!hand->index * (rules->width - lane));
}

/* Those under the partner's piece, and those beyond it unless there is room to pass. */
static uint32_t blocked_columns(const struct game *game, const struct hand *hand)
{
	const struct hand *partner = &game->hands[1 - hand->index];

	if (!partner->in_play)
		return 0;

	uint32_t columns = piece_columns(&game->rules, partner->piece);

	if (abs(partner->piece.y - hand->piece.y) >= ROWS_TO_PASS)
		return columns;
	return partner->piece.x > hand->piece.x ? -(columns & -columns) : columns | (columns - 1);
}

static struct priorities choose_priorities(const struct skill *skill, const struct game *game,
					   const struct hand *hand, const struct pace *pace)
{
	const struct rules *rules = &game->rules;
	const struct ruleset *ruleset = ruleset_of(rules);
	struct priorities priorities = {
		.needs_slopes = ruleset->lock_resets == 0 &&
				pace->gravity * skill->press_ticks >= 4 * GRAVITY_ONE,
		.dig_cell = rules->goal.cell,
		.dig_worth = skill->depth * DIG_WORTH_PER_DEPTH,
		.partners_columns = partners_half(rules, hand),
	};

	if (skill->rewards && building_pays(rules, pace)) {
		priorities.spins = skill->spins && ruleset->spins && rules->ranking != RANK_BY_TIME;
		priorities.rewards = skill->rewards;
		if (priorities.needs_slopes)
			priorities.rewards = &rewards_instant_gravity;
		else if (skill->spins && !priorities.spins)
			priorities.rewards = &rewards_quads;
	}
	if (priorities.dig_cell == CELL_EMPTY && (skill->digs || rules->rise_ticks > 0))
		priorities.dig_cell = CELL_GARBAGE;
	return priorities;
}

struct search_goal skill_goal(int strength, const struct game *game, const struct hand *hand,
			      struct random *random)
{
	const struct rules *rules = &game->rules;
	const struct skill *skills = rules->versus ? rival_skills : solo_skills;
	const struct skill *skill = &skills[strength - 1];
	int think_ticks = skill->think_ticks + random_below(random, skill->think_ticks / 2 + 1) +
			  patience_ticks(game, partners_half(rules, hand));
	struct search_goal goal = {
		.pace = choose_pace(skill, game, hand, think_ticks),
		.depth = rules->hands > 1 ? min_int(skill->depth, SHARED_DEPTH_MAX) : skill->depth,
		.width = skill->width,
		.hold = skill->hold && rules->hold,
		.guess = skill->depth > 2 && rules->hands == 1,
		.noise = skill->noise,
		.blocked_columns = blocked_columns(game, hand),
		.random = { random_next(random) },
	};

	goal.priorities = choose_priorities(skill, game, hand, &goal.pace);
	/* The same slips would be far graver on a stack of garbage, or with a partner's coin. */
	if (goal.priorities.dig_cell != CELL_EMPTY || rules->hands > 1)
		goal.noise /= 6;
	goal.pace.spins = goal.priorities.spins;
	return goal;
}
