#include "unit/bot/bout.h"

#include "unit/engine/kit.h"

#define BEGINNER_LOOK_TICKS 75
#define BEGINNER_PRESS_TICKS 20
#define BEGINNER_SLIP_ODDS 8

static int beginner_dislike(const struct game *game, struct piece piece)
{
	const struct field *field = &game->board.field;
	struct cell cells[PIECE_CELLS_MAX];
	int dislike = 0;

	piece.y -= piece_fall_distance(&game->rules, field, piece, BOARD_ROWS_MAX);
	for (int i = piece_cells(&game->rules, piece, cells) - 1; i >= 0; i--) {
		bool lowest_of_column = i == 0 || cells[i - 1].x != cells[i].x;

		dislike += cells[i].y;
		dislike +=
			8 * (lowest_of_column && !field_filled(field, cells[i].x, cells[i].y - 1));
	}
	return dislike;
}

static void beginner_look(struct beginner *beginner, const struct game *game, struct piece entered)
{
	int least = INT32_MAX;

	for (int turns = 0; turns < ROTATION_COUNT; turns++) {
		for (int shifts = -game->rules.width; shifts <= game->rules.width; shifts++) {
			struct piece piece = piece_moved(piece_turned(entered, turns), shifts, 0);

			if (!piece_fits(&game->rules, &game->board.field, piece))
				continue;

			int dislike =
				beginner_dislike(game, piece) + random_below(&beginner->random, 3);

			if (dislike < least) {
				least = dislike;
				beginner->turns = turns;
				beginner->shifts = shifts;
			}
		}
	}
	if (random_below(&beginner->random, BEGINNER_SLIP_ODDS) == 0)
		beginner->shifts += random_below(&beginner->random, 2) * 2 - 1;
	beginner->wait_ticks = BEGINNER_LOOK_TICKS;
}

static const char *beginner_tick(struct beginner *beginner, const struct match *match, int player)
{
	const struct game *game = match_well(match, player);
	const struct hand *hand = match_hand(match, player);

	if (match->phase != MATCH_PLAYING || !hand_can_move(game, hand))
		return "";
	if (beginner->round != match->round || beginner->dealt != hand->dealer.dealt) {
		beginner->round = match->round;
		beginner->dealt = hand->dealer.dealt;
		beginner_look(beginner, game, hand->piece);
	}
	if (--beginner->wait_ticks > 0)
		return "";
	beginner->wait_ticks = BEGINNER_PRESS_TICKS;
	if (beginner->turns-- > 0)
		return "cw";
	if (beginner->shifts == 0)
		return "drop";

	bool leftwards = beginner->shifts < 0;

	beginner->shifts += leftwards ? 1 : -1;
	return leftwards ? "left" : "right";
}

void bout_start(struct bout *bout, const struct rules *rules, uint64_t seed, int first, int second)
{
	*bout = (struct bout){ .strengths = { first, second } };
	match_start(&bout->match, rules, seed);
	for (int well = 0; well < MATCH_WELLS_MAX; well++) {
		bot_start(&bout->bots[well], bout->strengths[well], seed * 2 + well);
		bout->beginners[well].random.state = ~seed;
	}
}

void bout_start_stages(struct bout *bout, const struct stage_set *set, int first, uint64_t seed,
		       int strength)
{
	struct rules rules = kit_rules("arcade");

	bout_start(bout, &rules, seed, strength, 1);
	match_begin_stages(&bout->match, set, first);
}

void bout_choose(struct bout *bout)
{
	const struct match *match = &bout->match;

	if (match_rival(match) > 0 && match->wells[1].ticks == 0)
		bot_start(&bout->bots[1], match_rival(match), match->seed + (uint64_t)match->ticks);
	for (int well = 0; well < match->player_count; well++) {
		if (bout->strengths[well] == BOUT_BEGINNER)
			bout->inputs[well] =
				kit_input(beginner_tick(&bout->beginners[well], match, well));
		else
			bot_tick(&bout->bots[well], match, well, &bout->inputs[well]);
	}
}

void bout_play(struct bout *bout, int ticks)
{
	while (!match_is_over(&bout->match) && bout->match.ticks < ticks) {
		bout_choose(bout);
		match_tick(&bout->match, bout->inputs);
	}
}

int bout_wins(int first, int second, int matches)
{
	struct rules rules = kit_rules("versus");
	struct bout bout;
	int wins = 0;

	for (int seed = 0; seed < matches; seed++) {
		int side = seed % 2;

		bout_start(&bout, &rules, seed, side ? second : first, side ? first : second);
		bout_play(&bout, INT32_MAX);
		wins += bout.match.winner == side;
	}
	return wins;
}
