/* An event as text: a file in events.d, keys from the socket, or the list that the store keeps. */
#pragma once

#include "base/text.h"
#include "settings/contest.h"

#define CONTEST_LIST_TEXT_MAX (CONTESTS_MAX * 1024)

enum contest_key {
	CONTEST_TITLE,
	CONTEST_BLURB,
	CONTEST_MODE,
	CONTEST_STARTS,
	CONTEST_ENDS,
	CONTEST_REPEAT,
	CONTEST_UNTIL,
	CONTEST_SEED,
	CONTEST_BEST,
	CONTEST_ONLY,
	CONTEST_KEYS,
};

/* An event whose keys are being read. Zero it first. */
struct contest_draft {
	struct contest contest;
	int lines[CONTEST_KEYS]; /* where each key stood; 0 if it is not given */
	bool ends_undated;       /* `ends` is only a time of day */
};

/* `line` counts from 1. */
bool contest_draft_set(struct contest_draft *draft, const char *key, const char *value, int line,
		       struct cause *cause);

/* Names the event and judges its keys together. Whether its mode exists is left to the caller. */
bool contest_draft_finish(struct contest_draft *draft, const char *name, struct problems *problems);

/* Reads and finishes a draft. `name` is the file's, without its ending. */
bool contest_file_parse(struct contest_draft *draft, const char *name, const char *text,
			size_t size, struct problems *problems);

/* The same keys, with each event under [event NAME]. One that has a fault is left out. */
void contest_list_parse(struct contest_list *list, const char *text, size_t size,
			struct problems *problems);
void contest_list_format(const struct contest_list *list, struct text *text);
