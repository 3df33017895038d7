/* Replays that must verify in every release and on every processor. Never remake one. */
#include <stdlib.h>
#include <string.h>

#include "base/util.h"
#include "replay/replay.h"
#include "unit/unit.h"

static struct recorder recorder;
static struct match match;
static uint8_t bytes[REPLAY_SIZE_MAX];

static size_t read_replay(const char *name)
{
	char path[512];

	snprintf(path, sizeof(path), TEST_DATA "/replays/%s", name);

	FILE *file = fopen(path, "rb");

	assert_non_null(file);

	size_t size = fread(bytes, 1, sizeof(bytes), file);

	fclose(file);
	return size;
}

static void test_the_corpus_gives_its_listed_hashes(UNUSED void **state)
{
	FILE *list = fopen(TEST_DATA "/replays/hashes.txt", "r");
	unsigned versions[RULESET_COUNT] = { 0 };
	char hash[32];
	char name[64];

	assert_non_null(list);
	while (fscanf(list, "%31s %63s", hash, name) == 2) {
		enum replay_status status =
			recorder_resume(&recorder, &match, bytes, read_replay(name));

		if (status != REPLAY_OK)
			fail_msg("%s: %s", name, replay_status_text(status));
		assert_int_equal(match_hash(&match), strtoull(hash, NULL, 16));
		versions[match.rules.ruleset] |= 1U << (match.rules.version - 1);
	}
	fclose(list);
	for (int id = 0; id < RULESET_COUNT; id++)
		assert_int_equal(versions[id], (1U << ruleset_version(id)) - 1);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(test_the_corpus_gives_its_listed_hashes),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
