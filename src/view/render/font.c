#include "view/render/font.h"

#include <stdlib.h>
#include <string.h>

#include FT_OUTLINE_H

#include "view/render/mask.h"
#include "view/render/motion.h"

#define GLYPHS_CACHED 1024
#define ASCII 128
#define KERNING_UNKNOWN INT16_MAX
#define HEAVY_WEIGHT 0.055F /* added to the stems of display type, in capital heights */
#define LIGHT_WEIGHT 0.03F  /* taken from the strokes of a small ideograph, to part them */
#define CAP_IN_EMS 0.7F     /* for a face that has no Latin letters */
#define SMALL_CAP 12        /* below this many pixels, grey edges are pushed apart */

/* FONT_PATH is the build's `font` option. */
__asm__(".pushsection .rodata\n"
	".balign 16\n"
	"font_file:\n"
	".incbin \"" FONT_PATH "\"\n"
	"font_file_end:\n"
	".popsection\n");
extern const FT_Byte font_file[] __attribute__((visibility("hidden")));
extern const FT_Byte font_file_end[] __attribute__((visibility("hidden")));

struct face {
	FT_Face outlines;
	float cap; /* in the face's units */
};

struct cached_glyph {
	uint32_t name; /* 0 when free */
	float advance;
	struct glyph glyph;
};

struct font {
	FT_Library library;
	struct face built_in;
	struct cached_glyph by_character[GLYPHS_CACHED];
	int16_t kerning[ASCII][ASCII];

	struct typefaces *typefaces;
	/* New for each set of typefaces, so that no old sprite is taken for one of theirs. */
	int first_face;
	struct face faces[TYPEFACES_MAX];
	struct cached_glyph by_index[GLYPHS_CACHED];
};

static const struct glyph missing_glyph = { 0, 0, 0.12F, 0.7F, 0.12F, 0, 1 };

static bool load_outline(FT_Face face, unsigned index, FT_BBox *ink)
{
	if (index == 0 || FT_Load_Glyph(face, index, FT_LOAD_NO_SCALE) != 0 ||
	    face->glyph->format != FT_GLYPH_FORMAT_OUTLINE)
		return false;
	FT_Outline_Get_CBox(&face->glyph->outline, ink);
	return true;
}

static struct face measure_face(FT_Face face)
{
	FT_BBox ink;
	bool latin = load_outline(face, FT_Get_Char_Index(face, 'H'), &ink) && ink.yMax > 0;

	return (struct face){ face,
			      latin ? (float)ink.yMax : CAP_IN_EMS * (float)face->units_per_EM };
}

struct font_file font_built_in(void)
{
	return (struct font_file){ font_file, (uintptr_t)font_file_end - (uintptr_t)font_file };
}

bool font_is_usable(struct font_file file)
{
	FT_Library library;
	FT_Face face;

	if (FT_Init_FreeType(&library) != 0)
		return false;

	/* HarfBuzz cannot read the packed fonts of web pages, though FreeType can. */
	bool usable = file.size > 4 && memcmp(file.bytes, "wOF", 3) != 0 &&
		      FT_New_Memory_Face(library, file.bytes, (FT_Long)file.size, 0, &face) == 0 &&
		      FT_IS_SFNT(face) && FT_IS_SCALABLE(face) && face->charmap;

	FT_Done_FreeType(library);
	return usable;
}

struct font *font_create(void)
{
	struct font *font = calloc(1, sizeof(*font));
	FT_Face face;

	if (!font)
		return NULL;
	if (FT_Init_FreeType(&font->library) != 0 ||
	    FT_New_Memory_Face(font->library, font_file, (FT_Long)font_built_in().size, 0, &face) !=
		    0) {
		font_destroy(font);
		return NULL;
	}
	font->built_in = measure_face(face);
	for (int left = 0; left < ASCII; left++)
		for (int right = 0; right < ASCII; right++)
			font->kerning[left][right] = KERNING_UNKNOWN;
	return font;
}

void font_destroy(struct font *font)
{
	if (font && font->library)
		FT_Done_FreeType(font->library);
	free(font);
}

FT_Library font_library(const struct font *font)
{
	return font->library;
}

void font_use_typefaces(struct font *font, struct typefaces *typefaces)
{
	font->typefaces = typefaces;
	font->first_face = font->first_face % (UINT16_MAX - 2 * TYPEFACES_MAX) + TYPEFACES_MAX;
	memset(font->by_index, 0, sizeof(font->by_index));
	for (int i = 0; typefaces && i < typefaces->count; i++)
		font->faces[i] = measure_face(typefaces->faces[i]);
}

struct typefaces *font_typefaces(const struct font *font)
{
	return font->typefaces;
}

static const struct face *face_named(const struct font *font, int name)
{
	return name == 0 ? &font->built_in : &font->faces[name - font->first_face];
}

/* Round letters overshoot the lines by a hair, which would only blur them. */
static float flatten(float height)
{
	if (fabsf(height) < 0.04F)
		return 0;
	return fabsf(height - 1) < 0.04F ? 1 : height;
}

static struct glyph measure(const struct font *font, int face_name, unsigned index, float *advance)
{
	const struct face *face = face_named(font, face_name);
	FT_BBox ink;

	if (!load_outline(face->outlines, index, &ink))
		return missing_glyph;
	*advance = (float)face->outlines->glyph->advance.x / face->cap;
	return (struct glyph){
		.face = (uint16_t)face_name,
		.index = (uint16_t)index,
		.before = (float)ink.xMin / face->cap,
		.width = (float)(ink.xMax - ink.xMin) / face->cap,
		.after = *advance - (float)ink.xMax / face->cap,
		.bottom = flatten((float)ink.yMin / face->cap),
		.top = flatten((float)ink.yMax / face->cap),
	};
}

