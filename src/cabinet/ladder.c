#include "cabinet/ladder.h"

#define HARD_FIRST_RIVAL 3
#define EASY_HANDICAP (-2)

static int lone_player(const struct open_game *open)
{
	return open_game_seats(open, 0) ? 0 : 1;
}

int ladder_first(const struct settings *settings)
{
	return settings->game.difficulty == DIFFICULTY_HARD ? HARD_FIRST_RIVAL : 1;
}

int ladder_strength(const struct settings *settings, const struct open_game *open,
		    const struct rules *rules)
{
	if (!rules->versus || (open_game_seats(open, 0) && open_game_seats(open, 1)))
		return 0;
	return max_int(open->rung[lone_player(open)], ladder_first(settings));
}

void ladder_note_place(struct open_game *open, const struct match *match)
{
	int player = lone_player(open);

	if (match->rules.versus && open->bot_strength > 0)
		open->rung[player] =
			min_int(open->bot_strength + (match->winner == player), RIVAL_COUNT);
}

int ladder_handicap(const struct settings *settings)
{
	return settings->game.difficulty == DIFFICULTY_EASY ? EASY_HANDICAP : 0;
}
