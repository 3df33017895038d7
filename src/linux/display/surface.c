#include "linux/display/surface.h"

#include <string.h>

#include "base/util.h"

#ifdef __SSE2__
#include <emmintrin.h>
#endif

/*
 * Scan-out memory is often write-combined: slow unless each cache line is written whole. So a
 * turned area goes through a small tile and leaves it line by line. Working down one band of rows
 * at a time keeps the pages of both sides in the TLB.
 */
#define TILE_WIDTH (2 * SURFACE_LINE_PIXELS)
#define TILE_HEIGHT SURFACE_LINE_PIXELS
#define BAND_HEIGHT 256
#define SCRATCH_PIXELS 256

/* Four pixels at any address. The compiler maps these to SSE2 or NEON. */
typedef uint32_t quad __attribute__((vector_size(16), aligned(4), may_alias));
typedef uint16_t quad565 __attribute__((vector_size(8), aligned(2), may_alias));

#define TO_RGB565(pixel) (((pixel) >> 8 & 0xf800) | ((pixel) >> 5 & 0x07e0) | ((pixel) >> 3 & 0x1f))

/* The picture as the surface sees it: where its next pixel to the right and below come from. */
struct walk {
	const uint32_t *start;
	ptrdiff_t right, down;
};

bool surface_fits(const struct surface *surface, const struct picture *picture, int rotation)
{
	if (rotation_swaps_sides(rotation))
		return picture->width == surface->height && picture->height == surface->width;
	return picture->width == surface->width && picture->height == surface->height;
}

struct rect surface_area(const struct surface *surface, struct rect area, int rotation)
{
	int right = area.x + area.width, bottom = area.y + area.height;

	switch (rotation) {
	case 90:
		return (struct rect){ surface->width - bottom, area.x, area.height, area.width };
	case 180:
		return (struct rect){ surface->width - right, surface->height - bottom, area.width,
				      area.height };
	case 270:
		return (struct rect){ area.y, surface->height - right, area.height, area.width };
	default:
		return area;
	}
}

static struct walk walk_area(const struct picture *picture, struct rect area, int rotation)
{
	ptrdiff_t stride = picture->stride;
	const uint32_t *top = picture->pixels + area.y * stride + area.x;
	const uint32_t *bottom = top + (area.height - 1) * stride;

	switch (rotation) {
	case 90:
		return (struct walk){ bottom, -stride, 1 };
	case 180:
		return (struct walk){ bottom + area.width - 1, -1, -stride };
	case 270:
		return (struct walk){ top + area.width - 1, stride, -1 };
	default:
		return (struct walk){ top, 1, stride };
	}
}

static struct walk walk_moved(struct walk walk, int x, int y)
{
	walk.start += x * walk.right + y * walk.down;
	return walk;
}

static void *row_start(const struct surface *surface, int y)
{
	return (char *)surface->pixels + (ptrdiff_t)y * surface->pitch;
}

static void write_row(const struct surface *surface, int x, int y, const uint32_t *row, int count)
{
	void *line = row_start(surface, y);

	if (surface->format == PIXEL_XRGB8888) {
		memcpy((uint32_t *)line + x, row, (size_t)count * sizeof(*row));
		return;
	}

	uint16_t *out = (uint16_t *)line + x;
	int i = 0;

	for (; i + 4 <= count; i += 4) {
		quad pixels = *(const quad *)(row + i);

		*(quad565 *)(out + i) = __builtin_convertvector(TO_RGB565(pixels), quad565);
	}
	for (; i < count; i++)
		out[i] = (uint16_t)TO_RGB565(row[i]);
}

static void reverse_row(uint32_t *out, const uint32_t *last, int count)
{
	int i = 0;

	for (; i + 4 <= count; i += 4) {
		quad pixels = *(const quad *)(last - i - 3);

		*(quad *)(out + i) = __builtin_shufflevector(pixels, pixels, 3, 2, 1, 0);
	}
	for (; i < count; i++)
		out[i] = last[-i];
}

static void copy_upside_down(const struct surface *surface, struct rect to, struct walk walk)
{
	uint32_t row[SCRATCH_PIXELS];

	for (int y = 0; y < to.height; y++) {
		for (int x = 0; x < to.width; x += SCRATCH_PIXELS) {
			int count = min_int(SCRATCH_PIXELS, to.width - x);

			reverse_row(row, walk_moved(walk, x, y).start, count);
			write_row(surface, to.x + x, to.y + y, row, count);
		}
	}
}

/* Four rows of four pixels become four columns. */
static inline void transpose_block(uint32_t *out, ptrdiff_t out_step, const uint32_t *in,
				   ptrdiff_t in_step)
{
	quad a = *(const quad *)in, b = *(const quad *)(in + in_step);
	quad c = *(const quad *)(in + 2 * in_step), d = *(const quad *)(in + 3 * in_step);
	quad ab_low = __builtin_shufflevector(a, b, 0, 4, 1, 5);
	quad ab_high = __builtin_shufflevector(a, b, 2, 6, 3, 7);
	quad cd_low = __builtin_shufflevector(c, d, 0, 4, 1, 5);
	quad cd_high = __builtin_shufflevector(c, d, 2, 6, 3, 7);

	*(quad *)out = __builtin_shufflevector(ab_low, cd_low, 0, 1, 4, 5);
	*(quad *)(out + out_step) = __builtin_shufflevector(ab_low, cd_low, 2, 3, 6, 7);
	*(quad *)(out + 2 * out_step) = __builtin_shufflevector(ab_high, cd_high, 0, 1, 4, 5);
	*(quad *)(out + 3 * out_step) = __builtin_shufflevector(ab_high, cd_high, 2, 3, 6, 7);
}

