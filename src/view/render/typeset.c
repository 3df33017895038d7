#include "view/render/typeset.h"

#include <stdarg.h>
#include <string.h>

#include "base/text.h"
#include "view/render/lettering.h"

#define NARROWEST 0.72F /* of the natural width, before the size shrinks */
#define INTRICATE_CAP 9 /* pixels: the scripts of other faces have more strokes to tell apart */
#define LINE_PITCH 1.6F /* in capital heights */
#define TIGHT_PITCH 1.2F

/* A line of glyphs, and where they fall at one size. */
struct text_line {
	int count;
	float digit_width;
	bool built_in, attached; /* as in struct lettered_text */
	struct letter {
		struct glyph glyph;
		float gap; /* from the ink before, in capital heights */
		bool digit;
		int width;        /* of the ink, before it leans */
		struct rect face; /* without the outline, from the start of the baseline */
	} letters[TEXT_LINE_MAX];
	struct sprite_key key;
	int drop;        /* how far down the shadow lies */
	struct rect ink; /* from the start of the baseline */
};

static void shape_line(struct text_line *line, struct lettering *lettering, enum text_face face,
		       const char *text)
{
	static const float trackings[] = { [FACE_LABEL] = 0.12F, [FACE_DISPLAY] = -0.05F };
	const struct lettered_text *lettered = letter_text(lettering, text);
	/* Only the built-in face is made heavy, which its tighter spacing makes up for. */
	bool tracked = !lettered->attached && (lettered->built_in || face != FACE_DISPLAY);
	float tracking = tracked ? trackings[face] : 0;
	float after = 0;

	line->count = 0;
	line->digit_width = lettered->digit_width;
	line->built_in = lettered->built_in;
	line->attached = lettered->attached;
	for (int i = 0; i < lettered->count && line->count < TEXT_LINE_MAX; i++) {
		const struct glyph *glyph = &lettered->glyphs[i].glyph;

		after += glyph->before + tracking;
		if (glyph->width > 0) {
			line->letters[line->count++] =
				(struct letter){ *glyph, after, lettered->glyphs[i].digit };
			after = 0;
		}
		after += glyph->after;
	}
}

static void set_size(struct text_line *line, enum text_face face, int cap, float aspect)
{
	uint16_t *detail = line->key.detail;

	line->key = (struct sprite_key){ .kind = SPRITE_GLYPH };
	line->drop = face == FACE_SHADOWED ? max_int(cap / 10, 1) : 0;
	detail[GLYPH_CAP] = (uint16_t)cap;
	if (face != FACE_DISPLAY)
		return;
	float edge = max_float((float)cap * 0.075F, 1);

	line->key.variant = cap >= 10 && line->built_in && !line->attached;
	line->drop = round_int(edge);
	detail[GLYPH_LEAN] = (uint16_t)(cap >= 9 ? round_int((float)cap * 0.17F / aspect) : 0);
	detail[GLYPH_EDGE_X] = (uint16_t)max_int(round_int(edge / aspect), 1);
	detail[GLYPH_EDGE_Y] = (uint16_t)round_int(edge);
}

static struct rect face_of(const struct letter *letter, int x, int cap, int lean)
{
	int bottom = round_int(letter->glyph.bottom * (float)cap);
	/* An equals sign needs three rows, or it is a dash. */
	int least = letter->glyph.top - letter->glyph.bottom > 0.3F && cap >= 5 ? 3 : 1;
	int top = max_int(round_int(letter->glyph.top * (float)cap), bottom + least);
	int left = lean ? bottom * lean / cap : 0;
	int right = lean ? top * lean / cap : 0;

	return (struct rect){ x + left, -top, letter->width + right - left, top - bottom };
}

static struct rect outlined(struct rect face, const struct sprite_key *key)
{
	int x = key->detail[GLYPH_EDGE_X];
	int y = key->detail[GLYPH_EDGE_Y];

	return (struct rect){ face.x - x, face.y - y, face.width + 2 * x, face.height + 2 * y };
}

