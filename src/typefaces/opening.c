/* Finds installed fonts for the characters that are wanted, and opens them. */
#include <dlfcn.h>
#include <fcntl.h>
#include <fontconfig/fontconfig.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"
#include "typefaces/face_set.h"

#define THAI_FIRST 0xe01
#define THAI_LAST 0xe5b
#define UNIBREAK_VERSION_MAX 9

/* Takes the blob. */
static bool add_face(struct face_set *set, hb_blob_t *blob, int index)
{
	struct typefaces *typefaces = &set->typefaces;
	unsigned size;
	const char *bytes = hb_blob_get_data(blob, &size);
	bool good = FT_New_Memory_Face(set->library, (const FT_Byte *)bytes, size, index,
				       &typefaces->faces[typefaces->count]) == 0;

	if (good) {
		hb_face_t *face = hb_face_create(blob, (unsigned)index);

		set->fonts[typefaces->count++] = hb_font_create(face);
		hb_face_destroy(face);
	}
	hb_blob_destroy(blob);
	return good;
}

/* So that drawing a new letter later finds it in the kernel's cache, and waits for no disk. */
static void read_ahead(const char *path)
{
	int file = open(path, O_RDONLY | O_CLOEXEC);

	if (file < 0)
		return;
	posix_fadvise(file, 0, 0, POSIX_FADV_WILLNEED);
	close(file);
}

/* Shaping a first letter builds the face's tables, which is better done on this thread. */
static void warm_up(struct face_set *set, FcCharSet *characters)
{
	FcChar32 map[FC_CHARSET_MAP_SIZE], next;

	for (FcChar32 page = FcCharSetFirstPage(characters, map, &next); page != FC_CHARSET_DONE;
	     page = FcCharSetNextPage(characters, map, &next)) {
		for (unsigned word = 0; word < FC_CHARSET_MAP_SIZE; word++) {
			char text[UTF8_MAX + 1] = "";

			if (map[word] == 0)
				continue;
			utf8_encode(page + 32 * word + (unsigned)__builtin_ctz(map[word]), text);
			face_set_shape(&set->typefaces, text);
		}
	}
}

/* Opens the font if it has any of `lacking`, and returns what is lacking then. */
static FcCharSet *consider(struct face_set *set, FcPattern *font, FcCharSet *lacking)
{
	FcBool outline = FcFalse, colour = FcFalse;
	FcCharSet *covered;
	FcChar8 *path;
	int index = 0;

	FcPatternGetBool(font, FC_OUTLINE, 0, &outline);
	FcPatternGetBool(font, FC_COLOR, 0, &colour);
	FcPatternGetInteger(font, FC_INDEX, 0, &index);
	if (!outline || colour || FcPatternGetString(font, FC_FILE, 0, &path) != FcResultMatch ||
	    FcPatternGetCharSet(font, FC_CHARSET, 0, &covered) != FcResultMatch ||
	    FcCharSetIntersectCount(covered, lacking) == 0 ||
	    !add_face(set, hb_blob_create_from_file((const char *)path), index))
		return lacking;
	read_ahead((const char *)path);

	FcCharSet *rest = FcCharSetSubtract(lacking, covered);

	FcCharSetDestroy(lacking);
	return rest;
}

/* Every installed font, those most like the built-in one first. */
static FcFontSet *list_fonts(FcConfig *config, const char *language)
{
	FcPattern *pattern = FcNameParse((const FcChar8 *)"Noto Sans,sans-serif:bold");
	FcResult result;

	if (!pattern)
		return NULL;
	FcPatternAddString(pattern, FC_LANG, (const FcChar8 *)language);
	FcConfigSubstitute(config, pattern, FcMatchPattern);
	FcDefaultSubstitute(pattern);

	FcFontSet *fonts = FcFontSort(config, pattern, FcFalse, NULL, &result);

	FcPatternDestroy(pattern);
	return fonts;
}

/* The list of fonts is read anew each time, so that one installed since is found. */
static void add_installed(struct face_set *set, FcCharSet *lacking, const char *language)
{
	FcConfig *config = FcCharSetCount(lacking) > 0 ? FcInitLoadConfigAndFonts() : NULL;
	FcFontSet *fonts = config ? list_fonts(config, language) : NULL;

	for (int i = 0; fonts && i < fonts->nfont && set->typefaces.count < TYPEFACES_MAX; i++)
		lacking = consider(set, fonts->fonts[i], lacking);
	FcCharSetDestroy(lacking);
	if (fonts)
		FcFontSetDestroy(fonts);
	if (config)
		FcConfigDestroy(config);
}

static void add_wanted(struct face_set *set, const struct typeface_request *request)
{
	FcCharSet *wanted = FcCharSetCreate(), *lacking = FcCharSetCreate();
	bool thai = false;

	for (uint32_t character = ' '; character < CHARACTER_SET_END; character++) {
		if (!character_set_has(&request->wanted, character))
			continue;
		thai |= character >= THAI_FIRST && character <= THAI_LAST;
		FcCharSetAddChar(wanted, character);
		if (!face_set_has(&set->typefaces, character))
			FcCharSetAddChar(lacking, character);
	}
	set->thai_words = thai ? th_brk_new(NULL) : NULL;
	add_installed(set, lacking, request->language);
	warm_up(set, wanted);
	FcCharSetDestroy(wanted);
}

/*
 * libunibreak has another name in each Debian release, though these two calls stay the same. A
 * package that was linked to it would install only on the release that built it.
 */
static bool load_line_breaker(struct face_set *set)
{
	void *library = NULL;

	for (int version = UNIBREAK_VERSION_MAX; !library && version > 0; version--) {
		char name[32];

		snprintf(name, sizeof(name), "libunibreak.so.%d", version);
		library = dlopen(name, RTLD_NOW | RTLD_NODELETE);
	}
	if (!library)
		return false;

	__typeof__(init_linebreak) *init;

	*(void **)&init = dlsym(library, "init_linebreak");
	*(void **)&set->break_lines = dlsym(library, "set_linebreaks_utf32");
	dlclose(library);
	if (!init || !set->break_lines)
		return false;
	init();
	return true;
}

static void close_set(struct typefaces *typefaces)
{
	struct face_set *set = (struct face_set *)typefaces;

	FT_Done_FreeType(set->library);
	for (int face = 0; face < typefaces->count; face++)
		hb_font_destroy(set->fonts[face]);
	hb_buffer_destroy(set->buffer);
	if (set->thai_words)
		th_brk_delete(set->thai_words);
	free(set);
}

__attribute__((visibility("default"))) struct typefaces *
typefaces_open(const struct typeface_request *request)
{
	struct face_set *set = calloc(1, sizeof(*set));

	if (!set)
		return NULL;
	set->typefaces = (struct typefaces){ .own_count = request->own_count,
					     .has = face_set_has,
					     .shape = face_set_shape,
					     .close = close_set };
	set->language = hb_language_from_string(request->language, -1);
	set->buffer = hb_buffer_create();
	hb_buffer_set_flags(set->buffer, HB_BUFFER_FLAG_REMOVE_DEFAULT_IGNORABLES);

	bool good = FT_Init_FreeType(&set->library) == 0 && load_line_breaker(set);

	for (const struct font_file *own = request->own; own < request->own + request->own_count;
	     own++)
		good = good && add_face(set,
					hb_blob_create(own->bytes, (unsigned)own->size,
						       HB_MEMORY_MODE_DUPLICATE, NULL, NULL),
					0);
	if (!good) {
		close_set(&set->typefaces);
		return NULL;
	}
	add_wanted(set, request);
	return &set->typefaces;
}
