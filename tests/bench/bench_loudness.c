/* Each tune's loudness and width, once through at the default volumes, by EBU R 128. */
#include <math.h>
#include <stdlib.h>

#include "unit/sound/loudness.h"
#include "verdict.h"

#define TOLERANCE_LU 0.5
#define BUILD_UP_LU_MAX 2.5

static struct sound sound;

static struct loudness measure(struct music_request music)
{
	loudness_start(&sound);
	sequencer_set_music(&sound.sequencer, &sound.synth, music);
	return loudness_measure(&sound, loudness_tune_length(music));
}

static void report(const struct tune *tune)
{
	struct loudness usual =
		measure((struct music_request){ tune, .intensity = LOUDNESS_INTENSITY });
	struct loudness calm = measure((struct music_request){ tune });
	struct loudness fullest =
		measure((struct music_request){ tune, .intensity = INTENSITY_MAX, .danger = true });

	printf("%-13s %6.1f %6.1f %7.1f %6.1f %6.1f %6.1f %6.0f  %s\n", tune->name, calm.lufs,
	       usual.lufs, fullest.lufs, usual.side_lu, usual.mono_lu, usual.right_lu,
	       tune->level * pow(10, (MUSIC_LUFS - usual.lufs) / 20),
	       verdict(fabs(usual.lufs - MUSIC_LUFS) <= TOLERANCE_LU &&
		       fullest.lufs - calm.lufs <= BUILD_UP_LU_MAX &&
		       usual.side_lu >= SIDE_LU_MIN && usual.mono_lu >= MONO_LU_MIN));
}

int main(void)
{
	printf("Targets at intensity %d: %.0f LUFS within %.1f, side above %.0f LU, mono above "
	       "%.1f "
	       "LU.\nAt its fullest a tune is at most %.1f LU above its calmest.\nThe level is the "
	       "one that would give the tune that loudness.\n",
	       LOUDNESS_INTENSITY, MUSIC_LUFS, TOLERANCE_LU, SIDE_LU_MIN, MONO_LU_MIN,
	       BUILD_UP_LU_MAX);
	puts("tune            calm  usual fullest   side   mono  right  level");
	for (enum tune_id id = TUNE_NONE + 1; id < TUNE_COUNT; id++)
		report(tune_get(id));
	return targets_missed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
