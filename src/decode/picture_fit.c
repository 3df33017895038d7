/* Fitting a picture to a screen, as a backdrop or a slide. */
#include <math.h>
#include <pixman.h>
#include <stdlib.h>

#include "decode/picture.h"

#define NIGHT UINT32_C(0xff05040f)
#define PAPER UINT32_C(0xffffffff)
#define DARK_BELOW 64

/* Words stand within this distance of the middle, in heights of the screen, and fewer beyond. */
#define WORDS_REACH 0.55F
#define SIDES_FROM 0.95F
#define BRIGHTNESS_AT_SIDES 160
#define FOOT_SHARE 0.11F /* of the short side, darkened for the line of credits */

/* The most by which a channel may vary along an edge that counts as one colour. */
#define EDGE_TOLERANCE 12

static uint32_t pixel_at(const struct picture *picture, int x, int y)
{
	return picture->pixels[y * picture->stride + x];
}

static pixman_image_t *image_of(const struct picture *picture)
{
	pixman_image_t *image =
		pixman_image_create_bits(PIXMAN_a8r8g8b8, picture->width, picture->height,
					 picture->pixels, picture->stride * 4);

	if (!image)
		abort();
	return image;
}

void picture_lay(const struct picture *from, struct rect place, const struct picture *to)
{
	pixman_image_t *source = image_of(from), *target = image_of(to);
	struct rect seen = rect_overlap(place, picture_rect(to));
	double across = (double)from->width / place.width,
	       down = (double)from->height / place.height;
	pixman_transform_t transform;

	pixman_transform_init_scale(&transform, pixman_double_to_fixed(across),
				    pixman_double_to_fixed(down));
	transform.matrix[0][2] = pixman_double_to_fixed((seen.x - place.x) * across);
	transform.matrix[1][2] = pixman_double_to_fixed((seen.y - place.y) * down);
	pixman_image_set_transform(source, &transform);
	pixman_image_set_filter(source, PIXMAN_FILTER_BILINEAR, NULL, 0);
	pixman_image_set_repeat(source, PIXMAN_REPEAT_PAD);
	pixman_image_composite32(PIXMAN_OP_OVER, source, NULL, target, 0, 0, 0, 0, seen.x, seen.y,
				 seen.width, seen.height);
	pixman_image_unref(source);
	pixman_image_unref(target);
}

bool picture_is_dark(const struct picture *picture)
{
	int all = picture->width * picture->height, solid = 0, dark = 0;

	for (int y = 0; y < picture->height; y++) {
		for (int x = 0; x < picture->width; x++) {
			uint32_t pixel = pixel_at(picture, x, y);
			int alpha = (int)(pixel >> 24);

			solid += alpha >= 0x80;
			dark += alpha >= 0x80 && pixel_brightness(pixel) * 255 < DARK_BELOW * alpha;
		}
	}

	/* A dark badge with light writing on it can be read anywhere. */
	bool is_badge = solid > all * 0.7 && dark < solid * 0.95;

	return solid < all * 0.98 && dark > solid * 0.4 && !is_badge;
}

static void fill(const struct picture *picture, struct rect area, uint32_t colour)
{
	for (int y = area.y; y < area.y + area.height; y++)
		for (int x = area.x; x < area.x + area.width; x++)
			picture->pixels[y * picture->stride + x] = colour;
}

/* In the middle of the box, in its own shape: as large as fits, or as small as fills. */
static struct rect place_in(const struct picture *from, struct rect box, float aspect, bool fills)
{
	float across = (float)box.width * aspect / (float)from->width;
	float down = (float)box.height / (float)from->height;
	float scale = fills ? fmaxf(across, down) : fminf(across, down);
	int width = max_int((int)lroundf((float)from->width * scale / aspect), 1);
	int height = max_int((int)lroundf((float)from->height * scale), 1);

	return (struct rect){ box.x + (box.width - width) / 2, box.y + (box.height - height) / 2,
			      width, height };
}

static uint32_t darkened(uint32_t pixel, float gain)
{
	uint32_t part = (uint32_t)(gain * 256);

	return UINT32_C(0xff000000) | ((pixel & 0xff00ff) * part >> 8 & 0xff00ff) |
	       ((pixel & 0xff00) * part >> 8 & 0xff00);
}

