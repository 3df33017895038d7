#include "view/render/mask.h"

#include <stdbool.h>
#include <string.h>

#include FT_OUTLINE_H

#include "base/util.h"
#include "view/render/motion.h"
#include "view/render/path.h"

/* Of the radius: a cubic whose handles are this far from a corner is a quarter circle. */
#define CORNER_HANDLE 0.4477F

/* Corners on a grid of 100, y down. NEXT starts another contour, which may be a hole. */
enum {
	NEXT = -1,
	END = -2
};
static const int8_t arrow[] = { 50, 12, 98, 88, 2, 88, END };
static const int8_t hold[] = { 4,  22, 62, 22, 62, 4,  98, 30, 62, 54, 62, 38, 4,  38, NEXT,
			       96, 62, 38, 62, 38, 46, 2,  70, 38, 96, 38, 78, 96, 78, END };
static const int8_t drop[] = { 36, 0,  64,   0, 64, 34, 90, 34, 50,  76, 10,  34,
			       36, 34, NEXT, 6, 82, 94, 82, 94, 100, 6,  100, END };
static const int8_t star[] = { 50, 0,  64, 33, 100, 36, 73, 60, 81, 96, 50,
			       77, 19, 96, 27, 60,  0,  36, 36, 33, END };
static const int8_t sparkle[] = { 50,  0,  59, 41, 100, 50, 59, 59, 50,
				  100, 41, 59, 0,  50,  41, 41, END };
static const int8_t crown[] = { 0,  14, 27,   42, 50, 2,  73, 42, 100, 14, 88, 72,
				12, 72, NEXT, 12, 80, 88, 80, 88, 96,  12, 96, END };
static const int8_t warning[] = { 50, 0,  100,  96, 0,  96, NEXT, 43, 32, 57, 32, 55, 66,
				  45, 66, NEXT, 44, 74, 56, 74,   56, 87, 44, 87, END };
static const int8_t tick[] = { 0, 56, 16, 40, 36, 60, 84, 8, 100, 24, 36, 92, END };
static const int8_t turn[] = { 88, 70, 76, 87, 58, 97, 38, 97, 20, 88, 7,  72, 3,  52,
			       8,  33, 21, 17, 39, 9,  58, 10, 72, 16, 82, 2,  98, 50,
			       48, 46, 60, 32, 53, 29, 43, 29, 33, 33, 26, 42, 23, 53,
			       25, 64, 32, 73, 42, 78, 53, 78, 63, 72, 70, 62, END };

static const struct {
	const int8_t *corners;
	bool flip_x, flip_y, transpose;
} icons[ICON_COUNT] = {
	[ICON_LEFT] = { arrow, .transpose = true },
	[ICON_RIGHT] = { arrow, .flip_x = true, .transpose = true },
	[ICON_UP] = { arrow },
	[ICON_DOWN] = { arrow, .flip_y = true },
	[ICON_CW] = { turn },
	[ICON_CCW] = { turn, .flip_x = true },
	[ICON_HOLD] = { hold },
	[ICON_DROP] = { drop },
	[ICON_STAR] = { star },
	[ICON_SPARKLE] = { sparkle },
	[ICON_CROWN] = { crown },
	[ICON_WARNING] = { warning },
	[ICON_TICK] = { tick },
};

void mask_fill_outline(FT_Library library, FT_Outline *outline, const struct mask *mask)
{
	FT_Bitmap bitmap = {
		.rows = (unsigned)mask->height,
		.width = (unsigned)mask->width,
		.pitch = mask->stride,
		.buffer = mask->bytes,
		.num_grays = 256,
		.pixel_mode = FT_PIXEL_MODE_GRAY,
	};

	FT_Outline_Get_Bitmap(library, outline, &bitmap);
}

/* Unlike outline_close(), it leaves the contour running as it was traced. */
static void end_contour(struct outline *outline)
{
	outline->ends[outline->ft.n_contours++] = outline->ft.n_points - 1;
}

/* A contour that lies inside another is a hole. */
static void fill_even_odd(FT_Library library, struct outline *outline, const struct mask *mask)
{
	outline->ft.flags = FT_OUTLINE_EVEN_ODD_FILL;
	mask_fill_outline(library, &outline->ft, mask);
}

static void add_round(struct outline *outline, const struct sprite_key *key, int inset_x,
		      int inset_y)
{
	static const float bend[4][2] = {
		{ 0, 1 }, { 0, CORNER_HANDLE }, { CORNER_HANDLE, 0 }, { 1, 0 }
	};
	float radius_x = (float)max_int(key->detail[ROUND_CORNER_X] - inset_x, 0);
	float radius_y = (float)max_int(key->detail[ROUND_CORNER_Y] - inset_y, 0);

	for (int corner = 0; corner < 4; corner++) {
		bool right = corner == 1 || corner == 2;
		bool top = corner >= 2;

		for (int i = 0; i < 4; i++) {
			const float *point = bend[corner % 2 ? 3 - i : i];
			float x = (float)inset_x + point[0] * radius_x;
			float y = (float)inset_y + point[1] * radius_y;

			outline_add(outline,
				    (struct point){ right ? (float)key->width - x : x,
						    top ? (float)key->height - y : y },
				    i % 3 ? FT_CURVE_TAG_CUBIC : FT_CURVE_TAG_ON);
		}
	}
	end_contour(outline);
}

