/* Event files and the stored list. Whatever is accepted reads back the same, and has sane nights.
 */
#include <string.h>

#include "fuzz.h"
#include "settings/contest_file.h"

static void require_round_trip(const struct contest_list *list)
{
	static char first[CONTEST_LIST_TEXT_MAX], second[CONTEST_LIST_TEXT_MAX];
	static struct contest_list again;
	struct text written = text_start(first, sizeof(first));
	struct text rewritten = text_start(second, sizeof(second));
	struct problems problems = { 0 };

	contest_list_format(list, &written);
	contest_list_parse(&again, first, written.length, &problems);
	contest_list_format(&again, &rewritten);
	REQUIRE(problems.count == 0 && strcmp(first, second) == 0);
	for (int i = 0; i < list->count; i++) {
		const struct contest *contest = &list->list[i];

		REQUIRE(contest_is_running(contest, contest->starts));
		REQUIRE(contest_night_of(contest, contest_night(contest, 0).date) == 0);
	}
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	static struct contest_list list;
	struct contest_draft draft;
	struct problems problems = { 0 };
	bool good = contest_file_parse(&draft, "fuzz", (const char *)data, size, &problems);

	require_verdict(good, &problems);
	list.count = good;
	list.list[0] = draft.contest;
	require_round_trip(&list);
	contest_list_parse(&list, (const char *)data, size, &problems);
	require_round_trip(&list);
	return 0;
}