static void gather_pixels(uint32_t *tile, struct walk walk, struct rect part)
{
	for (int y = part.y; y < part.y + part.height; y++) {
		for (int x = part.x; x < part.x + part.width; x++)
			tile[y * TILE_WIDTH + x] = *walk_moved(walk, x, y).start;
	}
}

static void gather_square(uint32_t *tile, struct walk walk)
{
	/* A block is read from its lowest address, which is its last row when walking backwards. */
	int first_row = walk.down < 0 ? 3 : 0;
	const uint32_t *in = walk_moved(walk, 0, first_row).start;

	tile += first_row * TILE_WIDTH;
	for (int x = 0; x < SURFACE_LINE_PIXELS; x += 4) {
		/* Written out for each direction, so that every offset is a constant. */
		const uint32_t *rows = in + x * walk.right;

		if (walk.down < 0) {
#pragma GCC unroll 4
			for (int y = 0; y < TILE_HEIGHT; y += 4)
				transpose_block(tile + y * TILE_WIDTH + x, -TILE_WIDTH, rows - y,
						walk.right);
		} else {
#pragma GCC unroll 4
			for (int y = 0; y < TILE_HEIGHT; y += 4)
				transpose_block(tile + y * TILE_WIDTH + x, TILE_WIDTH, rows + y,
						walk.right);
		}
	}
}

/* Damage comes in whole squares, except at the picture's edges. */
static void gather_tile(uint32_t *tile, struct walk walk, int width, int height)
{
	int x = 0;

	for (; height == TILE_HEIGHT && x + SURFACE_LINE_PIXELS <= width; x += SURFACE_LINE_PIXELS)
		gather_square(tile + x, walk_moved(walk, x, 0));
	if (x < width)
		gather_pixels(tile, walk, (struct rect){ x, 0, width - x, height });
}

#ifdef __SSE2__
static inline void stream_line(char *out, const uint32_t *line)
{
#pragma GCC unroll 4
	for (int i = 0; i < SURFACE_LINE_PIXELS / 4; i++)
		_mm_stream_si128((__m128i *)out + i, _mm_load_si128((const __m128i *)line + i));
}
#endif

/* Scattered lines that go past the cache need not be fetched first, which halves the time. */
static bool stream_tile(const struct surface *surface, struct rect to, const uint32_t *tile)
{
#ifdef __SSE2__
	const size_t line_bytes = SURFACE_LINE_PIXELS * sizeof(*tile),
		     pitch = (size_t)surface->pitch;
	char *out = (char *)row_start(surface, to.y) + to.x * sizeof(*tile);

	if (surface->format != PIXEL_XRGB8888 || to.width % SURFACE_LINE_PIXELS ||
	    ((uintptr_t)out | pitch) % line_bytes)
		return false;
	for (int y = 0; y < to.height; y++, tile += TILE_WIDTH, out += pitch) {
		stream_line(out, tile);
		if (to.width == TILE_WIDTH)
			stream_line(out + line_bytes, tile + SURFACE_LINE_PIXELS);
	}
	return true;
#else
	(void)surface, (void)to, (void)tile;
	return false;
#endif
}

static void finish_streaming(void)
{
#ifdef __SSE2__
	_mm_sfence();
#endif
}

/* The processor does not follow so many rows at once by itself. */
static void prefetch_tile(struct walk walk, int width)
{
#pragma GCC unroll 8
	for (int x = 0; x < width; x++)
		__builtin_prefetch(walk_moved(walk, x, 0).start);
}

/* `to` is at most a tile wide. */
static void copy_column(const struct surface *surface, struct rect to, struct walk walk)
{
	_Alignas(64) uint32_t tile[TILE_WIDTH * TILE_HEIGHT];

	prefetch_tile(walk_moved(walk, 0, min_int(TILE_HEIGHT, to.height - 1)), to.width);
	for (int y = 0; y < to.height; y += TILE_HEIGHT) {
		struct rect part = { to.x, to.y + y, to.width,
				     min_int(TILE_HEIGHT, to.height - y) };

		prefetch_tile(walk_moved(walk, 0, min_int(y + 2 * TILE_HEIGHT, to.height - 1)),
			      to.width);
		gather_tile(tile, walk_moved(walk, 0, y), part.width, part.height);
		if (stream_tile(surface, part, tile))
			continue;
		for (int row = 0; row < part.height; row++)
			write_row(surface, part.x, part.y + row, tile + row * TILE_WIDTH,
				  part.width);
	}
}

static void copy_sideways(const struct surface *surface, struct rect to, struct walk walk)
{
	for (int y = 0; y < to.height; y += BAND_HEIGHT) {
		struct rect column = { .y = to.y + y,
				       .height = min_int(BAND_HEIGHT, to.height - y) };

		for (int x = 0; x < to.width; x += column.width) {
			/* Columns meet on the surface's cache lines. */
			column.x = to.x + x;
			column.width =
				min_int(TILE_WIDTH - column.x % SURFACE_LINE_PIXELS, to.width - x);
			copy_column(surface, column, walk_moved(walk, x, y));
		}
	}
	finish_streaming();
}

void surface_copy(const struct surface *surface, const struct picture *picture, struct rect area,
		  int rotation)
{
	if (rect_is_empty(area))
		return;

	struct rect to = surface_area(surface, area, rotation);
	struct walk walk = walk_area(picture, area, rotation);

	if (rotation_swaps_sides(rotation)) {
		copy_sideways(surface, to, walk);
	} else if (rotation == 180) {
		copy_upside_down(surface, to, walk);
	} else {
		for (int y = 0; y < to.height; y++)
			write_row(surface, to.x, to.y + y, walk_moved(walk, 0, y).start, to.width);
	}
}
