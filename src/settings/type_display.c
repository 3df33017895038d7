/* Video modes, modelines and pixel aspects. */
#include <string.h>

#include "base/scan.h"
#include "base/spelling.h"
#include "settings/type.h"

#define PIXELS_MIN 160
#define PIXELS_MAX 8192
#define TIMING_MAX 65535
#define REFRESH_MIN 20000
#define REFRESH_MAX 500000
#define RATIO_TERM_MAX 10000
#define STRETCH_MAX 16

static void add_thousandths(struct text *text, int value)
{
	int fraction = value % 1000;
	int digits = 3;

	text_add(text, "%d", value / 1000);
	if (fraction == 0)
		return;
	for (; fraction % 10 == 0; fraction /= 10)
		digits--;
	text_add(text, ".%0*d", digits, fraction);
}

static bool check_pixels(int width, int height, struct cause *cause)
{
	if (min_int(width, height) >= PIXELS_MIN && max_int(width, height) <= PIXELS_MAX)
		return true;
	return cause_set(cause, "the width and the height must be from %d to %d", PIXELS_MIN,
			 PIXELS_MAX);
}

static bool scan_size(const char *text, struct display_size *size)
{
	if (!scan_digits(&text, &size->width) ||
	    !(scan_word(&text, "x") || scan_word(&text, "×")) || !scan_digits(&text, &size->height))
		return false;
	size->interlaced = scan_word(&text, "i");
	scan_word(&text, "p");
	if (scan_word(&text, "@")) {
		if (!scan_thousandths(&text, &size->refresh_millihertz))
			return false;
		scan_word(&text, "Hz");
		size->interlaced |= scan_word(&text, "i");
	}
	return scan_at_end(text);
}

bool size_parse(const struct setting_info *info, const char *text, void *value, struct cause *cause)
{
	struct display_size *size = value;

	if (value_is_unset(info, text))
		return true;
	if (!scan_size(text, size))
		return cause_set(cause,
				 "\"%.40s\" is not like 640x480, 1920x1080@60, 720x480i or auto",
				 text);
	if (size->refresh_millihertz != 0 &&
	    (size->refresh_millihertz < REFRESH_MIN || size->refresh_millihertz > REFRESH_MAX))
		return cause_set(cause, "the refresh rate must be from %d to %d Hz",
				 REFRESH_MIN / 1000, REFRESH_MAX / 1000);
	return check_pixels(size->width, size->height, cause);
}

void size_format(UNUSED const struct setting_info *info, const void *value, struct text *text)
{
	const struct display_size *size = value;

	if (size->width == 0)
		return;
	text_add(text, "%dx%d%s", size->width, size->height, size->interlaced ? "i" : "");
	if (size->refresh_millihertz == 0)
		return;
	text_add(text, "@");
	add_thousandths(text, size->refresh_millihertz);
}

/* What cvt and switchres print starts with the word Modeline and a name in quotes. */
static void skip_label(const char **cursor)
{
	scan_word(cursor, "modeline");
	if (scan_word(cursor, "\"") && strchr(*cursor, '"'))
		*cursor = strchr(*cursor, '"') + 1;
}

static bool scan_timings(const char **cursor, struct modeline *line)
{
	int *timings[] = { &line->hdisplay, &line->hsync_start, &line->hsync_end, &line->htotal,
			   &line->vdisplay, &line->vsync_start, &line->vsync_end, &line->vtotal };

	if (!scan_thousandths(cursor, &line->clock_khz))
		return false;
	for (size_t i = 0; i < ARRAY_LENGTH(timings); i++)
		if (!scan_digits(cursor, timings[i]))
			return false;
	return true;
}

static bool read_flags(const char *text, struct modeline *line, struct cause *cause)
{
	enum {
		HSYNC,
		VSYNC = 2,
		INTERLACE = 4,
		DOUBLESCAN
	};
	static const char *const flags[] = { "+hsync",    "-hsync",     "+vsync", "-vsync",
					     "interlace", "doublescan", NULL };
	char word[48];

	while (scan_item(&text, " ,", word, sizeof(word))) {
		int flag = spelling_find(word, flags, "flag", cause);
		enum sync_polarity *sync = flag < VSYNC ? &line->hsync : &line->vsync;
		enum sync_polarity polarity = flag % 2 ? SYNC_NEGATIVE : SYNC_POSITIVE;

		if (flag < 0)
			return false;
		line->interlace |= flag == INTERLACE;
		line->doublescan |= flag == DOUBLESCAN;
		if (flag >= INTERLACE)
			continue;
		if (*sync != SYNC_UNSTATED && *sync != polarity)
			return cause_set(cause, "%s cannot be both + and -", flags[flag] + 1);
		*sync = polarity;
	}
	return true;
}

