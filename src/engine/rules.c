/* Building and checking an owner's rules. */
#include "engine/rules.h"

#include <string.h>

#include "base/text.h"
#include "engine/piece_type.h"
#include "engine/stage.h"

static bool check_text(const char *what, const char *text, size_t size, struct cause *cause)
{
	if (strnlen(text, size) == size)
		return cause_set(cause, "%s is longer than %zu bytes", what, size - 1);
	if (!text_is_clean(text))
		return cause_set(cause, "%s holds a control character or is not UTF-8", what);
	return true;
}

static bool check_name(const char *what, const char *name, size_t size, struct cause *cause)
{
	if (name[0] == '\0')
		return cause_set(cause, "%s is empty", what);
	return check_text(what, name, size, cause);
}

static bool check_range(const char *what, int value, int low, int high, struct cause *cause)
{
	if (value >= low && value <= high)
		return true;
	if (low == high)
		return cause_set(cause, "%s is %d, but these rules allow only %d", what, value,
				 low);
	return cause_set(cause, "%s is %d, but must be from %d to %d", what, value, low, high);
}

void rules_set_board(struct rules *rules, int width, int visible_rows)
{
	rules->width = width;
	rules->visible_rows = visible_rows;
	rules->height =
		clamp_int(visible_rows, 0, BOARD_VISIBLE_MAX) + ruleset_of(rules)->hidden_rows;
}

void rules_clear_pieces(struct rules *rules)
{
	rules->piece_count = 0;
	memset(rules->pieces, 0, sizeof(rules->pieces));
}

int rules_find_piece(const struct rules *rules, const char *name)
{
	for (int type = 0; type < rules->piece_count; type++)
		if (strcmp(rules->pieces[type].name, name) == 0)
			return type;
	return PIECE_NONE;
}

/* Whether `type` may stand at `index` in the set. */
static bool check_place(const struct rules *rules, const struct piece_type *type, int index,
			struct cause *cause)
{
	int same_name = rules_find_piece(rules, type->name);
	int width = shape_width(&type->shapes[0]);

	if (index >= PIECE_TYPES_MAX)
		return cause_set(cause, "there are more than %d pieces", PIECE_TYPES_MAX);
	if (same_name != PIECE_NONE && same_name < index)
		return cause_set(cause, "there are two pieces named %s", type->name);
	if (width * rules->hands > rules->width)
		return cause_set(cause, "piece %s is %d wide, wider than %sthe board (%d)",
				 type->name, width, rules->hands > 1 ? "half " : "", rules->width);
	return true;
}

static bool append_piece(struct rules *rules, const struct piece_type *type, struct cause *cause)
{
	if (!check_place(rules, type, rules->piece_count, cause))
		return false;
	rules->pieces[rules->piece_count++] = *type;
	return true;
}

bool rules_add_piece(struct rules *rules, const char *name, int colour, const struct bitmap *bitmap,
		     struct cause *cause)
{
	struct piece_type type;

	if (!check_name("the piece's name", name, PIECE_NAME_SIZE, cause))
		return false;
	if (colour >= COLOUR_COUNT)
		return cause_set(cause, "piece %s has an unknown colour", name);
	if (!piece_type_from_bitmap(&type, ruleset_of(rules), bitmap))
		return cause_set(cause, "piece %s is empty", name);
	COPY_TEXT(type.name, name);
	type.colour = colour >= 0 ? colour : rules->piece_count % COLOUR_GREY;
	return append_piece(rules, &type, cause);
}

bool rules_add_tetromino(struct rules *rules, enum tetromino tetromino, struct cause *cause)
{
	if ((unsigned)tetromino >= TETROMINO_COUNT)
		return cause_set(cause, "there is no such tetromino");

	struct piece_type type = piece_type_of_tetromino(ruleset_of(rules), tetromino);

	return append_piece(rules, &type, cause);
}

