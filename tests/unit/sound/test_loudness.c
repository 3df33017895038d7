/* Levels by EBU R 128, on a few seconds of each tune. bench_loudness measures them whole. */
#include "unit/sound/loudness.h"
#include "unit/unit.h"

#include <math.h>

#define OPENING_TENTHS 40

static struct sound sound;

static void every_tune_is_as_loud_as_the_rest_wide_and_whole_in_mono(UNUSED void **state)
{
	for (enum tune_id id = TUNE_NONE + 1; id < TUNE_COUNT; id++) {
		struct music_request music = { tune_get(id), .intensity = LOUDNESS_INTENSITY };

		loudness_start(&sound);
		sequencer_set_music(&sound.sequencer, &sound.synth, music);

		struct loudness heard = loudness_measure(&sound, OPENING_TENTHS);

		if (fabs(heard.lufs - MUSIC_LUFS) > 2 || heard.side_lu < SIDE_LU_MIN - 1 ||
		    heard.mono_lu < MONO_LU_MIN)
			fail_msg("%s: %.1f LUFS, side %.1f LU, mono %.1f LU", music.tune->name,
				 heard.lufs, heard.side_lu, heard.mono_lu);
	}
}

static struct loudness measure_effect(enum jingle_id id, enum timbre timbre, int pan)
{
	loudness_start(&sound);
	jingle_player_add(&sound.jingles, id, (struct jingle_style){ timbre, 0, 100, pan });
	return loudness_measure(&sound, 6);
}

static void an_effect_is_about_as_loud_in_each_timbre(UNUSED void **state)
{
	const enum jingle_id effects[] = { JINGLE_MOVE, JINGLE_TURN, JINGLE_SINGLE, JINGLE_QUAD };

	for (size_t i = 0; i < ARRAY_LENGTH(effects); i++) {
		double usual = measure_effect(effects[i], TIMBRE_SYNTH, 0).loudest_lufs;

		for (enum timbre timbre = TIMBRE_CHIP; timbre <= TIMBRE_LCD; timbre++)
			assert_true(fabs(measure_effect(effects[i], timbre, 0).loudest_lufs -
					 usual) < 3);
	}
}

static void a_players_effect_is_on_their_side_and_survives_one_speaker(UNUSED void **state)
{
	struct loudness middle = measure_effect(JINGLE_LOCK, TIMBRE_SYNTH, 0);
	struct loudness right = measure_effect(JINGLE_LOCK, TIMBRE_SYNTH, PLAYER_PAN);

	assert_true(right.right_lu > 12);
	assert_true(right.lufs > middle.lufs - 2.5);
	assert_true(right.mono_lu > -2.5);
}

/* The default volume leaves the effects within half a decibel of how they are written. */
static void a_themes_effect_is_asked_to_be_as_loud_as_ours(UNUSED void **state)
{
	int wrong = 0;

	for (enum jingle_id id = JINGLE_NONE + 1; id < JINGLE_COUNT; id++) {
		loudness_start(&sound);
		jingle_player_add(&sound.jingles, id, (struct jingle_style){ .loudness = 100 });

		double loudest = -INFINITY;

		do
			loudest = fmax(loudest, loudness_measure(&sound, 6).loudest_lufs);
		while (sound.jingles.count > 0);
		if (fabs(loudest - recording_lufs(id)) > 1.5) {
			print_error("%s should be %.0f\n", jingle_get(id)->name, loudest + 0.35);
			wrong++;
		}
	}
	assert_int_equal(wrong, 0);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(every_tune_is_as_loud_as_the_rest_wide_and_whole_in_mono),
		cmocka_unit_test(an_effect_is_about_as_loud_in_each_timbre),
		cmocka_unit_test(a_players_effect_is_on_their_side_and_survives_one_speaker),
		cmocka_unit_test(a_themes_effect_is_asked_to_be_as_loud_as_ours),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
