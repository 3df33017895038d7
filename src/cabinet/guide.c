#include "cabinet/guide.h"

#include "cabinet/presentation.h"

#define GOOD_LINES_A_MINUTE 25
#define GOOD_LINES 80 /* before the speed ends a game */
#define FAST_SPEED 150
#define USUAL_WIDTH 10

int guide_lines(const struct rules *rules)
{
	int lines = GOOD_LINES;

	if (rules->goal.lines > 0)
		lines = min_int(lines, rules->goal.lines);
	if (rules->goal.cell)
		lines = min_int(lines, 3 * (rules->start.garbage_rows + rules->start.drawn_rows));
	if (rules->goal.ticks > 0)
		lines = min_int(lines, rules->goal.ticks * GOOD_LINES_A_MINUTE / SECONDS(60));
	return max_int(lines, 1);
}

static int difficulty_of(const struct rules *rules)
{
	bool odd_pieces = rules->piece_count > TETROMINO_COUNT;
	bool fast = rules->speed >= FAST_SPEED || rules->start_level >= 10;

	return min_int(standard_of(rules)->difficulty + odd_pieces + fast +
			       (rules->width < USUAL_WIDTH),
		       DIFFICULTY_MARKS);
}

struct mode_guide guide_of(const struct rules *rules, bool own)
{
	struct mode_guide guide;

	if (!own && presentation_guide(rules->name, &guide))
		return guide;

	bool is_long = rules->goal.lines > GOOD_LINES || rules->goal.ticks > SECONDS(8 * 60);
	bool is_short = guide_lines(rules) <= 2 * GOOD_LINES_A_MINUTE;

	return (struct mode_guide){
		GROUP_HOUSE, EMBLEM_HOUSE, difficulty_of(rules), is_short ? 1 : 2 + is_long,
		true,        INT32_MAX
	};
}
