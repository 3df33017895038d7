#include "engine/deal.h"

#include <string.h>

#include "base/util.h"

#define HISTORY_TRIES 4
#define REGISTER_SEED 0x8988
#define REGISTER_PERIOD 32767

void dealer_start(struct dealer *dealer, uint64_t seed)
{
	*dealer = (struct dealer){ .random = { seed } };
	memset(dealer->history, PIECE_NONE, sizeof(dealer->history));
}

static int draw(struct dealer *dealer, int count)
{
	return random_below(&dealer->random, count);
}

static int remember(struct dealer *dealer, int type)
{
	memmove(dealer->history + 1, dealer->history, DEAL_HISTORY - 1);
	dealer->history[0] = (int8_t)type;
	dealer->dealt++;
	return type;
}

int deal_uniform(struct dealer *dealer, const struct game *game)
{
	return remember(dealer, draw(dealer, game->rules.piece_count));
}

int deal_no_repeat(struct dealer *dealer, const struct game *game)
{
	int last = (int)dealer->history[0];

	if (last == PIECE_NONE || game->rules.piece_count == 1)
		return deal_uniform(dealer, game);

	int type = draw(dealer, game->rules.piece_count - 1);

	return remember(dealer, type + (type >= last));
}

int deal_bag(struct dealer *dealer, const struct game *game)
{
	if (dealer->bag_left == 0)
		for (; dealer->bag_left < game->rules.piece_count; dealer->bag_left++)
			dealer->bag[dealer->bag_left] = (int8_t)dealer->bag_left;

	int slot = draw(dealer, dealer->bag_left);
	int type = (int)dealer->bag[slot];

	dealer->bag[slot] = dealer->bag[--dealer->bag_left];
	return remember(dealer, type);
}

void deal_history_start(struct dealer *dealer, const struct game *game, UNUSED uint64_t seed)
{
	for (int type = 0; type < game->rules.piece_count; type++)
		if (game->rules.pieces[type].tetromino == TETROMINO_Z)
			memset(dealer->history, type, sizeof(dealer->history));
}

/* S, Z and O would force an overhang on an empty floor. */
static int deal_opening(struct dealer *dealer, const struct game *game)
{
	int openers[PIECE_TYPES_MAX] = { 0 };
	int count = 0;

	for (int type = 0; type < game->rules.piece_count; type++) {
		int tetromino = game->rules.pieces[type].tetromino;

		if (tetromino != TETROMINO_S && tetromino != TETROMINO_Z &&
		    tetromino != TETROMINO_O)
			openers[count++] = type;
	}
	return count > 0 ? remember(dealer, openers[draw(dealer, count)])
			 : deal_uniform(dealer, game);
}

int deal_history(struct dealer *dealer, const struct game *game)
{
	int type = 0;

	if (dealer->dealt == 0)
		return deal_opening(dealer, game);
	for (int i = 0; i < HISTORY_TRIES; i++) {
		type = draw(dealer, game->rules.piece_count);
		if (!memchr(dealer->history, type, DEAL_HISTORY))
			break;
	}
	return remember(dealer, type);
}

void deal_register_shift(struct dealer *dealer)
{
	unsigned bits = dealer->shift_register;

	dealer->shift_register = (uint16_t)(bits >> 1 | ((bits >> 1 ^ bits >> 9) & 1) << 15);
}

/* The seed stands for the frames that passed before the game began. */
void deal_register_start(struct dealer *dealer, UNUSED const struct game *game, uint64_t seed)
{
	dealer->shift_register = REGISTER_SEED;
	for (uint64_t frames = seed % REGISTER_PERIOD; frames > 0; frames--)
		deal_register_shift(dealer);
}

static bool has_the_seven(const struct rules *rules)
{
	for (int type = 0; type < rules->piece_count; type++)
		if (rules->pieces[type].tetromino != type)
			return false;
	return rules->piece_count == TETROMINO_COUNT;
}

/* The same odds for an owner's set, whose size the register's arithmetic does not suit. */
static int deal_second_chance(struct dealer *dealer, const struct game *game)
{
	int count = game->rules.piece_count;
	int type = draw(dealer, count + 1);

	if (type == count || type == dealer->history[0])
		return deal_uniform(dealer, game);
	return remember(dealer, type);
}

int deal_register(struct dealer *dealer, const struct game *game)
{
	static const int order[TETROMINO_COUNT] = {
		TETROMINO_T, TETROMINO_J, TETROMINO_Z, TETROMINO_O,
		TETROMINO_S, TETROMINO_L, TETROMINO_I,
	};
	static const unsigned ids[TETROMINO_COUNT] = {
		[TETROMINO_T] = 2,  [TETROMINO_J] = 7,  [TETROMINO_Z] = 8,  [TETROMINO_O] = 10,
		[TETROMINO_S] = 11, [TETROMINO_L] = 14, [TETROMINO_I] = 18,
	};
	int last = (int)dealer->history[0];

	if (!has_the_seven(&game->rules))
		return deal_second_chance(dealer, game);
	if (game->rules.fixed_deal)
		dealer->shift_register = (uint16_t)draw(dealer, UINT16_MAX + 1);
	/* No frame passes between the pieces that fill the queue at the start. */
	if (game->ticks == 0 && dealer->dealt > 0)
		deal_register_shift(dealer);

	unsigned index = ((dealer->shift_register >> 8) + dealer->dealt + 1) % 8;

	if (index == TETROMINO_COUNT || order[index] == last) {
		deal_register_shift(dealer);
		index = (dealer->shift_register >> 8) % 8 + (last == PIECE_NONE ? 0 : ids[last]);
		index %= TETROMINO_COUNT;
	}
	return remember(dealer, order[index]);
}
