#include "cabinet/stage_play.h"

_Static_assert(STAGE_RIVAL_MAX == BOT_STRENGTH_MAX, "a stage may name any strength");

void stage_tick_rival(struct bot *bot, const struct match *match, struct tick_input *input)
{
	int strength = match_rival(match);

	if (strength == 0)
		return;
	if (bot->strength != strength ||
	    (match->phase == MATCH_PLAYING && match->wells[1].ticks == 0))
		bot_start(bot, strength, match_stage_seed(match, match->round));
	bot_tick(bot, match, 1, input);
}

void stage_cue(const struct match *match, struct effects *effects)
{
	static const enum cue openings[] = {
		[MATCH_STAGE_CARD] = CUE_STAGE_START,
		[MATCH_PLAYING] = CUE_GO,
		[MATCH_TALLY] = CUE_STAGE_CLEAR,
		[MATCH_ENDING] = CUE_ENDING,
	};

	if (!match_stage(match) || match_is_over(match))
		return;
	if (match->phase_ticks == 0)
		effects_cue(effects, openings[match->phase]);
	if (match->phase_ticks > TALLY_FIRST_TICK && stage_bonus_unshown(match) > 0)
		effects_cue(effects, CUE_TALLY);
	if (match->phase == MATCH_PLAYING && match_stage_overtime(match) == 0)
		effects_cue(effects, CUE_LAST_MINUTE);
}

int stage_bonus_count(const struct match *match)
{
	return match->run.bonuses[BONUS_ONE_COIN] > 0 ? BONUS_COUNT : BONUS_ONE_COIN;
}

int stage_stars(const struct match *match)
{
	const struct game *game = &match->wells[0];

	return 1 + (match->run.bonuses[BONUS_TIME] > 0) +
	       (field_stack_height(&game->board.field) <= game->rules.visible_rows / 3);
}

int stage_bonus_shown(const struct match *match, enum stage_bonus bonus)
{
	const int *bonuses = match->run.bonuses;
	int count = stage_bonus_count(match);
	int length = (TALLY_LAST_TICK - TALLY_FIRST_TICK) / count;
	int age = match->phase_ticks - TALLY_FIRST_TICK - (int)bonus * length;

	if (age < 0 || (int)bonus >= count)
		return -1;
	return bonuses[bonus] * min_int(age, length) / length;
}

int stage_bonus_unshown(const struct match *match)
{
	int points = 0;

	for (int bonus = 0; bonus < BONUS_COUNT && match->phase == MATCH_TALLY; bonus++)
		points += match->run.bonuses[bonus] - max_int(stage_bonus_shown(match, bonus), 0);
	return points;
}

/* Before the first page and after the last, the ending stays in the last stage's world. */
static enum world world_of_page(const struct stage_set *set, int page)
{
	int index = page * ENDING_PAGE_STAGES;

	return set->stages[page >= 0 && index < set->count ? index : set->count - 1].world;
}

struct ending ending_of(const struct match *match)
{
	const struct stage_set *set = &match->run.set;
	int pages = (set->count + ENDING_PAGE_STAGES - 1) / ENDING_PAGE_STAGES;
	int length = min_int(ENDING_TOUR_TICKS / pages, SECONDS(4));
	int age = match->phase_ticks - ENDING_LAUNCH_TICKS;
	int page = age < 0 ? -1 : min_int(age / length, pages);
	int first = page * ENDING_PAGE_STAGES;

	return (struct ending){
		.part = page < 0       ? ENDING_LAUNCH
			: page < pages ? ENDING_TOUR
				       : ENDING_AWARD,
		.age = page < 0 ? match->phase_ticks : age - page * length,
		.length = length,
		.first_stage = first,
		.stage_count = min_int(set->count - first, ENDING_PAGE_STAGES),
		.world = world_of_page(set, page),
		.next_world = world_of_page(set, page + 1),
	};
}
