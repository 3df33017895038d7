#include "view/render/lettering.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"

#define WIDER_SPACE 0.08F

/* Room for a few screens of shaped text. When it is full, it starts again. */
#define SLOTS 512
#define TEXTS_MAX (SLOTS / 2)
#define GLYPHS_MAX 6144
#define BYTES_MAX 32768

struct lettering {
	struct font *font;
	struct glyph zero; /* of the typefaces */
	struct wanted_characters wanted;

	struct lettered_text plain;
	struct lettered_glyph plain_glyphs[SHAPED_BYTES_MAX];
	uint8_t plain_breaks[SHAPED_BYTES_MAX];

	int text_count, glyph_count, byte_count;
	struct slot {
		const char *text; /* NULL when free */
		struct lettered_text lettered;
	} slots[SLOTS];
	struct lettered_glyph glyphs[GLYPHS_MAX];
	uint8_t bytes[BYTES_MAX]; /* each text, and then its breaks */
};

struct lettering *lettering_create(void)
{
	struct lettering *lettering = calloc(1, sizeof(*lettering));

	if (lettering)
		lettering->font = font_create();
	if (lettering && lettering->font)
		return lettering;
	free(lettering);
	return NULL;
}

void lettering_destroy(struct lettering *lettering)
{
	if (lettering)
		font_destroy(lettering->font);
	free(lettering);
}

struct font *lettering_font(const struct lettering *lettering)
{
	return lettering->font;
}

struct wanted_characters *lettering_wanted(struct lettering *lettering)
{
	return &lettering->wanted;
}

static void forget_all(struct lettering *lettering)
{
	memset(lettering->slots, 0, sizeof(lettering->slots));
	lettering->text_count = lettering->glyph_count = lettering->byte_count = 0;
}

void lettering_use_typefaces(struct lettering *lettering, struct typefaces *typefaces)
{
	font_use_typefaces(lettering->font, typefaces);
	forget_all(lettering);
	if (typefaces)
		lettering->zero = font_shaped_glyph(lettering->font,
						    typefaces->shape(typefaces, "0")->glyphs);
}

/* Steps over one character. What is invalid or unprintable gives 0, which is drawn as a box. */
static uint32_t next_character(const char **text)
{
	uint32_t character = utf8_next(text);

	if (character == '\t' || character == '\n')
		return ' ';
	return character_is_printable(character) ? character : 0;
}

static bool is_digit(uint32_t character)
{
	return character >= '0' && character <= '9';
}

/* The built-in face lacks these, and they are too common in prices to be worth other fonts. */
static uint32_t look_alike(uint32_t character)
{
	return character == 0xa0 || character == 0x202f ? ' ' : character;
}

/* The built-in face has some loose accents, and a soft hyphen, which only shaping can place. */
static bool is_plain(struct font *font, uint32_t character)
{
	bool loose = (character >= 0x300 && character <= 0x36f) || character == 0xad;

	return look_alike(character) < 0x80 || (!loose && font_glyph(font, character).index != 0);
}

uint32_t lettering_want(struct lettering *lettering, const char *text)
{
	const struct typefaces *typefaces = font_typefaces(lettering->font);
	struct wanted_characters *wanted = &lettering->wanted;
	uint32_t missing = 0;

	while (*text) {
		uint32_t character = next_character(&text);

		if (is_plain(lettering->font, character))
			continue;
		if (!typefaces || !typefaces->has(typefaces, character)) {
			missing = missing ? missing : character;
			wanted->unmet |= character < CHARACTER_SET_END &&
					 !character_set_has(&wanted->set, character);
		}
		character_set_add(&wanted->set, character);
	}
	return missing;
}

/* Digits are all spaced as the zero is, so that a number that counts does not jitter. */
static struct lettered_glyph spaced(struct glyph glyph, uint32_t character, int byte,
				    const struct glyph *zero)
{
	if (is_digit(character)) {
		glyph.before = zero->before;
		glyph.after = zero->after;
	} else if (character == ' ') {
		glyph.after += WIDER_SPACE;
	}
	return (struct lettered_glyph){ glyph, (uint16_t)byte, is_digit(character) };
}