struct glyph font_glyph(struct font *font, uint32_t character)
{
	struct cached_glyph *cached = &font->by_character[character % GLYPHS_CACHED];

	if (character == 0)
		return missing_glyph;
	if (cached->name != character) {
		cached->name = character;
		cached->glyph =
			measure(font, 0, FT_Get_Char_Index(font->built_in.outlines, character),
				&cached->advance);
	}
	return cached->glyph;
}

struct glyph font_shaped_glyph(struct font *font, const struct shaped_glyph *shaped)
{
	bool built_in = shaped->face == font->typefaces->own_count - 1;
	uint32_t name = (uint32_t)(shaped->face + 1) << 16 | shaped->index;
	struct cached_glyph *cached = &font->by_index[name % (GLYPHS_CACHED - 3)];
	float cap = font->faces[shaped->face].cap;

	if (cached->name != name) {
		cached->name = name;
		cached->glyph = measure(font, built_in ? 0 : font->first_face + shaped->face,
					shaped->index, &cached->advance);
	}
	struct glyph glyph = cached->glyph;

	if (glyph.index == 0)
		return glyph;
	glyph.before += (float)shaped->x / cap;
	glyph.after += (float)(shaped->advance - shaped->x) / cap - cached->advance;
	glyph.bottom += (float)shaped->y / cap;
	glyph.top += (float)shaped->y / cap;
	return glyph;
}

float font_kerning(struct font *font, uint32_t left, uint32_t right)
{
	if (left >= ASCII || right >= ASCII)
		return 0;
	if (font->kerning[left][right] == KERNING_UNKNOWN) {
		FT_Vector shift = { 0, 0 };

		FT_Get_Kerning(font->built_in.outlines, font_glyph(font, left).index,
			       font_glyph(font, right).index, FT_KERNING_UNSCALED, &shift);
		font->kerning[left][right] = (int16_t)shift.x;
	}
	return (float)font->kerning[left][right] / font->built_in.cap;
}

/* Stretches the ink to whole pixels, so that its outer edges are sharp at every size. */
static void fit_outline(FT_Outline *outline, const struct sprite_key *key)
{
	const uint16_t *detail = key->detail;
	FT_BBox ink;

	FT_Outline_Get_CBox(outline, &ink);
	float width = (float)max_int((int)(ink.xMax - ink.xMin), 1);
	float height = (float)max_int((int)(ink.yMax - ink.yMin), 1);
	int lean = key->width - 2 * detail[GLYPH_EDGE_X] - detail[GLYPH_INK_WIDTH];
	int rise = key->height - 2 * detail[GLYPH_EDGE_Y];

	for (int i = 0; i < outline->n_points; i++) {
		FT_Vector *point = &outline->points[i];
		float x = (float)(point->x - ink.xMin) / width;
		float y = (float)(point->y - ink.yMin) / height;

		point->x = round_int(64 * (x * (float)detail[GLYPH_INK_WIDTH] + y * (float)lean));
		point->y = round_int(64 * y * (float)rise);
	}
}

static void sharpen(const struct mask *mask)
{
	for (int y = 0; y < mask->height; y++) {
		uint8_t *row = mask->bytes + y * mask->stride;

		for (int x = 0; x < mask->width; x++)
			row[x] = (uint8_t)clamp_int((row[x] - 44) * 3 / 2, 0, 255);
	}
}

static void render_box(const struct sprite_key *key, const struct mask *mask)
{
	int line = max_int(key->detail[GLYPH_CAP] / 9, 1);
	int side = min_int(line + 2 * key->detail[GLYPH_EDGE_X], mask->width);
	int lid = line + 2 * key->detail[GLYPH_EDGE_Y];

	for (int y = 0; y < mask->height; y++) {
		uint8_t *row = mask->bytes + y * mask->stride;

		memset(row, 0xff,
		       (size_t)(y < lid || y >= mask->height - lid ? mask->width : side));
		memset(row + mask->width - side, 0xff, (size_t)side);
	}
}

/* Any glyph that is larger than a capital both ways is taken for one. */
static bool is_ideograph(const struct face *face, const FT_BBox *ink)
{
	return (float)min_int((int)(ink->xMax - ink->xMin), (int)(ink->yMax - ink->yMin)) >
	       1.05F * face->cap;
}

void font_render(struct font *font, const struct sprite_key *key, const struct mask *mask)
{
	const struct face *face = face_named(font, key->detail[GLYPH_FACE]);
	FT_BBox ink;

	if (!load_outline(face->outlines, key->detail[GLYPH_INDEX], &ink)) {
		render_box(key, mask);
		return;
	}
	FT_Outline *outline = &face->outlines->glyph->outline;

	if (key->variant)
		FT_Outline_Embolden(outline, (FT_Pos)(HEAVY_WEIGHT * face->cap));
	else if (key->detail[GLYPH_CAP] < SMALL_CAP && key->detail[GLYPH_FACE] != 0 &&
		 is_ideograph(face, &ink))
		FT_Outline_Embolden(outline, (FT_Pos)(-LIGHT_WEIGHT * face->cap));
	fit_outline(outline, key);
	if (key->detail[GLYPH_EDGE_Y] > 0)
		FT_Outline_EmboldenXY(outline, 128L * key->detail[GLYPH_EDGE_X],
				      128L * key->detail[GLYPH_EDGE_Y]);
	mask_fill_outline(font->library, outline, mask);
	if (key->detail[GLYPH_CAP] < SMALL_CAP)
		sharpen(mask);
}
