#include "view/worlds/worlds.h"

#include <stdlib.h>

#include "view/worlds/skins.h"

#define BANDS 24
#define BAND_PIXELS_MIN 40000
#define FOOT_HEIGHT 26 /* is darkened, for the line of credits */

const struct world_art *world_art(enum world world)
{
	static const struct world_art *const arts[WORLD_COUNT] = {
		[WORLD_CITY] = &city_art,       [WORLD_REEF] = &reef_art,
		[WORLD_FOREST] = &forest_art,   [WORLD_DUNES] = &dunes_art,
		[WORLD_CAVERN] = &cavern_art,   [WORLD_FOUNDRY] = &foundry_art,
		[WORLD_STORM] = &storm_art,     [WORLD_AURORA] = &aurora_art,
		[WORLD_VOLCANO] = &volcano_art, [WORLD_ORBIT] = &orbit_art,
	};

	return arts[world];
}

static const struct picture *paint_band(struct easel *easel, enum world world, struct extent extent,
					int top)
{
	const struct picture *band = easel_begin(easel, top);
	float foot = extent.height - FOOT_HEIGHT;

	world_art(world)->paint(easel, extent);
	fill_box(easel, (struct box){ 0, foot, extent.width, FOOT_HEIGHT },
		 down(foot, 0, extent.height - 4, colour_fade(NIGHT, 0.75F)));
	return band;
}

bool world_paint(const struct world_order *order, struct plate *plate)
{
	int width = order->width, height = order->height, y = 0;
	enum skin skin = order->vista.skin;
	struct extent extent = extent_of(width, height, order->aspect);
	int grain_x = skin_grain(skin, (float)width / extent.width);
	int grain_y = skin_grain(skin, (float)height / extent.height);
	int columns = (width + grain_x - 1) / grain_x, rows = (height + grain_y - 1) / grain_y;
	int band_rows = clamp_int(max_int(rows / BANDS, BAND_PIXELS_MIN / columns) + 1, 1, rows);
	uint32_t *spread = malloc((size_t)width * sizeof(*spread));
	struct easel *easel = spread ? easel_create(columns, rows, band_rows, extent) : NULL;
	const struct picture *band = NULL;

	for (; easel && y < height && !order->abandoned; y++) {
		if (y % (band_rows * grain_y) == 0)
			band = paint_band(easel, order->vista.world, extent, y / grain_y);
		const uint32_t *row = band->pixels + y / grain_y % band_rows * band->stride;

		if (skin != SKIN_GLOSSY)
			skin_spread_row(skin, row, grain_x, grain_y, y, spread, width);
		plate_set_row(plate, y, skin == SKIN_GLOSSY ? row : spread);
	}
	free(spread);
	if (easel)
		easel_destroy(easel);
	return y == height;
}
