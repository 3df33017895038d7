/* Stage files. Any stage that is accepted is also played, recorded and verified. */
#include "base/hash.h"
#include "fuzz.h"
#include "play.h"
#include "settings/stage_file.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	static struct stage_set set = { .count = 1 };
	static struct match match;
	struct problems problems = { 0 };
	struct rules rules;
	bool good = stage_file_parse(set.stages, "fuzz", (const char *)data, size, &problems);

	require_verdict(good, &problems);
	if (!good)
		return 0;
	REQUIRE(rules_from_base(&rules, "arcade"));
	match_start(&match, &rules, hash_bytes(HASH_START, data, size));
	match_begin_stages(&match, &set, 1);
	require_playable(&match);
	return 0;
}