/* Returns whether every character was plain. The others are left as boxes. */
static bool letter_plainly(struct lettering *lettering, const char *text)
{
	struct glyph zero = font_glyph(lettering->font, '0');
	const char *at = text;
	uint32_t previous = 0;
	bool plain = true;
	int count = 0;

	while (*at && at - text <= SHAPED_BYTES_MAX - UTF8_MAX) {
		int byte = (int)(at - text);
		uint32_t character = next_character(&at);
		struct glyph glyph = font_glyph(lettering->font, look_alike(character));

		plain = plain && is_plain(lettering->font, character);
		if (!is_digit(previous))
			glyph.before += font_kerning(lettering->font, previous, character);
		lettering->plain_glyphs[count++] =
			spaced(glyph, look_alike(character), byte, &zero);
		lettering->plain_breaks[byte] = previous == ' ' ? BREAK_ALLOWED : BREAK_IF_NEED_BE;
		while (++byte < at - text)
			lettering->plain_breaks[byte] = BREAK_NEVER;
		previous = character;
	}
	lettering->plain = (struct lettered_text){ .count = count,
						   .glyphs = lettering->plain_glyphs,
						   .length = (int)(at - text),
						   .breaks = lettering->plain_breaks,
						   .digit_width = zero.width,
						   .built_in = true };
	return plain;
}

static struct slot *find_slot(struct lettering *lettering, const char *text, size_t length)
{
	uint32_t hash = 0;

	for (size_t i = 0; i < length; i++)
		hash = (hash ^ (uint8_t)text[i]) * 0x9e3779b1U;
	for (hash >>= 16;; hash++) {
		struct slot *slot = &lettering->slots[hash % SLOTS];

		if (!slot->text || ((size_t)slot->lettered.length == length &&
				    memcmp(slot->text, text, length) == 0))
			return slot;
	}
}

static const void *keep_bytes(struct lettering *lettering, const void *bytes, int count)
{
	uint8_t *kept = &lettering->bytes[lettering->byte_count];

	lettering->byte_count += count;
	return memcpy(kept, bytes, (size_t)count);
}

static struct slot *remember(struct lettering *lettering, const char *text, int length,
			     const struct shaped_text *shaped)
{
	if (lettering->text_count == TEXTS_MAX || lettering->byte_count + 2 * length > BYTES_MAX ||
	    lettering->glyph_count + shaped->count > GLYPHS_MAX)
		forget_all(lettering);

	struct slot *slot = find_slot(lettering, text, (size_t)length);
	struct lettered_text *lettered = &slot->lettered;

	slot->text = keep_bytes(lettering, text, length);
	*lettered = (struct lettered_text){ .count = shaped->count,
					    .glyphs = &lettering->glyphs[lettering->glyph_count],
					    .length = length,
					    .breaks = keep_bytes(lettering, shaped->breaks, length),
					    .digit_width = lettering->zero.width,
					    .built_in = true };
	for (const struct shaped_glyph *from = shaped->glyphs;
	     from < shaped->glyphs + shaped->count; from++) {
		struct glyph glyph = font_shaped_glyph(lettering->font, from);
		uint8_t character = from->advance == 0 ? 0 : (uint8_t)text[from->byte];

		lettering->glyphs[lettering->glyph_count++] =
			spaced(glyph, character, from->byte, &lettering->zero);
		lettered->built_in &= glyph.face == 0;
		lettered->attached |= from->attached;
	}
	lettering->text_count++;
	return slot;
}

const struct lettered_text *letter_text(struct lettering *lettering, const char *text)
{
	struct typefaces *typefaces = font_typefaces(lettering->font);
	size_t length = strnlen(text, SHAPED_BYTES_MAX);
	const struct slot *slot = typefaces ? find_slot(lettering, text, length) : NULL;

	if (slot && slot->text)
		return &slot->lettered;
	/* A theme's fonts come before the built-in one, even for plain letters. */
	if (letter_plainly(lettering, text) && (!typefaces || typefaces->own_count == 1))
		return &lettering->plain;
	lettering_want(lettering, text);
	if (!typefaces)
		return &lettering->plain;
	return &remember(lettering, text, (int)length, typefaces->shape(typefaces, text))->lettered;
}
