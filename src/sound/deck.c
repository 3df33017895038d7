#include "sound/deck.h"

#include <stdio.h>
#include <string.h>

#include "base/util.h"

#define FADE_MS 32
#define FADE_FRAMES (FADE_MS * BLOCK_FRAMES)

_Static_assert(TRACK_PLACE_SIZE >= RULES_NAME_SIZE, "a track may be named after any mode");

static int16_t *frame_at(struct deck *deck, int offset)
{
	return deck->ring[(deck->first + offset) % DECK_FRAMES];
}

/* Keeps only enough of what was to come to end without a click. */
static void fade_out(struct deck *deck)
{
	deck->count = deck->level > 0 ? min_int(deck->count, FADE_FRAMES) : 0;
	for (int i = 0; i < deck->count; i++) {
		int16_t *frame = frame_at(deck, i);

		for (int side = 0; side < 2; side++)
			frame[side] = (int16_t)(frame[side] * (deck->count - i) / deck->count);
	}
}

static uint64_t playlist(const struct deck *deck)
{
	uint64_t named = deck->named & ~deck->failed;

	return named ? named : deck->unnamed & ~deck->failed;
}

/* The one that has waited longest, so that short games do not all hear the first. */
static void ask_for_next(struct deck *deck)
{
	uint64_t tracks = playlist(deck);

	deck->track = NO_TRACK;
	for (int i = 0; i < TRACKS_MAX; i++)
		if (tracks >> i & 1 &&
		    (deck->track == NO_TRACK || deck->started[i] < deck->started[deck->track]))
			deck->track = i;
	deck->order++;
	if (deck->track != NO_TRACK)
		deck->started[deck->track] = deck->order;
}

static void choose_among(struct deck *deck, uint64_t named, uint64_t unnamed)
{
	uint64_t before = playlist(deck);

	deck->named = named;
	deck->unnamed = unnamed;
	if (playlist(deck) != before) {
		fade_out(deck);
		ask_for_next(deck);
	}
}

void deck_load(struct deck *deck, const struct recordings *recordings)
{
	deck->recordings = recordings;
	deck->place[0] = '\0';
	deck->named = deck->unnamed = deck->failed = 0;
	memset(deck->started, 0, sizeof(deck->started));
	fade_out(deck);
	ask_for_next(deck);
}

static bool is_place(const char *name, const struct catalog *catalog)
{
	return strcmp(name, PLACE_ATTRACT) == 0 || strcmp(name, PLACE_MENU) == 0 ||
	       strcmp(name, PLACE_ENDING) == 0 || catalog_find(catalog, name) >= 0;
}

static void move_to(struct deck *deck, const char *place, const struct catalog *catalog)
{
	uint64_t named = 0, unnamed = 0;

	COPY_TEXT(deck->place, place);
	for (int i = 0; place[0] && i < deck->recordings->track_count; i++) {
		const char *name = deck->recordings->track_places[i];

		if (strcmp(name, place) == 0)
			named |= UINT64_C(1) << i;
		else if (!is_place(name, catalog))
			unnamed |= UINT64_C(1) << i;
	}
	choose_among(deck, named, unnamed);
}

bool deck_follow(struct deck *deck, const char *place, bool paused, const struct catalog *catalog)
{
	if (deck->recordings && strcmp(place, deck->place) != 0)
		move_to(deck, place, catalog);
	deck->paused = paused;
	if (paused && deck->count == 0)
		deck->level = 0;
	return deck->track != NO_TRACK;
}

bool deck_try(struct deck *deck, int track)
{
	if (!deck->recordings || track >= deck->recordings->track_count)
		return false;
	COPY_TEXT(deck->place, "sound test");
	deck->paused = false;
	choose_among(deck, UINT64_C(1) << track, 0);
	return true;
}

void deck_supply(struct deck *deck, const int16_t *stereo, int frames)
{
	frames = min_int(frames, deck_room(deck));
	while (frames > 0) {
		int end = (deck->first + deck->count) % DECK_FRAMES;
		int run = min_int(frames, DECK_FRAMES - end);

		memcpy(deck->ring[end], stereo, run * sizeof(deck->ring[0]));
		deck->count += run;
		stereo += 2 * run;
		frames -= run;
	}
}

void deck_end_track(struct deck *deck, bool failed)
{
	if (failed && deck->track != NO_TRACK)
		deck->failed |= UINT64_C(1) << deck->track;
	ask_for_next(deck);
}

bool deck_is_sounding(const struct deck *deck)
{
	return deck->count > 0 && (!deck->paused || deck->level > 0);
}

void deck_advance(struct deck *deck, int32_t gain, struct mix *mix)
{
	int frames = deck_is_sounding(deck) ? min_int(deck->count, BLOCK_FRAMES) : 0;

	deck->level = clamp_int(deck->level + (deck->paused ? -UNITY : UNITY) / FADE_MS, 0, UNITY);
	gain = (int32_t)((int64_t)gain * TRACK_HEADROOM * deck->level / UNITY);
	for (int i = 0; i < frames; i++) {
		const int16_t *frame = frame_at(deck, i);

		recording_mix(mix, i, frame[0], frame[1], gain, gain);
	}
	deck->first = (deck->first + frames) % DECK_FRAMES;
	deck->count -= frames;
}
