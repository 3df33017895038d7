#include "settings/stage_file.h"

#include <ctype.h>
#include <string.h>

#include "base/conf.h"
#include "base/lines.h"
#include "base/scan.h"
#include "base/spelling.h"

#define DEFAULT_PAR_SECONDS 45
#define RISE_MIN_THOUSANDTHS 500

enum stage_key {
	KEY_TITLE,
	KEY_WORLD,
	KEY_GOAL,
	KEY_PIECES,
	KEY_COACH,
	KEY_RISE_SECONDS,
	KEY_LINES,
	KEY_SECONDS,
	KEY_RIVAL,
	KEY_LEVEL,
	KEY_PAR_SECONDS,
	KEY_GARBAGE_ROWS,
	KEY_RIVAL_ROWS,
	KEY_PUNCH,
	KEY_COUNT,
};

static const char *const key_names[KEY_COUNT + 1] = {
	"title",   "world", "goal",  "pieces",      "coach",        "rise_seconds", "lines",
	"seconds", "rival", "level", "par_seconds", "garbage_rows", "rival_rows",   "punch",
};

static const struct {
	int minimum, maximum;
	const char *unit;
} ranges[KEY_COUNT] = {
	[KEY_LINES] = { 1, STAGE_LINES_MAX },
	[KEY_SECONDS] = { 1, STAGE_SECONDS_MAX, "s" },
	[KEY_RIVAL] = { 1, STAGE_RIVAL_MAX },
	[KEY_LEVEL] = { 1, STAGE_LEVEL_MAX },
	[KEY_PAR_SECONDS] = { 0, STAGE_SECONDS_MAX, "s" },
	[KEY_GARBAGE_ROWS] = { 0, STAGE_ROWS_MAX },
	[KEY_RIVAL_ROWS] = { 0, STAGE_ROWS_MAX },
	[KEY_PUNCH] = { 0, STAGE_PUNCH_MAX },
};

/* The key that gives each goal its amount. */
static const enum stage_key amount_keys[STAGE_GOAL_COUNT] = {
	[STAGE_LINES] = KEY_LINES,
	[STAGE_DIG] = KEY_COUNT,
	[STAGE_SURVIVE] = KEY_SECONDS,
	[STAGE_RIVAL] = KEY_RIVAL,
};

static const char *const world_names[] = {
	"city",  "reef",   "forest",  "dunes", "cavern", "foundry",
	"storm", "aurora", "volcano", "orbit", NULL,
};

_Static_assert(ARRAY_LENGTH(world_names) == WORLD_COUNT + 1, "every world needs a name");

static const char colour_letters[COLOUR_COUNT + 1] = "CBOYGPRKLTNWX";
static const char tetromino_letters[TETROMINO_COUNT + 1] = "IJLOSTZ";

struct stage_file {
	struct stage *stage;
	int lines[KEY_COUNT]; /* 0 for a key that is not given */
	int values[KEY_COUNT];
	int board_line;
};

static bool read_section(void *data, const struct conf_line *line, struct cause *cause)
{
	static const char *const sections[] = { "stage", "board", NULL };
	struct stage_file *file = data;

	if (spelling_find(line->section, sections, "section", cause) < 0)
		return false;
	if (strcmp(line->section, "board") != 0)
		return true;
	if (file->board_line)
		return cause_set(cause, "a file holds one stage, and line %d began its board",
				 file->board_line);
	file->board_line = line->number;
	return true;
}

static bool read_goal(int *goal, const char *value, struct cause *cause)
{
	const char *names[STAGE_GOAL_COUNT + 1] = { NULL };

	for (int i = 0; i < STAGE_GOAL_COUNT; i++)
		names[i] = stage_goal_name(i);
	*goal = spelling_find(value, names, "goal", cause);
	return *goal >= 0;
}

static bool read_pieces(struct stage *stage, const char *value, struct cause *cause)
{
	stage->opening_count = 0;
	for (const char *at = value; *at; at++) {
		const char *letter = strchr(tetromino_letters, toupper((unsigned char)*at));

		if (strchr(" ,;", *at))
			continue;
		if (!letter)
			return cause_set(cause, "\"%.40s\" is not letters out of %s", value,
					 tetromino_letters);
		if (stage->opening_count == STAGE_OPENING_MAX)
			return cause_set(cause, "there are more than %d", STAGE_OPENING_MAX);
		stage->opening[stage->opening_count++] = (uint8_t)(letter - tetromino_letters);
	}
	return true;
}