/* A replay stores only a piece's source, so the states must be those that the source gives. */
static bool piece_is_intact(const struct ruleset *ruleset, const struct piece_type *type)
{
	struct piece_type built;
	struct bitmap bitmap;

	memcpy(bitmap.rows, type->shapes[0].rows, sizeof(bitmap.rows));
	if (!type->drawn && type->tetromino < TETROMINO_COUNT)
		built = piece_type_of_tetromino(ruleset, type->tetromino);
	else if (!type->drawn || !piece_type_from_bitmap(&built, ruleset, &bitmap))
		return false;
	if (!type->drawn && strcmp(type->name, built.name) != 0)
		return false;
	return type->colour < COLOUR_COUNT && type->tetromino == built.tetromino &&
	       type->box == built.box &&
	       memcmp(type->shapes, built.shapes, sizeof(built.shapes)) == 0;
}

static bool check_pieces(const struct rules *rules, const struct ruleset *ruleset,
			 struct cause *cause)
{
	if (rules->piece_count == 0)
		return cause_set(cause, "there are no pieces");
	if (!check_range("the number of pieces", rules->piece_count, 1, PIECE_TYPES_MAX, cause))
		return false;
	for (int i = 0; i < rules->piece_count; i++) {
		const struct piece_type *type = &rules->pieces[i];

		if (!check_name("a piece's name", type->name, PIECE_NAME_SIZE, cause))
			return false;
		if (!piece_is_intact(ruleset, type))
			return cause_set(cause, "piece %s does not belong to this ruleset",
					 type->name);
		if (!check_place(rules, type, i, cause))
			return false;
	}
	return true;
}

static bool check_board(const struct rules *rules, const struct ruleset *ruleset,
			struct cause *cause)
{
	if (!check_range("the width", rules->width, BOARD_WIDTH_MIN, BOARD_WIDTH_MAX, cause) ||
	    !check_range("the height", rules->visible_rows, BOARD_VISIBLE_MIN, BOARD_VISIBLE_MAX,
			 cause))
		return false;
	if (rules->height != rules->visible_rows + ruleset->hidden_rows ||
	    rules->danger_rows != ruleset->danger_rows)
		return cause_set(cause, "the top of the board is not that of the ruleset");
	return true;
}

static bool check_handling(const struct rules *rules, const struct ruleset *ruleset,
			   struct cause *cause)
{
	bool free = ruleset->handling_adjustable;

	if (rules->hard_drop != ruleset->hard_drop || rules->up_turns != ruleset->up_turns ||
	    rules->handling_adjustable != free)
		return cause_set(cause, "the buttons are not those of the ruleset");
	return check_range("DAS", rules->das, free ? DAS_MIN : ruleset->das,
			   free ? DAS_MAX : ruleset->das, cause) &&
	       check_range("ARR", rules->arr, free ? ARR_MIN : ruleset->arr,
			   free ? ARR_MAX : ruleset->arr, cause);
}

static bool check_levels(const struct rules *rules, const struct ruleset *ruleset,
			 struct cause *cause)
{
	return check_range("the lowest start level", rules->start_level_min,
			   ruleset->start_level_min, ruleset->start_level_max, cause) &&
	       check_range("the highest start level", rules->start_level_max,
			   rules->start_level_min, ruleset->start_level_max, cause) &&
	       check_range("the start level", rules->start_level, rules->start_level_min,
			   rules->start_level_max, cause);
}

static bool is_start_cell(uint8_t cell)
{
	return cell == CELL_EMPTY || cell == CELL_MARKED || cell == CELL_GARBAGE ||
	       (cell >= CELL_COLOURED && cell < CELL_COLOURED + COLOUR_COUNT);
}

static bool check_start(const struct rules *rules, struct cause *cause)
{
	const struct start_board *start = &rules->start;
	int room = rules->visible_rows - PIECE_SIZE_MAX;
	bool has_goal = rules->goal.cell == CELL_GARBAGE && start->garbage_rows > 0;

	if (!check_range("the number of garbage rows", start->garbage_rows, 0, room, cause) ||
	    !check_range("the number of drawn rows", start->drawn_rows, 0,
			 room - start->garbage_rows, cause))
		return false;
	for (int y = 0; y < start->drawn_rows; y++) {
		if (!memchr(start->cells[y], CELL_EMPTY, (size_t)rules->width))
			return cause_set(cause, "drawn row %d from the floor is already full",
					 y + 1);
		for (int x = 0; x < rules->width; x++) {
			if (!is_start_cell(start->cells[y][x]))
				return cause_set(cause,
						 "drawn row %d from the floor has an unknown cell",
						 y + 1);
			has_goal |= start->cells[y][x] == rules->goal.cell;
		}
	}
	if (rules->goal.cell != CELL_EMPTY && (rules->goal.cell < CELL_MARKED || !has_goal))
		return cause_set(cause,
				 "the goal needs marked cells or garbage on the starting board");
	return check_range("the ticks between rising rows", rules->rise_ticks, 0, RISE_TICKS_MAX,
			   cause);
}

