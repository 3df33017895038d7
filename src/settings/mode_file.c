#include "settings/mode_file.h"

#include <ctype.h>
#include <string.h>

#include "base/conf.h"
#include "base/scan.h"
#include "base/spelling.h"
#include "settings/type.h"

const char *const ranking_names[RANKING_COUNT + 1] = {
	[RANK_BY_SCORE] = "score",
	[RANK_BY_TIME] = "time",
	[RANK_BY_GRADE] = "grade",
};

enum mode_key {
	MODE_KEY_BASE,
	MODE_KEY_TITLE,
	MODE_KEY_DESCRIPTION,
	MODE_KEY_WIDTH,
	MODE_KEY_HEIGHT,
	MODE_KEY_SPEED,
	MODE_KEY_PREVIEWS,
	MODE_KEY_GOAL_LINES,
	MODE_KEY_GOAL_SECONDS,
	MODE_KEY_HOLD,
	MODE_KEY_GHOST,
	MODE_KEY_TETROMINOES,
	MODE_KEY_PLAYERS,
	MODE_KEY_GARBAGE_ROWS,
	MODE_KEY_GOAL_GARBAGE,
	MODE_KEY_RISE_SECONDS,
	MODE_KEY_RANK_BY,
	MODE_KEY_COUNT,
};

static const char *const key_names[MODE_KEY_COUNT + 1] = {
	"base",     "title",        "description",  "width",        "height",  "speed",
	"previews", "goal_lines",   "goal_seconds", "hold",         "ghost",   "tetrominoes",
	"players",  "garbage_rows", "goal_garbage", "rise_seconds", "rank_by",
};

static const struct {
	int minimum, maximum;
	const char *unit;
} ranges[MODE_KEY_COUNT] = {
	[MODE_KEY_WIDTH] = { BOARD_WIDTH_MIN, BOARD_WIDTH_MAX },
	[MODE_KEY_HEIGHT] = { BOARD_VISIBLE_MIN, BOARD_VISIBLE_MAX },
	[MODE_KEY_SPEED] = { SPEED_MIN, SPEED_MAX, "%" },
	[MODE_KEY_PREVIEWS] = { 0, PREVIEWS_MAX },
	[MODE_KEY_GOAL_LINES] = { 0, GOAL_LINES_MAX },
	[MODE_KEY_GOAL_SECONDS] = { 0, GOAL_TICKS_MAX / TICKS_PER_SECOND, "s" },
	[MODE_KEY_PLAYERS] = { 1, HANDS_MAX },
	[MODE_KEY_GARBAGE_ROWS] = { 0, START_ROWS_MAX },
	[MODE_KEY_RISE_SECONDS] = { 0, RISE_TICKS_MAX / TICKS_PER_SECOND, "s" },
};

static const char tetromino_letters[TETROMINO_COUNT + 1] = "IJLOSTZ";

/* One [piece] section: rows of X and dots, and a colour. */
struct drawing {
	int line; /* of its header */
	char name[PIECE_NAME_SIZE];
	int colour; /* negative if it is left to the engine */
	struct bitmap bitmap;
	int row_count;
	int indent;    /* of its first row */
	bool has_dots; /* so far */
};

/* Keys may come in any order, so the file is read whole before any of it is applied. */
struct mode_file {
	struct rules *rules;
	int lines[MODE_KEY_COUNT]; /* 0 for a key that is not given */
	int values[MODE_KEY_COUNT];
	char title[RULES_TITLE_SIZE], description[RULES_BLURB_SIZE];
	int drawing_count;
	struct drawing drawings[PIECE_TYPES_MAX];
};

/* A piece without a name is called by its place in the file, which `index` counts from 0. */
static bool drawing_start(struct drawing *drawing, const struct conf_line *header, int index,
			  struct cause *cause)
{
	*drawing = (struct drawing){ .line = header->number, .colour = -1 };
	if (strlen(header->title) >= sizeof(drawing->name))
		return cause_set(cause, "a piece's name has at most %zu bytes",
				 sizeof(drawing->name) - 1);
	if (header->title[0])
		COPY_TEXT(drawing->name, header->title);
	else
		snprintf(drawing->name, sizeof(drawing->name), "%d", index + 1);
	/* In capitals, so that retyping a name does not make another mode of it. */
	text_upper(drawing->name);
	return true;
}

