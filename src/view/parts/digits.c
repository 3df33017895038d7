#include "view/parts/digits.h"

#include <string.h>

#include "base/language.h"
#include "view/parts/skin.h"

#define LCD_PLACES 4 /* a short number is shown among this many unlit digits */
#define DOT_ROWS 7
#define DOT_COLUMNS 6

/* Digit displays do not group thousands, and have only a point for any language's decimal mark. */
static struct phrase bare_digits(const char *text)
{
	struct phrase bare = { "" };

	for (char *to = bare.text; *text;) {
		size_t mark = strspn(text, ".,' \u00a0\u202f");

		if (mark == 0)
			*to++ = *text++;
		else if (strspn(text + mark, "0123456789") != 3)
			*to++ = '.';
		text += mark;
	}
	return bare;
}

static bool is_number(const char *bare)
{
	return bare[strspn(bare, "0123456789:.")] == '\0';
}

static void draw_lcd_digit(struct canvas *canvas, struct box box, float line, char digit)
{
	static const uint8_t lit[10] = {
		0x3f, 0x06, 0x5b, 0x4f, 0x66, 0x6d, 0x7d, 0x07, 0x7f, 0x6f
	};
	float arm = (box.height - line) / 2;
	float span = box.width - line;
	float tuck = line * canvas->scale_y < 4 ? line : line * 0.68F;
	const struct box segments[7] = {
		{ tuck, 0, box.width - 2 * tuck, line },
		{ span, tuck, line, arm + line - 2 * tuck },
		{ span, arm + tuck, line, arm + line - 2 * tuck },
		{ tuck, 2 * arm, box.width - 2 * tuck, line },
		{ 0, arm + tuck, line, arm + line - 2 * tuck },
		{ 0, tuck, line, arm + line - 2 * tuck },
		{ tuck, arm, box.width - 2 * tuck, line },
	};
	unsigned on = digit >= '0' && digit <= '9' ? lit[digit - '0'] : 0;

	for (int i = 0; i < 7; i++) {
		struct box segment = box_moved(segments[i], box.x, box.y);
		struct ink ink = ink_flat(on >> i & 1 ? LCD_INK : LCD_GHOST);

		if (line * canvas->scale_y < 4)
			draw_fill(canvas, segment, ink);
		else
			draw_round(canvas, segment, line / 2, ink);
	}
}

bool draw_lcd_digits(struct canvas *canvas, struct box box, const char *number)
{
	struct phrase bare = bare_digits(number);
	const char *text = bare.text;
	char places[PHRASE_SIZE + LCD_PLACES];
	int digits = 0, count = 0;

	if (!is_number(text))
		return false;
	for (const char *at = text; *at; at++)
		digits += *at >= '0' && *at <= '9';
	for (; digits < LCD_PLACES; digits++)
		places[count++] = ' ';
	for (; *text && count < (int)sizeof(places); text++)
		places[count++] = *text;
	float slots = (float)digits + 0.4F * (float)(count - digits);
	float pitch = whole_cell(canvas, min_float(box.width / slots, box.height * 0.68F)).width;
	struct box line =
		whole_cell(canvas, pitch * (pitch * canvas->scale_y < 20 ? 0.21F : 0.17F));
	float height = min_float(box.height, pitch * 1.6F);

	box = box_snapped(canvas, box_centred(box, pitch * slots, height));
	for (int i = 0; i < count; i++) {
		bool mark = places[i] == ':' || places[i] == '.';
		struct box place =
			box_snapped(canvas, box_take_left(&box, mark ? pitch * 0.4F : pitch));

		if (!mark) {
			place.width -= max_float(line.width, pitch * 0.2F);
			draw_lcd_digit(canvas, place, line.height, places[i]);
			continue;
		}
		for (int dot = places[i] == '.'; dot < 2; dot++)
			draw_fill(
				canvas,
				box_moved(line, place.x, place.y + height * (dot ? 0.65F : 0.25F)),
				ink_flat(LCD_INK));
	}
	return true;
}

/* The lit dots of one row of a character, the leftmost in the highest bit. */
static unsigned dots_of(char character, int row)
{
	static const uint8_t digits[10][DOT_ROWS] = {
		{ 036, 063, 063, 063, 063, 063, 036 }, { 014, 034, 014, 014, 014, 014, 077 },
		{ 036, 063, 003, 016, 030, 060, 077 }, { 076, 003, 003, 036, 003, 003, 076 },
		{ 066, 066, 066, 077, 006, 006, 006 }, { 077, 060, 076, 003, 003, 063, 036 },
		{ 036, 060, 076, 063, 063, 063, 036 }, { 077, 003, 006, 014, 014, 014, 014 },
		{ 036, 063, 063, 036, 063, 063, 036 }, { 036, 063, 063, 063, 037, 003, 036 },
	};

	if (character >= '0' && character <= '9')
		return digits[character - '0'][row];
	if (character == ':')
		return row % 3 != 0 ? 060 : 0;
	return row >= DOT_ROWS - 2 ? 060 : 0;
}

static int dot_pitch(char character)
{
	return character >= '0' && character <= '9' ? DOT_COLUMNS + 1 : 3;
}

static void draw_dot_row(struct canvas *canvas, struct box dot, unsigned dots, uint32_t colour)
{
	for (int column = 0, run = 0; column <= DOT_COLUMNS; column++) {
		if (dots << column & 1U << (DOT_COLUMNS - 1)) {
			run++;
			continue;
		}
		draw_fill(canvas,
			  (struct box){ dot.x + dot.width * (float)(column - run), dot.y,
					dot.width * (float)run, dot.height },
			  ink_flat(colour));
		run = 0;
	}
}

bool draw_chunky_digits(struct canvas *canvas, struct box box, const char *number, uint32_t colour)
{
	struct phrase bare = bare_digits(number);
	const char *text = bare.text;
	int columns = -1;

	if (!is_number(text))
		return false;
	for (const char *at = text; *at; at++)
		columns += dot_pitch(*at);
	struct box dot = whole_cell(canvas, min_float(min_float(box.width / (float)columns,
								box.height / (DOT_ROWS + 2)),
						      2.4F));

	if (dot.width * (float)columns > box.width || dot.height * DOT_ROWS > box.height)
		return false;
	box = box_snapped(canvas,
			  box_centred(box, dot.width * (float)columns, dot.height * DOT_ROWS));
	for (; *text; text++) {
		for (int row = 0; row < DOT_ROWS; row++)
			draw_dot_row(canvas, box_moved(dot, box.x, box.y + dot.height * (float)row),
				     dots_of(*text, row), colour);
		box.x += dot.width * (float)dot_pitch(*text);
	}
	return true;
}
