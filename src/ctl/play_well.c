/* One or two wells in the terminal, each with its figures beside it. */
#include <string.h>

#include "ctl/play_screen.h"
#include "ctl/print.h"
#include "engine/rules.h"

#define PANEL_WIDTH 12
#define PANEL_WIDTH_MIN 8
#define HEADROOM_MAX 2 /* rows above the well, where pieces enter */
#define NOTICE_WIDTH_MIN 16

struct terminal_layout {
	int width, height; /* in cells, the headroom included */
	int headroom;
	int scale; /* 0: a cell is half a character */
	struct size inside;
	int panel_width;
	bool two_panels;
};

struct well {
	const cJSON *scene, *player;
	const cJSON *partner; /* the second player in a shared well, or NULL */
	struct terminal_layout layout;
	int x, y; /* of the inside */
	bool lcd;
	struct square {
		enum tile tile;
		int ink;
	} squares[BOARD_VISIBLE_MAX + HEADROOM_MAX][BOARD_WIDTH_MAX]; /* the top row first */
};

/* A column of text that grows downwards. */
struct side_panel {
	int x, y, width, bottom;
};

static struct size inside_size(int width, int height, int scale)
{
	return scale > 0 ? (struct size){ width * scale * 2, height * scale }
			 : (struct size){ width, (height + 1) / 2 };
}

static struct terminal_layout layout_choose(const cJSON *board, struct size room)
{
	int visible = clamp_int(cJSON_GetArraySize(board), 1, BOARD_VISIBLE_MAX);
	struct terminal_layout layout = { .width = (int)strnlen(json_text_at(board, 0),
								BOARD_WIDTH_MAX) };

	for (layout.scale = 3; layout.scale > 0; layout.scale--) {
		struct size inside = inside_size(layout.width, visible, layout.scale);

		if (inside.rows < room.rows && inside.columns + 2 + PANEL_WIDTH_MIN <= room.columns)
			break;
	}
	while (layout.headroom < HEADROOM_MAX &&
	       inside_size(layout.width, visible + layout.headroom + 1, layout.scale).rows <
		       room.rows)
		layout.headroom++;
	layout.height = visible + layout.headroom;
	layout.inside = inside_size(layout.width, layout.height, layout.scale);

	int spare = room.columns - layout.inside.columns - 2;

	layout.two_panels = spare >= PANEL_WIDTH * 2 + 4;
	layout.panel_width = min_int(spare, PANEL_WIDTH);
	return layout;
}

static int piece_ink(const struct well *well, int colour)
{
	return well->lcd ? INK_LCD_DARK : clamp_int(colour, 0, COLOUR_COUNT - 1);
}

static const cJSON *shape_named(const struct well *well, const char *name)
{
	return cJSON_GetObjectItemCaseSensitive(json_item(well->player, "shapes"), name);
}

static void place_cells(struct well *well, const cJSON *player, enum tile tile)
{
	const cJSON *shape = shape_named(well, json_text(player, "piece.name"));
	const cJSON *cells = json_item(player, tile == TILE_GHOST ? "ghost" : "piece.cells");
	int ink = piece_ink(well, json_int(shape, "colour"));

	JSON_EACH (cell, cells) {
		int x = json_int_at(cell, 0), y = json_int_at(cell, 1);

		if (x >= 0 && x < well->layout.width && y >= 0 && y < well->layout.height)
			well->squares[well->layout.height - 1 - y][x] =
				(struct square){ tile, ink };
	}
}

static void place_squares(struct well *well)
{
	const struct terminal_layout *layout = &well->layout;
	const cJSON *colours = json_item(well->player, "colours");

	for (int row = layout->headroom; row < layout->height; row++) {
		const char *letters = json_text_at(colours, row - layout->headroom);
		const char *cells =
			json_text_at(json_item(well->player, "board"), row - layout->headroom);

		for (int x = 0; x < layout->width && letters[x] && cells[x]; x++) {
			if (cells[x] == '*')
				well->squares[row][x] =
					(struct square){ TILE_GEM, piece_ink(well, COLOUR_GOLD) };
			else if (letters[x] != '.')
				well->squares[row][x] =
					(struct square){ TILE_BLOCK,
							 piece_ink(well, letters[x] - 'a') };
		}
	}
	place_cells(well, well->player, TILE_GHOST);
	place_cells(well, well->partner, TILE_GHOST);
	place_cells(well, well->player, TILE_BLOCK);
	place_cells(well, well->partner, TILE_BLOCK);
}

static int row_paper(const struct well *well, int row)
{
	int depth = row - well->layout.headroom;

	if (well->lcd)
		return INK_LCD;
	if (depth < 0)
		return INK_BACKDROP;
	return depth < json_int(well->player, "danger_rows") ? INK_DANGER : INK_WELL;
}

