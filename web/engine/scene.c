#include "scene.h"

#include <stdarg.h>

#define STYLE_SHIFT 24
#define PATTERN_SHIFT 28

/* Two full wells of the largest size take about 40 KB. */
static char json[64 * 1024];
static size_t length;

PRINTF_LIKE(1) static void put(const char *format, ...)
{
	va_list arguments;

	va_start(arguments, format);
	length += (size_t)vsnprintf(json + length, sizeof(json) - length, format, arguments);
	va_end(arguments);
	length = length < sizeof(json) ? length : sizeof(json) - 1;
}

/* Every item ends in a comma, and the last one's gives way to the bracket. */
static void close_with(char bracket)
{
	length -= json[length - 1] == ',';
	put("%c,", bracket);
}

static void put_text(const char *name, const char *text)
{
	put("\"%s\":\"", name);
	for (const unsigned char *at = (const unsigned char *)text; *at; at++)
		if (*at < ' ' || *at == '"' || *at == '\\')
			put("\\u%04x", *at);
		else
			put("%c", *at);
	put("\",");
}

static uint32_t number_of(struct block block)
{
	return (uint32_t)block.pattern << PATTERN_SHIFT | (uint32_t)block.style << STYLE_SHIFT |
	       (block.colour & 0xffffff);
}

struct sprite_key scene_block_key(uint32_t block)
{
	return (struct sprite_key){
		.kind = SPRITE_BLOCK,
		.variant = block >> STYLE_SHIFT & 0xf,
		.detail = { [BLOCK_RED] = block >> 16 & 0xff,
			    [BLOCK_GREEN] = block >> 8 & 0xff,
			    [BLOCK_BLUE] = block & 0xff,
			    [BLOCK_PATTERN] = (uint16_t)(block >> PATTERN_SHIFT) },
	};
}

static struct block block_of(const struct game *game, int cell)
{
	static const struct canvas unthemed;

	return skin_block(&unthemed, game, (uint8_t)cell);
}

static void put_piece(const struct game *game, struct piece piece, struct block block)
{
	struct cell cells[PIECE_CELLS_MAX];
	int count = piece_cells(&game->rules, piece, cells);

	for (int i = 0; i < count; i++)
		put("[%d,%d,%u],", cells[i].x, cells[i].y, number_of(block));
}

static void put_falling(const struct game *game, const struct hand *hand)
{
	struct block block = block_of(game, hand->piece.type + 1);
	struct block ghost_block = { BLOCK_GHOST, block.colour, 0 };
	struct piece ghost;

	if (game_ghost(game, hand, &ghost))
		put_piece(game, ghost, ghost_block);
	put_piece(game, hand->piece, block);
}

static void put_cells(const struct game *game)
{
	put("\"cells\":[");
	for (int y = 0; y < game->rules.height; y++)
		for (int x = 0; x < game->rules.width; x++)
			if (game->board.cells[y][x] != CELL_EMPTY)
				put("[%d,%d,%u],", x, y,
				    number_of(block_of(game, game->board.cells[y][x])));
	for (int i = 0; i < game->rules.hands; i++)
		if (game->hands[i].in_play && game->phase != GAME_OVER)
			put_falling(game, &game->hands[i]);
	close_with(']');
	put("\"clearing\":[");
	for (int y = 0; y < game->rules.visible_rows && game->phase == GAME_LINE_CLEAR; y++)
		if (game->clear.rows >> y & 1)
			put("%d,", y);
	close_with(']');
	put("\"cleared\":%d,", 100 * game->clear.elapsed / max_int(game->clear.length, 1));
}

static void put_preview(const struct game *game, int type)
{
	put("[");
	if (type != PIECE_NONE)
		put_piece(game, (struct piece){ .type = (int8_t)type }, block_of(game, type + 1));
	close_with(']');
}

