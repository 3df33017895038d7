/* Tests whose state is a loop. */
#pragma once

#include "unit/unit.h"

#include "linux/loop.h"

static inline int create_loop(void **state)
{
	*state = loop_create();
	return *state ? 0 : -1;
}

static inline int destroy_loop(void **state)
{
	loop_destroy(*state);
	return 0;
}

#define LOOP_TEST(name) cmocka_unit_test_setup_teardown(name, create_loop, destroy_loop)
