/* Mode files. Any mode that is accepted is also played, recorded and verified. */
#include "base/hash.h"
#include "base/random.h"
#include "fuzz.h"
#include "replay/replay.h"
#include "settings/mode_file.h"

#define TICKS 150

static void require_playable(const struct rules *rules, uint64_t seed)
{
	static struct match match;
	static struct recorder recorder;
	static uint8_t bytes[REPLAY_SIZE_MAX];
	struct random random = { seed };
	size_t size;

	match_start(&match, rules, seed);
	recorder_start(&recorder);
	for (int tick = 0; tick < TICKS; tick++) {
		struct tick_input inputs[MATCH_WELLS_MAX] = { 0 };
		enum button button = random_below(&random, BUTTON_START);

		tick_input_add(&inputs[0], button, true);
		tick_input_add(&inputs[0], button, false);
		recorder_tick(&recorder, &match, inputs);
	}
	size = recorder_encode(&recorder, &match, bytes, sizeof(bytes));
	REQUIRE(replay_verify(bytes, size, NULL) == REPLAY_OK);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	struct problems problems = { 0 };
	struct rules rules;
	bool good = mode_file_parse(&rules, "fuzz", (const char *)data, size, &problems);

	require_verdict(good, &problems);
	if (good)
		require_playable(&rules, hash_bytes(HASH_START, data, size));
	return 0;
}