static void render_round(FT_Library library, const struct sprite_key *key, const struct mask *mask)
{
	int edge_x = key->detail[ROUND_EDGE_X];
	int edge_y = key->detail[ROUND_EDGE_Y];
	struct outline outline;

	outline_clear(&outline);
	add_round(&outline, key, 0, 0);
	if (edge_y > 0 && 2 * edge_x < key->width && 2 * edge_y < key->height)
		add_round(&outline, key, edge_x, edge_y);
	fill_even_odd(library, &outline, mask);
}

static void render_icon(FT_Library library, enum icon icon, const struct mask *mask)
{
	struct outline outline;

	outline_clear(&outline);
	for (const int8_t *corner = icons[icon].corners; *corner != END; corner += 2) {
		if (*corner == NEXT) {
			end_contour(&outline);
			corner++;
		}
		float x = (float)corner[icons[icon].transpose] / 100;
		float y = (float)corner[!icons[icon].transpose] / 100;

		outline_add(
			&outline,
			(struct point){ (icons[icon].flip_x ? 1 - x : x) * (float)mask->width,
					(icons[icon].flip_y ? y : 1 - y) * (float)mask->height },
			FT_CURVE_TAG_ON);
	}
	end_contour(&outline);
	fill_even_odd(library, &outline, mask);
}

/* Spreads the pixels in the mask's top left corner into blocks, each all on or all off. */
static void coarsen(const struct mask *mask, int grain_x, int grain_y)
{
	for (int y = mask->height - 1; y >= 0; y--) {
		const uint8_t *from = mask->bytes + y / grain_y * mask->stride;

		for (int x = mask->width - 1; x >= 0; x--)
			mask->bytes[y * mask->stride + x] = from[x / grain_x] < 0x60 ? 0 : 0xff;
	}
}

static void render_path(FT_Library library, const struct sprite_key *key, const struct mask *mask)
{
	int grain_x = key->detail[PATH_GRAIN_X], grain_y = key->detail[PATH_GRAIN_Y];
	struct mask fine = { mask->bytes, mask->width / max_int(grain_x, 1),
			     mask->height / max_int(grain_y, 1), mask->stride };
	float across = (float)(key->variant ? -fine.width : fine.width) / PATH_GRID;
	float down = (float)-fine.height / PATH_GRID;
	float angle = TURN * (float)key->detail[PATH_TURN] / 65536;
	struct placing placing = { { (float)fine.width / 2, (float)fine.height / 2 },
				   { across * cosf(angle), down * sinf(angle) },
				   { -across * sinf(angle), down * cosf(angle) } };
	struct outline outline;
	const char *path;

	placing.origin = placed(&placing, -PATH_GRID / 2.0F, -PATH_GRID / 2.0F);
	memcpy(&path, &key->detail[PATH_ADDRESS], sizeof(path));
	outline_clear(&outline);
	outline_add_path(&outline, &placing, path);
	mask_fill_outline(library, &outline.ft, &fine);
	if (grain_x > 0 && grain_y > 0)
		coarsen(mask, grain_x, grain_y);
}

/*
 * Light that is full at `1 - reach` of the way out from the centres of the corners, gone at the
 * sprite's border, and absent further in. One quarter is computed and the rest mirrored.
 */
static void render_light(const struct mask *mask, float radius_x, float radius_y, float reach)
{
	for (int y = 0; y < (mask->height + 1) / 2; y++) {
		uint8_t *row = mask->bytes + y * mask->stride;
		float dy = max_float(1 - ((float)y + 0.5F) / radius_y, 0);
		uint8_t value = 0;

		for (int x = 0; x < (mask->width + 1) / 2; x++) {
			if ((float)x <= radius_x) {
				float dx = max_float(1 - ((float)x + 0.5F) / radius_x, 0);
				float near = max_float(1 - sqrtf(dx * dx + dy * dy), 0) / reach;

				value = near > 1.1F ? 0 : (uint8_t)(255 * clamp_unit(near * near));
			}
			row[x] = value;
			row[mask->width - 1 - x] = value;
		}
		memmove(mask->bytes + (mask->height - 1 - y) * mask->stride, row,
			(size_t)mask->width);
	}
}

void mask_render(FT_Library library, const struct sprite_key *key, const struct mask *mask)
{
	float corner_x = key->detail[ROUND_CORNER_X];
	float corner_y = key->detail[ROUND_CORNER_Y];

	switch (key->kind) {
	case SPRITE_ROUND:
		render_round(library, key, mask);
		break;
	case SPRITE_HALO:
		render_light(mask, corner_x, corner_y, (float)key->detail[ROUND_EDGE_Y] / corner_y);
		break;
	case SPRITE_SPOT:
		render_light(mask, (float)mask->width / 2, (float)mask->height / 2, 1);
		break;
	case SPRITE_PATH:
		render_path(library, key, mask);
		break;
	default:
		render_icon(library, key->variant, mask);
		break;
	}
}
