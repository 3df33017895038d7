#include "ctl/terminal.h"

#include <curses.h>
#include <langinfo.h>
#include <locale.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "ctl/print.h"

/* Last, since it defines a macro for every capability of a terminal, such as `columns`. */
#include <term.h>
#undef columns

static const struct paint {
	short rich, shade; /* of 256 colours */
	short basic;       /* of 8 */
} paints[INK_COUNT] = {
	[COLOUR_CYAN] = { 45, 31, COLOR_CYAN },      [COLOUR_BLUE] = { 27, 19, COLOR_BLUE },
	[COLOUR_ORANGE] = { 208, 130, COLOR_WHITE }, [COLOUR_GOLD] = { 220, 136, COLOR_YELLOW },
	[COLOUR_GREEN] = { 40, 28, COLOR_GREEN },    [COLOUR_PURPLE] = { 129, 54, COLOR_MAGENTA },
	[COLOUR_RED] = { 196, 88, COLOR_RED },       [COLOUR_PINK] = { 212, 132, COLOR_MAGENTA },
	[COLOUR_LIME] = { 154, 70, COLOR_GREEN },    [COLOUR_TEAL] = { 37, 23, COLOR_CYAN },
	[COLOUR_BROWN] = { 130, 94, COLOR_YELLOW },  [COLOUR_WHITE] = { 231, 248, COLOR_WHITE },
	[COLOUR_GREY] = { 245, 239, COLOR_WHITE },   [INK_BACKDROP] = { 233, 233, COLOR_BLACK },
	[INK_WELL] = { 16, 236, COLOR_BLACK },       [INK_DANGER] = { 52, 88, COLOR_BLACK },
	[INK_FRAME] = { 69, 69, COLOR_BLUE },        [INK_DIM] = { 103, 60, COLOR_CYAN },
	[INK_TEXT] = { 231, 231, COLOR_WHITE },      [INK_ACCENT] = { 220, 220, COLOR_YELLOW },
	[INK_ALERT] = { 203, 203, COLOR_RED },       [INK_LCD] = { 250, 248, COLOR_WHITE },
	[INK_LCD_DARK] = { 235, 242, COLOR_BLACK },
};

static SCREEN *screen;
static bool unicode;

/* With more than 256 colours, a number above 7 means red, green and blue, not a palette entry. */
static bool has_rich_colours(void)
{
	return COLORS == 256;
}

static int colour_of(int ink)
{
	return has_rich_colours() ? paints[ink].rich : paints[ink].basic;
}

static void use_colours(int front, int back, attr_t attributes)
{
	int pair = has_colors() ? max_int(alloc_pair(front, back), 0) : 0;

	attr_set(attributes, (short)pair, NULL);
}

/* sudo and SSH often leave no locale at all, although the terminal speaks UTF-8. */
static void choose_locale(void)
{
	const char *name = setlocale(LC_CTYPE, "");

	if (!name || (strcmp(name, "C") == 0 && !getenv("LC_ALL")))
		setlocale(LC_CTYPE, "C.UTF-8");
	unicode = strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
}

static bool is_known(void)
{
	int error;

	if (setupterm(NULL, STDOUT_FILENO, &error) != OK)
		return false;

	bool has_cursor = tigetstr("cup") != NULL;

	del_curterm(cur_term);
	return has_cursor;
}

bool terminal_open(void)
{
	/* Keys that are typed before the terminal has entered keypad mode arrive as these. */
	static const struct {
		const char *sequence;
		int key;
	} keys[] = { { "\033[A", KEY_UP },
		     { "\033[B", KEY_DOWN },
		     { "\033[C", KEY_RIGHT },
		     { "\033[D", KEY_LEFT },
		     { "\033OQ", KEY_F(2) } };

	choose_locale();
	/* A terminal that is newer than this machine's terminfo is sure to understand xterm's. */
	screen = newterm(is_known() ? NULL : "xterm-256color", stdout, stdin);
	if (!screen)
		return false;
	start_color();
	raw();
	noecho();
	curs_set(0);
	keypad(stdscr, TRUE);
	nodelay(stdscr, TRUE);
	set_escdelay(100);
	for (size_t i = 0; i < ARRAY_LENGTH(keys); i++)
		define_key(keys[i].sequence, keys[i].key);
	return true;
}

void terminal_close(void)
{
	endwin();
	delscreen(screen);
}

struct size terminal_begin(void)
{
	use_colours(colour_of(INK_TEXT), colour_of(INK_BACKDROP), A_NORMAL);
	for (int y = 0; y < LINES; y++)
		mvhline(y, 0, ' ' | (chtype)getattrs(stdscr), COLS);
	return (struct size){ COLS, LINES };
}

