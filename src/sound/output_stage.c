#include "sound/output_stage.h"

#include <string.h>

#include "base/util.h"

/* Peaks are turned down a little from here on, and more as they near OUTPUT_PEAK. */
#define KNEE 20000
#define LIMITER_RECOVERY_MS 120

/* The DC filter's corner is at 24000 / (2 pi 128), about 30 Hz. Only low voices need it. */
#define DC_BITS 7

/* Once nothing has been louder than this for the longest echo, the rest is rounding. */
#define QUIET 2
#define QUIET_BLOCKS (ECHO_MS_MAX + 1)

void output_stage_init(struct output_stage *output)
{
	memset(output, 0, sizeof(*output));
	output->gain = output->ahead_gain_max = UNITY;
	output->quiet_blocks = QUIET_BLOCKS;
}

bool output_stage_is_silent(const struct output_stage *output)
{
	return output->quiet_blocks >= QUIET_BLOCKS;
}

static int32_t remove_dc(int32_t *dc, int32_t sample)
{
	*dc += (sample - *dc) >> DC_BITS;
	return sample - *dc;
}

/* Draws a straight line between the dull samples, and adds the bright. Returns the peak. */
static int32_t join_rates(struct output_stage *output, const struct mix *mix, int32_t *stereo)
{
	int32_t dc_left = output->dc[0], dc_right = output->dc[1];
	int32_t last_left = output->last_dull[0], last_right = output->last_dull[1];
	int32_t highest = 0, lowest = 0;

	for (int i = 0; i < BLOCK_SLOTS; i++, stereo += 4) {
		const struct mix_slot *slot = &mix->slots[i];
		int32_t left = remove_dc(&dc_left, pair_first(slot->dull));
		int32_t right = remove_dc(&dc_right, pair_second(slot->dull));
		int32_t a = (pair_first(slot->bright[0]) + ((last_left + left) >> 1)) >> MIX_BITS;
		int32_t b =
			(pair_second(slot->bright[0]) + ((last_right + right) >> 1)) >> MIX_BITS;
		int32_t c = (pair_first(slot->bright[1]) + left) >> MIX_BITS;
		int32_t d = (pair_second(slot->bright[1]) + right) >> MIX_BITS;

		stereo[0] = a;
		stereo[1] = b;
		stereo[2] = c;
		stereo[3] = d;
		highest = max_int(max_int(max_int(max_int(highest, a), b), c), d);
		lowest = min_int(min_int(min_int(min_int(lowest, a), b), c), d);
		last_left = left;
		last_right = right;
	}
	output->dc[0] = dc_left;
	output->dc[1] = dc_right;
	output->last_dull[0] = last_left;
	output->last_dull[1] = last_right;
	return max_int(highest, -lowest);
}

static int32_t gain_for_peak(int64_t peak)
{
	int64_t over = peak - KNEE, room = OUTPUT_PEAK - KNEE;

	return over <= 0 ? UNITY : (int32_t)((KNEE + over * room / (over + room)) * UNITY / peak);
}

void output_stage_run(struct output_stage *output, struct mix *mix,
		      int16_t stereo[2 * BLOCK_FRAMES])
{
	int32_t next[2 * BLOCK_FRAMES];

	room_run(&output->room, mix);
	echo_run(&output->echo, mix);

	int32_t peak = join_rates(output, mix, next);
	int32_t gain = output->gain, gain_max = gain_for_peak(peak);
	int32_t recovered = min_int(gain + (UNITY - gain) / LIMITER_RECOVERY_MS + 1, UNITY);

	output->gain = min_int(recovered, min_int(gain_max, output->ahead_gain_max));

	int32_t step = (output->gain - gain) / BLOCK_FRAMES;

	for (int i = 0; i < 2 * BLOCK_FRAMES; i += 2, gain += step) {
		stereo[i] = (int16_t)((int64_t)output->ahead[i] * gain >> 16);
		stereo[i + 1] = (int16_t)((int64_t)output->ahead[i + 1] * gain >> 16);
	}
	memcpy(output->ahead, next, sizeof(next));
	output->ahead_gain_max = gain_max;
	output->quiet_blocks = peak > QUIET ? 0 : min_int(output->quiet_blocks + 1, QUIET_BLOCKS);
}
