/* Where `watch` is asked to begin. What is accepted means the same when it is written again. */
#include <inttypes.h>

#include "fuzz.h"
#include "store/feed.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	char *text = strndup((const char *)data, size);
	struct feed_start start, again;
	struct feed_cursor_text written;
	bool good = text && feed_start_parse(text, &start);

	free(text);
	if (!good || start.kind == FEED_AT_END)
		return 0;
	written = feed_cursor_format(start.cursor);
	if (start.kind == FEED_AT_ID)
		snprintf(written.text, sizeof(written.text), "%+" PRId64, start.id);
	REQUIRE(start.cursor.seq >= 0);
	REQUIRE(feed_start_parse(written.text, &again));
	REQUIRE(again.kind == start.kind && again.id == start.id);
	REQUIRE(again.cursor.seq == start.cursor.seq && again.cursor.check == start.cursor.check);
	return 0;
}
