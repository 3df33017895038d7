/*
 * A whole picture, kept as runs of one colour: a sixth of its size or less, and any rectangle of it
 * paints nearly as fast as a fill. It takes rows of pixels, and does not mind where they come from.
 */
#pragma once

#include <stddef.h>

#include "base/picture.h"

struct plate;

/* NULL when out of memory. */
struct plate *plate_create(int width, int height);
void plate_destroy(struct plate *plate);

/* A photograph has no runs, so this kind keeps every pixel. Write them through plate_pixels(). */
struct plate *plate_create_exact(int width, int height);

/* Row after row; NULL unless the plate is exact. */
uint32_t *plate_pixels(struct plate *plate);

/*
 * Rows are given in order, and row 0 begins a new picture. A channel is kept to within a few
 * levels, unless the picture is too busy to fit; then it is kept more coarsely.
 */
void plate_set_row(struct plate *plate, int y, const uint32_t *pixels);

void plate_paint(const struct plate *plate, struct rect area, const struct picture *picture);

/* The memory that the picture has touched. */
size_t plate_bytes(const struct plate *plate);