static bool check_axis(const char *axis, int display, int start, int end, int total,
		       struct cause *cause)
{
	if (display <= start && start < end && end <= total && total <= TIMING_MAX)
		return true;
	return cause_set(
		cause,
		"the %s timings %d %d %d %d must rise: picture, sync start, sync end, and a "
		"total of at most %d",
		axis, display, start, end, total, TIMING_MAX);
}

/* A slip in the clock would drive a tube far outside its range. */
static bool check_refresh(const struct modeline *line, struct cause *cause)
{
	int64_t millihertz = line->clock_khz * INT64_C(1000000) * (line->interlace ? 2 : 1) /
			     ((int64_t)line->htotal * line->vtotal * (line->doublescan ? 2 : 1));

	if (millihertz >= REFRESH_MIN && millihertz <= REFRESH_MAX)
		return true;
	return cause_set(cause, "these timings give %lld Hz, outside %d to %d; the clock is in MHz",
			 (long long)(millihertz / 1000), REFRESH_MIN / 1000, REFRESH_MAX / 1000);
}

bool modeline_parse(const struct setting_info *info, const char *text, void *value,
		    struct cause *cause)
{
	struct modeline *line = value;

	if (value_is_unset(info, text))
		return true;
	skip_label(&text);
	if (!scan_timings(&text, line))
		return cause_set(cause, "it needs a clock in MHz and eight timings, as in "
					"6.7 320 336 368 426 240 244 247 262 -hsync -vsync");
	return read_flags(text, line, cause) &&
	       check_pixels(line->hdisplay, line->vdisplay, cause) &&
	       check_axis("horizontal", line->hdisplay, line->hsync_start, line->hsync_end,
			  line->htotal, cause) &&
	       check_axis("vertical", line->vdisplay, line->vsync_start, line->vsync_end,
			  line->vtotal, cause) &&
	       check_refresh(line, cause);
}

void modeline_format(UNUSED const struct setting_info *info, const void *value, struct text *text)
{
	const struct modeline *line = value;

	if (line->clock_khz == 0)
		return;
	add_thousandths(text, line->clock_khz);
	text_add(text, " %d %d %d %d %d %d %d %d", line->hdisplay, line->hsync_start,
		 line->hsync_end, line->htotal, line->vdisplay, line->vsync_start, line->vsync_end,
		 line->vtotal);
	if (line->hsync != SYNC_UNSTATED)
		text_add(text, " %chsync", line->hsync == SYNC_POSITIVE ? '+' : '-');
	if (line->vsync != SYNC_UNSTATED)
		text_add(text, " %cvsync", line->vsync == SYNC_POSITIVE ? '+' : '-');
	text_add(text, "%s%s", line->interlace ? " interlace" : "",
		 line->doublescan ? " doublescan" : "");
}

bool ratio_parse(const struct setting_info *info, const char *text, void *value,
		 struct cause *cause)
{
	struct ratio *ratio = value;
	const char *at = text;
	int least, most;

	if (value_is_unset(info, text))
		return true;
	if (!scan_digits(&at, &ratio->width) || !(scan_word(&at, ":") || scan_word(&at, "/")) ||
	    !scan_digits(&at, &ratio->height) || !scan_at_end(at))
		return cause_set(cause, "\"%.40s\" is not like 1:1, 8:9 or auto", text);
	least = min_int(ratio->width, ratio->height);
	most = max_int(ratio->width, ratio->height);
	if (least < 1 || most > RATIO_TERM_MAX || most > least * STRETCH_MAX)
		return cause_set(cause, "it must be from 1:%d to %d:1, in numbers up to %d",
				 STRETCH_MAX, STRETCH_MAX, RATIO_TERM_MAX);
	return true;
}

void ratio_format(UNUSED const struct setting_info *info, const void *value, struct text *text)
{
	const struct ratio *ratio = value;

	if (ratio->width != 0)
		text_add(text, "%d:%d", ratio->width, ratio->height);
}
