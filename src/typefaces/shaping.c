/* From text to glyphs: which face draws each character, in what order, and where lines may break.
 */
#include <string.h>
#include <thai/thwbrk.h>

#include "base/text.h"
#include "typefaces/face_set.h"

#define NO_CHARACTER 0x10ffff /* Unicode promises that no font has it */

static hb_unicode_general_category_t category_of(uint32_t character)
{
	return hb_unicode_general_category(hb_unicode_funcs_get_default(), character);
}

static hb_script_t script_of(uint32_t character)
{
	return hb_unicode_script(hb_unicode_funcs_get_default(), character);
}

static bool is_mark(uint32_t character)
{
	hb_unicode_general_category_t category = category_of(character);

	return category == HB_UNICODE_GENERAL_CATEGORY_NON_SPACING_MARK ||
	       category == HB_UNICODE_GENERAL_CATEGORY_SPACING_MARK ||
	       category == HB_UNICODE_GENERAL_CATEGORY_ENCLOSING_MARK;
}

/* Joiners, marks of direction, and the selectors that a phone puts after a symbol. */
static bool is_invisible(uint32_t character)
{
	return category_of(character) == HB_UNICODE_GENERAL_CATEGORY_FORMAT ||
	       (character >= 0xfe00 && character <= 0xfe0f) ||
	       (character >= 0xe0100 && character <= 0xe01ef);
}

static bool face_has(const struct face_set *set, int face, uint32_t character)
{
	hb_codepoint_t glyph;

	return hb_font_get_nominal_glyph(set->fonts[face], character, &glyph) ||
	       is_invisible(character);
}

bool face_set_has(const struct typefaces *typefaces, uint32_t character)
{
	for (int face = 0; face < typefaces->count; face++)
		if (face_has((const struct face_set *)typefaces, face, character))
			return true;
	return false;
}

/* A letter and its accent become one character where Unicode has one, as a Mac's text needs. */
static void read_characters(struct characters *characters, const char *text)
{
	uint32_t *codes = characters->codes;
	int count = 0;

	for (const char *at = text; *at && at - text < SHAPED_BYTES_MAX;) {
		uint16_t byte = (uint16_t)(at - text);
		uint32_t code = utf8_next(&at), composed;

		if (!character_is_printable(code))
			code = code == '\t' || code == '\n' ? ' ' : NO_CHARACTER;
		if (count > 0 && hb_unicode_compose(hb_unicode_funcs_get_default(),
						    codes[count - 1], code, &composed)) {
			codes[count - 1] = composed;
			continue;
		}
		characters->bytes[count] = byte;
		codes[count++] = code;
	}
	characters->count = count;
}

static bool is_shared(hb_script_t script)
{
	return script == HB_SCRIPT_COMMON || script == HB_SCRIPT_INHERITED ||
	       script == HB_SCRIPT_UNKNOWN;
}

/* Spaces, digits and marks go with the script before them, or at the start with the first. */
static void find_scripts(struct characters *characters)
{
	hb_script_t last = HB_SCRIPT_COMMON;

	for (int i = 0; i < characters->count && is_shared(last); i++)
		last = script_of(characters->codes[i]);
	for (int i = 0; i < characters->count; i++) {
		hb_script_t script = script_of(characters->codes[i]);

		last = characters->scripts[i] = is_shared(script) ? last : script;
	}
}

/* A bit for each face that has the character. */
static uint32_t faces_with(const struct face_set *set, uint32_t character)
{
	uint32_t faces = 0;

	for (int face = 0; face < set->typefaces.count; face++)
		faces |= (uint32_t)face_has(set, face, character) << face;
	return faces;
}

/* A character with the marks that follow it. Returns where that ends. */
static int cluster_end(const struct characters *characters, int at)
{
	do
		at++;
	while (at < characters->count &&
	       (is_mark(characters->codes[at]) || is_invisible(characters->codes[at])));
	return at;
}

static uint32_t narrowed(uint32_t faces, uint32_t others)
{
	return faces & others ? faces & others : faces;
}

/* A text's letters of one script come from one face if any has them all, so that they match. */
static void choose_faces(struct face_set *set)
{
	struct characters *text = &set->characters;
	uint32_t able[SHAPED_BYTES_MAX], for_script = 0;
	hb_script_t script = HB_SCRIPT_INVALID;

	for (int i = 0; i < text->count; i++)
		able[i] = faces_with(set, text->codes[i]);
	for (int at = 0, end; at < text->count; at = end) {
		uint32_t faces = able[at];

		if (script != text->scripts[at]) {
			script = text->scripts[at];
			for_script = UINT32_MAX;
			for (int i = 0; i < text->count; i++)
				if (script_of(text->codes[i]) == script)
					for_script = narrowed(for_script, able[i]);
		}
		end = cluster_end(text, at);
		for (int i = at + 1; i < end; i++)
			faces = narrowed(faces, able[i]);
		if (!is_shared(script_of(text->codes[at])))
			faces = narrowed(faces, for_script);
		memset(&text->faces[at], faces ? __builtin_ctz(faces) : 0, (size_t)(end - at));
	}
}

