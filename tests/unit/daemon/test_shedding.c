#include "base/util.h"
#include "daemon/frame/shedding.h"
#include "unit/unit.h"

/* Frames of one cost, and the decoration that they leave. */
static enum decoration run(struct shedding *shedding, int frames, int cost_ms)
{
	for (int i = 0; i < frames; i++)
		shedding_note_frame(shedding, cost_ms * NS_PER_MS, false);
	return shedding->decoration;
}

static void changes_of_screen_shed_nothing(UNUSED void **state)
{
	struct shedding shedding = { 0 };

	for (int i = 0; i < 100; i++) {
		run(&shedding, SECONDS(1) / 2, 100);
		assert_int_equal(run(&shedding, SECONDS(3) + i, 8), DECORATION_FULL);
	}
}

static void a_slow_machine_sheds_by_steps_until_it_keeps_up(UNUSED void **state)
{
	struct shedding shedding = { 0 };

	assert_int_equal(run(&shedding, SECONDS(2), 14), DECORATION_REDUCED);
	assert_int_equal(run(&shedding, SECONDS(600), 9), DECORATION_REDUCED);
	assert_int_equal(run(&shedding, SECONDS(2), 14), DECORATION_MINIMAL);
	assert_int_equal(run(&shedding, SECONDS(600), 14), DECORATION_MINIMAL);
}

static void scenes_left_unfinished_shed_however_little_they_cost(UNUSED void **state)
{
	struct shedding shedding = { 0 };

	for (int i = 0; i < SECONDS(2); i++)
		shedding_note_frame(&shedding, NS_PER_MS, i % 2);
	assert_int_equal(shedding.decoration, DECORATION_REDUCED);
}

static void decoration_comes_back_after_ever_longer_waits(UNUSED void **state)
{
	struct shedding shedding = { 0 };

	for (int i = 0; i < 9; i++) {
		int minutes = min_int(1 << i, 64);

		run(&shedding, SECONDS(2), 14);
		assert_int_equal(run(&shedding, SECONDS(60 * minutes) - 1, 2), DECORATION_REDUCED);
		assert_int_equal(run(&shedding, 1, 2), DECORATION_FULL);
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(changes_of_screen_shed_nothing),
		cmocka_unit_test(a_slow_machine_sheds_by_steps_until_it_keeps_up),
		cmocka_unit_test(scenes_left_unfinished_shed_however_little_they_cost),
		cmocka_unit_test(decoration_comes_back_after_ever_longer_waits),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
