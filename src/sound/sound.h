/* The cabinet's effects and music. Pure: no system calls, clock or allocation. */
#pragma once

#include "sound/deck.h"
#include "sound/follow_wells.h"
#include "sound/output_stage.h"
#include "sound/sequencer.h"

/* About 56 KB, so keep it off the stack. */
struct sound {
	int volume, music_volume; /* percent */
	struct sequencer sequencer;
	struct jingle_player jingles;
	struct synth synth;
	struct output_stage output;
	struct deck *deck;  /* NULL until a theme has music */
	bool music_awaited; /* a theme's is still being read, so ours must not begin */
	bool was_sounding;

	struct heard_well wells[PLAYER_COUNT];
	int unheard_ticks;

	int16_t block[2 * BLOCK_FRAMES];
	int block_frames_left;
};

void sound_init(struct sound *sound);

/* Call after every cabinet_tick(), with or without a card. It queues sounds, and mixes nothing. */
void sound_follow(struct sound *sound, const struct cabinet *cabinet);

/*
 * Writes `frames` pairs of left and right samples. How a stretch is split into calls does not
 * change it. While nobody calls this, effects are dropped rather than saved up.
 */
void sound_render(struct sound *sound, int16_t *stereo, int frames);