/* Sets the letter's width and steps over its gap. Returns the room that it takes. */
static int space_apart(struct text_line *line, int index, float across, int *pen)
{
	struct letter *letter = &line->letters[index];
	float weight = line->key.variant ? 0.07F : 0;
	int gap = index > 0 ? round_int(letter->gap * across) : 0;

	/* Small letters must not touch, unless they are kerned to overlap. */
	*pen += index > 0 && letter->gap > 0 && across >= 2 ? max_int(gap, 1) : gap;
	letter->width = max_int(round_int((letter->glyph.width + weight) * across), 1);
	if (!letter->digit)
		return letter->width;

	int room = max_int(round_int((line->digit_width + weight) * across), 1);

	letter->width = min_int(letter->width, room);
	return room;
}

/* Likewise, but rounding each place and not each gap, so that joins and accents stay true. */
static int space_exactly(struct letter *letter, float across, float *exact_pen, int *pen)
{
	*exact_pen += letter->gap * across;
	*pen = round_int(*exact_pen);
	*exact_pen += letter->glyph.width * across;
	letter->width = max_int(round_int(*exact_pen) - *pen, 1);
	return letter->width;
}

/* `across` is the pixels, side to side, that stand for a capital's height. */
static void place_letters(struct text_line *line, float across)
{
	const uint16_t *detail = line->key.detail;
	int cap = detail[GLYPH_CAP];
	int pen = 0, left = 0, right = 0, top = -cap, bottom = 0;
	float exact_pen = 0;

	for (int i = 0; i < line->count; i++) {
		struct letter *letter = &line->letters[i];
		int room = line->attached ? space_exactly(letter, across, &exact_pen, &pen)
					  : space_apart(line, i, across, &pen);
		int slack = room - letter->width;
		struct rect face = face_of(letter, pen + slack / 2, cap, detail[GLYPH_LEAN]);

		left = min_int(left, face.x - slack / 2);
		right = max_int(right, face.x + face.width + slack - slack / 2);
		top = min_int(top, face.y);
		bottom = max_int(bottom, face.y + face.height);
		letter->face = face;
		pen += room;
	}
	line->ink = outlined((struct rect){ left, top, right - left, bottom - top + line->drop },
			     &line->key);
}

static int least_cap(bool built_in)
{
	return built_in ? TEXT_LEGIBLE_CAP : INTRICATE_CAP;
}

static int natural_cap(const struct text_line *line, const struct canvas *canvas, float size)
{
	return max_int(round_int(size * canvas->scale_y), least_cap(line->built_in));
}

/* False when the box cannot hold even a pixel for each letter. */
static bool fit_line(struct text_line *line, const struct canvas *canvas, struct text_style style,
		     struct rect box)
{
	float aspect = canvas->scale_y / canvas->scale_x;
	int cap = min_int(natural_cap(line, canvas, style.size), box.height);
	float squeeze = 1;

	while (cap > 0) {
		set_size(line, style.face, cap, aspect);
		place_letters(line, (float)cap / aspect * squeeze);
		float tall = (float)box.height / (float)line->ink.height;
		float wide = (float)box.width / (float)max_int(line->ink.width, 1);

		if (tall >= 1 && wide >= 1)
			return true;
		if (tall < 1) {
			cap = min_int((int)((float)cap * tall + 0.5F), cap - 1);
		} else if (squeeze > NARROWEST) {
			squeeze = max_float(squeeze * min_float(wide, 0.96F), NARROWEST);
		} else {
			cap = min_int((int)((float)cap * wide + 0.5F), cap - 1);
			squeeze = NARROWEST + 0.08F;
		}
	}
	return false;
}

static void add_letters(struct canvas *canvas, const struct text_line *line, int x, int y,
			bool edged, struct ink ink)
{
	struct sprite_key key = line->key;
	struct rect inked = { 0, y - key.detail[GLYPH_CAP], 0, key.detail[GLYPH_CAP] };

	if (!edged)
		key.detail[GLYPH_EDGE_X] = key.detail[GLYPH_EDGE_Y] = 0;
	for (int i = 0; i < line->count; i++) {
		const struct letter *letter = &line->letters[i];

		key.detail[GLYPH_FACE] = letter->glyph.face;
		key.detail[GLYPH_INDEX] = letter->glyph.index;
		key.detail[GLYPH_INK_WIDTH] = (uint16_t)letter->width;
		struct rect shape = outlined(letter->face, &key);

		shape.x += x;
		shape.y += y;
		key.width = (uint16_t)shape.width;
		key.height = (uint16_t)shape.height;
		canvas_add(canvas, &key, shape, ink, inked);
	}
}

