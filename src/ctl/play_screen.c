/* The terminal's screens other than a game: attract, the mode choice, the menu and set-up. */
#include <string.h>

#include "base/button.h"
#include "ctl/play_screen.h"
#include "ctl/print.h"

#define LOGO_ROWS 5
#define LOGO_WIDTH 39
#define PAGE_WIDTH 60
#define HELP_LINES 3
#define CHOICE_WIDTH 72
#define CHOICE_LINES 5 /* about the chosen mode */
#define GROUP_WIDTH 22
#define TITLE_WIDTH 12

/* Each digit is a block in that enum colour. */
/* clang-format off */
static const char logo[LOGO_ROWS][LOGO_WIDTH + 1] = {
	"666 222 333 44  000 1   1 5 666 222 333",
	" 6  2    3  4 4 0 0 11 11 5 6 6 2 2 3  ",
	" 6  22   3  44  0 0 1 1 1 5 6 6 2 2 333",
	" 6  2    3  4 4 0 0 1   1 5 6 6 2 2   3",
	" 6  222  3  4 4 000 1   1 5 6 6 222 333",
};
/* clang-format on */

static void centre(struct size room, int y, int ink, const char *text)
{
	if (y < room.rows)
		terminal_text(0, y, plain_field(room.columns, 'c', ink), "%s", text);
}

static int centre_paragraph(struct size room, int y, int ink, const char *text)
{
	int width = clamp_int(room.columns - 4, 1, 100);

	return play_draw_paragraph((room.columns - width) / 2, y, room.rows,
				   plain_field(width, 'c', ink), text);
}

/* The scene's lines, the first in `ink`. Returns the row below them. */
static int centre_lines(const cJSON *scene, struct size room, int y, int ink, int gap)
{
	JSON_EACH (line, json_item(scene, "lines")) {
		y = centre_paragraph(room, y, ink, json_text(line, "")) + gap;
		ink = INK_TEXT;
	}
	return y;
}

static int logo_ink(int row, int x)
{
	return row < LOGO_ROWS && logo[row][x] != ' ' ? logo[row][x] - '0' : INK_BACKDROP;
}

/* At half the size on a narrow terminal. */
static void draw_logo(struct size room, int y)
{
	int scale = room.columns < LOGO_WIDTH * 2 ? 1 : 2;
	int left = (room.columns - LOGO_WIDTH * scale) / 2;

	for (int row = 0; row < LOGO_ROWS; row += 3 - scale) {
		for (int x = 0; x < LOGO_WIDTH; x++) {
			if (scale == 1)
				terminal_halves(left + x, y + 1 + row / 2, logo_ink(row, x),
						logo_ink(row + 1, x), INK_BACKDROP);
			else if (logo[row][x] != ' ')
				terminal_tile(left + x * 2, y + row, 1, TILE_BLOCK,
					      logo_ink(row, x), INK_BACKDROP);
		}
	}
}

static void draw_attract(const cJSON *scene, struct size room)
{
	int y = max_int((room.rows - 21) / 2, 0);
	int lines = cJSON_GetArraySize(json_item(scene, "lines"));
	int scores = cJSON_GetArraySize(json_item(scene, "scores.rows"));

	/* The logo gives way to a table that would not fit below it. */
	if (scores == 0 || y + LOGO_ROWS + 2 + 2 * lines + scores <= room.rows) {
		draw_logo(room, y);
		y += LOGO_ROWS + 1;
	}
	y = centre_lines(scene, room, y, INK_ACCENT, 1);
	centre(room, y++, INK_DIM, json_text(scene, "scores.title"));
	JSON_EACH (row, json_item(scene, "scores.rows"))
		if (y < room.rows)
			terminal_text(0, y++, plain_field(room.columns, 'c', INK_TEXT),
				      "%2d  %-9s  %21s  %12s", json_int(row, "rank"),
				      json_text(row, "initials"), json_text(row, "label"),
				      json_text(row, "value"));
}