static bool read_rise(struct stage *stage, const char *value, struct cause *cause)
{
	const char *cursor = value;
	int thousandths = -1;

	if (scan_thousandths(&cursor, &thousandths))
		scan_word(&cursor, "s");
	if (!scan_at_end(cursor) || (thousandths != 0 && thousandths < RISE_MIN_THOUSANDTHS) ||
	    thousandths > RISE_TICKS_MAX / TICKS_PER_SECOND * 1000)
		return cause_set(cause, "\"%.40s\" is neither 0 nor a number from 0.5 to %d", value,
				 RISE_TICKS_MAX / TICKS_PER_SECOND);
	stage->rise_ticks = (uint16_t)(SECONDS(thousandths) / 1000);
	return true;
}

static bool read_value(struct stage_file *file, enum stage_key key, const struct conf_line *line,
		       struct cause *cause)
{
	struct stage *stage = file->stage;

	switch (key) {
	case KEY_TITLE:
		return parse_text(line->text, stage->title, sizeof(stage->title), cause);
	case KEY_WORLD:
		file->values[key] = spelling_find(line->value, world_names, "world", cause);
		return file->values[key] >= 0;
	case KEY_GOAL:
		return read_goal(&file->values[key], line->value, cause);
	case KEY_PIECES:
		return read_pieces(stage, line->list, cause);
	case KEY_COACH:
		return parse_switch(line->value, &stage->coached, cause);
	case KEY_RISE_SECONDS:
		return read_rise(stage, line->value, cause);
	default:
		return parse_number(line->value, ranges[key].minimum, ranges[key].maximum,
				    ranges[key].unit, &file->values[key], cause);
	}
}

static bool read_key(void *data, const struct conf_line *line, struct cause *cause)
{
	struct stage_file *file = data;
	int key = spelling_find(line->key, key_names, "key", cause);

	if (key < 0)
		return false;
	if (file->lines[key])
		return cause_set(cause, "a file holds one stage, and line %d gave its %s",
				 file->lines[key], line->key);
	file->lines[key] = line->number;
	if (!read_value(file, key, line, cause))
		return cause_set(cause, "%s: %s", line->key, cause->text);
	return true;
}

/* Returns how many cells the text has, of which `row` takes those that fit; or -1. */
static int read_cells(const char *text, uint8_t row[STAGE_WIDTH])
{
	static const char ellipsis[] = "…"; /* what some editors make of three dots */
	int count = 0;

	for (const char *at = text; *at; at++) {
		const char *colour = strchr(colour_letters, toupper((unsigned char)*at));
		int index = colour ? (int)(colour - colour_letters) : 0;

		if (strncmp(at, ellipsis, strlen(ellipsis)) == 0) {
			at += strlen(ellipsis) - 1;
			count += 3;
			continue;
		}
		if (!colour && !strchr(".* ", *at))
			return -1;
		if (count < STAGE_WIDTH && (colour || *at == '*'))
			row[count] = colour ? (uint8_t)(CELL_COLOURED + index) : CELL_MARKED;
		count += *at != ' ';
	}
	return count;
}

/* Rows are drawn from the top, so each lifts those before it. */
static bool read_row(void *data, const struct conf_line *line, struct cause *cause)
{
	struct stage *stage = ((struct stage_file *)data)->stage;
	uint8_t row[STAGE_WIDTH] = { CELL_EMPTY };
	int count = read_cells(line->text, row);

	if (strcmp(line->section, "board") != 0)
		return count == STAGE_WIDTH && cause_set(cause, "a drawing belongs under [board]");
	if (count < 0)
		return cause_set(cause, "draw a row with dots, * and the letters %s, not \"%.40s\"",
				 colour_letters, line->text);
	if (count != STAGE_WIDTH)
		return cause_set(cause, "a row has %d cells, not %d; draw each gap as a dot",
				 STAGE_WIDTH, count);
	if (!memchr(row, CELL_EMPTY, sizeof(row)))
		return cause_set(cause, "this row is already full; leave a gap");
	if (stage->drawn_rows == STAGE_ROWS_MAX)
		return cause_set(cause, "the board is more than %d rows high", STAGE_ROWS_MAX);
	memmove(stage->cells[1], stage->cells[0], sizeof(row) * stage->drawn_rows++);
	memcpy(stage->cells[0], row, sizeof(row));
	return true;
}

