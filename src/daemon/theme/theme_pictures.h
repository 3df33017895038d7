/* A theme's theme.conf, logo, backdrops and slides. */
#pragma once

#include "base/own_picture.h"
#include "cabinet/looks.h"
#include "linux/child.h"

struct theme;

/* What the theme's struct artwork points to. */
struct theme_pictures {
	struct child_result *logo;
	int path_count;
	char *paths[2 * THEME_PICTURES_MAX];
};

/* The stamps of the files that were good at the last reading, and need no check. */
struct good_pictures {
	int count;
	uint32_t stamps[2 * THEME_PICTURES_MAX];
};

void theme_read_pictures(struct theme *theme);
void theme_pictures_finish(struct theme_pictures *pictures);
struct good_pictures theme_good_pictures(const struct theme *theme);

/* The view's picture_reader. It blocks, and logs why it fails. */
bool theme_fit_picture(const char *path, const struct picture_order *order, uint32_t *pixels);