/* A row for each group of modes. Returns the row below them; with `draw` false it only counts. */
static int draw_titles(const cJSON *scene, struct size room, int y, bool draw)
{
	const cJSON *titles = json_item(scene, "titles"), *groups = json_item(scene, "groups");
	int width = min_int(room.columns, CHOICE_WIDTH), left = (room.columns - width) / 2;
	int x = width;

	for (int i = 0; i < cJSON_GetArraySize(titles); i++) {
		const char *group = json_text_at(groups, i), *title = json_text_at(titles, i);
		bool opens = i == 0 || strcmp(group, json_text_at(groups, i - 1)) != 0;
		struct field_style style =
			plain_field(max_int(print_width(title) + 2, TITLE_WIDTH), 'c', INK_TEXT);

		if (opens || x + style.width > width) {
			x = GROUP_WIDTH;
			y++;
		}
		if (i == json_int(scene, "choice.cursor"))
			style = (struct field_style){ style.width, 'c', INK_WELL, INK_ACCENT };
		if (draw && opens)
			terminal_text(left, y, plain_field(GROUP_WIDTH - 2, 'r', INK_DIM), "%s",
				      group);
		if (draw)
			terminal_text(left + x, y, style, "%s", title);
		x += style.width;
	}
	return y + 1;
}

static void draw_choice(const cJSON *scene, struct size room)
{
	int height = draw_titles(scene, room, 1, false) + CHOICE_LINES + 1;
	int logo_rows = room.rows >= height + LOGO_ROWS + 1 ? LOGO_ROWS + 1 : 0;
	int y = max_int((room.rows - height - logo_rows) / 2, 0);

	if (logo_rows > 0)
		draw_logo(room, y);
	y += logo_rows;
	terminal_text(0, y, plain_field(room.columns, 'c', INK_ACCENT), "%s   %2d",
		      json_text(scene, "heading"), json_int(scene, "choice.seconds_left"));
	centre_lines(scene, room, draw_titles(scene, room, y + 1, true) + 1, INK_ACCENT, 0);
}

static void draw_menu_rows(const cJSON *scene, struct size room)
{
	const cJSON *rows = json_item(scene, "rows"), *kinds = json_item(scene, "menu.rows");
	int count = cJSON_GetArraySize(rows), cursor = json_int(scene, "menu.cursor");
	int lines = min_int(room.rows - HELP_LINES - 4, count);
	int first = clamp_int(cursor - lines / 2, 0, count - lines);
	int width = min_int(PAGE_WIDTH, room.columns), x = (room.columns - width) / 2;

	for (int i = first; i < first + lines; i++) {
		const cJSON *row = cJSON_GetArrayItem(rows, i);
		const char *value = json_text(row, "value");
		struct field_style style = { width, 'l', INK_WELL, INK_ACCENT };

		if (i != cursor)
			style = plain_field(width, 'l', INK_TEXT);
		if (!*value && json_is(cJSON_GetArrayItem(kinds, i), "kind", "page"))
			value = ">";
		terminal_text(x, 3 + i - first, style, " %s", json_text(row, "label"));
		style.width = min_int(print_width(value) + 1, width);
		terminal_text(x + width - style.width, 3 + i - first, style, "%s", value);
	}
}

/* A column for each player, and one for the coin door. */
static void draw_switches(const cJSON *scene, struct size room)
{
	int pitch = 13, left = (room.columns - (PLAYER_COUNT + 1) * pitch) / 2, index = 0;

	for (int player = 0; player < PLAYER_COUNT; player++)
		terminal_text(left + player * pitch, 3, plain_field(pitch - 1, 'c', INK_TEXT), "%s",
			      json_text_at(json_item(scene, "columns"), player));
	JSON_EACH (row, json_item(scene, "rows")) {
		bool on = cJSON_IsTrue(cJSON_GetArrayItem(json_item(scene, "switches"), index));

		terminal_text(left + index / BUTTON_COUNT * pitch, 4 + index % BUTTON_COUNT,
			      (struct field_style){ pitch - 1, 'c', on ? INK_WELL : INK_DIM,
						    on ? INK_ACCENT : INK_WELL },
			      "%s", json_text(row, "label"));
		index++;
	}
}

