#include "sound/sequencer.h"

#include <string.h>

#include "base/util.h"

/* The clock gains the tempo, times the steps in a beat, every millisecond. */
#define STEP_CLOCK (60000 * 100)

/* Percentages of a tune's own tempo. */
#define TEMPO_PER_INTENSITY 2
#define TEMPO_IN_DANGER 12

/* The intensity at which each layer comes in. */
#define ARPEGGIO_FROM 2
#define SECOND_VOICE_FROM 4
#define BUSY_HAT_FROM 6
#define OCTAVE_FROM 8

/* The lowest note of each part. Chords are folded into the octave above it. */
#define BASS_FLOOR 33
#define CHORD_FLOOR 56
#define ARPEGGIO_FLOOR 57
#define ORNAMENT_FLOOR 69
#define ALARM_FLOOR 84

/* The bass, the kick, the snare and the melody are in the middle. The rest is spread. */
#define WIDE_PAN 85
#define DUET_PAN 65
#define LEAD_PAN 25 /* against a counter-melody, or where no chords give width */
#define CYMBAL_PAN 55
#define LONE_MIDDLE 84
#define LONE_PAN_PER_SEMITONE 11
#define LONE_HIGH_LOUDNESS 67 /* an octave up, a beeper rings at its own pitch */
#define COUNTER_LOUDNESS 70

#define DRUM_MS 400
#define CRASH_MS 1500
#define KICK_DUCK (UNITY * 45 / 100)

static int wanted_tempo(const struct music_request *music)
{
	return music->tune->tempo * (100 + music->intensity * TEMPO_PER_INTENSITY +
				     (music->danger ? TEMPO_IN_DANGER : 0));
}

static void begin_next_section(struct sequencer *sequencer)
{
	sequencer->step = 0;
	sequencer->section = (sequencer->section + 1) % tune_section_count(sequencer->music.tune);
}

/* The repeats fall one and two steps short of the next beat. */
static struct echo_times echo_times_of(const struct music_request *music)
{
	int steps = tune_metre(music->tune)->beat_steps;
	int beat_ms = STEP_CLOCK / wanted_tempo(music);

	if (music->tune->timbre == TIMBRE_LCD)
		return (struct echo_times){ 0 };
	return (struct echo_times){ beat_ms * (steps - 1) / steps, beat_ms * (steps - 2) / steps };
}

void sequencer_set_music(struct sequencer *sequencer, struct synth *synth,
			 struct music_request music)
{
	struct music_request before = sequencer->music;

	sequencer->music = music;
	if (music.tune != before.tune || (music.paused && !before.paused))
		synth_release(synth, BUS_MUSIC);
	if (!music.tune)
		return;
	if (music.tune != before.tune)
		*sequencer = (struct sequencer){ music, wanted_tempo(&music), .clock = STEP_CLOCK };
	else if (music.paused && music.round != before.round && sequencer->step > 0)
		begin_next_section(sequencer);
	sequencer->echo = echo_times_of(&music);
}

static void play(const struct sequencer *sequencer, struct synth *synth, enum instrument instrument,
		 struct note note)
{
	const struct tune *tune = sequencer->music.tune;

	note.patch = instrument_patch(instrument, tune->timbre);
	note.bus = BUS_MUSIC;
	note.loudness = note.loudness * tune->level / 100;
	synth_play(synth, note);
}

static const struct metre *metre_of(const struct sequencer *sequencer)
{
	return tune_metre(sequencer->music.tune);
}

/* A little short, so that a note ends before the next begins. */
static int length_ms(const struct sequencer *sequencer, int steps)
{
	int step_ms = STEP_CLOCK / (sequencer->tempo * metre_of(sequencer)->beat_steps);

	return steps * step_ms - step_ms / 4;
}

static int fold(int number, int floor)
{
	return floor + wrap_int(number - floor, 12);
}

/* The nearest note of the triad that is a third, fourth, fifth or sixth below. */
static int note_under(const struct chord *chord, int number)
{
	static const int consonances[] = { 3, 4, 8, 9, 5, 7 };

	/* A major seventh chord leaves out its root, which would rub against the seventh. */
	int first = chord->intervals[CHORD_NOTES - 1] == 11;

	for (size_t i = 0; i < ARRAY_LENGTH(consonances); i++) {
		for (int member = first; member < 3; member++) {
			if (fold(number - consonances[i], 0) ==
			    fold(chord->root + chord->intervals[member], 0))
				return number - consonances[i];
		}
	}
	return number - 12;
}

