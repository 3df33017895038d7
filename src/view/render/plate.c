#include "view/render/plate.h"

#include <stdlib.h>
#include <string.h>

#include "view/render/colour.h"

#define CHUNK 64    /* pixels of a row; no run crosses from one to the next */
#define TOLERANCE 3 /* levels of a channel that a run may span */
#define STORE 8     /* pixels written at once */

/* Edges, and steps of a gradient, grow with a picture's sides and not with its area. */
#define RUNS_FOR_A_PIXEL_OF_SIDE 72

/* A run has its colour below, and in the top byte where it ends in its chunk. */
struct plate {
	int width, height, chunks;
	int count, capacity;
	uint32_t *runs;    /* NULL in an exact plate, whose pixels take the place of `firsts` */
	uint32_t firsts[]; /* the first run of each chunk of each row */
};

struct plate *plate_create(int width, int height)
{
	int chunks = (width + CHUNK - 1) / CHUNK;
	int capacity = chunks * height + RUNS_FOR_A_PIXEL_OF_SIDE * (width + height);
	size_t words = (size_t)chunks * (size_t)height + (size_t)capacity + CHUNK;
	struct plate *plate = malloc(sizeof(*plate) + words * sizeof(uint32_t));

	if (plate)
		*plate = (struct plate){ width, height,   chunks,
					 0,     capacity, plate->firsts + chunks * height };
	return plate;
}

struct plate *plate_create_exact(int width, int height)
{
	struct plate *plate =
		malloc(sizeof(*plate) + (size_t)width * (size_t)height * sizeof(uint32_t));

	if (plate)
		*plate = (struct plate){ width, height };
	return plate;
}

uint32_t *plate_pixels(struct plate *plate)
{
	return plate->runs ? NULL : plate->firsts;
}

void plate_destroy(struct plate *plate)
{
	free(plate);
}

/* The three channels, each with room above it for a carry. */
#define LANES(value) ((value)*UINT64_C(0x100010001))

static uint64_t spread(uint32_t colour)
{
	return (colour & 0xff00ff) | (uint64_t)(colour & 0xff00) << 24;
}

/* Where the pixels from `x` on first differ from it by more than the tolerance in a channel. */
static int run_end(const uint32_t *pixels, int x, int width, int tolerance)
{
	uint64_t slack = LANES(0x8000 + (uint64_t)tolerance), first = spread(pixels[x]);
	uint64_t low = slack - first, high = slack + first;

	for (x++; x < width; x++) {
		uint64_t pixel = spread(pixels[x]);

		if (((low + pixel) & (high - pixel) & LANES(0x8000)) != LANES(0x8000))
			break;
	}
	return x;
}

/*
 * A run takes the colour half way between its ends. The first is cut short by a share that changes
 * from row to row, so that the steps of a gradient do not line up into bands.
 */
static int encode_chunk(const uint32_t *pixels, int width, int y, int tolerance, uint32_t *runs)
{
	static const int shares[] = { 0, 2, 1, 3 };
	int count = 0, own = tolerance < 0xff ? (tolerance + 1) * shares[y % 4] / 4 : tolerance;

	for (int x = 0; x < width; own = tolerance) {
		uint32_t first = pixels[x];

		x = run_end(pixels, x, width, own);
		runs[count++] =
			(uint32_t)x << 24 | (colour_step(first, pixels[x - 1], 128) & 0xffffff);
	}
	return count;
}

/* A chunk that is the same as the one above shares its runs. False if the row passes `limit`. */
static bool encode_row(struct plate *plate, int y, const uint32_t *pixels, int tolerance, int limit)
{
	uint32_t *firsts = plate->firsts + y * plate->chunks;
	int end = plate->count;

	for (int chunk = 0; chunk < plate->chunks; chunk++) {
		uint32_t *runs = plate->runs + end;
		int count = encode_chunk(pixels + chunk * CHUNK,
					 min_int(plate->width - chunk * CHUNK, CHUNK), y, tolerance,
					 runs);
		int above = y > 0 ? (int)firsts[chunk - plate->chunks] : end;
		bool shared = above + count <= end &&
			      memcmp(plate->runs + above, runs, (size_t)count * sizeof(*runs)) == 0;

		firsts[chunk] = (uint32_t)(shared ? above : end);
		end += shared ? 0 : count;
		if (end > limit)
			return false;
	}
	plate->count = end;
	return true;
}

void plate_set_row(struct plate *plate, int y, const uint32_t *pixels)
{
	int later = plate->height - 1 - y;

	if (y == 0)
		plate->count = 0;
	/* Each row is sure of half its share. It may also take a good helping of what is spare. */
	int sure = max_int(plate->capacity / plate->height / 2, plate->chunks);
	int spare = plate->capacity - plate->count - sure * (later + 1);
	int limit = plate->count + sure + min_int(5 * spare / (2 * later + 2), spare);

	for (int tolerance = TOLERANCE; !encode_row(plate, y, pixels, tolerance, limit);)
		tolerance += tolerance / 3 + 1;
}

/* Writes a chunk's pixels from `x` to `end` or further, and up to STORE past the chunk's end. */
static inline void decode_chunk(const uint32_t *run, uint32_t *to, size_t x, size_t end)
{
	while (*run >> 24 <= x)
		run++;
	do {
		const four_pixels colours = (four_pixels){ *run, *run, *run, *run } | BLACK;
		size_t stop = *run++ >> 24;

		do
			((four_pixels *)(to + x))[0] = ((four_pixels *)(to + x))[1] = colours;
		while ((x += STORE) < stop);
		x = stop;
	} while (x < end);
}

static void paint_runs(const struct plate *plate, struct rect area, const struct picture *picture)
{
	const uint32_t *runs = plate->runs;
	const size_t chunks = (size_t)plate->chunks, stride = (size_t)picture->stride;
	int right = area.x + area.width;
	uint32_t spare[CHUNK + STORE];

	for (int left = area.x / CHUNK * CHUNK; left < right; left += CHUNK) {
		const uint32_t *first = plate->firsts + area.y * plate->chunks + left / CHUNK;
		uint32_t *to = picture->pixels + area.y * picture->stride + left;
		size_t x = (size_t)max_int(area.x - left, 0);
		size_t end = (size_t)min_int(right - left, CHUNK);

		for (int y = 0; y < area.height; y++, first += chunks, to += stride) {
			/* What spills into the next chunk is covered when that has its turn. */
			if (left + CHUNK + STORE <= right) {
				decode_chunk(runs + *first, to, x, end);
				continue;
			}
			decode_chunk(runs + *first, spare, x, end);
			memcpy(to + x, spare + x, (end - x) * sizeof(*to));
		}
	}
}

void plate_paint(const struct plate *plate, struct rect area, const struct picture *picture)
{
	if (plate->runs) {
		paint_runs(plate, area, picture);
		return;
	}
	for (int y = area.y; y < area.y + area.height; y++)
		memcpy(picture->pixels + y * picture->stride + area.x,
		       plate->firsts + y * plate->width + area.x,
		       (size_t)area.width * sizeof(uint32_t));
}

size_t plate_bytes(const struct plate *plate)
{
	if (!plate->runs)
		return (size_t)plate->width * (size_t)plate->height * sizeof(uint32_t);
	return (size_t)(plate->runs + plate->count - plate->firsts) * sizeof(uint32_t);
}