static int half_ink(const struct well *well, int row, int x)
{
	if (row < 0 || well->squares[row][x].tile == TILE_EMPTY)
		return row_paper(well, row);
	return well->squares[row][x].tile == TILE_GHOST ? INK_DIM : well->squares[row][x].ink;
}

static void draw_squares(const struct well *well)
{
	const struct terminal_layout *layout = &well->layout;

	for (int row = layout->height - 1; row >= 0; row -= layout->scale > 0 ? 1 : 2) {
		int paper = row_paper(well, row);

		for (int x = 0; x < layout->width; x++) {
			struct square square = well->squares[row][x];

			if (layout->scale > 0)
				terminal_tile(well->x + x * layout->scale * 2,
					      well->y + row * layout->scale, layout->scale,
					      square.tile, square.ink, paper);
			else
				terminal_halves(well->x + x, well->y + row / 2,
						half_ink(well, row - 1, x), half_ink(well, row, x),
						paper);
		}
	}
}

static void draw_frame(const struct well *well)
{
	const struct terminal_layout *layout = &well->layout;
	int open_rows = well->lcd ? 0 : inside_size(0, layout->headroom, layout->scale).rows;
	struct size walls = { layout->inside.columns, layout->inside.rows - open_rows };
	int garbage = clamp_int(json_int(well->player, "garbage"), 0, layout->height);
	int meter_rows = inside_size(0, garbage, layout->scale).rows;

	terminal_frame(well->x, well->y + open_rows, walls,
		       json_int(well->player, "danger") > 50 ? INK_ALERT : INK_FRAME);
	for (int row = 1; row <= meter_rows; row++)
		terminal_text(well->x - 1, well->y + layout->inside.rows - row,
			      (struct field_style){ 1, 'l', INK_TEXT, COLOUR_RED }, "!");
}

static void panel_line(struct side_panel *panel, int ink, const char *text)
{
	if (panel->y < panel->bottom)
		terminal_text(panel->x, panel->y, plain_field(panel->width, 'c', ink), "%s", text);
	panel->y++;
}

/* Draws nothing if the whole piece does not fit. */
static void panel_piece(struct side_panel *panel, const struct well *well, const char *name,
			bool small)
{
	const cJSON *shape = shape_named(well, name), *rows = json_item(shape, "rows");
	int width = (int)strnlen(json_text_at(rows, 0), PIECE_SIZE_MAX);
	int ink = well->lcd ? INK_LCD : piece_ink(well, json_int(shape, "colour"));
	int height = cJSON_GetArraySize(rows);
	int scale = small || width * 2 > panel->width ? 0 : 1;
	struct size size = inside_size(width, height, scale);
	int left = panel->x + (panel->width - size.columns) / 2;

	for (int row = 0; row < height && panel->y + size.rows <= panel->bottom; row += 2 - scale) {
		const char *upper = json_text_at(rows, row), *lower = json_text_at(rows, row + 1);

		for (int x = 0; x < width && upper[x]; x++) {
			bool below = (int)strlen(lower) > x && lower[x] == '#';

			if (scale == 0)
				terminal_halves(left + x, panel->y + row / 2,
						upper[x] == '#' ? ink : INK_BACKDROP,
						below ? ink : INK_BACKDROP, INK_BACKDROP);
			else if (upper[x] == '#')
				terminal_tile(left + x * 2, panel->y + row, 1, TILE_BLOCK, ink,
					      ink);
		}
	}
	/* Every piece gets the tallest one's room, so that nothing below it jumps about. */
	panel->y += inside_size(0, json_int(well->player, "tallest_shape"), scale).rows;
}

static void panel_next(struct side_panel *panel, const struct well *well)
{
	bool small = false;

	if (cJSON_GetArraySize(json_item(well->player, "next")) > 0)
		panel_line(panel, INK_DIM, json_text(well->player, "next_label"));
	JSON_EACH (name, json_item(well->player, "next")) {
		panel_piece(panel, well, json_text(name, ""), small);
		panel->y++;
		small = !well->layout.two_panels;
	}
}

static void panel_hold(struct side_panel *panel, const struct well *well)
{
	if (!json_true(well->player, "has_hold"))
		return;
	panel_line(panel, INK_DIM, json_text(well->player, "hold_label"));
	panel_piece(panel, well, json_text(well->player, "hold"), !well->layout.two_panels);
	panel->y += well->layout.two_panels;
}

static void panel_figures(struct side_panel *panel, const struct well *well)
{
	JSON_EACH (readout, json_item(well->player, "readouts")) {
		panel_line(panel, INK_DIM, json_text(readout, "label"));
		panel_line(panel, INK_TEXT, json_text(readout, "value"));
		panel->y += well->layout.two_panels;
	}
}