/* A label gives up its spacing before its size. */
static bool fit_text(struct text_line *line, const struct canvas *canvas, struct text_style style,
		     const char *text, struct rect box)
{
	bool fits = fit_line(line, canvas, style, box);

	if (style.face != FACE_LABEL ||
	    (fits && line->key.detail[GLYPH_CAP] == natural_cap(line, canvas, style.size)))
		return fits;

	int cap = fits ? line->key.detail[GLYPH_CAP] : 0;

	shape_line(line, canvas->lettering, FACE_PLAIN, text);
	if (fit_line(line, canvas, style, box) && line->key.detail[GLYPH_CAP] > cap)
		return true;
	shape_line(line, canvas->lettering, FACE_LABEL, text);
	return fit_line(line, canvas, style, box);
}

void draw_text(struct canvas *canvas, struct box box, struct text_style style, const char *text)
{
	struct rect room = canvas_pixels(canvas, box);
	struct text_line line;

	shape_line(&line, canvas->lettering, style.face, text);
	if (line.count == 0)
		return;
	if (!fit_text(&line, canvas, style, text, room)) {
		if (canvas->watch)
			canvas->watch->seen(canvas->watch->context, text, room, room, 0);
		return;
	}
	int cap = line.key.detail[GLYPH_CAP];
	int spare = room.width - line.ink.width;
	int x = room.x - line.ink.x +
		(style.align == ALIGN_LEFT    ? 0
		 : style.align == ALIGN_RIGHT ? spare
					      : spare / 2);
	int y = clamp_int(room.y + (room.height + cap) / 2, room.y - line.ink.y,
			  room.y + room.height - line.ink.height - line.ink.y);
	uint32_t rim = colour_mix(OPAQUE(style.ink.bottom), OPAQUE(0x180428), 0.8F);

	if (line.drop > 0)
		add_letters(canvas, &line, x, y + line.drop, true, ink_flat(NIGHT));
	if (style.face == FACE_DISPLAY)
		add_letters(canvas, &line, x, y, true, ink_flat(rim));
	add_letters(canvas, &line, x, y, false, style.ink);
	if (canvas->watch)
		canvas->watch->seen(canvas->watch->context, text, room,
				    (struct rect){ x + line.ink.x, y + line.ink.y, line.ink.width,
						   line.ink.height },
				    cap);
}

void draw_textf(struct canvas *canvas, struct box box, struct text_style style, const char *format,
		...)
{
	char text[TEXT_LINE_MAX];
	va_list arguments;

	va_start(arguments, format);
	vsnprintf(text, sizeof(text), format, arguments);
	va_end(arguments);
	draw_text(canvas, box, style, text);
}

float text_width(struct canvas *canvas, struct text_style style, const char *text)
{
	float aspect = canvas->scale_y / canvas->scale_x;
	struct text_line line;

	shape_line(&line, canvas->lettering, style.face, text);

	int cap = natural_cap(&line, canvas, style.size);

	set_size(&line, style.face, cap, aspect);
	place_letters(&line, (float)cap / aspect);
	return (float)(line.ink.width + 1) / canvas->scale_x;
}

/* A text in the order of its bytes: what each adds to a line, and whether one may start there. */
struct paragraph {
	int length;
	float widths[SHAPED_BYTES_MAX]; /* in capital heights */
	uint8_t breaks[SHAPED_BYTES_MAX];
};

/* Better than BREAK_ALLOWED, which Chinese and Japanese have even within a word. */
#define BREAK_NATURAL (BREAK_ALLOWED + 1)

static bool is_hiragana(uint32_t character)
{
	return character >= 0x3041 && character <= 0x309f;
}

/* Kana and ideographs. */
static bool is_unspaced(uint32_t character)
{
	return character >= 0x3041 && character <= 0x9fff;
}

/* After a space or a stop, or where a Japanese word's ending meets the next word. */
static void mark_natural_breaks(struct paragraph *paragraph, const char *text)
{
	uint32_t before = 0;

	for (const char *at = text; at - text < paragraph->length;) {
		uint8_t *kind = &paragraph->breaks[at - text];
		uint32_t next = utf8_next(&at);
		bool joined =
			is_unspaced(before) || (before > ' ' && before < 0x80 && is_unspaced(next));

		if (*kind == BREAK_ALLOWED &&
		    (!joined || (is_hiragana(before) && !is_hiragana(next))))
			*kind = BREAK_NATURAL;
		before = next;
	}
}

