/* Mode files. Any mode that is accepted is also played, recorded and verified. */
#include "base/hash.h"
#include "fuzz.h"
#include "play.h"
#include "settings/mode_file.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	static struct match match;
	struct problems problems = { 0 };
	struct rules rules;
	bool good = mode_file_parse(&rules, "fuzz", (const char *)data, size, &problems);

	require_verdict(good, &problems);
	if (!good)
		return 0;
	match_start(&match, &rules, hash_bytes(HASH_START, data, size));
	require_playable(&match);
	return 0;
}