/* False unless a note of the line begins at this step. */
static bool next_note(const struct sequencer *sequencer, struct line *line, struct note *note)
{
	if (--line->wait > 0 || !notation_next_note(&line->reader, &note->number))
		return false;
	line->wait = line->reader.steps;
	if (note->number == NOTE_REST)
		return false;
	note->number += sequencer->music.tune->transpose;
	note->length_ms = length_ms(sequencer, line->reader.steps);
	return true;
}

/* A beeper plays alone: short notes, the low ones to the left, and an octave up in danger. */
static void play_alone(struct sequencer *sequencer, struct synth *synth,
		       const struct section *section)
{
	struct note note = { .loudness = 100 };

	if (!next_note(sequencer, &sequencer->melody, &note))
		return;
	note.length_ms /= 2;
	note.pan =
		clamp_int((note.number - LONE_MIDDLE) * LONE_PAN_PER_SEMITONE, -DUET_PAN, DUET_PAN);
	if (sequencer->music.danger) {
		note.number += 12;
		note.loudness = LONE_HIGH_LOUDNESS;
	}
	play(sequencer, synth, section->lead, note);
}

static void play_melody(struct sequencer *sequencer, struct synth *synth,
			const struct section *section)
{
	const struct music_request *music = &sequencer->music;
	struct note note = { .loudness = 100 };

	if (!next_note(sequencer, &sequencer->melody, &note))
		return;
	if (section->counter)
		note.pan = music->tune->band->duet ? -DUET_PAN : -LEAD_PAN;
	else if (music->tune->timbre == TIMBRE_CHIP)
		note.pan = LEAD_PAN;
	play(sequencer, synth, section->lead, note);
	if (music->intensity >= OCTAVE_FROM)
		play(sequencer, synth, PLUCK,
		     (struct note){ .number = note.number + 12, note.length_ms, 90, WIDE_PAN });
	note.number = note_under(&sequencer->chord, note.number);
	note.pan = -WIDE_PAN;
	if (!section->counter && music->intensity >= SECOND_VOICE_FROM)
		play(sequencer, synth, SECOND_VOICE, note);
}

static void play_counter(struct sequencer *sequencer, struct synth *synth,
			 const struct section *section)
{
	struct note note = { .loudness = sequencer->music.tune->band->duet ? 100 : COUNTER_LOUDNESS,
			     .pan = DUET_PAN };

	if (section->counter && next_note(sequencer, &sequencer->counter, &note))
		play(sequencer, synth, section->counter_lead, note);
}

/* The pattern from this step on. */
static const char *marks_of(const struct sequencer *sequencer, const char *pattern)
{
	return pattern ? pattern + sequencer->step % strlen(pattern) : ".";
}

/* How long the note at the first of these marks lasts. None outlasts its chord. */
static int held_ms(const struct sequencer *sequencer, const char *marks)
{
	return length_ms(sequencer, min_int(1 + strspn(marks + 1, "-"), sequencer->chords.wait));
}

static void play_pattern(const struct sequencer *sequencer, struct synth *synth,
			 const char *pattern, enum instrument instrument, int floor, int pan)
{
	const char *marks = marks_of(sequencer, pattern);
	int mark = *marks == '-' && sequencer->chord_is_new ? '1' : *marks;

	if (mark < '1' || mark > '8')
		return;

	int member = mark - '1';
	int number = fold(sequencer->chord.root, floor) +
		     sequencer->chord.intervals[member % CHORD_NOTES] + member / CHORD_NOTES * 12;
	bool weak = sequencer->step % metre_of(sequencer)->beat_steps % 2;

	play(sequencer, synth, instrument,
	     (struct note){ .number = number, held_ms(sequencer, marks), weak ? 80 : 100, pan });
}

static void play_chord(const struct sequencer *sequencer, struct synth *synth,
		       const struct groove *groove)
{
	static const int pans[] = { -100, 100, -CYMBAL_PAN };
	const char *marks = marks_of(sequencer, groove->chords);
	const struct chord *chord = &sequencer->chord;

	if (*marks != 'x' && !(*marks == '-' && sequencer->chord_is_new))
		return;

	/* A seventh chord leaves its root to the bass, so that the two do not clash. */
	const int *intervals = chord->intervals + (chord->intervals[CHORD_NOTES - 1] != 12);
	int side = sequencer->step / metre_of(sequencer)->bar_steps % 2 ? 1 : -1;

	for (size_t i = 0; i < ARRAY_LENGTH(pans); i++)
		play(sequencer, synth, groove->chord_instrument,
		     (struct note){ .number = fold(chord->root + intervals[i], CHORD_FLOOR),
				    held_ms(sequencer, marks),
				    100,
				    side * pans[i] });
}

