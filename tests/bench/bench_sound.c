/* The processor time that the sound takes, as a share of the time that it plays for. */
#include <stdio.h>
#include <stdlib.h>

#include "base/util.h"
#include "linux/clock.h"
#include "sound/sound.h"
#include "verdict.h"

#define PERIOD_FRAMES 480
#define LENGTH_SECONDS 60
#define TARGET_PERCENT 5.0

static struct sound sound;

static void measure(const char *name, struct music_request music)
{
	int16_t samples[2 * PERIOD_FRAMES];

	sound_init(&sound);
	sound.volume = sound.music_volume = 100;
	sequencer_set_music(&sound.sequencer, &sound.synth, music);

	int64_t began = clock_thread_cpu_ns();

	for (int i = 0; i < LENGTH_SECONDS * SOUND_RATE / PERIOD_FRAMES; i++)
		sound_render(&sound, samples, PERIOD_FRAMES);

	double percent = 100.0 * (clock_thread_cpu_ns() - began) / (LENGTH_SECONDS * NS_PER_SECOND);

	printf("%-32s %7.3f%% of a core (target %.0f%%: %s; baseline: playing time)\n", name,
	       percent, TARGET_PERCENT, verdict(percent <= TARGET_PERCENT));
}

int main(void)
{
	int64_t began = clock_thread_cpu_ns();

	sound_init(&sound);
	printf("%-32s %7.3f ms\n", "sound: start", (clock_thread_cpu_ns() - began) / 1e6);
	measure("sound: silence", (struct music_request){ NULL });
	measure("sound: attract music",
		(struct music_request){ tune_get(TUNE_NIGHT_SHIFT), .intensity = 4 });
	measure("sound: fullest music",
		(struct music_request){ tune_get(TUNE_LAST_LIGHT), .intensity = INTENSITY_MAX,
					.danger = true });
	return targets_missed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