/* A row drawn with # would vanish as a comment, and move the rest of the picture. */
static void check_comments(const struct stage_file *file, const char *text, size_t size,
			   struct problems *problems)
{
	struct lines lines;

	if (!memchr(text, '#', size))
		return;
	lines_start(&lines, text, size);
	while (file->board_line && lines_next(&lines)) {
		const char *row = text_trim(lines.text);

		if (lines.number > file->board_line && row[0] == '#' &&
		    strlen(row) == STAGE_WIDTH && strspn(row, "#.*") == STAGE_WIDTH)
			problems_add(problems, lines.number,
				     "draw a block with X, since # starts a comment");
	}
}

static void apply_goal(const struct stage_file *file, struct problems *problems)
{
	struct stage *stage = file->stage;

	stage->goal = (uint8_t)file->values[KEY_GOAL];
	for (int key = KEY_RIVAL_ROWS; key <= KEY_PUNCH && stage->goal != STAGE_RIVAL; key++)
		if (file->lines[key])
			problems_add(problems, file->lines[key], "%s goes only with goal = %s",
				     key_names[key], stage_goal_name(STAGE_RIVAL));
	for (int goal = 0; goal < STAGE_GOAL_COUNT; goal++) {
		enum stage_key key = amount_keys[goal];

		if (key == KEY_COUNT)
			continue;
		if (goal == stage->goal && file->lines[key])
			stage->amount = (uint16_t)file->values[key];
		else if (goal == stage->goal)
			problems_add(problems, file->lines[KEY_GOAL],
				     "this goal needs a line such as %s = 5", key_names[key]);
		else if (file->lines[key])
			problems_add(problems, file->lines[key], "%s goes only with goal = %s",
				     key_names[key], stage_goal_name(goal));
	}
}

bool stage_file_parse(struct stage *stage, const char *name, const char *text, size_t size,
		      struct problems *problems)
{
	static const struct conf_handler handler = { read_section, read_key, read_row };
	struct stage_file file = {
		.stage = stage,
		.values = { [KEY_LEVEL] = 1, [KEY_PAR_SECONDS] = DEFAULT_PAR_SECONDS },
	};
	int before = problems_total(problems);
	struct cause cause;

	*stage = (struct stage){ 0 };
	if (!conf_read(text, size, &handler, &file, problems))
		return false;
	if (!file.lines[KEY_GOAL])
		return problems_add(problems, 1,
				    "the goal is missing; add a line such as goal = dig");
	check_comments(&file, text, size, problems);
	apply_goal(&file, problems);
	if (!stage->title[0]) {
		COPY_TEXT(stage->title, name);
		text_clean(stage->title);
	}
	stage->world = (uint8_t)file.values[KEY_WORLD];
	stage->level = (uint8_t)file.values[KEY_LEVEL];
	stage->par_seconds = (uint16_t)file.values[KEY_PAR_SECONDS];
	stage->garbage_rows = (uint8_t)file.values[KEY_GARBAGE_ROWS];
	stage->rival_rows = (uint8_t)file.values[KEY_RIVAL_ROWS];
	stage->punch = (uint8_t)file.values[KEY_PUNCH];
	if (problems_total(problems) == before && !stage_check(stage, &cause))
		problems_add(problems, file.board_line ? file.board_line : file.lines[KEY_GOAL],
			     "%s", cause.text);
	return problems_total(problems) == before;
}

void stage_set_builtin(struct stage_set *set)
{
	struct problems problems = { 0 };

	set->count = 0;
	for (int i = 0; i < shipped_stage_count; i++)
		set->count += stage_file_parse(&set->stages[set->count], "", shipped_stages[i],
					       strlen(shipped_stages[i]), &problems);
}
