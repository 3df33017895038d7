#include "sound/finish.h"

#include <stdlib.h>
#include <string.h>

#include "base/util.h"

/* Peaks are turned down a little from here on, and more as they near OUTPUT_PEAK. */
#define KNEE 20000
#define LIMITER_RECOVERY_MS 120

/* The DC filter's corner is at 48000 / (2 pi 256), about 30 Hz. */
#define DC_BITS 8

/* Once nothing has been louder than this for two echoes, the rest is rounding. */
#define QUIET 2
#define QUIET_BLOCKS (2 * ECHO_FRAMES / BLOCK_FRAMES + 1)

void finish_init(struct finish *finish)
{
	memset(finish, 0, sizeof(*finish));
	finish->gain = finish->ahead_gain_max = UNITY;
	finish->quiet_blocks = QUIET_BLOCKS;
}

bool finish_is_silent(const struct finish *finish)
{
	return finish->quiet_blocks >= QUIET_BLOCKS;
}

static int32_t remove_dc(int32_t *dc, int32_t sample)
{
	sample -= *dc >> DC_BITS;
	*dc += sample;
	return sample;
}

/* Returns the peak. */
static int32_t add_echo(struct finish *finish, const struct mix *mix, int32_t *stereo)
{
	struct echo_frame *echo = &finish->echo[finish->echo_place];
	int32_t tone = finish->echo_tone, dc_left = finish->dc[0], dc_right = finish->dc[1];
	int32_t peak = 0;

	for (int i = 0; i < BLOCK_FRAMES; i++) {
		struct mix_frame frame = mix->frames[i];
		int32_t left = remove_dc(&dc_left, mix_left(frame) + echo[i].left);
		int32_t right = remove_dc(&dc_right, mix_right(frame) + echo[i].right);

		/* Each round is duller than the last. */
		tone += ((int32_t)frame.echo / PAN_UNITY + echo[i].right * 3 / 8 - tone) * 3 / 8;
		echo[i].right = echo[i].left * 3 / 4;
		echo[i].left = clamp_int(tone * 3 / 4, INT16_MIN, INT16_MAX);
		stereo[2 * i] = left;
		stereo[2 * i + 1] = right;
		peak = max_int(peak, max_int(abs(left), abs(right)));
	}
	finish->echo_place = (finish->echo_place + BLOCK_FRAMES) % ECHO_FRAMES;
	finish->echo_tone = tone;
	finish->dc[0] = dc_left;
	finish->dc[1] = dc_right;
	return peak;
}

static int32_t gain_for_peak(int64_t peak)
{
	int64_t over = peak - KNEE, room = OUTPUT_PEAK - KNEE;

	return over <= 0 ? UNITY : (int32_t)((KNEE + over * room / (over + room)) * UNITY / peak);
}

void finish_run(struct finish *finish, const struct mix *mix, int16_t stereo[2 * BLOCK_FRAMES])
{
	int32_t next[2 * BLOCK_FRAMES];
	int32_t peak = add_echo(finish, mix, next);
	int32_t gain = finish->gain, gain_max = gain_for_peak(peak);
	int32_t recovered = min_int(gain + (UNITY - gain) / LIMITER_RECOVERY_MS + 1, UNITY);

	finish->gain = min_int(recovered, min_int(gain_max, finish->ahead_gain_max));

	int32_t step = (finish->gain - gain) / BLOCK_FRAMES;

	for (int i = 0; i < 2 * BLOCK_FRAMES; i += 2, gain += step) {
		stereo[i] = (int16_t)((int64_t)finish->ahead[i] * gain >> 16);
		stereo[i + 1] = (int16_t)((int64_t)finish->ahead[i + 1] * gain >> 16);
	}
	memcpy(finish->ahead, next, sizeof(next));
	finish->ahead_gain_max = gain_max;
	finish->quiet_blocks = peak > QUIET ? 0 : min_int(finish->quiet_blocks + 1, QUIET_BLOCKS);
}
