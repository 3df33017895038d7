/* Gives the view fonts for the text that the built-in one cannot draw, and says what none can. */
#pragma once

#include "cabinet/catalog.h"
#include "daemon/theme/theme.h"
#include "linux/worker.h"
#include "settings/settings.h"
#include "view/view.h"

#define FONT_WARNING_MAX 200

/* What the owner wrote for the screen. Both outlive the struct fonts that is given them. */
struct owner_texts {
	const struct settings *settings;
	const struct catalog *catalog;
};

struct fonts {
	struct owner_texts texts;
	struct view *view;
	struct worker *worker;
	const struct theme *theme;
	struct typefaces *typefaces; /* NULL until some text needs them */
	struct font_search *search;  /* while one is under way */
	bool look_again;
	char warning[FONT_WARNING_MAX]; /* about the first text that cannot be drawn, or "" */
};

/* The theme lasts until the next call. The first call comes before fonts_start(). */
void fonts_use_theme(struct fonts *fonts, const struct theme *theme);

/* Blocks if the texts need fonts, so that the first picture has them. */
void fonts_start(struct fonts *fonts, struct view *view, struct worker *worker,
		 struct owner_texts texts);

/* After the worker is idle. */
void fonts_finish(struct fonts *fonts);

/* Call it when the texts may have changed. */
void fonts_follow_texts(struct fonts *fonts);

/* Looks for fonts if a screen has met a character that it lacks. Cheap to repeat. */
void fonts_follow_view(struct fonts *fonts);

/* Whether the setting's text can be drawn. It is not yet known while there is a search. */
bool fonts_can_draw(const struct fonts *fonts, enum setting key, char warning[FONT_WARNING_MAX]);

/* For --check-config: prints a warning for each text that cannot be drawn. It blocks. */
void fonts_check(struct owner_texts texts, const struct theme *theme);
