#include "unit/unit.h"

#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "base/text.h"
#include "control/json.h"
#include "control/protocol.h"

static struct socket_request request;
static struct refusal refusal;

static bool parse(const char *line)
{
	return request_parse(&request, line, strlen(line), &refusal);
}

static void test_takes_any_spelling_of_json(UNUSED void **state)
{
	assert_true(parse(" { \"arguments\": [\"caf\\u00e9\", \"\", \"\\\\u0000\"], \"later\": {}, "
			  "\"command\": \"set\", \"version\": 1.0, \"payload\": 1e3 }\r"));
	assert_string_equal(request.command, "set");
	assert_int_equal(request.argument_count, 3);
	assert_string_equal(request.arguments[0], "café");
	assert_string_equal(request.arguments[1], "");
	assert_string_equal(request.arguments[2], "\\u0000");
	assert_int_equal(request.payload_size, 1000);

	assert_true(parse("{\"version\":1,\"command\":\"status\"}"));
	assert_int_equal(request.argument_count, 0);
	assert_int_equal(request.payload_size, 0);
}

static void test_names_each_fault(UNUSED void **state)
{
	static const struct {
		const char *line;
		enum refusal_code code;
		const char *cause;
	} cases[] = {
		{ "", REFUSAL_BAD_REQUEST, "one JSON object" },
		{ "status", REFUSAL_BAD_REQUEST, "one JSON object" },
		{ "[1]", REFUSAL_BAD_REQUEST, "one JSON object" },
		{ "{\"version\":1,\"command\":\"a\"}{}", REFUSAL_BAD_REQUEST, "one JSON object" },
		{ "{\"command\":\"a\"}", REFUSAL_BAD_REQUEST, "version" },
		{ "{\"version\":0,\"command\":\"a\"}", REFUSAL_BAD_REQUEST, "version" },
		{ "{\"version\":1e999,\"command\":\"a\"}", REFUSAL_BAD_REQUEST, "version" },
		{ "{\"version\":2}", REFUSAL_NEWER_VERSION, "version 2" },
		{ "{\"version\":1,\"command\":7}", REFUSAL_BAD_REQUEST, "command" },
		{ "{\"version\":1,\"command\":\"a\\u0000b\"}", REFUSAL_BAD_REQUEST, "zero" },
		{ "{\"version\":1,\"command\":\"caf\xe9\"}", REFUSAL_BAD_REQUEST, "UTF-8" },
		{ "{\"version\":1,\"command\":\"a\",\"arguments\":\"b\"}", REFUSAL_BAD_REQUEST,
		  "list" },
		{ "{\"version\":1,\"command\":\"a\",\"arguments\":[\"b\",1]}", REFUSAL_BAD_REQUEST,
		  "argument 2" },
		{ "{\"version\":1,\"command\":\"a\",\"payload\":-1}", REFUSAL_BAD_REQUEST,
		  "count" },
		{ "{\"version\":1,\"command\":\"a\",\"payload\":0.5}", REFUSAL_BAD_REQUEST,
		  "count" },
		{ "{\"version\":1,\"command\":\"a\",\"payload\":1e9}", REFUSAL_TOO_LARGE,
		  "64 MiB" },
	};

	for (size_t i = 0; i < ARRAY_LENGTH(cases); i++) {
		assert_false(parse(cases[i].line));
		assert_int_equal(refusal.code, cases[i].code);
		assert_non_null(strstr(refusal.message, cases[i].cause));
	}
}

static bool parse_formatted(const char *const *arguments, int count)
{
	char *line = request_format("press", arguments, count, 0);
	bool good = request_parse(&request, line, strlen(line) - 1, &refusal);

	free(line);
	return good;
}

static void test_limits(UNUSED void **state)
{
	static char long_word[REQUEST_LINE_MAX];
	const char *arguments[REQUEST_ARGUMENTS_MAX + 1];

	for (size_t i = 0; i < ARRAY_LENGTH(arguments); i++)
		arguments[i] = "p2.right";
	assert_true(parse_formatted(arguments, REQUEST_ARGUMENTS_MAX));
	assert_false(parse_formatted(arguments, REQUEST_ARGUMENTS_MAX + 1));
	assert_int_equal(refusal.code, REFUSAL_TOO_LARGE);

	size_t room = REQUEST_LINE_MAX -
		      strlen("{\"version\":1,\"command\":\"press\",\"arguments\":[\"\"]}\n");

	arguments[0] = memset(long_word, 'a', room);
	assert_true(parse_formatted(arguments, 1));
	assert_string_equal(request.arguments[0], long_word);
	long_word[room] = 'a';
	assert_false(parse_formatted(arguments, 1));
	assert_int_equal(refusal.code, REFUSAL_TOO_LARGE);
}

static void test_any_text_stays_one_line_of_json(UNUSED void **state)
{
	struct random random = { 1 };

	for (int round = 0; round < 2000; round++) {
		char text[24] = "";

		for (size_t i = 0; i + 1 < sizeof(text); i++)
			text[i] = (char)(1 + random_below(&random, 255));

		char *line = refusal_format(REFUSAL_NOT_FOUND, text);
		size_t length = strlen(line);
		cJSON *root = cJSON_Parse(line);

		assert_ptr_equal(strchr(line, '\n'), line + length - 1);
		assert_string_equal(json_text(root, "error.code"), "not-found");
		assert_int_equal(strlen(json_text(root, "error.message")), strlen(text));
		for (size_t at = 0; at < length;) {
			uint32_t character;

			at += utf8_decode(line + at, length - at, &character);
			assert_int_not_equal(character, UTF8_INVALID);
		}
		cJSON_Delete(root);
		free(line);
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(test_takes_any_spelling_of_json),
		cmocka_unit_test(test_names_each_fault),
		cmocka_unit_test(test_limits),
		cmocka_unit_test(test_any_text_stays_one_line_of_json),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
