#include <png.h>
#include <stdlib.h>
#include <string.h>

#include "decode/picture.h"

#define MEGAPIXELS_MAX 100
#define INTERLACED_MEGAPIXELS_MAX 20 /* such a file cannot be read row by row */

struct png_reading {
	const uint8_t *bytes;
	size_t left;
	struct picture rows;
	struct cause *cause;
};

static void on_error(png_structp png, const char *message)
{
	const struct png_reading *reading = png_get_error_ptr(png);

	cause_set(reading->cause, "this PNG is damaged (%s)", message);
	png_longjmp(png, 1);
}

/* They are about colour profiles and the like, and do not spoil the picture. */
static void on_warning(UNUSED png_structp png, UNUSED const char *message)
{
}

static void read_bytes(png_structp png, png_bytep to, size_t count)
{
	struct png_reading *reading = png_get_io_ptr(png);

	if (count > reading->left)
		png_error(png, "it ends too soon");
	memcpy(to, reading->bytes, count);
	reading->bytes += count;
	reading->left -= count;
}

static void read_exif(png_structp png, png_infop info, struct reducer *reducer)
{
	uint8_t marked[0x10000] = "Exif";
	png_bytep exif;
	png_uint_32 size;

	if (!png_get_eXIf_1(png, info, &size, &exif) || size > sizeof(marked) - 6)
		return;
	memcpy(marked + 6, exif, size);
	reducer_read_exif(reducer, marked, size + 6);
}

static void premultiply(uint32_t *row, int width)
{
	for (int x = 0; x < width; x++) {
		const uint8_t *in = (const uint8_t *)(row + x);
		uint32_t alpha = in[3];

		row[x] = alpha << 24 | in[0] * alpha / 255 << 16 | in[1] * alpha / 255 << 8 |
			 in[2] * alpha / 255;
	}
}

static bool read_rows(png_structp png, png_infop info, struct png_reading *reading,
		      struct reducer *reducer)
{
	png_read_info(png, info);

	int width = (int)png_get_image_width(png, info);
	int height = (int)png_get_image_height(png, info);
	int passes = png_set_interlace_handling(png);

	if (!picture_is_within((unsigned)width, (unsigned)height,
			       passes > 1 ? INTERLACED_MEGAPIXELS_MAX : MEGAPIXELS_MAX,
			       reading->cause))
		return passes > 1 &&
		       cause_set(reading->cause, "%s for an interlaced PNG", reading->cause->text);
	read_exif(png, info, reducer);
	png_set_expand(png);
	png_set_scale_16(png);
	png_set_gray_to_rgb(png);
	png_set_add_alpha(png, 0xff, PNG_FILLER_AFTER);
	png_read_update_info(png, info);
	if (!picture_create(&reading->rows, width, passes > 1 ? height : 1, reading->cause) ||
	    !reducer_start(reducer, width, height, reading->cause))
		return false;
	for (int pass = 1; pass <= passes; pass++) {
		for (int y = 0; y < height; y++) {
			uint32_t *row = reading->rows.pixels + y % reading->rows.height * width;

			png_read_row(png, (png_bytep)row, NULL);
			if (pass < passes)
				continue;
			premultiply(row, width);
			reducer_add_row(reducer, row);
		}
	}
	return true;
}

static bool read_or_escape(png_structp png, png_infop info, struct png_reading *reading,
			   struct reducer *reducer)
{
	if (setjmp(png_jmpbuf(png)))
		return false;
	png_set_read_fn(png, reading, read_bytes);
	return read_rows(png, info, reading, reducer);
}

bool png_reduce(const uint8_t *bytes, size_t size, struct reducer *reducer, struct cause *cause)
{
	struct png_reading reading = { bytes, size, .cause = cause };
	png_structp png =
		png_create_read_struct(PNG_LIBPNG_VER_STRING, &reading, on_error, on_warning);
	png_infop info = png_create_info_struct(png);
	bool read = info ? read_or_escape(png, info, &reading, reducer)
			 : cause_set(cause, "out of memory");

	png_destroy_read_struct(&png, &info, NULL);
	free(reading.rows.pixels);
	return read;
}
