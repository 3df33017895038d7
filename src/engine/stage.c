#include "engine/stage.h"

#include <string.h>

#include "base/text.h"

const char *stage_goal_name(enum stage_goal goal)
{
	static const char *const names[] = { "lines", "dig", "survive", "rival" };

	return names[goal];
}

struct rules stage_rules(const struct rules *mode, const struct stage *stage)
{
	struct rules rules = *mode;

	rules.start_level = rules.start_level_min = rules.start_level_max = stage->level;
	rules.staged = false;
	rules.rise_ticks = stage->rise_ticks;
	rules.versus = stage->goal == STAGE_RIVAL;
	rules.goal = (struct goal){
		.lines = stage->goal == STAGE_LINES ? stage->amount : 0,
		.ticks = stage->goal == STAGE_SURVIVE ? SECONDS(stage->amount) : 0,
		.cell = stage->goal == STAGE_DIG ? CELL_MARKED : CELL_EMPTY,
	};
	rules.start.garbage_rows = stage->garbage_rows;
	rules.start.drawn_rows = stage->drawn_rows;
	for (int y = 0; y < STAGE_ROWS_MAX; y++)
		memcpy(rules.start.cells[y], stage->cells[y], STAGE_WIDTH);
	return rules;
}

int stage_marked_cells(const struct stage *stage)
{
	int count = 0;

	for (int y = 0; y < stage->drawn_rows; y++)
		for (int x = 0; x < STAGE_WIDTH; x++)
			count += stage->cells[y][x] == CELL_MARKED;
	return count;
}

static bool amount_fits_goal(const struct stage *stage)
{
	static const int most[STAGE_GOAL_COUNT] = {
		[STAGE_LINES] = STAGE_LINES_MAX,
		[STAGE_SURVIVE] = STAGE_SECONDS_MAX,
		[STAGE_RIVAL] = STAGE_RIVAL_MAX,
	};

	return stage->goal < STAGE_GOAL_COUNT && stage->amount <= most[stage->goal] &&
	       (stage->amount > 0 || stage->goal == STAGE_DIG);
}

static bool opening_is_known(const struct stage *stage)
{
	for (int i = 0; i < min_int(stage->opening_count, STAGE_OPENING_MAX); i++)
		if (stage->opening[i] >= TETROMINO_COUNT)
			return false;
	return stage->opening_count <= STAGE_OPENING_MAX;
}

bool stage_check(const struct stage *stage, struct cause *cause)
{
	struct rules rules;

	if (!memchr(stage->title, '\0', sizeof(stage->title)) || !text_is_clean(stage->title) ||
	    stage->world >= WORLD_COUNT || !amount_fits_goal(stage) || !opening_is_known(stage) ||
	    stage->par_seconds > STAGE_SECONDS_MAX || stage->punch > STAGE_PUNCH_MAX ||
	    stage->rival_rows > STAGE_ROWS_MAX)
		return cause_set(cause, "the stage holds a value that no stage can have");
	if (stage->drawn_rows + stage->garbage_rows > STAGE_ROWS_MAX)
		return cause_set(cause, "the board and its garbage are more than %d rows high",
				 STAGE_ROWS_MAX);
	if (stage->goal == STAGE_DIG && stage_marked_cells(stage) == 0)
		return cause_set(cause, "there is nothing to dig for; mark blocks with *");
	rules_from_ruleset(&rules, RULESET_MODERN, ruleset_version(RULESET_MODERN));
	COPY_TEXT(rules.name, "stage");
	rules = stage_rules(&rules, stage);
	return rules_check(&rules, cause);
}

bool stage_check_mode(const struct rules *mode, struct cause *cause)
{
	bool fits = mode->ruleset == RULESET_MODERN && mode->width == STAGE_WIDTH &&
		    mode->visible_rows >= STAGE_ROWS_MAX + PIECE_SIZE_MAX && mode->hands == 1 &&
		    !mode->versus && mode->ranking == RANK_BY_SCORE && mode->goal.lines == 0 &&
		    mode->goal.ticks == 0 && mode->piece_count == TETROMINO_COUNT;

	for (int type = 0; type < TETROMINO_COUNT && fits; type++)
		fits = mode->pieces[type].tetromino == type;
	return fits ||
	       cause_set(cause,
			 "stages bring their own goals, and need the usual width and pieces");
}
