#include "base/util.h"
#include "daemon/fault_log.h"
#include "unit/unit.h"

static struct records records;

struct rig {
	struct fault_log log;
	int seconds, faults, mended;
};

static void run(struct rig *rig, int seconds, bool faulty)
{
	struct health health = { faulty, { { "NO CONTROLS", "the panel is unplugged" } } };

	for (int i = 0; i < seconds; i++) {
		fault_log_follow(&rig->log, &health, &records, ++rig->seconds * NS_PER_SECOND);
		for (int row = 0; row < records.new_row_count; row++) {
			rig->faults += records.new_rows[row].kind == ROW_FAULT;
			rig->mended += records.new_rows[row].kind == ROW_MENDED;
		}
		records.new_row_count = 0;
	}
}

static void flap(struct rig *rig, int seconds)
{
	for (int i = 0; i < seconds; i += 5) {
		run(rig, 3, true);
		run(rig, 2, false);
	}
}

static void a_passing_fault_gets_no_row_and_a_lasting_one_gets_one(UNUSED void **state)
{
	struct rig rig = { 0 };

	run(&rig, 1, true);
	run(&rig, 1, false);
	assert_int_equal(rig.faults + rig.mended, 0);
	run(&rig, 3600, true);
	assert_int_equal(rig.faults, 1);
	assert_int_equal(rig.mended, 0);
}

static void a_loose_cable_gets_a_burst_and_then_six_rows_an_hour(UNUSED void **state)
{
	struct rig rig = { 0 };

	flap(&rig, 300);
	assert_int_equal(rig.faults, 32);
	flap(&rig, 3600);
	assert_int_equal(rig.faults, 32 + 6);
	assert_int_equal(rig.mended, rig.faults);

	/* A day's rest earns one burst, and no more. */
	run(&rig, 86400, false);
	flap(&rig, 300);
	assert_int_equal(rig.faults, 38 + 32);
}

static void a_fault_that_had_to_wait_is_noted_when_its_turn_comes(UNUSED void **state)
{
	struct rig rig = { 0 };

	flap(&rig, 300);
	run(&rig, 200, true);
	assert_int_equal(rig.faults, 32);
	run(&rig, 200, true);
	assert_int_equal(rig.faults, 33);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_passing_fault_gets_no_row_and_a_lasting_one_gets_one),
		cmocka_unit_test(a_loose_cable_gets_a_burst_and_then_six_rows_an_hour),
		cmocka_unit_test(a_fault_that_had_to_wait_is_noted_when_its_turn_comes),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
