#include "pictures.h"

#include "base/util.h"

static void a_quarter_turn_is_clockwise(UNUSED void **state)
{
	uint32_t upright[] = { 1, 2, 3, 4, 5, 6 }, turned[6];
	const uint32_t expected[] = { 4, 1, 5, 2, 6, 3 };
	struct picture picture = { upright, 3, 2, 3 };
	struct surface surface = { turned, 2, 3, 8, PIXEL_XRGB8888 };

	assert_true(surface_fits(&surface, &picture, 90));
	assert_false(surface_fits(&surface, &picture, 180));
	surface_copy(&surface, &picture, (struct rect){ 0, 0, 3, 2 }, 90);
	assert_memory_equal(turned, expected, sizeof(expected));
}

static void any_area_lands_whole_and_touches_nothing_else(UNUSED void **state)
{
	struct random random = { 1 };

	for (int round = 0; round < 400; round++) {
		int width = 1 + random_below(&random, 300), height = 1 + random_below(&random, 300);
		int rotation = round % 4 * 90;
		struct picture picture = noise_picture(width, height, &random);
		struct surface surface = black_surface(&picture, rotation, round / 4 % 2);
		struct rect area = round / 8 % 4 ? random_area(&picture, &random)
						 : (struct rect){ 0, 0, width, height };

		surface_copy(&surface, &picture, area, rotation);
		assert_shows(&surface, &picture, area, rotation);
		free(surface.pixels);
		free(picture.pixels);
	}
}

static void rows_wider_than_the_scratch_row_turn_over(UNUSED void **state)
{
	struct random random = { 2 };
	struct picture picture = noise_picture(5120, 3, &random);
	struct surface surface = black_surface(&picture, 180, PIXEL_XRGB8888);
	struct rect all = { 0, 0, picture.width, picture.height };

	surface_copy(&surface, &picture, all, 180);
	assert_shows(&surface, &picture, all, 180);
	free(surface.pixels);
	free(picture.pixels);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_quarter_turn_is_clockwise),
		cmocka_unit_test(any_area_lands_whole_and_touches_nothing_else),
		cmocka_unit_test(rows_wider_than_the_scratch_row_turn_over),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