static void draw_colour_bars(struct size room)
{
	int width = room.columns / COLOUR_COUNT, left = room.columns % COLOUR_COUNT / 2;

	for (int y = 3; y < room.rows - HELP_LINES - 1; y++) {
		for (int colour = 0; colour < COLOUR_COUNT; colour++)
			terminal_text(left + colour * width, y,
				      (struct field_style){ width, 'l', INK_TEXT, colour }, " ");
	}
}

static void draw_chart(const cJSON *scene, struct size room)
{
	const cJSON *days = json_item(scene, "chart"), *legend = json_item(scene, "lines");
	int most = 1, y = 4, x = max_int((room.columns - PAGE_WIDTH) / 2, 0), label_width = 40;

	terminal_text(x, 3, plain_field(label_width, 'l', INK_DIM), "%24s %13s",
		      json_text_at(legend, 0), json_text_at(legend, 1));
	terminal_text(x + label_width, 3, plain_field(PAGE_WIDTH - label_width, 'r', INK_DIM), "%s",
		      json_text_at(legend, 2));
	JSON_EACH (day, days)
		most = max_int(most, json_int(day, "plays"));
	JSON_EACH (day, days) {
		int bar = (int)(json_number(day, "plays") * (PAGE_WIDTH - label_width) / most);

		terminal_text(x, y, plain_field(label_width, 'l', INK_TEXT), "%s %13d %13d",
			      json_text(day, "date"), json_int(day, "coins_worth"),
			      json_int(day, "plays"));
		terminal_text(x + label_width, y++,
			      (struct field_style){ bar, 'l', INK_TEXT, COLOUR_CYAN }, " ");
	}
}

static void draw_menu(const cJSON *scene, struct size room)
{
	const cJSON *menu = json_item(scene, "menu");

	centre(room, 1, INK_ACCENT, json_text(scene, "heading"));
	if (json_is(menu, "look", "switches"))
		draw_switches(scene, room);
	else if (json_is(menu, "look", "colour-bars"))
		draw_colour_bars(room);
	else if (json_is(menu, "look", "chart"))
		draw_chart(scene, room);
	else
		draw_menu_rows(scene, room);
	centre_paragraph(room, room.rows - HELP_LINES, INK_DIM, json_text(scene, "help"));
}

static void draw_headed_lines(const cJSON *scene, struct size room)
{
	int y = max_int(room.rows / 2 - 8, 0);

	centre(room, y, INK_ACCENT, json_text(scene, "heading"));
	centre_lines(scene, room, y + 2, INK_TEXT, 1);
}

/* Draws the credits and any warning at the foot, and returns the room above them. */
static struct size draw_status_line(const cJSON *scene, struct size room)
{
	int width = room.columns / 3;

	room.rows--;
	for (int i = 0; i < 3; i++)
		terminal_text(i * width + 1, room.rows,
			      plain_field(width,
					  i == 0   ? 'l'
					  : i == 1 ? 'c'
						   : 'r',
					  i == 1 ? INK_TEXT : INK_DIM),
			      "%s", json_text_at(json_item(scene, "status_line"), i));
	if (*json_text(scene, "warning_title")) {
		centre(room, room.rows - HELP_LINES, INK_ALERT, json_text(scene, "warning_title"));
		centre_paragraph(room, room.rows - HELP_LINES + 1, INK_TEXT,
				 json_text(scene, "warning_text"));
		room.rows -= HELP_LINES;
	}
	return room;
}

void play_draw_screen(const cJSON *scene, struct size room)
{
	if (json_is(scene, "screen", "operator"))
		draw_menu(scene, room);
	else if (json_is(scene, "screen", "setup"))
		draw_headed_lines(scene, room);
	else if (json_item(scene, "choice"))
		draw_choice(scene, draw_status_line(scene, room));
	else if (json_is(scene, "page", "ladder") || json_is(scene, "page", "handicap"))
		draw_headed_lines(scene, draw_status_line(scene, room));
	else if (cJSON_GetArraySize(json_item(scene, "players")) > 0 &&
		 !json_is(scene, "page", "how-to"))
		play_draw_wells(scene, draw_status_line(scene, room));
	else
		draw_attract(scene, draw_status_line(scene, room));
}
