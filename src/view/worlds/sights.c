#include "view/worlds/sights.h"

#include <stdlib.h>

#include "base/hash.h"
#include "view/render/theme_colours.h"
#include "view/worlds/skins.h"

#define STAMP_BITS 26

static int themed_subject(enum skin skin, uint64_t stamp)
{
	return SUBJECT_THEMED | (int)skin << STAMP_BITS | (int)(stamp % (1 << STAMP_BITS));
}

struct sight sight_of_vista(struct vista vista, const struct artwork *artwork, int loop)
{
	int count = artwork ? artwork->backdrops.count : 0;
	uint32_t colour = theme_colour(artwork, THEME_BACKGROUND, 0);

	if (count > 0) {
		int first = count > WORLD_COUNT ? wrap_int(loop, count) * WORLD_COUNT : 0;
		const struct picture_file *file =
			&artwork->backdrops.list[(first + (int)vista.world) % count];

		return (struct sight){ themed_subject(vista.skin, file->stamp), vista,
				       .path = file->path };
	}
	if (colour)
		return (struct sight){ themed_subject(vista.skin, colour), vista, colour };
	return (struct sight){ subject_of_vista(vista), vista };
}

struct sight sight_of_slide(const struct picture_file *slide, struct rect frame)
{
	uint64_t stamp = hash_bytes(slide->stamp, &frame, sizeof(frame));

	return (struct sight){ themed_subject(SKIN_GLOSSY, stamp) | SUBJECT_SLIDE,
			       .path = slide->path, .frame = frame };
}

/* It darkens towards the line of credits. */
static bool paint_colour(const struct sight *sight, const struct world_order *order,
			 struct plate *plate)
{
	uint32_t *row = malloc((size_t)order->width * sizeof(*row));

	if (!row)
		return false;
	for (int y = 0; y < order->height; y++) {
		float down = progress(y, order->height);
		uint32_t colour = colour_mix(sight->colour, BLACK, 0.75F * down * down);

		fill_run(row, 0, order->width, skin_colour(sight->vista.skin, colour));
		plate_set_row(plate, y, row);
	}
	free(row);
	return true;
}

/* A coarse skin has the file read at the size of its own pixels. */
static bool paint_file(const struct sight *sight, const struct world_order *order,
		       picture_reader reader, uint32_t *pixels)
{
	enum skin skin = sight->vista.skin;
	int width = order->width, height = order->height;
	struct extent extent = extent_of(width, height, order->aspect);
	int grain_x = skin_grain(skin, (float)width / extent.width);
	int grain_y = skin_grain(skin, (float)height / extent.height);
	struct picture_order wanted = { (width + grain_x - 1) / grain_x,
					(height + grain_y - 1) / grain_y,
					order->aspect * (float)grain_x / (float)grain_y,
					sight->frame };

	if (skin == SKIN_GLOSSY)
		return reader(sight->path, &wanted, pixels);

	uint32_t *coarse = malloc((size_t)wanted.width * (size_t)wanted.height * sizeof(*coarse));
	bool read = coarse && reader(sight->path, &wanted, coarse);

	for (int y = 0; read && y < height; y++)
		skin_spread_row(skin, coarse + y / grain_y * wanted.width, grain_x, grain_y, y,
				pixels + y * width, width);
	free(coarse);
	return read;
}

bool sight_paint(const struct sight *sight, const struct world_order *order, picture_reader reader,
		 struct plate **plate)
{
	if (!*plate || !plate_pixels(*plate) != !sight->path) {
		plate_destroy(*plate);
		*plate = (sight->path ? plate_create_exact : plate_create)(order->width,
									   order->height);
	}
	if (!*plate)
		return false;
	if (sight->path)
		return reader && paint_file(sight, order, reader, plate_pixels(*plate));
	return sight->colour ? paint_colour(sight, order, *plate) : world_paint(order, *plate);
}