/* ncurses would wrap what does not fit. */
static void put(int x, int y, int width, const char *text)
{
	if (x >= 0 && x + width <= COLS)
		mvaddstr(y, x, text);
}

static void cut_to_width(char *text, int width)
{
	size_t length = strlen(text);

	while (length > 0 && print_width(text) > width) {
		while (--length > 0 && (text[length] & 0xc0) == 0x80)
			;
		text[length] = '\0';
	}
}

void terminal_text(int x, int y, struct field_style style, const char *format, ...)
{
	int width = min_int(style.width, COLS - x);
	bool strong = style.ink == INK_TEXT || style.ink == INK_ACCENT || style.ink == INK_ALERT;
	bool inverse = !has_colors() && style.paper == INK_ACCENT;
	va_list arguments;
	char text[512];

	va_start(arguments, format);
	vsnprintf(text, sizeof(text), format, arguments);
	va_end(arguments);
	print_make_safe(text);
	for (char *c = text; !unicode && *c; c++)
		*c = *c & 0x80 ? '?' : *c;
	cut_to_width(text, width);

	int slack = width - print_width(text);
	int before = style.align == 'l' ? 0 : style.align == 'c' ? slack / 2 : slack;

	use_colours(colour_of(style.ink), colour_of(style.paper),
		    (strong ? A_BOLD : A_NORMAL) | (inverse ? A_REVERSE : A_NORMAL));
	for (int column = 0; column < width; column++)
		put(x + column, y, 1, " ");
	put(x + before, y, width - slack, text);
}

static void draw_block(int x, int y, int scale, int ink)
{
	bool bevelled = unicode && has_rich_colours();

	for (int row = 0; row < scale; row++) {
		if (bevelled)
			use_colours(paints[ink].shade, paints[ink].rich,
				    row == scale - 1 ? A_UNDERLINE : A_NORMAL);
		else
			use_colours(colour_of(ink) == COLOR_BLACK ? COLOR_WHITE : COLOR_BLACK,
				    colour_of(ink), has_colors() ? A_NORMAL : A_REVERSE);
		for (int column = 0; column < scale * 2; column++) {
			const char *left = bevelled ? " " : "[", *right = bevelled ? "▕" : "]";

			put(x + column, y + row, 1,
			    column == 0               ? left
			    : column == scale * 2 - 1 ? right
						      : " ");
		}
	}
}

void terminal_tile(int x, int y, int scale, enum tile tile, int ink, int paper)
{
	if (tile == TILE_BLOCK) {
		draw_block(x, y, scale, ink);
		return;
	}

	int faint = has_rich_colours() ? paints[paper].shade
				       : colour_of(paper == INK_DANGER ? INK_ALERT : INK_FRAME);

	use_colours(tile == TILE_EMPTY ? faint : colour_of(ink), colour_of(paper), A_NORMAL);
	for (int row = 0; row < scale; row++) {
		for (int column = 0; column < scale * 2; column++) {
			const char *mark = row == scale - 1 && column == scale ? "." : " ";

			if (tile == TILE_GHOST)
				mark = unicode ? "░" : ":";
			else if (tile == TILE_GEM)
				mark = column < scale ? "<" : ">";
			put(x + column, y + row, 1, mark);
		}
	}
}

void terminal_halves(int x, int y, int upper, int lower, int paper)
{
	if (unicode && has_colors()) {
		use_colours(colour_of(upper), colour_of(lower), A_NORMAL);
		put(x, y, 1, "▀");
		return;
	}
	use_colours(colour_of(upper != paper ? upper : lower), colour_of(paper), A_NORMAL);
	put(x, y, 1, upper != paper ? (lower != paper ? "#" : "\"") : (lower != paper ? "o" : " "));
}

void terminal_frame(int x, int y, struct size inside, int ink)
{
	use_colours(colour_of(ink), colour_of(INK_BACKDROP), A_NORMAL);
	for (int row = 0; row < inside.rows; row++) {
		put(x - 1, y + row, 1, unicode ? "║" : "|");
		put(x + inside.columns, y + row, 1, unicode ? "║" : "|");
	}
	put(x - 1, y + inside.rows, 1, unicode ? "╚" : "+");
	for (int column = 0; column < inside.columns; column++)
		put(x + column, y + inside.rows, 1, unicode ? "═" : "-");
	put(x + inside.columns, y + inside.rows, 1, unicode ? "╝" : "+");
}
