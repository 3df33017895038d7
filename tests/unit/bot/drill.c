#include "unit/bot/drill.h"

#include "engine/garbage.h"
#include "unit/engine/kit.h"

static void count_event(struct drill_tally *tally, const struct game *game,
			const struct game_event *event)
{
	if (event->type == EVENT_GARBAGE_SENT || event->type == EVENT_GARBAGE_CANCELED)
		tally->rows += event->amount;
	if (event->type == EVENT_LOCK)
		tally->heights += field_stack_height(&game->board.field);
	tally->holds += event->type == EVENT_HOLD;
	if (event->type != EVENT_CLEAR)
		return;
	tally->combo_clears += event->combo >= 2;
	if (event->spin != SPIN_NONE)
		tally->spins++;
	else
		tally->clears[event->amount]++;
}

void drill_play(struct drill_tally *tally, struct drill drill, uint64_t seed)
{
	static struct match match;
	static struct bot bot;
	struct rules rules = kit_rules("versus");
	struct game *game = &match.wells[0];
	struct random random = { ~seed };
	struct tick_input input;

	match_start(&match, &rules, seed);
	bot_start(&bot, drill.strength, seed);
	while (game->phase != GAME_OVER && game->ticks < drill.ticks) {
		bot_tick(&bot, &match, 0, &input);
		game_tick(game, &input);
		for (int i = 0; i < game->event_count; i++)
			count_event(tally, game, &game->events[i]);
		/* An attack is two and a half rows on average. */
		if (random_below(&random, SECONDS(150)) < drill.incoming)
			garbage_receive(game, 1 + random_below(&random, 4));
	}
	tally->ticks += game->ticks;
	tally->pieces += game->pieces;
	tally->losses += game->phase == GAME_OVER;
}

int drill_clears(const struct drill_tally *tally)
{
	int clears = tally->spins;

	for (size_t lines = 1; lines < ARRAY_LENGTH(tally->clears); lines++)
		clears += tally->clears[lines];
	return clears;
}
