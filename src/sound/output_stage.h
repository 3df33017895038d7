/* From the mix to the card: room, echo, removal of DC, and a limiter. */
#pragma once

#include "sound/ambience.h"

/* No sample goes beyond this, 1 dB under full scale. */
#define OUTPUT_PEAK 29200

struct output_stage {
	struct room room;
	struct echo echo;
	int32_t dc[2], last_dull[2];

	/* The limiter looks one block ahead, so it turns down before a peak and never clips. */
	int32_t ahead[2 * BLOCK_FRAMES];
	int32_t gain, ahead_gain_max;

	int quiet_blocks;
};

void output_stage_init(struct output_stage *output);

/* Whether a silent mix would give nothing but zeros, so that it need not be run. */
bool output_stage_is_silent(const struct output_stage *output);

void output_stage_run(struct output_stage *output, struct mix *mix,
		      int16_t stereo[2 * BLOCK_FRAMES]);
