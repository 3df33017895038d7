#include "moments.h"

#include <string.h>

static const struct moment {
	const char *name;
	enum game_event_type type;
	int least_amount, least_combo;
	bool spin, perfect;
} moments[] = {
	{ "drop", EVENT_HARD_DROP },
	{ "clear", EVENT_CLEAR },
	{ "combo", EVENT_CLEAR, .least_combo = 2 },
	{ "quad", EVENT_CLEAR, .least_amount = 4 },
	{ "spin", EVENT_CLEAR, .spin = true },
	{ "all-clear", EVENT_CLEAR, .perfect = true },
	{ "level", EVENT_LEVEL_UP },
	{ "attack", EVENT_GARBAGE_SENT, .least_amount = 1 },
	{ "rise", EVENT_GARBAGE_RISEN },
	{ "over", EVENT_OVER },
};

void stack_rows(struct game *game, int rows, bool well)
{
	const struct rules *rules = &game->rules;

	for (int y = 0; y < rows; y++) {
		int gap = well || y < 4 ? rules->width - 1
					: (int)(random_mix((uint64_t)y / 2) % 4) * 2;

		for (int x = 0; x < rules->width; x++) {
			uint64_t luck =
				random_mix((uint64_t)(x + y % 2) / 2 * 64 + (uint64_t)y / 2);
			bool empty = x == gap || (y == rows - 1 && rows > 4 && luck % 3 == 0);

			board_set(
				&game->board, x, y,
				empty ? CELL_EMPTY
				      : (uint8_t)(1 + (luck >> 8) % (uint64_t)rules->piece_count));
		}
	}
}

static const struct moment *moment_named(const char *name)
{
	for (size_t i = 0; i < ARRAY_LENGTH(moments); i++)
		if (strcmp(moments[i].name, name) == 0)
			return &moments[i];
	return NULL;
}

bool moment_exists(const char *name)
{
	return moment_named(name) != NULL;
}

static bool is_moment(const struct moment *moment, const struct game_event *event)
{
	return event->type == moment->type && event->amount >= moment->least_amount &&
	       event->combo >= moment->least_combo && (event->spin == SPIN_FULL || !moment->spin) &&
	       (event->perfect || !moment->perfect);
}

bool moment_is_now(const struct cabinet *cabinet, const char *name)
{
	struct shown_wells shown;

	shown_wells_get(cabinet, &shown);
	for (const struct shown_well *well = shown.wells; well < shown.wells + shown.count; well++)
		for (int i = 0; i < recent_event_count(well->recent); i++)
			if (recent_event(well->recent, i)->tick == cabinet->tick &&
			    is_moment(moment_named(name), &recent_event(well->recent, i)->event))
				return true;
	return false;
}

/* Upright in the last column, with its lowest cell in row `y`. */
static struct piece upright_bar(const struct rules *rules, int y)
{
	const struct shape *shapes = rules->pieces[TETROMINO_I].shapes;
	int rotation = shape_width(&shapes[0]) > 1;

	return (struct piece){ TETROMINO_I, (int8_t)rotation,
			       (int8_t)(rules->width - 1 - shapes[rotation].left),
			       (int8_t)(y + shapes[rotation].bottom) };
}

/* A slot under an overhang, and a T that stands in it and needs one more turn. */
static void set_up_spin(struct game *game)
{
	static const struct cell slot[] = { { 4, 3 }, { 3, 4 }, { 4, 4 }, { 5, 4 },
					    { 4, 5 }, { 5, 5 }, { 6, 5 } };

	stack_rows(game, 6, true);
	for (int x = 0; x < game->rules.width; x++)
		for (int y = 3; y < 6; y++)
			if (game->board.cells[y][x] == CELL_EMPTY)
				board_set(&game->board, x, y, 1 + TETROMINO_I);
	for (size_t i = 0; i < ARRAY_LENGTH(slot); i++)
		board_set(&game->board, slot[i].x, slot[i].y, CELL_EMPTY);
	game->hands[0].piece = (struct piece){ TETROMINO_T, 1, 3, 5 };
}

static void press(struct rig *rig, enum button button)
{
	tick_input_add(&rig->input.panel.players[0], button, false);
	tick_input_add(&rig->input.panel.players[0], button, true);
	tick_input_add(&rig->input.panel.players[0], button, false);
}

bool moment_set_up(struct rig *rig, const char *name)
{
	struct game *game = &rig->cabinet.games.live[0].match.wells[0];
	const struct moment *moment = moment_named(name);

	for (int i = 0; i < SECONDS(10) && !hand_can_move(game, &game->hands[0]); i++)
		rig_run(rig, 1);
	if (!moment || !hand_can_move(game, &game->hands[0]) ||
	    !(moment->spin || moment->perfect || moment->least_amount == 4))
		return false;
	board_remove_rows(&game->board, UINT64_MAX);
	if (moment->spin) {
		set_up_spin(game);
		press(rig, BUTTON_CW);
	} else {
		stack_rows(game, moment->perfect ? 4 : 8, true);
		game->hands[0].piece = upright_bar(&game->rules, game->rules.hard_drop ? 13 : 0);
	}
	press(rig, game->rules.hard_drop ? BUTTON_DROP : BUTTON_DOWN);
	/* Without a hard drop, the piece has to lock by itself. */
	rig->hands_off = true;
	for (int i = 0;
	     i < SECONDS(3) && !game->rules.hard_drop && !moment_is_now(&rig->cabinet, name); i++)
		rig_run(rig, 1);
	rig->hands_off = false;
	return true;
}
