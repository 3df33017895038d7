#include "unit/engine/kit.h"

#include <stdlib.h>
#include <string.h>

#include "engine/play.h"

#define PATIENCE 10000

/* The benchmarks use this file too, so it cannot fail through cmocka. */
static void require(bool condition, const char *what)
{
	if (condition)
		return;
	fprintf(stderr, "bad test set-up: %s\n", what);
	abort();
}

struct rules kit_rules(const char *mode)
{
	struct rules rules;

	require(rules_from_base(&rules, mode), mode);
	return rules;
}

struct bitmap kit_bitmap(const char *rows)
{
	struct bitmap bitmap = { { 0 } };

	for (int row = 0, column = 0; *rows != '\0'; rows++) {
		bitmap.rows[row] |= (*rows == '#') << column;
		column = *rows == '/' ? 0 : column + 1;
		row += *rows == '/';
	}
	return bitmap;
}

struct rules kit_pentominoes(const char *base, int width, int visible_rows)
{
	static const char *const pieces[][2] = {
		{ "F", ".##/##/.#" }, { "I", "#####" },    { "L", "...#/####" },
		{ "N", "##/.###" },   { "P", "##/###" },   { "T", ".#/.#/###" },
		{ "U", "#.#/###" },   { "V", "#/#/###" },  { "W", "#/##/.##" },
		{ "X", ".#/###/.#" }, { "Y", "..#/####" }, { "Z", "##/.#/.##" },
	};
	struct rules rules = kit_rules(base);
	struct cause cause;

	COPY_TEXT(rules.name, "pentominoes");
	rules_set_board(&rules, width, visible_rows);
	rules_clear_pieces(&rules);
	for (size_t i = 0; i < ARRAY_LENGTH(pieces); i++) {
		struct bitmap bitmap = kit_bitmap(pieces[i][1]);

		require(rules_add_piece(&rules, pieces[i][0], -1, &bitmap, &cause), cause.text);
	}
	return rules;
}

static int between(struct random *random, int low, int high)
{
	return low + random_below(random, high - low + 1);
}

static void add_random_pieces(struct rules *rules, struct random *random)
{
	struct cause cause;
	int size = between(random, 1, PIECE_SIZE_MAX);

	if (random_below(random, 2))
		rules_clear_pieces(rules);
	for (int count = between(random, rules->piece_count + 1, PIECE_TYPES_MAX);
	     rules->piece_count < count;) {
		struct bitmap bitmap = { { 0 } };
		char name[PIECE_NAME_SIZE];

		for (int row = between(random, 0, size - 1); row < size; row++)
			bitmap.rows[row] = random_below(random, 1 << size);
		snprintf(name, sizeof(name), "%d", rules->piece_count);
		/* An empty or too wide piece is refused, and another is drawn. */
		rules_add_piece(rules, name, -1, &bitmap, &cause);
	}
}

static void add_random_start(struct rules *rules, struct random *random)
{
	static const uint8_t cells[] = { CELL_EMPTY, CELL_MARKED, CELL_GARBAGE, CELL_COLOURED };
	struct start_board *start = &rules->start;
	int room = rules->visible_rows - PIECE_SIZE_MAX;

	start->garbage_rows = between(random, rules->goal.cell == CELL_GARBAGE, room);
	start->drawn_rows = between(random, 0, room - start->garbage_rows);
	for (int y = 0; y < start->drawn_rows; y++) {
		for (int x = 0; x < rules->width; x++)
			start->cells[y][x] = cells[random_below(random, ARRAY_LENGTH(cells))];
		start->cells[y][random_below(random, rules->width)] = CELL_EMPTY;
	}
	if (start->garbage_rows > 0 && !rules->versus && random_below(random, 2))
		rules->goal.cell = CELL_GARBAGE;
}

struct rules kit_random_rules(struct random *random)
{
	struct rules rules =
		kit_rules(rules_builtin_name(random_below(random, RULES_BUILTIN_COUNT)));
	int width = random_below(random, 2) ? between(random, BOARD_WIDTH_MIN, 6)
					    : between(random, 7, BOARD_WIDTH_MAX);
	struct cause cause;

	rules.staged = false;
	rules_set_board(&rules, width, between(random, BOARD_VISIBLE_MIN, BOARD_VISIBLE_MAX));
	rules.previews = between(random, 0, PREVIEWS_MAX);
	rules.hold = random_below(random, 2);
	rules.ghost = random_below(random, 2);
	rules.speed = between(random, SPEED_MIN, SPEED_MAX);
	rules.start_level = between(random, rules.start_level_min, rules.start_level_max);
	if (rules.handling_adjustable) {
		rules.das = between(random, DAS_MIN, DAS_MAX);
		rules.arr = between(random, ARR_MIN, 3);
	}
	rules.hands = !rules.versus && width >= 8 ? between(random, 1, HANDS_MAX) : 1;
	rules.start.garbage_rows =
		min_int(rules.start.garbage_rows, rules.visible_rows - PIECE_SIZE_MAX);
	if (random_below(random, 3) == 0)
		add_random_start(&rules, random);
	if (random_below(random, 4) == 0)
		rules.rise_ticks = between(random, 1, 200);
	if (random_below(random, 3) > 0)
		add_random_pieces(&rules, random);
	require(rules_check(&rules, &cause), cause.text);
	return rules;
}

