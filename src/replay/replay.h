/* Recording, playing back and verifying a match. docs/replays.md gives the format. */
#pragma once

#include "engine/match.h"
#include "replay/stream.h"

/* The newest. A game that version 1 can hold is written in that. */
#define REPLAY_FORMAT_VERSION 2
#define REPLAY_TICKS_MAX (12 * 60 * 60 * 60)
#define REPLAY_EDGES_MAX 2000000

/* No replay is longer. Ten minutes take under 20 KB. */
#define REPLAY_SIZE_MAX (STREAM_SIZE_MAX + 12 * 1024)

enum replay_status {
	REPLAY_OK,
	REPLAY_NOT_A_REPLAY,
	REPLAY_CUT,
	REPLAY_CHANGED, /* the checksum is wrong, or bytes follow the end */
	REPLAY_NEWER_FORMAT,
	REPLAY_NEWER_RULES,
	REPLAY_INVALID,  /* the checksum is right, but no recorder writes such contents */
	REPLAY_MISMATCH, /* the presses do not give the recorded result */
	REPLAY_PARTIAL,  /* only from recorder_resume: the recorder had filled up */
};

/* A phrase to follow "FILE: ". */
const char *replay_status_text(enum replay_status status);

/* One word for scripts: "ok", "cut", "changed", "newer-format" and so on. */
const char *replay_status_name(enum replay_status status);

/* Where a match stood when its replay was written. */
struct replay_result {
	int ticks;
	bool finished;
	bool partial;        /* the recorder filled up, and the match went on unrecorded */
	int gave_up, winner; /* a well, or MATCH_NOBODY */
	struct replay_well {
		int score, lines, level, pieces;
	} wells[MATCH_WELLS_MAX];
	uint64_t hash;
};

struct replay_summary {
	int format_version;
	struct rules rules; /* rules.name is the mode; the blurb is not recorded */
	struct stage_set stages;
	int first_stage; /* from 1; 0 without stages */
	uint64_t seed;
	int edges; /* presses and releases */
	struct replay_result result;
};

/* Checks the file and reads what it claims, without playing it. */
enum replay_status replay_summarise(const uint8_t *bytes, size_t size,
				    struct replay_summary *summary);

/* Plays it as well, for at most REPLAY_TICKS_MAX ticks. `summary` may be NULL. */
enum replay_status replay_verify(const uint8_t *bytes, size_t size, struct replay_summary *summary);

/*
 * About 390 KB, of which only the used part is ever touched. It holds over three hours of the
 * fastest play, and twelve at most. When it is full the match goes on, and the replay stops there
 * and is marked partial: it still plays and verifies, but cannot be resumed.
 */
struct recorder {
	bool full;
	struct replay_result result_when_full;
	struct stream_coder coder;
	uint8_t bytes[STREAM_SIZE_MAX];
};

/* Call it beside match_start. */
void recorder_start(struct recorder *recorder);

/*
 * Records the inputs (one for each player) AND calls match_tick with them. match_give_up needs no
 * call here: the replay takes it from the match.
 */
void recorder_tick(struct recorder *recorder, struct match *match, const struct tick_input *inputs);

/* Writes the replay so far, at any tick. Returns its size, or 0 if `capacity` is too small. */
size_t recorder_encode(const struct recorder *recorder, const struct match *match, uint8_t *bytes,
		       size_t capacity);

/*
 * Rebuilds both by playing and verifying the bytes, so that the match can go on. The buttons in
 * each hand's `held` are still down: send their releases. On failure neither is of use.
 */
enum replay_status recorder_resume(struct recorder *recorder, struct match *match,
				   const uint8_t *bytes, size_t size);

/* It keeps no pointer to the bytes: pass the same ones to every call. */
struct replay_player {
	struct match match;
	struct tick_input inputs[MATCH_WELLS_MAX]; /* those of the last step */
	enum replay_status status;                 /* the verdict, once a step has returned false */

	struct replay_result expected;
	struct stream_coder coder;
	uint32_t stream_offset, stream_size, edge_count;
	struct stream_edge pending;
	bool has_pending, done;
};

enum replay_status replay_player_start(struct replay_player *player, const uint8_t *bytes,
				       size_t size);

/* Plays one tick. Returns false, having played none, at the end or at a fault. */
bool replay_player_step(struct replay_player *player, const uint8_t *bytes, size_t size);