static void put_hand(const struct game *game, const struct hand *hand)
{
	put("{\"hold\":");
	if (game->rules.hold)
		put_preview(game, hand->hold);
	else
		put("null,");
	put("\"next\":[");
	for (int i = 0; i < game->rules.previews; i++)
		put_preview(game, hand->next[i]);
	close_with(']');
	close_with('}');
}

static void put_readouts(const struct match *match, int well)
{
	static const char *const names[] = {
		[READOUT_SCORE] = "score",   [READOUT_TIME] = "time",   [READOUT_LINES] = "lines",
		[READOUT_PIECES] = "pieces", [READOUT_LEVEL] = "level", [READOUT_SECTION] = "level",
		[READOUT_GRADE] = "grade",   [READOUT_WINS] = "wins",   [READOUT_SENT] = "sent",
	};
	const struct game *game = &match->wells[well];
	struct match_totals totals = match_totals(match, well);
	enum readout_kind kinds[MODE_READOUTS_MAX];
	int count = presentation_readouts(&match->rules, kinds);

	put("\"readouts\":[");
	for (int i = 0; i < count; i++)
		put("\"%s\",", names[kinds[i]]);
	close_with(']');
	put("\"figures\":{\"score\":%d,\"time\":%d,\"lines\":%d,\"pieces\":%d,\"level\":%d,"
	    "\"wins\":%d,\"sent\":%d,\"quads\":%d,\"combo\":%d,",
	    totals.score, game->ticks, totals.lines, totals.pieces, game->level, match->wins[well],
	    totals.garbage_sent, totals.stats.quads, totals.stats.best_combo);
	put_text("grade", game->rules.graded ? master_grade_name(game->grade) : "");
	close_with('}');
}

static void put_latest_clear(const struct recent_events *recent, int tick)
{
	for (int i = 0; i < recent_event_count(recent); i++) {
		const struct stamped_event *stamped = recent_event(recent, i);
		const struct game_event *event = &stamped->event;

		if (event->type != EVENT_CLEAR)
			continue;
		put("\"clear\":{\"age\":%d,\"lines\":%d,\"spin\":%d,\"perfect\":%d},",
		    tick - (int)stamped->tick, event->amount, event->spin != SPIN_NONE,
		    event->perfect);
		return;
	}
}

static void put_well(const struct place *place, int well)
{
	const struct match *match = &place->player.match;
	const struct game *game = &match->wells[well];

	put("{\"width\":%d,\"height\":%d,\"danger\":%d,\"garbage\":%d,\"lost\":%d,",
	    game->rules.width, game->rules.visible_rows, game_danger(game), game->garbage_waiting,
	    game->phase == GAME_OVER && game->end != END_GOAL);
	put_cells(game);
	put_readouts(match, well);
	put_latest_clear(&place->recent[well], match->ticks);
	put("\"hands\":[");
	for (int i = 0; i < game->rules.hands; i++)
		put_hand(game, &game->hands[i]);
	close_with(']');
	close_with('}');
}

static const char *phase_name(const struct match *match)
{
	if (match->phase == MATCH_COUNTDOWN)
		return "round";
	if (match->phase == MATCH_STAGE_CARD)
		return "stage";
	if (!match_is_over(match))
		return "playing";
	return match->rules.versus || match_reached_goal(match, 0) ? "finished" : "lost";
}

const char *scene_describe(const struct place *place)
{
	const struct match *match = &place->player.match;
	const struct stage *stage = match_stage(match);
	struct block unlit = { BLOCK_LCD, LCD_GHOST, 0 };

	length = 0;
	put("{\"round\":%d,\"unlit\":%u,", match->round,
	    skin_of(&match->rules) == SKIN_LCD ? number_of(unlit) : 0);
	put_text("phase", phase_name(match));
	put_text("stage", stage ? stage->title : "");
	put("\"wells\":[");
	for (int well = 0; well < match->well_count; well++)
		put_well(place, well);
	close_with(']');
	close_with('}');
	json[length - 1] = '\0';
	return json;
}