/* Each player's pieces stand on their own side, and the shared figures beyond the second's. */
static void draw_shared_panels(const struct well *well, struct side_panel sides[HANDS_MAX])
{
	struct side_panel figures = sides[1];

	for (int hand = 0; hand < HANDS_MAX; hand++) {
		struct well own = *well;

		own.player = hand ? well->partner : well->player;
		panel_line(&sides[hand], INK_ACCENT, json_text(own.player, "caption"));
		panel_hold(&sides[hand], &own);
		panel_next(&sides[hand], &own);
	}
	figures.x += figures.width;
	panel_line(&figures, INK_ACCENT, json_text(well->player, "title"));
	panel_figures(&figures, well);
}

static void draw_panels(const struct well *well, int rows)
{
	const struct terminal_layout *layout = &well->layout;
	int top = clamp_int(well->y, 0, max_int(rows - 22, 0));
	int right_edge = well->x + layout->inside.columns + 1;
	struct side_panel right = { right_edge, top, layout->panel_width, rows };
	struct side_panel left = { well->x - 1 - layout->panel_width, top, layout->panel_width,
				   rows };
	struct side_panel *first = layout->two_panels ? &left : &right;

	if (well->partner && layout->two_panels) {
		draw_shared_panels(well, (struct side_panel[]){ left, right });
		return;
	}
	panel_line(&right, INK_ACCENT, json_text(well->player, "title"));
	panel_line(first, INK_ACCENT, json_text(well->player, "caption"));
	if (*json_text(well->scene, "clock"))
		panel_line(&right, INK_TEXT, json_text(well->scene, "clock"));
	panel_hold(first, well);
	panel_figures(first, well);
	panel_next(&right, well);
}

int play_draw_paragraph(int x, int y, int bottom, struct field_style style, const char *text)
{
	for (; y < bottom && *text; y++) {
		int length = print_line_length(text, style.width);

		terminal_text(x, y, style, "%.*s", length, text);
		text += length + (text[length] == ' ');
	}
	return y;
}

/* A notice stands over the well; a banner only beneath it, so that play is never hidden. */
static void draw_messages(const struct well *well, int rows)
{
	const cJSON *notice = json_item(well->player, "notice");
	const char *banner = json_text(well->player, "banner");
	struct size inside = well->layout.inside;
	struct field_style style = { max_int(inside.columns, NOTICE_WIDTH_MIN), 'c', INK_ACCENT,
				     INK_BACKDROP };
	int x = max_int(well->x + (inside.columns - style.width) / 2, 0);
	int y = max_int(well->y + (inside.rows - cJSON_GetArraySize(notice)) / 2 - 2, 0);

	JSON_EACH (line, notice) {
		if (line == notice->child)
			terminal_text(x, y++, style, " ");
		y = play_draw_paragraph(x, y, rows, style, json_text(line, ""));
		terminal_text(x, y, style, " ");
		style.ink = INK_TEXT;
	}

	int banner_width = print_width(banner) + 2;

	if (*banner)
		terminal_text(max_int(well->x + (inside.columns - banner_width) / 2, 0),
			      well->y + inside.rows,
			      (struct field_style){ banner_width, 'c', INK_WELL, INK_ACCENT }, "%s",
			      banner);
}

void play_draw_wells(const cJSON *scene, struct size room)
{
	const cJSON *players = json_item(scene, "players");
	bool shared = json_true(cJSON_GetArrayItem(players, 0), "shared_well");
	int count = shared ? 1 : cJSON_GetArraySize(players);
	/* A well whose neighbour has gone stays where it was, until its game is over. */
	bool aside = count == 1 && json_true(cJSON_GetArrayItem(players, 0), "keeps_side");

	for (int index = 0; index < count; index++) {
		struct size share = { room.columns / (count + aside) - (shared ? PANEL_WIDTH : 0),
				      room.rows };
		struct well well = { .scene = scene,
				     .player = cJSON_GetArrayItem(players, index),
				     .partner = shared ? cJSON_GetArrayItem(players, 1) : NULL,
				     .lcd = json_true(cJSON_GetArrayItem(players, index), "lcd") };

		well.layout = layout_choose(json_item(well.player, "board"), share);

		int panels = well.layout.panel_width * (well.layout.two_panels ? 2 : 1);
		int margin = (share.columns - well.layout.inside.columns - 2 - panels) / 2;
		int side = aside ? json_int(well.player, "player") - 1 : index;

		well.x = side * share.columns + margin + 1 +
			 (well.layout.two_panels ? well.layout.panel_width : 0);
		/* Where even half-height cells do not fit, the top is cut off and not the floor. */
		well.y = min_int((room.rows - well.layout.inside.rows - 1) / 2,
				 room.rows - well.layout.inside.rows - 1);
		place_squares(&well);
		draw_squares(&well);
		draw_frame(&well);
		draw_panels(&well, room.rows);
		draw_messages(&well, room.rows);
	}
}