static bool drawing_read_key(struct drawing *drawing, const struct conf_line *line,
			     struct cause *cause)
{
	static const char *const keys[] = { "colour", "color", NULL };
	const char *colours[COLOUR_COUNT + 1] = { NULL };
	const char *value = strcasecmp(line->value, "gray") == 0     ? "grey"
			    : strcasecmp(line->value, "yellow") == 0 ? "gold"
								     : line->value;

	if (spelling_find(line->key, keys, "key", cause) < 0)
		return false;
	for (int i = 0; i < COLOUR_COUNT; i++)
		colours[i] = colour_name(i);
	drawing->colour = spelling_find(value, colours, "colour", cause);
	return drawing->colour >= 0;
}

/* In a drawing without dots, a row that starts further in most likely means gaps. */
static bool check_indent(struct drawing *drawing, const struct conf_line *line, struct cause *cause)
{
	if (drawing->row_count == 0)
		drawing->indent = line->indent;
	drawing->has_dots |= line->text[strspn(line->text, "Xx")] != '\0';
	if (drawing->has_dots || line->indent == drawing->indent)
		return true;
	return cause_set(cause, "the rows of piece %s do not line up; draw each gap as a dot",
			 drawing->name);
}

static bool drawing_read_row(struct drawing *drawing, const struct conf_line *line,
			     struct cause *cause)
{
	static const char ellipsis[] = "…"; /* what some editors make of three dots */
	const char *row = line->text;
	unsigned cells = 0;
	int column = 0;

	for (const char *at = row; *at; at++) {
		if (strncmp(at, ellipsis, strlen(ellipsis)) == 0) {
			at += strlen(ellipsis) - 1;
			column += 3;
		} else if (*at == '.' || *at == 'X' || *at == 'x') {
			cells |= (unsigned)(*at != '.') << column++;
		} else {
			/* A space could be a gap or mere spacing, so it is not guessed at. */
			return cause_set(cause, "draw a row with X and dots alone, not \"%.40s\"",
					 row);
		}
		if (column > PIECE_SIZE_MAX)
			return cause_set(cause, "piece %s is more than %d cells wide",
					 drawing->name, PIECE_SIZE_MAX);
	}
	if (drawing->row_count == PIECE_SIZE_MAX)
		return cause_set(cause, "piece %s is more than %d rows high", drawing->name,
				 PIECE_SIZE_MAX);
	if (!check_indent(drawing, line, cause))
		return false;
	drawing->bitmap.rows[drawing->row_count++] = (uint8_t)cells;
	return true;
}

static struct drawing *open_drawing(struct mode_file *file, const struct conf_line *line)
{
	if (strcmp(line->section, "piece") != 0)
		return NULL;
	return &file->drawings[file->drawing_count - 1];
}

static bool read_section(void *data, const struct conf_line *line, struct cause *cause)
{
	static const char *const sections[] = { "mode", "piece", NULL };
	struct mode_file *file = data;

	if (spelling_find(line->section, sections, "section", cause) < 0)
		return false;
	if (strcmp(line->section, "mode") == 0)
		return true;
	if (file->drawing_count == PIECE_TYPES_MAX)
		return cause_set(cause, "a mode has at most %d pieces", PIECE_TYPES_MAX);
	if (!drawing_start(&file->drawings[file->drawing_count], line, file->drawing_count, cause))
		return false;
	file->drawing_count++;
	return true;
}

static bool read_base(struct rules *rules, const char *value, struct cause *cause)
{
	const char *bases[RULES_BASES_MAX + 1];

	rules_list_bases(bases);
	return spelling_find(value, bases, "ruleset", cause) >= 0 && rules_from_base(rules, value);
}

static bool read_tetrominoes(int *mask, const char *value, struct cause *cause)
{
	bool all;

	if (strcasecmp(value, "all") == 0 || strcasecmp(value, "none") == 0)
		value = strcasecmp(value, "all") == 0 ? "yes" : "no";
	if (parse_switch(value, &all, cause)) {
		*mask = all ? (1 << TETROMINO_COUNT) - 1 : 0;
		return true;
	}
	*mask = 0;
	for (const char *at = value; *at; at++) {
		const char *letter = strchr(tetromino_letters, toupper((unsigned char)*at));

		if (letter)
			*mask |= 1 << (letter - tetromino_letters);
		else if (!strchr(" ,;", *at))
			return cause_set(cause, "\"%.40s\" is not all, none, or letters out of %s",
					 value, tetromino_letters);
	}
	return true;
}

static bool read_value(struct mode_file *file, enum mode_key key, const struct conf_line *line,
		       struct cause *cause)
{
	bool on;