void kit_start(struct game *game, const char *mode, int start_level)
{
	struct rules rules = kit_rules(mode);

	rules.start_level = start_level;
	game_start(game, &rules, 1);
}

static void set_row(struct game *game, int y, const char *row)
{
	for (int x = 0; row[x] != '\0' && row[x] != '/'; x++)
		board_set(&game->board, x, y, row[x] == '#' ? CELL_GARBAGE : CELL_EMPTY);
}

void kit_board(struct game *game, const char *rows)
{
	int y = 0;

	board_remove_rows(&game->board, UINT64_MAX);
	for (size_t i = strlen(rows); i > 0; i--)
		if (rows[i - 1] == '/')
			set_row(game, y++, rows + i);
	set_row(game, y, rows);
}

void kit_fill(struct game *game, int count, const char *row)
{
	kit_board(game, "");
	for (int y = 0; y < count; y++)
		set_row(game, y, row);
}

void kit_put(struct game *game, const char *name, int rotation, int x, int y)
{
	struct piece piece = { (int8_t)rules_find_piece(&game->rules, name), (int8_t)rotation };
	const struct ruleset *ruleset = ruleset_of(&game->rules);

	require(piece.type != PIECE_NONE, name);
	piece.x = x - piece_shape(&game->rules, piece)->left;
	piece.y = y + piece_shape(&game->rules, piece)->bottom;
	require(piece_fits(&game->rules, &game->board.field, piece), "the piece does not fit");
	game->phase = GAME_RUNNING;
	play_place(game, game->hands, piece);
	game->hands[0].hang_ticks = 0;
	game->hands[0].fall.settled = true;
	if (ruleset == &ruleset_modern)
		ruleset->begin(game, game->hands);
}

void kit_enter(struct game *game, const char *name)
{
	game->phase = GAME_RUNNING;
	play_enter(game, game->hands, rules_find_piece(&game->rules, name));
}

struct tick_input kit_input(const char *edges)
{
	struct tick_input input = { 0 };
	char word[16];

	for (int length = 0; sscanf(edges, "%15s%n", word, &length) == 1; edges += length) {
		enum control control = control_from_name(word + (word[0] == '+' || word[0] == '-'));

		require(control != CONTROL_NONE, word);
		if (word[0] != '-')
			tick_input_add(&input, control_button(control), true);
		if (word[0] != '+')
			tick_input_add(&input, control_button(control), false);
	}
	return input;
}

void kit_tick(struct game *game, const char *edges)
{
	struct tick_input input = kit_input(edges);

	game_tick(game, &input);
}

void kit_idle(struct game *game, int ticks)
{
	for (int i = 0; i < ticks; i++)
		game_tick(game, &(struct tick_input){ 0 });
}

static int ticks_to_event(struct game *game, enum game_event_type type)
{
	for (int ticks = 1; ticks < PATIENCE; ticks++) {
		kit_idle(game, 1);
		if (kit_event(game, type))
			return ticks;
	}
	return -1;
}

int kit_ticks_to_fall(struct game *game)
{
	int y = kit_y(game);

	for (int ticks = 1; ticks < PATIENCE; ticks++) {
		kit_idle(game, 1);
		if (kit_y(game) != y)
			return ticks;
	}
	return -1;
}

int kit_ticks_to_shift(struct game *game)
{
	return ticks_to_event(game, EVENT_MOVE);
}

int kit_ticks_to_lock(struct game *game)
{
	return ticks_to_event(game, EVENT_LOCK);
}

int kit_ticks_to_enter(struct game *game)
{
	return ticks_to_event(game, EVENT_SPAWN);
}

int kit_x(const struct game *game)
{
	return game->hands[0].piece.x + piece_shape(&game->rules, game->hands[0].piece)->left;
}

int kit_y(const struct game *game)
{
	return game->hands[0].piece.y - piece_shape(&game->rules, game->hands[0].piece)->bottom;
}

const struct game_event *kit_event(const struct game *game, enum game_event_type type)
{
	for (int i = 0; i < game->event_count; i++)
		if (game->events[i].type == type)
			return &game->events[i];
	return NULL;
}

struct tick_input kit_mash(struct random *random, int sparseness)
{
	struct tick_input input = { 0 };

	if (random_below(random, sparseness) != 0)
		return input;
	for (int count = random_below(random, 50) == 0 ? TICK_INPUT_MAX : between(random, 1, 3);
	     count > 0; count--) {
		enum button button = random_below(random, BUTTON_COUNT);

		tick_input_add(&input, button, random_below(random, 2));
	}
	return input;
}
