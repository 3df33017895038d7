#include "daemon/pixel_aspect.h"
#include "unit/unit.h"

static int percent(const struct settings *settings, int width, int height, int width_mm,
		   int height_mm)
{
	const struct display_info info = {
		.connected = true,
		.width = width,
		.height = height,
		.width_mm = width_mm,
		.height_mm = height_mm,
	};
	struct ratio ratio = pixel_aspect_choose(settings, &info);

	return 100 * ratio.width / ratio.height;
}

static void the_monitor_s_size_decides(UNUSED void **state)
{
	const struct settings settings = { 0 };

	assert_int_equal(percent(&settings, 1920, 1080, 520, 300), 100);
	assert_int_equal(percent(&settings, 720, 480, 160, 90), 118);
	assert_int_equal(percent(&settings, 800, 1280, 170, 110), 100);
	assert_int_equal(percent(&settings, 480, 272, 0, 0), 100);
}

static void a_low_modeline_is_a_tube_unless_the_owner_says(UNUSED void **state)
{
	struct settings settings = { .display.modeline.clock_khz = 13000 };

	assert_int_equal(percent(&settings, 640, 240, 0, 0), 50);
	assert_int_equal(percent(&settings, 1280, 720, 0, 0), 100);
	settings.display.pixel_aspect = (struct ratio){ 3, 4 };
	assert_int_equal(percent(&settings, 640, 240, 0, 0), 75);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(the_monitor_s_size_decides),
		cmocka_unit_test(a_low_modeline_is_a_tube_unless_the_owner_says),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