	switch (key) {
	case MODE_KEY_BASE:
		return read_base(file->rules, line->value, cause);
	case MODE_KEY_TITLE:
		return parse_text(line->text, file->title, sizeof(file->title), cause);
	case MODE_KEY_DESCRIPTION:
		return parse_text(line->text, file->description, sizeof(file->description), cause);
	case MODE_KEY_TETROMINOES:
		return read_tetrominoes(&file->values[key], line->list, cause);
	case MODE_KEY_RANK_BY:
		file->values[key] = spelling_find(line->value, ranking_names, "ranking", cause);
		return file->values[key] >= 0;
	case MODE_KEY_GOAL_GARBAGE:
	case MODE_KEY_HOLD:
	case MODE_KEY_GHOST:
		if (!parse_switch(line->value, &on, cause))
			return false;
		file->values[key] = on;
		return true;
	default:
		return parse_number(line->value, ranges[key].minimum, ranges[key].maximum,
				    ranges[key].unit, &file->values[key], cause);
	}
}

static bool read_key(void *data, const struct conf_line *line, struct cause *cause)
{
	struct mode_file *file = data;
	struct drawing *drawing = open_drawing(file, line);
	int key = spelling_find(line->key, key_names, "key", cause);

	if (drawing && key >= 0)
		return cause_set(cause, "%s belongs under [mode], not under a piece", line->key);
	if (drawing)
		return drawing_read_key(drawing, line, cause);
	if (key < 0)
		return false;
	file->lines[key] = line->number;
	if (!read_value(file, key, line, cause))
		return cause_set(cause, "%s: %s", line->key, cause->text);
	return true;
}

static bool read_bare(void *data, const struct conf_line *line, struct cause *cause)
{
	struct drawing *drawing = open_drawing(data, line);

	if (drawing)
		return drawing_read_row(drawing, line, cause);
	if (line->text[strspn(line->text, "Xx. ")] == '\0')
		cause_set(cause, "a drawing belongs under a header such as [piece A]");
	return false;
}

static int value_or(const struct mode_file *file, enum mode_key key, int otherwise)
{
	return file->lines[key] ? file->values[key] : otherwise;
}

static void apply_keys(const struct mode_file *file, const char *name, struct rules *rules)
{
	COPY_TEXT(rules->title, file->title[0] ? file->title : name);
	COPY_TEXT(rules->blurb, file->description);
	rules_set_board(rules, value_or(file, MODE_KEY_WIDTH, rules->width),
			value_or(file, MODE_KEY_HEIGHT, rules->visible_rows));
	rules->speed = value_or(file, MODE_KEY_SPEED, rules->speed);
	rules->previews = value_or(file, MODE_KEY_PREVIEWS, rules->previews);
	rules->hold = value_or(file, MODE_KEY_HOLD, rules->hold);
	rules->ghost = value_or(file, MODE_KEY_GHOST, rules->ghost);
	rules->hands = value_or(file, MODE_KEY_PLAYERS, rules->hands);
	rules->start.garbage_rows =
		value_or(file, MODE_KEY_GARBAGE_ROWS, rules->start.garbage_rows);
	rules->rise_ticks = SECONDS(value_or(file, MODE_KEY_RISE_SECONDS, 0));
}

/* The base's ranking holds for as long as it suits the goal. */
static void apply_goal(const struct mode_file *file, struct rules *rules)
{
	if (file->lines[MODE_KEY_GOAL_GARBAGE])
		rules->goal.cell = file->values[MODE_KEY_GOAL_GARBAGE] ? CELL_GARBAGE : CELL_EMPTY;
	rules->goal.lines = value_or(file, MODE_KEY_GOAL_LINES, rules->goal.lines);
	if (file->lines[MODE_KEY_GOAL_SECONDS])
		rules->goal.ticks = SECONDS(file->values[MODE_KEY_GOAL_SECONDS]);
	if (rules->ranking == RANK_BY_TIME && rules->goal.lines == 0 &&
	    rules->goal.cell == CELL_EMPTY)
		rules->ranking = RANK_BY_SCORE;
	if (rules->ranking == RANK_BY_GRADE &&
	    (rules->goal.lines || rules->goal.ticks || rules->goal.cell))
		rules->ranking = RANK_BY_SCORE;
	rules->ranking = value_or(file, MODE_KEY_RANK_BY, rules->ranking);
}

static int later_line(const struct mode_file *file, enum mode_key first, enum mode_key second)
{
	return max_int(file->lines[first], file->lines[second]);
}

