/* The written music. */
#include "unit/unit.h"

#include <stdlib.h>
#include <string.h>

#include "base/util.h"
#include "sound/jingles.h"
#include "sound/sequencer.h"

static void check_each_section(void (*check)(const struct tune *, const struct section *))
{
	for (enum tune_id id = TUNE_NONE + 1; id < TUNE_COUNT; id++)
		for (int i = 0; i < tune_section_count(tune_get(id)); i++)
			check(tune_get(id), &tune_get(id)->sections[i]);
}

static struct synth synth;

static void notes_are_read(UNUSED void **state)
{
	struct notation reader = { "a4:3 c#5 | -:12 bb3 b3:1" };
	const int expected[][2] = {
		{ 69, 3 }, { 73, 3 }, { NOTE_REST, 12 }, { 58, 12 }, { 59, 1 }
	};
	int number;

	for (size_t i = 0; i < ARRAY_LENGTH(expected); i++) {
		assert_true(notation_next_note(&reader, &number));
		assert_int_equal(number, expected[i][0]);
		assert_int_equal(reader.steps, expected[i][1]);
	}
	assert_false(notation_next_note(&reader, &number));
	assert_false(notation_next_note(&(struct notation){ "a4" }, &number));
	assert_false(notation_next_note(&(struct notation){ "h4:1" }, &number));
	assert_false(notation_next_note(&(struct notation){ "a4:1x" }, &number));
}

static void chords_are_read(UNUSED void **state)
{
	struct notation reader = { "Bbmaj7:8 F#m Cadd9" };
	struct chord chord;

	assert_true(notation_next_chord(&reader, &chord));
	assert_memory_equal(&chord, (&(struct chord){ 10, { 0, 4, 7, 11 } }), sizeof(chord));
	assert_true(notation_next_chord(&reader, &chord));
	assert_memory_equal(&chord, (&(struct chord){ 6, { 0, 3, 7, 12 } }), sizeof(chord));
	assert_false(notation_next_chord(&reader, &chord));
}

static void assert_eight_bars(const char *text, int bar_steps, bool chords)
{
	struct notation reader = { text };
	struct chord chord;
	int number, steps = 0, bars = 1;

	while (chords ? notation_next_chord(&reader, &chord)
		      : notation_next_note(&reader, &number)) {
		steps += reader.steps;
		if (reader.text[strspn(reader.text, " ")] == '|' && steps != bars++ * bar_steps)
			fail_msg("bar %d is not whole in %s", bars - 1, text);
	}
	assert_string_equal(reader.text, "");
	if (bars != SECTION_BARS || steps != SECTION_BARS * bar_steps)
		fail_msg("%d bars and %d steps in %s", bars, steps, text);
}

static void assert_pattern(const char *pattern, int bar_steps, const char *marks)
{
	if (pattern && (strlen(pattern) % bar_steps || pattern[strspn(pattern, marks)]))
		fail_msg("a bad pattern: %s", pattern);
}

static void check_bars(const struct tune *tune, const struct section *section)
{
	const struct groove *groove = section->groove;
	int steps = tune_metre(tune)->bar_steps;

	assert_eight_bars(section->melody, steps, false);
	assert_eight_bars(section->chords, steps, true);
	if (section->counter)
		assert_eight_bars(section->counter, steps, false);
	if (!groove)
		return;
	assert_pattern(tune_metre(tune)->fill, steps, ".xs");
	assert_pattern(groove->kick, steps, ".xs");
	assert_pattern(groove->snare, steps, ".xs");
	assert_pattern(groove->hat, steps, ".xso");
	assert_pattern(groove->bass, steps, ".-12345678");
	assert_pattern(groove->arpeggio, steps, ".-12345678");
	assert_pattern(groove->ornament, steps, ".-12345678");
	assert_pattern(groove->chords, steps, ".-x");
	assert_true(!groove->ornament || tune->band->ornament);
}

static void every_bar_is_whole(UNUSED void **state)
{
	check_each_section(check_bars);
}

static struct chord chord_at(const struct section *section, int step)
{
	struct notation reader = { section->chords };
	struct chord chord = { 0 };

	while (step >= 0 && notation_next_chord(&reader, &chord))
		step -= reader.steps;
	return chord;
}

/* The note that sounds at this step, if it lasts a beat or more. */
static int long_note_at(const struct tune *tune, const char *line, int step)
{
	struct notation reader = { line ? line : "" };
	int number = NOTE_REST;

	while (step >= 0 && notation_next_note(&reader, &number))
		step -= reader.steps;
	return reader.steps >= tune_metre(tune)->beat_steps ? number : NOTE_REST;
}

