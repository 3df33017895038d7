#include <libexif/exif-data.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "decode/picture.h"

#define FACTOR_MAX 1024 /* the sums of so large a square still fit */
#define KEPT_PIXELS_MAX (14 * 1000 * 1000)
#define KEPT_SIDE_MAX 16000 /* pixman's coordinates end at twice this */

bool picture_is_within(unsigned width, unsigned height, int megapixels, struct cause *cause)
{
	return (uint64_t)width * height <= (uint64_t)megapixels * 1000000 ||
	       cause_set(cause, "it is %u by %u pixels, and the limit is %d megapixels", width,
			 height, megapixels);
}

bool picture_create(struct picture *picture, int width, int height, struct cause *cause)
{
	*picture = (struct picture){ calloc((size_t)width * (size_t)height, sizeof(uint32_t)),
				     width, height, width };
	return picture->pixels || cause_set(cause, "it needs too much memory; save it smaller");
}

void reducer_read_exif(struct reducer *reducer, const uint8_t *bytes, size_t size)
{
	ExifData *exif = exif_data_new_from_data(bytes, (unsigned)size);

	if (!exif)
		return;

	const ExifEntry *entry =
		exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION);

	if (entry && entry->format == EXIF_FORMAT_SHORT && entry->size >= 2) {
		int orientation = exif_get_short(entry->data, exif_data_get_byte_order(exif));

		reducer->orientation = orientation <= 8 ? orientation : 0;
	}
	exif_data_unref(exif);
}

static bool lies_on_its_side(const struct reducer *reducer)
{
	return reducer->orientation >= 5;
}

int reducer_spare(const struct reducer *reducer, int width, int height)
{
	float across = (float)(lies_on_its_side(reducer) ? height : width) / reducer->box_width;
	float down = (float)(lies_on_its_side(reducer) ? width : height) / reducer->box_height;
	float spare = reducer->fills ? fminf(across, down) : fmaxf(across, down);

	return (int)fmaxf(fminf(spare, FACTOR_MAX), 1);
}

static int reduced(const struct reducer *reducer, int length)
{
	return (length + reducer->factor - 1) / reducer->factor;
}

bool reducer_start(struct reducer *reducer, int width, int height, struct cause *cause)
{
	reducer->width = width;
	reducer->height = height;
	reducer->factor = reducer_spare(reducer, width, height);
	while (reduced(reducer, width) * reduced(reducer, height) > KEPT_PIXELS_MAX ||
	       reduced(reducer, max_int(width, height)) > KEPT_SIDE_MAX)
		reducer->factor++;

	int columns = reduced(reducer, width), rows = reduced(reducer, height);

	reducer->sums = calloc((size_t)columns, sizeof(*reducer->sums));
	if (!reducer->sums)
		return cause_set(cause, "out of memory");
	return lies_on_its_side(reducer) ? picture_create(&reducer->picture, rows, columns, cause)
					 : picture_create(&reducer->picture, columns, rows, cause);
}

static uint32_t *upright_place(const struct reducer *reducer, int column, int row)
{
	static const struct {
		bool across, down;
	} mirrors[] = { [2] = { true, false }, [3] = { true, true }, [4] = { false, true },
			[6] = { true, false }, [7] = { true, true }, [8] = { false, true } };
	const struct picture *picture = &reducer->picture;
	int x = lies_on_its_side(reducer) ? row : column;
	int y = lies_on_its_side(reducer) ? column : row;

	if (mirrors[reducer->orientation].across)
		x = picture->width - 1 - x;
	if (mirrors[reducer->orientation].down)
		y = picture->height - 1 - y;
	return picture->pixels + y * picture->stride + x;
}

static void store_means(struct reducer *reducer, int row)
{
	int factor = reducer->factor, rows = reducer->y - row * factor;

	for (int column = 0; column * factor < reducer->width; column++) {
		uint32_t count =
			(uint32_t)(rows * min_int(factor, reducer->width - column * factor));
		uint32_t *sums = reducer->sums[column], pixel = 0;

		for (int channel = 0; channel < 4; channel++)
			pixel |= (sums[channel] + count / 2) / count << 8 * channel;
		*upright_place(reducer, column, row) = pixel;
		memset(sums, 0, sizeof(*reducer->sums));
	}
}

void reducer_add_row(struct reducer *reducer, const uint32_t *row)
{
	int factor = reducer->factor, y = reducer->y++;

	if (factor == 1) {
		for (int x = 0; x < reducer->width; x++)
			*upright_place(reducer, x, y) = row[x];
		return;
	}
	for (int x = 0; x < reducer->width;) {
		uint32_t *sums = reducer->sums[x / factor];

		for (int end = min_int(x + factor, reducer->width); x < end; x++) {
			sums[0] += row[x] & 0xff;
			sums[1] += row[x] >> 8 & 0xff;
			sums[2] += row[x] >> 16 & 0xff;
			sums[3] += row[x] >> 24;
		}
	}
	if (reducer->y % factor == 0 || reducer->y == reducer->height)
		store_means(reducer, y / factor);
}

void reducer_finish(struct reducer *reducer)
{
	free(reducer->sums);
	free(reducer->picture.pixels);
}
