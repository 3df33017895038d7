/* Smooth shapes: the area that each covers is known from geometry. */
#include "unit/unit.h"

#include "studio.h"
#include "view/render/path.h"

/* In hundredths of the box, within the columns of its grid from `left` to `right`. */
static float covered(const char *path, bool mirrored, int left, int right)
{
	struct studio *studio = studio_create(320, 240, 1);
	float sum = 0;

	draw_path(&studio->canvas, (struct box){ 0, 0, 100, 100 }, path, mirrored, ink_flat(WHITE));
	const struct picture *picture = studio_paint(studio);

	for (int y = 0; y < 100; y++)
		for (int x = left; x < right; x++)
			sum += (float)(pixel_at(picture, x, y) & 0xff) / 255;
	studio_destroy(studio);
	return sum / 100;
}

static void each_command_covers_its_area(UNUSED void **state)
{
	static const struct {
		const char *path;
		float area;
	} cases[] = {
		{ "M0 0H50V100H0Z", 50 },
		{ "M0,0 100,0 0,100", 50 },
		{ "M-10 0L50.5 0 50.5 100-10 100", 50.5F },
		{ "O50 50 50 50", 78.5F },
		{ "M0 100Q50-100 100 100", 66.7F },
		{ "M0 0C0 100 100 100 100 0", 60 },
		{ "M0 0H100V100H0 X O50 50 25 25", 80.4F },
		{ "M0 0H60V50H0 M40 0V50H100V0", 50 }, /* they overlap, and run opposite ways */
	};

	for (size_t i = 0; i < ARRAY_LENGTH(cases); i++)
		assert_float_equal(covered(cases[i].path, false, 0, 100), cases[i].area, 0.5F);
}

static void a_mirrored_path_changes_sides(UNUSED void **state)
{
	assert_float_equal(covered("M0 0H30V100H0", false, 0, 50), 30, 0.1F);
	assert_float_equal(covered("M0 0H30V100H0", true, 50, 100), 30, 0.1F);
}

static void a_mistake_in_a_path_is_reported(UNUSED void **state)
{
	const struct placing placing = { .across = { 1, 0 }, .down = { 0, 1 } };
	struct outline outline;

	outline_clear(&outline);
	assert_true(outline_add_path(&outline, &placing, "M0 0 L9 0 9 9 Z"));
	assert_false(outline_add_path(&outline, &placing, "M0 0 L9 0 9"));
	assert_false(outline_add_path(&outline, &placing, "M0 0 l9 0 9 9"));
	assert_false(outline_add_path(&outline, &placing, "0 0"));
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(each_command_covers_its_area),
		cmocka_unit_test(a_mirrored_path_changes_sides),
		cmocka_unit_test(a_mistake_in_a_path_is_reported),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
