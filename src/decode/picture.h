/* What the readers and the fitters of pictures share. Pixels are premultiplied ARGB. */
#pragma once

#include "base/own_picture.h"
#include "base/problem.h"

/* picture_reduce.c: a picture is shrunk as it is read, so that its size costs no memory. */

struct reducer {
	/* Set these first: the upright box that the picture will fill, or else fit inside. */
	float box_width, box_height;
	bool fills;
	int orientation; /* as Exif has it, 1 to 8; 0 if unknown */

	int width, height, factor, y; /* of what is read */
	uint32_t (*sums)[4];
	struct picture picture; /* upright, and at most twice the size that the box needs */
};

/* How many times larger than it need be a picture of this size is; at least 1. */
int reducer_spare(const struct reducer *reducer, int width, int height);
bool reducer_start(struct reducer *reducer, int width, int height, struct cause *cause);
void reducer_add_row(struct reducer *reducer, const uint32_t *row);
void reducer_finish(struct reducer *reducer);

/* Takes the orientation from Exif data that starts with "Exif\0\0". */
void reducer_read_exif(struct reducer *reducer, const uint8_t *bytes, size_t size);

bool picture_is_within(unsigned width, unsigned height, int megapixels, struct cause *cause);

/* Clear. The caller frees its pixels. */
bool picture_create(struct picture *picture, int width, int height, struct cause *cause);

/* picture_jpeg.c and picture_png.c: each gives a file's rows to the reducer. */

bool jpeg_reduce(const uint8_t *bytes, size_t size, struct reducer *reducer, struct cause *cause);
bool png_reduce(const uint8_t *bytes, size_t size, struct reducer *reducer, struct cause *cause);

/* picture_fit.c: `to` has the order's size. */

void fit_backdrop(const struct picture *from, const struct picture_order *order,
		  const struct picture *to);
void fit_slide(const struct picture *from, const struct picture_order *order,
	       const struct picture *to);

/* Scales `from` to `place`, and lays it over as much of `to` as that covers. */
void picture_lay(const struct picture *from, struct rect place, const struct picture *to);

/* Whether it has clear parts, and much of the rest is dark. */
bool picture_is_dark(const struct picture *picture);

/* picture_logo.c: writes a struct logo_header and what follows it. */
bool write_logo(const struct picture *from, FILE *out, struct cause *cause);
