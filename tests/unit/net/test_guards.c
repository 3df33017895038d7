/* Sessions, rates and net.conf. */
#include "unit/unit.h"

#include <string.h>

#include "net/config.h"
#include "net/web/limiter.h"
#include "net/web/sessions.h"

static void test_a_session_ends_at_its_time_or_with_its_password(UNUSED void **state)
{
	static struct sessions sessions;
	struct password_hash first = { "first" }, second = { "second" };
	const struct session *session = sessions_open(&sessions, &first, 100);

	assert_ptr_equal(sessions_find(&sessions, session->token, &first, 99), session);
	assert_null(sessions_find(&sessions, session->token, &first, 100));
	assert_null(sessions_find(&sessions, session->token, &second, 99));
	assert_null(sessions_find(&sessions, "", &first, 99));
	assert_null(sessions_find(&sessions, NULL, &first, 99));
}

static void test_a_bucket_gives_its_burst_and_then_its_rate(UNUSED void **state)
{
	struct rate rate = { 60 * NS_PER_SECOND, 5 };
	struct bucket bucket = { 0 };
	int64_t now = NS_PER_SECOND;

	for (int i = 0; i < 5; i++)
		assert_int_equal(bucket_take(&bucket, rate, now), 0);
	assert_int_equal(bucket_take(&bucket, rate, now), 60);
	assert_int_equal(bucket_take(&bucket, rate, now + rate.every_ns - 1), 1);
	assert_int_equal(bucket_take(&bucket, rate, now + rate.every_ns), 0);
	assert_int_equal(bucket_take(&bucket, rate, now + rate.every_ns), 60);
}

static void test_a_crowd_does_not_refill_an_empty_bucket(UNUSED void **state)
{
	static struct limiter limiter;
	struct rate rate = { NS_PER_SECOND, 2 };
	struct in6_addr greedy = { .s6_addr = { 1 } }, other = { .s6_addr = { 2 } };

	for (int i = 0; i < 2; i++)
		bucket_take(limiter_bucket(&limiter, &greedy), rate, 0);
	for (other.s6_addr32[1] = 0; other.s6_addr32[1] < 2 * LIMITER_ADDRESSES;
	     other.s6_addr32[1]++)
		assert_int_equal(bucket_take(limiter_bucket(&limiter, &other), rate, 0), 0);
	assert_int_equal(bucket_take(limiter_bucket(&limiter, &greedy), rate, 0), 1);
}

static void test_listen_takes_each_kind_of_address(UNUSED void **state)
{
	static const struct {
		const char *text, *host;
		int port;
	} cases[] = {
		{ "", "127.0.0.1", 8080 },
		{ "[web]\nlisten = 0.0.0.0:80", "0.0.0.0", 80 },
		{ "[Web]\r\nListen = \"localhost\" # here\r\n", "127.0.0.1", 8080 },
		{ "[web]\nlisten = [::1]:81", "::1", 81 },
		{ "[web]\nlisten = None", "", 8080 },
	};

	for (size_t i = 0; i < ARRAY_LENGTH(cases); i++) {
		struct problems problems = { 0 };
		struct net_config config;

		assert_true(
			net_config_parse(&config, cases[i].text, strlen(cases[i].text), &problems));
		assert_string_equal(config.web.listen.host, cases[i].host);
		assert_int_equal(config.web.listen.port, cases[i].port);
	}
}

static void test_an_address_is_taken_only_as_the_cabinet_takes_it(UNUSED void **state)
{
	static const char good[] = "[web]\naddress = Http://Bar.local/";
	struct problems problems = { 0 };
	struct net_config config;
	char text[200];

	assert_true(net_config_parse(&config, good, strlen(good), &problems));
	assert_string_equal(config.web.address, "http://Bar.local");
	for (int length = 100; length <= 101; length++) {
		snprintf(text, sizeof(text), "[web]\naddress = http://%0*d", length - 7, 0);
		assert_int_equal(net_config_parse(&config, text, strlen(text), &problems),
				 length == 100);
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(test_a_session_ends_at_its_time_or_with_its_password),
		cmocka_unit_test(test_a_bucket_gives_its_burst_and_then_its_rate),
		cmocka_unit_test(test_a_crowd_does_not_refill_an_empty_bucket),
		cmocka_unit_test(test_listen_takes_each_kind_of_address),
		cmocka_unit_test(test_an_address_is_taken_only_as_the_cabinet_takes_it),
	};

	return sodium_init() < 0 || cmocka_run_group_tests(tests, NULL, NULL);
}
