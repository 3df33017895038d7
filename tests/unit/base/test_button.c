#include "base/button.h"
#include "base/util.h"
#include "unit/unit.h"

static void every_name_reads_back(UNUSED void **state)
{
	for (int control = 0; control < CONTROL_COUNT; control++)
		assert_int_equal(control_from_name(control_name(control)), control);
	assert_int_equal(control_from_name("P1.Drop"), control_of(0, BUTTON_DROP));
	assert_int_equal(control_from_name("p2.start"), control_of(1, BUTTON_START));
	assert_int_equal(control_from_name("p1.coin"), CONTROL_NONE);
	assert_int_equal(control_from_name(""), CONTROL_NONE);
}

static void a_tap_is_pressed_but_not_held(UNUSED void **state)
{
	struct tick_input input = { 0 };

	tick_input_add(&input, BUTTON_CW, true);
	tick_input_add(&input, BUTTON_CW, false);
	tick_input_add(&input, BUTTON_LEFT, true);
	assert_true(tick_input_pressed(&input, BUTTON_CW));
	assert_int_equal(tick_input_held_after(&input, 0), BUTTON_BIT(BUTTON_LEFT));
}

static void a_full_tick_refuses_more(UNUSED void **state)
{
	struct tick_input input = { 0 };

	for (int i = 0; i < TICK_INPUT_MAX; i++)
		assert_true(tick_input_add(&input, BUTTON_CW, i % 2 == 0));
	assert_false(tick_input_add(&input, BUTTON_CW, true));
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(every_name_reads_back),
		cmocka_unit_test(a_tap_is_pressed_but_not_held),
		cmocka_unit_test(a_full_tick_refuses_more),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