static bool check_goal(const struct rules *rules, struct cause *cause)
{
	bool has_finish = rules->goal.lines != 0 || rules->goal.cell != CELL_EMPTY;

	if (!check_range("the goal in lines", rules->goal.lines, 0, GOAL_LINES_MAX, cause) ||
	    !check_range("the time limit in ticks", rules->goal.ticks, 0, GOAL_TICKS_MAX, cause))
		return false;
	if ((unsigned)rules->ranking >= RANKING_COUNT)
		return cause_set(cause, "the ranking is unknown");
	if (rules->ranking == RANK_BY_TIME && (!has_finish || rules->goal.ticks != 0))
		return cause_set(cause, "ranking by time needs a goal in lines and no time limit");
	if (rules->ranking == RANK_BY_GRADE && !rules->graded)
		return cause_set(cause, "ranking by grade needs a ruleset that awards grades");
	if (rules->versus && !ruleset_of(rules)->attacks)
		return cause_set(cause, "versus needs the modern ruleset");
	if (rules->versus && (has_finish || rules->goal.ticks != 0))
		return cause_set(cause, "versus cannot have a goal in lines or a time limit");
	return true;
}

static bool check_rivals(const struct rules *rules, struct cause *cause)
{
	int most = rules->versus ? STAGE_RIVAL_MAX : 0;

	return check_range("a rival", rules->rival[0], 0, most, cause) &&
	       check_range("a rival", rules->rival[1], 0, most, cause);
}

static bool check_handicap(const struct rules *rules, struct cause *cause)
{
	if (!rules->versus && rules_have_handicap(rules))
		return cause_set(cause, "only versus can have a handicap");
	return check_range("a handicap", rules->handicap[0], HANDICAP_MIN, HANDICAP_MAX, cause) &&
	       check_range("a handicap", rules->handicap[1], HANDICAP_MIN, HANDICAP_MAX, cause);
}

bool rules_check(const struct rules *rules, struct cause *cause)
{
	if ((unsigned)rules->ruleset >= RULESET_COUNT)
		return cause_set(cause, "the ruleset is unknown");

	const struct ruleset *ruleset = ruleset_of(rules);

	if (!ruleset)
		return cause_set(cause, "the %s ruleset has no version %d",
				 ruleset_name(rules->ruleset), rules->version);
	return check_name("the mode's name", rules->name, sizeof(rules->name), cause) &&
	       check_text("the title", rules->title, sizeof(rules->title), cause) &&
	       check_text("the blurb", rules->blurb, sizeof(rules->blurb), cause) &&
	       check_range("the number of players in a well", rules->hands, 1,
			   rules->versus ? 1 : HANDS_MAX, cause) &&
	       check_board(rules, ruleset, cause) &&
	       check_range("the number of previews", rules->previews, 0, PREVIEWS_MAX, cause) &&
	       check_range("the speed", rules->speed, SPEED_MIN, SPEED_MAX, cause) &&
	       check_handling(rules, ruleset, cause) && check_levels(rules, ruleset, cause) &&
	       check_start(rules, cause) && check_goal(rules, cause) &&
	       check_handicap(rules, cause) && check_rivals(rules, cause) &&
	       check_pieces(rules, ruleset, cause) &&
	       (!rules->staged || stage_check_mode(rules, cause));
}

int64_t ranking_key(enum ranking ranking, int score, int grade, int level, int ticks)
{
	if (ranking == RANK_BY_GRADE)
		return ((int64_t)grade << 48) + ((int64_t)level << 32) - ticks;
	return ranking == RANK_BY_TIME ? -ticks : score;
}
