#include "sound/recordings.h"

#include <stdlib.h>

#include "base/util.h"

#define SEMITONE_SPEED 69433 /* of UNITY */

/* test_loudness.c prints the right figure for one that is wrong. */
/* clang-format off */
static const int8_t effect_lufs[JINGLE_COUNT] = {
	[JINGLE_COIN] = -11, [JINGLE_CREDIT] = -13, [JINGLE_START] = -13,
	[JINGLE_CURSOR] = -26, [JINGLE_CONFIRM] = -16, [JINGLE_REFUSE] = -19,
	[JINGLE_COUNT_DOWN] = -23, [JINGLE_GO] = -16, [JINGLE_PAUSE] = -16,
	[JINGLE_GIVE_UP] = -18, [JINGLE_CHALLENGE] = -13, [JINGLE_WIN] = -12,
	[JINGLE_HIGH_SCORE] = -10, [JINGLE_STAGE_START] = -13, [JINGLE_STAGE_CLEAR] = -11,
	[JINGLE_TALLY] = -28, [JINGLE_CONTINUE] = -15, [JINGLE_ENDING] = -12,
	[JINGLE_LAST_MINUTE] = -14, [JINGLE_LADDER_STEP] = -14, [JINGLE_MOVE] = -32,
	[JINGLE_TURN] = -29, [JINGLE_TURN_REFUSED] = -27, [JINGLE_HOLD] = -26,
	[JINGLE_SOFT_DROP] = -38, [JINGLE_HARD_DROP] = -24, [JINGLE_LAND] = -29,
	[JINGLE_LOCK] = -26, [JINGLE_SINGLE] = -17, [JINGLE_DOUBLE] = -15,
	[JINGLE_TRIPLE] = -13, [JINGLE_QUAD] = -10, [JINGLE_COMBO] = -16,
	[JINGLE_SPIN] = -21, [JINGLE_BACK_TO_BACK] = -16, [JINGLE_PERFECT] = -10,
	[JINGLE_COLLAPSE] = -24, [JINGLE_LEVEL_STOP] = -13, [JINGLE_LEVEL_UP] = -14,
	[JINGLE_GRADE_UP] = -13, [JINGLE_ATTACK] = -19, [JINGLE_PARRY] = -19,
	[JINGLE_INCOMING] = -20, [JINGLE_IMPACT] = -18, [JINGLE_RISE_DUE] = -23,
	[JINGLE_RISE] = -17, [JINGLE_KNOCK_OUT] = -11, [JINGLE_GOAL] = -13,
	[JINGLE_GAME_OVER] = -13, [JINGLE_NEXT_I] = -26, [JINGLE_NEXT_J] = -27,
	[JINGLE_NEXT_L] = -27, [JINGLE_NEXT_O] = -27, [JINGLE_NEXT_S] = -25,
	[JINGLE_NEXT_T] = -26, [JINGLE_NEXT_Z] = -25,
};
/* clang-format on */

int recording_lufs(enum jingle_id id)
{
	return effect_lufs[id];
}

static int64_t speed_of(int semitones)
{
	int64_t speed = UNITY;

	for (int i = 0; i < abs(semitones); i++)
		speed = semitones > 0 ? speed * SEMITONE_SPEED / UNITY
				      : speed * UNITY / SEMITONE_SPEED;
	return speed;
}

static int32_t sample_between(const int16_t *first, int64_t fraction)
{
	return first[0] + (int32_t)((first[2] - first[0]) * fraction / UNITY);
}

bool recording_advance(struct playing_jingle *playing, int32_t gain, struct mix *mix)
{
	const struct recording *recording = playing->recording;
	const struct jingle_style *style = &playing->style;
	int64_t speed = speed_of(style->bend);
	int32_t left_gain = gain * synth_side_gain(-style->pan) >> MIX_BITS;
	int32_t right_gain = gain * synth_side_gain(style->pan) >> MIX_BITS;

	for (int i = 0; i < BLOCK_FRAMES; i++, playing->position += speed) {
		int64_t frame = playing->position / UNITY, fraction = playing->position % UNITY;

		if (frame + 1 >= recording->frames)
			return false;

		int32_t left = sample_between(&recording->stereo[2 * frame], fraction);
		int32_t right = sample_between(&recording->stereo[2 * frame + 1], fraction);

		/* Panned, it is mono, or a player would miss what was recorded on the far side. */
		if (style->pan)
			left = right = (left + right) / 2;
		recording_mix(mix, i, left, right, left_gain, right_gain);
	}
	return true;
}