static bool find_order(struct characters *text)
{
	FriBidiCharType types[SHAPED_BYTES_MAX];
	FriBidiBracketType brackets[SHAPED_BYTES_MAX];
	FriBidiParType direction = FRIBIDI_PAR_ON;

	for (int i = 0; i < text->count; i++)
		text->from_left[i] = i;
	fribidi_get_bidi_types(text->codes, text->count, types);
	fribidi_get_bracket_types(text->codes, text->count, types, brackets);
	return fribidi_get_par_embedding_levels_ex(types, brackets, text->count, &direction,
						   text->levels) &&
	       fribidi_reorder_line(0, types, text->count, 0, direction, text->levels, NULL,
				    text->from_left);
}

/* Whether the script's letters may be moved apart by a pixel without harm. */
static bool stands_apart(hb_script_t script)
{
	return is_shared(script) || script == HB_SCRIPT_LATIN || script == HB_SCRIPT_CYRILLIC ||
	       script == HB_SCRIPT_GREEK || script == HB_SCRIPT_HEBREW || script == HB_SCRIPT_HAN ||
	       script == HB_SCRIPT_HIRAGANA || script == HB_SCRIPT_KATAKANA ||
	       script == HB_SCRIPT_HANGUL;
}

static void shape_run(struct face_set *set, int first, int count)
{
	const struct characters *text = &set->characters;
	struct shaped_text *shaped = &set->shaped;
	hb_buffer_t *buffer = set->buffer;
	unsigned length;

	hb_buffer_clear_contents(buffer);
	hb_buffer_add_codepoints(buffer, text->codes, text->count, (unsigned)first, count);
	hb_buffer_set_direction(buffer,
				text->levels[first] % 2 ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
	hb_buffer_set_script(buffer, text->scripts[first]);
	hb_buffer_set_language(buffer, set->language);
	hb_shape(set->fonts[text->faces[first]], buffer, NULL, 0);

	const hb_glyph_info_t *infos = hb_buffer_get_glyph_infos(buffer, &length);
	const hb_glyph_position_t *places = hb_buffer_get_glyph_positions(buffer, &length);

	for (unsigned i = 0; i < length && shaped->count < SHAPED_BYTES_MAX; i++) {
		uint16_t byte = text->bytes[infos[i].cluster];

		shaped->breaks[byte] = BREAK_IF_NEED_BE;
		shaped->glyphs[shaped->count++] = (struct shaped_glyph){
			.face = text->faces[first],
			.attached = places[i].x_advance == 0 || !stands_apart(text->scripts[first]),
			.index = (uint16_t)infos[i].codepoint,
			.byte = byte,
			.advance = places[i].x_advance,
			.x = places[i].x_offset,
			.y = places[i].y_offset,
		};
	}
}

static bool same_run(const struct characters *text, int a, int b)
{
	return text->levels[a] == text->levels[b] && text->faces[a] == text->faces[b] &&
	       text->scripts[a] == text->scripts[b];
}

static void shape_runs(struct face_set *set)
{
	const struct characters *text = &set->characters;
	const FriBidiStrIndex *order = text->from_left;

	for (int at = 0, end; at < text->count; at = end) {
		for (end = at + 1; end < text->count && same_run(text, order[at], order[end]);)
			end++;
		shape_run(set, min_int(order[at], order[end - 1]), end - at);
	}
}

static void allow_break(struct face_set *set, int character)
{
	uint8_t *before = &set->shaped.breaks[set->characters.bytes[character]];

	if (*before == BREAK_IF_NEED_BE)
		*before = BREAK_ALLOWED;
}

static void find_breaks(struct face_set *set)
{
	const struct characters *text = &set->characters;
	char after[SHAPED_BYTES_MAX];

	set->break_lines(text->codes, (size_t)text->count, NULL, after);
	for (int i = 1; i < text->count; i++)
		if (after[i - 1] == LINEBREAK_ALLOWBREAK || after[i - 1] == LINEBREAK_MUSTBREAK)
			allow_break(set, i);
}

/* Thai has no spaces between its words, so it takes a dictionary. */
static void find_thai_breaks(struct face_set *set)
{
	const struct characters *text = &set->characters;
	thwchar_t wide[SHAPED_BYTES_MAX + 1];
	int starts[SHAPED_BYTES_MAX];

	for (int i = 0; i < text->count; i++)
		wide[i] = (thwchar_t)text->codes[i];
	wide[text->count] = 0;

	int count = th_brk_wc_find_breaks(set->thai_words, wide, starts, ARRAY_LENGTH(starts));

	for (int i = 0; i < count; i++)
		if (starts[i] < text->count && script_of(text->codes[starts[i]]) == HB_SCRIPT_THAI)
			allow_break(set, starts[i]);
}

const struct shaped_text *face_set_shape(struct typefaces *typefaces, const char *text)
{
	struct face_set *set = (struct face_set *)typefaces;

	set->shaped.count = 0;
	memset(set->shaped.breaks, BREAK_NEVER, sizeof(set->shaped.breaks));
	read_characters(&set->characters, text);
	if (set->characters.count == 0 || !find_order(&set->characters))
		return &set->shaped;
	find_scripts(&set->characters);
	choose_faces(set);
	shape_runs(set);
	find_breaks(set);
	if (set->thai_words)
		find_thai_breaks(set);
	return &set->shaped;
}