/* A semitone above a note of the triad is the clash that a mistyped accidental makes. */
static bool clashes_with_chord(int number, struct chord chord)
{
	for (int i = 0; i < 3 && number != NOTE_REST; i++)
		if (wrap_int(number - chord.root - chord.intervals[i], 12) == 1)
			return true;
	return false;
}

static void check_harmony(const struct tune *tune, const struct section *section)
{
	for (int step = 0; step < SECTION_BARS * tune_metre(tune)->bar_steps; step++) {
		struct chord chord = chord_at(section, step);
		int melody = long_note_at(tune, section->melody, step);
		int counter = long_note_at(tune, section->counter, step);
		bool both = melody != NOTE_REST && counter != NOTE_REST;

		if (clashes_with_chord(melody, chord) || clashes_with_chord(counter, chord) ||
		    (both && abs(melody - counter) % 12 == 1))
			fail_msg("%s: step %d of %s", tune->name, step, section->melody);
	}
}

static void no_long_note_clashes_with_its_chord_or_the_other_melody(UNUSED void **state)
{
	check_each_section(check_harmony);
}

static void every_jingle_is_read_to_its_end(UNUSED void **state)
{
	for (enum jingle_id id = JINGLE_NONE + 1; id < JINGLE_COUNT; id++) {
		const struct jingle *jingle = jingle_get(id);

		assert_non_null(jingle->parts[0].notes);
		for (int part = 0; part < JINGLE_PARTS_MAX && jingle->parts[part].notes; part++) {
			struct notation reader = { jingle->parts[part].notes };
			int number;

			while (notation_next_note(&reader, &number))
				continue;
			assert_string_equal(reader.text, "");
		}
	}
}

/* Returns the milliseconds of one time through, and counts the notes. */
static int play_through(struct music_request music)
{
	struct sequencer sequencer = { 0 };
	int time_ms = 0;

	synth.notes_played = 0;
	sequencer_set_music(&sequencer, &synth, music);
	do {
		synth.voice_count = 0;
		sequencer_advance(&sequencer, &synth);
		time_ms++;
	} while (sequencer.section || sequencer.step);
	return time_ms;
}

static void the_tempo_is_as_written_in_every_metre(UNUSED void **state)
{
	const struct {
		enum tune_id id;
		int bar_beats, beat_steps;
	} cases[] = { { TUNE_NIGHT_SHIFT, 4, 4 },
		      { TUNE_POLAR_VEIL, 3, 4 },
		      { TUNE_FERNLIGHT, 4, 3 } };

	for (size_t i = 0; i < ARRAY_LENGTH(cases); i++) {
		const struct tune *tune = tune_get(cases[i].id);
		int beats = tune_section_count(tune) * SECTION_BARS * cases[i].bar_beats;
		int expected_ms = (beats * 60000 - 60000 / cases[i].beat_steps) / tune->tempo;

		assert_in_range(play_through((struct music_request){ tune }), expected_ms,
				expected_ms + 2);
	}
}

static void every_echo_fits_its_line(UNUSED void **state)
{
	for (enum tune_id id = TUNE_NONE + 1; id < TUNE_COUNT; id++) {
		struct sequencer sequencer = { 0 };

		sequencer_set_music(&sequencer, &synth, (struct music_request){ tune_get(id) });
		assert_in_range(sequencer.echo.left_ms, sequencer.echo.right_ms, ECHO_MS_MAX - 1);
	}
}

static void level_and_danger_make_a_tune_faster_and_fuller(UNUSED void **state)
{
	for (enum tune_id id = TUNE_NONE + 1; id < TUNE_COUNT; id++) {
		/* These two are short, and are never hurried. */
		if (id == TUNE_GREEN_ROOM || id == TUNE_HOMEWARD)
			continue;

		struct music_request music = { tune_get(id) };
		int calm_ms = play_through(music), last_ms = calm_ms;
		uint32_t calm_notes = synth.notes_played;

		while ((music.intensity += 5) <= INTENSITY_MAX) {
			int time_ms = play_through(music);

			assert_true(time_ms < last_ms);
			last_ms = time_ms;
		}
		if (music.tune->timbre != TIMBRE_LCD)
			assert_true(synth.notes_played > calm_notes * 5 / 4);
		music = (struct music_request){ music.tune, .intensity = INTENSITY_MAX,
						.danger = true };
		assert_in_range(play_through(music), 45000, last_ms * 95 / 100);
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(notes_are_read),
		cmocka_unit_test(chords_are_read),
		cmocka_unit_test(every_bar_is_whole),
		cmocka_unit_test(no_long_note_clashes_with_its_chord_or_the_other_melody),
		cmocka_unit_test(every_jingle_is_read_to_its_end),
		cmocka_unit_test(the_tempo_is_as_written_in_every_metre),
		cmocka_unit_test(every_echo_fits_its_line),
		cmocka_unit_test(level_and_danger_make_a_tune_faster_and_fuller),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
