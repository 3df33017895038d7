#include "daemon/pixel_aspect.h"

#include <stdlib.h>

/* Monitors round their size, so a small difference from square is taken for that. */
#define SQUARE_WITHIN_PERCENT 8
#define TUBE_LINES_MAX 288

static struct ratio filling(const struct display_info *info, int screen_width, int screen_height)
{
	int percent = (int)((int64_t)100 * screen_width * info->height /
			    ((int64_t)screen_height * info->width));

	if (abs(percent - 100) <= SQUARE_WITHIN_PERCENT)
		return (struct ratio){ 1, 1 };
	return (struct ratio){ clamp_int(percent, 5, 400), 100 };
}

struct ratio pixel_aspect_choose(const struct settings *settings, const struct display_info *info)
{
	bool has_size = info->width_mm > 0 && info->height_mm > 0;
	bool is_15_khz = info->height <= (info->interlaced ? 2 : 1) * TUBE_LINES_MAX;

	if (settings->display.pixel_aspect.width > 0)
		return settings->display.pixel_aspect;
	if (!info->connected)
		return (struct ratio){ 1, 1 };
	/* Some panels that are mounted on their side report the size as mounted. */
	if (has_size && (info->width_mm > info->height_mm) == (info->width > info->height))
		return filling(info, info->width_mm, info->height_mm);
	/* An arcade tube says nothing of itself, and is 4:3 whatever the mode. */
	if (is_15_khz && (info->interlaced || settings->display.modeline.clock_khz != 0))
		return filling(info, 4, 3);
	return (struct ratio){ 1, 1 };
}
