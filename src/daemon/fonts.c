#include "daemon/fonts.h"

#include <dlfcn.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "linux/alloc.h"
#include "linux/file.h"
#include "linux/log.h"
#include "view/render/lettering.h"

#define MODULE "tetrominos-typefaces.so"

struct font_search {
	struct fonts *fonts;
	struct theme_fonts own;
	struct typeface_request request;
	struct typefaces *found;
};

/* The Debian package that is most likely to have the character. */
static const char *package_for(uint32_t character)
{
	static const struct {
		uint32_t first, last;
		const char *package;
	} ranges[] = {
		{ 0x1100, 0x11ff, "fonts-noto-cjk" },   { 0x2e80, 0x9fff, "fonts-noto-cjk" },
		{ 0xac00, 0xd7ff, "fonts-noto-cjk" },   { 0xe000, 0xf8ff, NULL },
		{ 0xf900, 0xfaff, "fonts-noto-cjk" },   { 0xff00, 0xffef, "fonts-noto-cjk" },
		{ 0x2700, 0x27bf, "fonts-symbola" },    { 0x1f000, 0x1faff, "fonts-symbola" },
		{ 0x20000, 0x3ffff, "fonts-hanazono" }, { 0x40000, 0x10ffff, NULL },
	};

	for (size_t i = 0; i < ARRAY_LENGTH(ranges); i++)
		if (character >= ranges[i].first && character <= ranges[i].last)
			return ranges[i].package;
	return "fonts-noto-core";
}

static bool can_draw(const struct fonts *fonts, const char *name, const char *text,
		     char warning[FONT_WARNING_MAX])
{
	uint32_t missing = lettering_want(view_lettering(fonts->view), text);
	const char *package = package_for(missing);
	char character[UTF8_MAX + 1] = "";

	if (!missing)
		return true;
	utf8_encode(missing, character);
	snprintf(warning, FONT_WARNING_MAX, "%s: no font has \"%s\" (U+%04" PRIX32 "); install %s",
		 name, character, missing, package ? package : "the font that it comes from");
	return false;
}

bool fonts_can_draw(const struct fonts *fonts, enum setting key, char warning[FONT_WARNING_MAX])
{
	char value[SETTING_TEXT_MAX];

	settings_format(fonts->texts.settings, key, value, sizeof(value));
	return can_draw(fonts, setting_info(key)->name,
			key == SETTING_LANGUAGE ? fonts->theme->characters : value, warning);
}

typedef void (*warning_taker)(struct fonts *fonts, const char *warning);

static void review(struct fonts *fonts, const char *name, const char *text, warning_taker take)
{
	char warning[FONT_WARNING_MAX];

	if (!can_draw(fonts, name, text, warning) && take)
		take(fonts, warning);
}

/* This also tells the view which characters are wanted. `take` may be NULL. */
static void review_texts(struct fonts *fonts, warning_taker take)
{
	const struct catalog *catalog = fonts->texts.catalog;
	char warning[FONT_WARNING_MAX];

	for (int key = 0; key < SETTING_COUNT; key++)
		if (!fonts_can_draw(fonts, key, warning) && take)
			take(fonts, warning);
	for (int i = 0; i < catalog->count; i++) {
		review(fonts, catalog->modes[i].name, catalog->modes[i].title, take);
		review(fonts, catalog->modes[i].name, catalog->modes[i].blurb, take);
	}
	review(fonts, "theme.conf", fonts->theme->looks.artwork.style.title, take);
	for (int i = 0; i < catalog->stages.count; i++)
		review(fonts, verbatim("stage %d", i + 1).text, catalog->stages.stages[i].title,
		       take);
}

static void keep_first(struct fonts *fonts, const char *warning)
{
	if (!fonts->warning[0])
		COPY_TEXT(fonts->warning, warning);
}

static void update_warning(struct fonts *fonts)
{
	char before[FONT_WARNING_MAX];

	COPY_TEXT(before, fonts->warning);
	fonts->warning[0] = '\0';
	review_texts(fonts, keep_first);
	if (fonts->warning[0] && strcmp(before, fonts->warning) != 0)
		log_warning("%s", fonts->warning);
}

