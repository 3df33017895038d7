#include "sound/jingles.h"

#include <stdlib.h>

#include "base/util.h"
#include "sound/recordings.h"

#define IDLE_TICKS_MAX (TICKS_PER_SECOND / 4)

/* A beeper has no low notes, and leaves a gap between one note and the next. */
#define BEEP_LOWEST 72
#define BEEP_GAP_PERCENT 25

/* A recording that repeats at its own pace begins again after this, however long its tail. */
#define RECORDING_REPEAT (INT64_C(100) * BLOCK_FRAMES * UNITY)

/* Long recordings must not crowd out a coin, so the one that has played longest gives way. */
static struct playing_jingle *find_room(struct jingle_player *player)
{
	struct playing_jingle *oldest = player->playing;

	if (player->count < JINGLES_PLAYING_MAX)
		return &player->playing[player->count++];
	for (int i = 1; i < player->count; i++)
		if (player->playing[i].position > oldest->position)
			oldest = &player->playing[i];
	return oldest->position > 0 ? oldest : NULL;
}

void jingle_player_add(struct jingle_player *player, enum jingle_id id, struct jingle_style style)
{
	const struct jingle *jingle = jingle_get(id);

	if (id == JINGLE_NONE)
		return;
	for (int i = 0; i < player->count; i++) {
		const struct playing_jingle *other = &player->playing[i];

		if (other->jingle == jingle && other->style.pan == style.pan &&
		    (!other->begun ||
		     (jingle->waits_for_itself && other->position < RECORDING_REPEAT)))
			return;
	}

	struct playing_jingle *playing = find_room(player);

	if (!playing)
		return;
	*playing = (struct playing_jingle){ jingle, style };
	if (player->recordings && player->recordings[id].stereo)
		playing->recording = &player->recordings[id];
	for (int part = 0; part < JINGLE_PARTS_MAX; part++) {
		bool plays = jingle->parts[part].notes && (part == 0 || style.timbre != TIMBRE_LCD);

		playing->readers[part].text = plays ? jingle->parts[part].notes : "";
	}
}

void jingle_player_load(struct jingle_player *player, const struct recording *recordings)
{
	for (int i = player->count - 1; i >= 0; i--)
		if (player->playing[i].recording)
			player->playing[i] = player->playing[--player->count];
	player->recordings = recordings;
}

void jingle_player_age(struct jingle_player *player)
{
	for (int i = player->count - 1; i >= 0; i--) {
		if (++player->playing[i].idle_ticks > IDLE_TICKS_MAX)
			player->playing[i] = player->playing[--player->count];
	}
}

/* To one side it is a little softer, or that side's peaks would keep the limiter at work. */
static int loudness_in_style(const struct jingle_style *style, int loudness)
{
	return loudness * style->loudness * (100 - abs(style->pan) / 4) / 10000;
}

static void play(const struct playing_jingle *playing, const struct jingle_part *part,
		 struct synth *synth, int number, int length_ms)
{
	const struct jingle_style *style = &playing->style;
	struct note note = {
		.patch = instrument_patch(part->instrument, style->timbre),
		.bus = BUS_EFFECTS,
		.number = number + style->transpose,
		.length_ms = length_ms,
		.loudness = loudness_in_style(style, part->loudness),
		.pan = style->pan,
	};

	if (style->timbre == TIMBRE_LCD) {
		while (note.number < BEEP_LOWEST)
			note.number += 12;
		note.length_ms -= length_ms * BEEP_GAP_PERCENT / 100;
	}
	synth_play(synth, note);
}

/* Returns whether the part goes on. */
static bool advance_part(struct playing_jingle *playing, int part, struct synth *synth)
{
	int number;

	if (--playing->waits_ms[part] > 0)
		return true;
	if (!notation_next_note(&playing->readers[part], &number))
		return false;
	playing->waits_ms[part] = playing->readers[part].steps * playing->jingle->step_ms;
	if (number != NOTE_REST)
		play(playing, &playing->jingle->parts[part], synth, number,
		     playing->waits_ms[part]);
	return true;
}

bool jingle_player_advance(struct jingle_player *player, struct synth *synth)
{
	bool over_music = false;

	for (int i = player->count - 1; i >= 0; i--) {
		struct playing_jingle *playing = &player->playing[i];
		bool goes_on = false;

		playing->begun = true;
		playing->idle_ticks = 0;
		over_music |= playing->jingle->over_music;
		if (playing->recording)
			continue;
		for (int part = 0; part < JINGLE_PARTS_MAX; part++)
			goes_on |= advance_part(playing, part, synth);
		if (!goes_on)
			*playing = player->playing[--player->count];
	}
	return over_music;
}

void jingle_player_mix(struct jingle_player *player, int32_t gain, struct mix *mix)
{
	for (int i = player->count - 1; i >= 0; i--) {
		struct playing_jingle *playing = &player->playing[i];

		if (playing->recording &&
		    !recording_advance(playing, loudness_in_style(&playing->style, gain), mix))
			*playing = player->playing[--player->count];
	}
}

bool jingle_player_has_recording(const struct jingle_player *player)
{
	for (int i = 0; i < player->count; i++)
		if (player->playing[i].recording)
			return true;
	return false;
}
