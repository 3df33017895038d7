#include "engine/modern_score.h"

#include "base/util.h"

#define PERFECT_ATTACK 10

int modern_points(struct modern_clear clear)
{
	static const int base[][PIECE_SIZE_MAX + 1] = {
		[SPIN_NONE] = { 0, 100, 300, 500, 800, 1200 },
		[SPIN_MINI] = { 100, 200, 400 },
		[SPIN_FULL] = { 400, 800, 1200, 1600 },
	};
	static const int perfect[PIECE_SIZE_MAX + 1] = { 0, 800, 1200, 1800, 2000, 2000 };
	int points = base[clear.spin][clear.lines];

	if (clear.lines == 0)
		return points;
	if (clear.back_to_back)
		points += points / 2;
	if (clear.perfect)
		points += clear.back_to_back && clear.lines >= 4 ? 3200 : perfect[clear.lines];
	return points + 50 * clear.combo;
}

int modern_attack(struct modern_clear clear)
{
	static const int base[][PIECE_SIZE_MAX + 1] = {
		[SPIN_NONE] = { 0, 0, 1, 2, 4, 5 },
		[SPIN_MINI] = { 0, 0, 1 },
		[SPIN_FULL] = { 0, 2, 4, 6 },
	};
	static const int combos[] = { 0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5 };

	if (clear.lines == 0)
		return 0;
	if (clear.perfect)
		return PERFECT_ATTACK;
	return base[clear.spin][clear.lines] + clear.back_to_back +
	       combos[min_int(clear.combo, ARRAY_LENGTH(combos) - 1)];
}