/* NULL if none is needed. */
static struct font_search *prepare_search(struct fonts *fonts)
{
	struct wanted_characters *wanted = lettering_wanted(view_lettering(fonts->view));
	struct font_search *search =
		wanted->unmet || fonts->look_again ? alloc_zeroed(sizeof(*search)) : NULL;

	if (!search)
		return NULL;
	wanted->unmet = fonts->look_again = false;
	search->fonts = fonts;
	search->own = fonts->theme->fonts;
	search->request.wanted = wanted->set;
	COPY_TEXT(search->request.language, fonts->theme->request.language);
	return search;
}

static struct typefaces *open_typefaces(const struct typeface_request *request)
{
	void *module = dlopen(MODULE, RTLD_NOW);
	typeof(typefaces_open) *open = module ? dlsym(module, "typefaces_open") : NULL;

	if (!open)
		log_error("cannot use other fonts: %s", dlerror());
	return open ? open(request) : NULL;
}

/* A theme's fonts are read and not mapped, since their owner may overwrite them at any time. */
static void run_search(void *data)
{
	struct font_search *search = data;
	struct typeface_request *request = &search->request;
	struct file_text files[THEME_FONTS_MAX] = { 0 };
	char path[PATH_MAX];

	for (int i = 0; i < search->own.count; i++) {
		snprintf(path, sizeof(path), "%s/%s", search->own.folder, search->own.names[i]);
		if (file_read(path, THEME_FONT_BYTES_MAX, &files[i]) == 0)
			request->own[request->own_count++] =
				(struct font_file){ files[i].text, files[i].size };
	}
	request->own[request->own_count++] = font_built_in();
	search->found = open_typefaces(request);
	for (int i = 0; i < search->own.count; i++)
		free(files[i].text);
}

static void take_found(struct font_search *search)
{
	struct fonts *fonts = search->fonts;

	if (search->found) {
		lettering_use_typefaces(view_lettering(fonts->view), search->found);
		view_invalidate(fonts->view);
		fonts_finish(fonts);
		fonts->typefaces = search->found;
	}
	fonts->search = NULL;
	free(search);
}

static void on_searched(void *data)
{
	struct fonts *fonts = ((struct font_search *)data)->fonts;

	take_found(data);
	fonts_follow_texts(fonts);
}

void fonts_follow_view(struct fonts *fonts)
{
	if (fonts->search)
		return;
	fonts->search = prepare_search(fonts);
	if (!fonts->search || worker_submit(fonts->worker, run_search, on_searched, fonts->search))
		return;
	take_found(fonts->search);
	fonts->look_again = true;
}

void fonts_follow_texts(struct fonts *fonts)
{
	if (!fonts->view)
		return;
	review_texts(fonts, NULL);
	fonts_follow_view(fonts);
	if (!fonts->search)
		update_warning(fonts);
}

void fonts_use_theme(struct fonts *fonts, const struct theme *theme)
{
	fonts->theme = theme;
	fonts->look_again |= theme->fonts.count > 0 || fonts->typefaces || fonts->search;
	fonts_follow_texts(fonts);
}

static void search_now(struct fonts *fonts)
{
	review_texts(fonts, NULL);

	struct font_search *search = prepare_search(fonts);

	if (!search)
		return;
	run_search(search);
	take_found(search);
}

void fonts_start(struct fonts *fonts, struct view *view, struct worker *worker,
		 struct owner_texts texts)
{
	fonts->texts = texts;
	fonts->view = view;
	fonts->worker = worker;
	search_now(fonts);
	update_warning(fonts);
}

void fonts_finish(struct fonts *fonts)
{
	if (fonts->typefaces)
		fonts->typefaces->close(fonts->typefaces);
	fonts->typefaces = NULL;
}

static void print_warning(UNUSED struct fonts *fonts, const char *warning)
{
	fprintf(stderr, "warning: %s\n", warning);
}

void fonts_check(struct owner_texts texts, const struct theme *theme)
{
	struct fonts fonts = { texts };

	fonts_use_theme(&fonts, theme);
	fonts.view = view_create();
	if (!fonts.view)
		return;
	search_now(&fonts);
	review_texts(&fonts, print_warning);
	view_destroy(fonts.view);
	fonts_finish(&fonts);
}