static void hit(const struct sequencer *sequencer, struct synth *synth, enum instrument drum,
		char mark, int pan)
{
	if (mark != '.')
		play(sequencer, synth, drum,
		     (struct note){ .length_ms = drum == CRASH ? CRASH_MS : DRUM_MS,
				    mark == 's' ? 50 : 100,
				    pan });
}

static void play_drums(const struct sequencer *sequencer, struct synth *synth,
		       const struct groove *groove)
{
	const struct band *band = sequencer->music.tune->band;
	const struct metre *metre = metre_of(sequencer);
	bool last_bar = sequencer->step / metre->bar_steps == SECTION_BARS - 1;
	char kick = *marks_of(sequencer, groove->kick), hat = *marks_of(sequencer, groove->hat);
	char snare = *marks_of(sequencer, last_bar ? metre->fill : groove->snare);

	if (hat == '.' && (sequencer->music.intensity >= BUSY_HAT_FROM || sequencer->music.danger))
		hat = 's';
	if (kick != '.')
		synth->duck = KICK_DUCK;
	hit(sequencer, synth, band->kick, kick, 0);
	hit(sequencer, synth, band->snare, snare, 0);
	hit(sequencer, synth, band->snare_body, snare, 0);
	if (hat == 'o')
		hit(sequencer, synth, band->open_hat, hat, -CYMBAL_PAN);
	else
		hit(sequencer, synth, band->hat, hat, CYMBAL_PAN);
	hit(sequencer, synth, band->crash, sequencer->step == 0 ? 'x' : '.', -CYMBAL_PAN);
}

static void play_groove(const struct sequencer *sequencer, struct synth *synth,
			const struct groove *groove)
{
	const struct band *band = sequencer->music.tune->band;
	const struct metre *metre = metre_of(sequencer);

	/*
	 * A chip has no chords to fill the middle, so its arpeggio always plays. Its bass is
	 * raised, since a triangle is too soft to be heard low.
	 */
	bool chip = sequencer->music.tune->timbre == TIMBRE_CHIP;

	/* The sides change every three steps, across the beat, so that neither gets more notes. */
	int pan = sequencer->step / 3 % 2 ? -WIDE_PAN : WIDE_PAN;

	play_drums(sequencer, synth, groove);
	play_pattern(sequencer, synth, groove->bass, band->bass, BASS_FLOOR + (chip ? 7 : 0), 0);
	play_chord(sequencer, synth, groove);
	play_pattern(sequencer, synth, groove->ornament, band->ornament, ORNAMENT_FLOOR, -pan);
	if (chip || sequencer->music.intensity >= ARPEGGIO_FROM)
		play_pattern(sequencer, synth, groove->arpeggio, band->arpeggio, ARPEGGIO_FLOOR,
			     pan);
	if (sequencer->music.danger)
		play_pattern(sequencer, synth, metre->alarm, ALARM, ALARM_FLOOR, 0);
}

static void play_step(struct sequencer *sequencer, struct synth *synth)
{
	const struct tune *tune = sequencer->music.tune;
	const struct section *section = &tune->sections[sequencer->section];
	struct line *chords = &sequencer->chords;

	if (sequencer->step == 0) {
		sequencer->melody = (struct line){ { section->melody } };
		sequencer->counter = (struct line){ { section->counter } };
		sequencer->chords = (struct line){ { section->chords } };
	}
	sequencer->chord_is_new =
		--chords->wait <= 0 && notation_next_chord(&chords->reader, &sequencer->chord);
	if (sequencer->chord_is_new) {
		chords->wait = chords->reader.steps;
		sequencer->chord.root += tune->transpose;
	}
	if (section->groove) {
		play_melody(sequencer, synth, section);
		play_counter(sequencer, synth, section);
		play_groove(sequencer, synth, section->groove);
	} else {
		play_alone(sequencer, synth, section);
	}
	if (++sequencer->step == SECTION_BARS * metre_of(sequencer)->bar_steps)
		begin_next_section(sequencer);
}

void sequencer_advance(struct sequencer *sequencer, struct synth *synth)
{
	if (!sequencer->music.tune || sequencer->music.paused)
		return;
	sequencer->tempo += clamp_int(wanted_tempo(&sequencer->music) - sequencer->tempo, -1, 1);
	if (sequencer->clock >= STEP_CLOCK) {
		sequencer->clock -= STEP_CLOCK;
		play_step(sequencer, synth);
	}
	sequencer->clock += sequencer->tempo * metre_of(sequencer)->beat_steps;
}