/* The engine would refuse these too, but without the names of the keys. */
static void check_mixes(const struct mode_file *file, const struct rules *rules,
			struct problems *problems)
{
	int rows = rules->start.garbage_rows, room = rules->visible_rows - PIECE_SIZE_MAX;

	if (rows > room)
		problems_add(problems, later_line(file, MODE_KEY_GARBAGE_ROWS, MODE_KEY_HEIGHT),
			     "garbage_rows is %d, but a height of %d has room for only %d", rows,
			     rules->visible_rows, room);
	if (rows == 0 && rules->goal.cell == CELL_GARBAGE)
		problems_add(
			problems, later_line(file, MODE_KEY_GARBAGE_ROWS, MODE_KEY_GOAL_GARBAGE),
			"there is no garbage to clear; set garbage_rows, or goal_garbage = no");
	if (rules->hands > 1 && rules->versus)
		problems_add(problems, file->lines[MODE_KEY_PLAYERS],
			     "players = 2 shares one well, which versus cannot");
}

static void apply_pieces(const struct mode_file *file, struct rules *rules,
			 struct problems *problems)
{
	struct cause cause;

	if (file->drawing_count == 0 && !file->lines[MODE_KEY_TETROMINOES])
		return;
	rules_clear_pieces(rules);
	for (int i = 0; i < TETROMINO_COUNT; i++)
		if (file->values[MODE_KEY_TETROMINOES] & 1 << i &&
		    !rules_add_tetromino(rules, i, &cause))
			problems_add(problems, file->lines[MODE_KEY_TETROMINOES], "%s", cause.text);
	for (int i = 0; i < file->drawing_count; i++) {
		const struct drawing *drawing = &file->drawings[i];

		if (drawing->row_count == 0)
			problems_add(problems, drawing->line,
				     "piece %s is empty; draw it with X, since # starts a comment",
				     drawing->name);
		else if (!rules_add_piece(rules, drawing->name, drawing->colour, &drawing->bitmap,
					  &cause))
			problems_add(problems, drawing->line, "%s", cause.text);
	}
}

static bool apply_name(struct rules *rules, const char *name, struct cause *cause)
{
	char lower[RULES_NAME_SIZE + 1];

	COPY_TEXT(lower, name);
	text_lower(lower);
	if (!mode_name_check(lower, cause))
		return cause_set(cause, "%s; rename the file", cause->text);
	for (int i = 0; i < RULES_BUILTIN_COUNT; i++)
		if (strcmp(lower, rules_builtin_name(i)) == 0 && !rules_builtin_gives_way(i))
			return cause_set(cause, "\"%s\" is a built-in mode; rename the file",
					 lower);
	COPY_TEXT(rules->name, lower);
	return true;
}

/* The engine refuses only a mix of keys here, so report the line most likely at fault. */
static int line_to_blame(const struct mode_file *file)
{
	if (file->rules->piece_count == 0)
		return file->lines[MODE_KEY_TETROMINOES];
	if (file->rules->hands > 1 && file->rules->width < HANDS_MAX * BOARD_WIDTH_MIN)
		return later_line(file, MODE_KEY_PLAYERS, MODE_KEY_WIDTH);
	if (file->lines[MODE_KEY_RANK_BY])
		return file->lines[MODE_KEY_RANK_BY];
	return max_int(later_line(file, MODE_KEY_BASE, MODE_KEY_GOAL_GARBAGE),
		       later_line(file, MODE_KEY_GOAL_LINES, MODE_KEY_GOAL_SECONDS));
}

bool mode_file_parse(struct rules *rules, const char *name, const char *text, size_t size,
		     struct problems *problems)
{
	static const struct conf_handler handler = { read_section, read_key, read_bare };
	struct mode_file file = { .rules = rules };
	int before = problems_total(problems);
	struct cause cause;

	if (!conf_read(text, size, &handler, &file, problems))
		return false;
	if (!file.lines[MODE_KEY_BASE])
		return problems_add(problems, 1,
				    "the ruleset is missing; add a line such as base = modern");
	if (!apply_name(rules, name, &cause))
		return problems_add(problems, 1, "%s", cause.text);
	apply_keys(&file, name, rules);
	apply_goal(&file, rules);
	check_mixes(&file, rules, problems);
	apply_pieces(&file, rules, problems);
	if (problems_total(problems) == before && !rules_check(rules, &cause))
		problems_add(problems, line_to_blame(&file), "%s", cause.text);
	return problems_total(problems) == before;
}