/* The brightness that a tenth of the picture passes. */
static float highlights_of(const struct picture *picture)
{
	int counts[256] = { 0 }, level = 255;

	for (int y = 0; y < picture->height; y++)
		for (int x = 0; x < picture->width; x++)
			counts[pixel_brightness(pixel_at(picture, x, y))]++;
	for (int left = picture->width * picture->height / 10; level > 1 && left >= counts[level];)
		left -= counts[level--];
	return (float)level;
}

/*
 * A bright picture is turned down as a whole, which keeps its contrast. What is still near the
 * ceiling is then bent under it, and so a dark picture stays as it is but for its lights.
 */
static float gain_for(float brightness, float highlights, float ceiling)
{
	float gain = highlights > ceiling ? ceiling / highlights : 1;
	float knee = ceiling * 0.75F, over = brightness * gain - knee, room = ceiling - knee;

	return over <= 0 ? gain : (knee + room * over / (over + room)) / brightness;
}

static float smooth_step(float from, float to, float at)
{
	float part = fmaxf(fminf((at - from) / (to - from), 1), 0);

	return part * part * (3 - 2 * part);
}

static void calm_for_words(const struct picture *picture, float aspect)
{
	float width = (float)picture->width, height = (float)picture->height;
	float highlights = highlights_of(picture),
	      foot = fminf(width * aspect, height) * FOOT_SHARE;

	for (int x = 0; x < picture->width; x++) {
		float out = fabsf((float)x - width / 2) * aspect / height;
		float ceiling =
			BRIGHTNESS_BEHIND_WORDS + (BRIGHTNESS_AT_SIDES - BRIGHTNESS_BEHIND_WORDS) *
							  smooth_step(WORDS_REACH, SIDES_FROM, out);
		float gains[256];

		for (int level = 0; level < 256; level++)
			gains[level] = gain_for((float)level, highlights, ceiling);
		for (int y = 0; y < picture->height; y++) {
			uint32_t *pixel = picture->pixels + y * picture->stride + x;
			float low = (float)y - (height - foot);

			*pixel = darkened(*pixel, gains[pixel_brightness(*pixel)] *
							  (low > 0 ? 1 - 0.85F * low / foot : 1));
		}
	}
}

void fit_backdrop(const struct picture *from, const struct picture_order *order,
		  const struct picture *to)
{
	fill(to, picture_rect(to), picture_is_dark(from) ? PAPER : NIGHT);
	picture_lay(from, place_in(from, picture_rect(to), order->aspect, true), to);
	calm_for_words(to, order->aspect);
}

static bool is_near(uint32_t a, uint32_t b)
{
	for (int shift = 0; shift < 24; shift += 8)
		if (abs((int)(a >> shift & 0xff) - (int)(b >> shift & 0xff)) > EDGE_TOLERANCE)
			return false;
	return true;
}

/* A poster's own ground goes on to the screen's edge. A photograph stands on the night. */
static uint32_t surround_of(const struct picture *picture, struct rect place)
{
	int right = place.x + place.width - 1, bottom = place.y + place.height - 1;
	uint32_t ground = pixel_at(picture, place.x, place.y);
	bool plain = true;

	for (int x = place.x; x <= right; x++)
		plain = plain && is_near(pixel_at(picture, x, place.y), ground) &&
			is_near(pixel_at(picture, x, bottom), ground);
	for (int y = place.y; y <= bottom; y++)
		plain = plain && is_near(pixel_at(picture, place.x, y), ground) &&
			is_near(pixel_at(picture, right, y), ground);
	return plain ? ground : NIGHT;
}

void fit_slide(const struct picture *from, const struct picture_order *order,
	       const struct picture *to)
{
	struct rect place = place_in(from, order->frame, order->aspect, false);
	int foot = order->frame.y + order->frame.height;
	int right = place.x + place.width, bottom = place.y + place.height;

	fill(to, place, picture_is_dark(from) ? PAPER : NIGHT);
	picture_lay(from, place, to);

	uint32_t surround = surround_of(to, place);

	fill(to, (struct rect){ 0, 0, to->width, place.y }, surround);
	fill(to, (struct rect){ 0, place.y, place.x, place.height }, surround);
	fill(to, (struct rect){ right, place.y, to->width - right, place.height }, surround);
	fill(to, (struct rect){ 0, bottom, to->width, foot - bottom }, surround);
	fill(to, (struct rect){ 0, foot, to->width, to->height - foot }, NIGHT);
}