static void measure_paragraph(struct paragraph *paragraph, struct lettering *lettering,
			      const char *text)
{
	const struct lettered_text *lettered = letter_text(lettering, text);

	paragraph->length = lettered->length;
	memcpy(paragraph->breaks, lettered->breaks, (size_t)lettered->length);
	mark_natural_breaks(paragraph, text);
	memset(paragraph->widths, 0, (size_t)lettered->length * sizeof(float));
	for (int i = 0; i < lettered->count; i++) {
		const struct lettered_glyph *letter = &lettered->glyphs[i];

		paragraph->widths[letter->byte] +=
			letter->glyph.before + letter->glyph.width + letter->glyph.after;
	}
}

/* Where the line that starts at `start` ends, when a line is `width` capital heights long. */
static int break_line(const struct paragraph *paragraph, const char *text, int start, float width)
{
	int natural = start, allowed = start, forced = start;
	float spare = width * 0.6F; /* the most that a natural break may leave empty */

	for (int at = start; at < paragraph->length; at++) {
		if (paragraph->breaks[at] != BREAK_NEVER)
			forced = at;
		if (paragraph->breaks[at] >= BREAK_ALLOWED)
			allowed = at;
		if (paragraph->breaks[at] == BREAK_NATURAL && width <= spare)
			natural = at;
		width -= paragraph->widths[at];
		/* A space at the end of a line takes no room. */
		if (forced > start &&
		    ((width < 0 && text[at] != ' ') || at - start >= TEXT_LINE_MAX - 1))
			return natural > start ? natural : allowed > start ? allowed : forced;
	}
	return paragraph->length;
}

static int count_lines(const struct paragraph *paragraph, const char *text, float width)
{
	int count = 0;

	for (int at = 0; at < paragraph->length; count++)
		at = break_line(paragraph, text, at, width);
	return count;
}

static int worst_break(const struct paragraph *paragraph, const char *text, float width)
{
	int worst = BREAK_NATURAL;

	for (int at = 0; (at = break_line(paragraph, text, at, width)) < paragraph->length;)
		worst = min_int(worst, paragraph->breaks[at]);
	return worst;
}

void draw_paragraph(struct canvas *canvas, struct box box, struct text_style style,
		    const char *text)
{
	float least =
		(float)least_cap(letter_text(canvas->lettering, text)->built_in) / canvas->scale_y;
	float size = max_float(style.size, least);
	int most = max_int((int)(box.height / (size * LINE_PITCH) + 0.2F), 1);
	float width = box.width / size;
	struct paragraph paragraph;

	measure_paragraph(&paragraph, canvas->lettering, text);
	while (count_lines(&paragraph, text, width) > most ||
	       (size > max_float(least, style.size * 0.6F) &&
		worst_break(&paragraph, text, width) < BREAK_ALLOWED)) {
		/* Past the least legible size, lines grow longer and draw_text() squeezes them. */
		size = max_float(size * 0.92F, least);
		width /= 0.92F;

		/* Lines close up before they are squeezed so far that they shrink. */
		float closest = width * size * NARROWEST > box.width ? TIGHT_PITCH : LINE_PITCH;

		most = max_int((int)(box.height / (size * closest) + 0.2F), 1);
		if (width > 2 * TEXT_LINE_MAX)
			break;
	}
	int lines = count_lines(&paragraph, text, width);
	int worst = max_int(worst_break(&paragraph, text, width), BREAK_ALLOWED);

	/* Evens the lines out, so that the last is not one word. */
	for (int i = 0; i < 6 && lines > 1; i++)
		if (count_lines(&paragraph, text, width * 0.9F) == lines &&
		    worst_break(&paragraph, text, width * 0.9F) >= worst)
			width *= 0.9F;
	float pitch = min_float(size * LINE_PITCH, box.height / (float)max_int(lines, 1));

	box = box_centred(box, box.width, pitch * (float)lines);
	style.size = size;
	for (int at = 0, end; at < paragraph.length; at = end) {
		end = break_line(&paragraph, text, at, width);
		draw_textf(canvas, box_take_top(&box, pitch), style, "%.*s", end - at, text + at);
	}
}
