/* The QR code of a service that has stopped renewing its address. */
#include "daemon/commands/call.h"
#include "linux/clock.h"
#include "unit/unit.h"

#define MINUTE_NS (60 * NS_PER_SECOND)

static struct commands commands;
static struct cabinet cabinet;

/* This stands in for the socket. */
void call_reply_after_tick(UNUSED const struct call *call, cJSON *result)
{
	cJSON_Delete(result);
}

static void tell_address(void)
{
	const char *address = "http://bar.local";

	command_web_address(&(struct call){
		.commands = &commands, .argument_count = 1, .arguments = &address });
}

static bool has_code_at(int64_t now_ns)
{
	web_address_after_tick(&commands.web_address, &cabinet, now_ns);
	return cabinet.game_links[0].side > 0;
}

static void an_address_lapses_a_minute_after_it_was_last_told(UNUSED void **state)
{
	cabinet.games.seats[0].phase = SEAT_RESULTS;
	cabinet.games.seats[0].result.score.game = 7;
	assert_false(has_code_at(clock_now_ns()));
	tell_address();

	int64_t renewed = clock_now_ns();

	tell_address();
	assert_true(has_code_at(renewed + MINUTE_NS));
	assert_false(has_code_at(clock_now_ns() + MINUTE_NS + 1));
	tell_address();
	assert_true(has_code_at(clock_now_ns()));
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(an_address_lapses_a_minute_after_it_was_last_told),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
