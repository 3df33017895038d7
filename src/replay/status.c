/* The words for a replay's verdict. */
#include "replay/replay.h"

static const struct {
	const char *name, *text;
} statuses[] = {
	[REPLAY_OK] = { "ok", "the replay is sound" },
	[REPLAY_NOT_A_REPLAY] = { "not-a-replay", "this is not a Tetrominos replay" },
	[REPLAY_CUT] = { "cut", "the replay is cut short; copy or export it again" },
	[REPLAY_CHANGED] = { "changed",
			     "the replay was changed or damaged: its checksum is wrong" },
	[REPLAY_NEWER_FORMAT] = { "newer-format",
				  "the replay has a newer format; upgrade Tetrominos to read it" },
	[REPLAY_NEWER_RULES] = { "newer-rules",
				 "the replay uses newer rules; upgrade Tetrominos to play it" },
	[REPLAY_INVALID] = { "invalid", "the replay holds rules or presses that no game can have" },
	[REPLAY_MISMATCH] = { "mismatch", "the presses do not give the recorded result" },
	[REPLAY_PARTIAL] = { "partial", "the game outgrew its replay, so it cannot be resumed" },
};

const char *replay_status_text(enum replay_status status)
{
	return statuses[status].text;
}

const char *replay_status_name(enum replay_status status)
{
	return statuses[status].name;
}
