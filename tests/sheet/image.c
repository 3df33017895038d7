#include "image.h"

#include <errno.h>
#include <png.h>
#include <stdlib.h>
#include <string.h>

#include "base/util.h"

void fail(const char *what, const char *cause)
{
	fprintf(stderr, "%s: %s: %s\n", program_invocation_short_name, what, cause);
	exit(EXIT_FAILURE);
}

struct view *open_view(const char *size)
{
	struct view *view = view_create();
	int height = 0, aspect_x = 1, aspect_y = 1;
	char *rest;
	int width = (int)strtol(size, &rest, 10);

	if (*rest == 'x')
		height = (int)strtol(rest + 1, &rest, 10);
	if (*rest == '@')
		aspect_x = (int)strtol(rest + 1, &rest, 10);
	if (*rest == ':')
		aspect_y = (int)strtol(rest + 1, &rest, 10);
	if (*rest || width < 1 || height < 1)
		fail(size, "a size is WIDTHxHEIGHT or WIDTHxHEIGHT@X:Y");
	if (!view || !view_resize(view, width, height, aspect_x, aspect_y))
		fail(size, "cannot make a picture of this size");
	return view;
}

uint8_t *allocate(int width, int height)
{
	uint8_t *rgb = calloc((size_t)max_int(width, 1) * (size_t)max_int(height, 1), 3);

	if (!rgb)
		fail("picture", strerror(errno));
	return rgb;
}

void copy_small(uint8_t *to, size_t pitch, const struct picture *picture, int shrink)
{
	for (int y = 0; y < picture->height / shrink; y++) {
		for (int at = 0; at < picture->width / shrink * 3; at++) {
			const uint32_t *from =
				picture->pixels + (y * picture->stride + at / 3) * shrink;
			unsigned sum = 0;

			for (int row = 0; row < shrink; row++)
				for (int column = 0; column < shrink; column++)
					sum += from[row * picture->stride + column] >>
						       (16 - at % 3 * 8) &
					       0xff;
			to[(size_t)y * pitch + (size_t)at] =
				(uint8_t)(sum / (unsigned)(shrink * shrink));
		}
	}
}

void save_png(const char *path, const uint8_t *rgb, int width, int height)
{
	png_image image = { .version = PNG_IMAGE_VERSION,
			    .width = (png_uint_32)width,
			    .height = (png_uint_32)height,
			    .format = PNG_FORMAT_RGB };

	if (!png_image_write_to_file(&image, path, 0, rgb, 0, NULL))
		fail(path, image.message);
	puts(path);
}
