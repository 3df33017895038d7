#include "sound/band.h"

#include <string.h>

#include "base/util.h"

/* A step is a quarter of a beat; the clock gains the tempo every millisecond. */
#define STEP_CLOCK (60000 * 100 / 4)

/* Percentages of a tune's own tempo. */
#define TEMPO_PER_INTENSITY 2
#define TEMPO_IN_DANGER 12

/* The intensity at which each layer comes in. */
#define ARPEGGIO_FROM 2
#define SECOND_VOICE_FROM 4
#define BUSY_HAT_FROM 6
#define OCTAVE_FROM 8

/* The lowest note of each part. Each chord is folded into the octave above, so parts move little.
 */
#define BASS_FLOOR 33
#define CHORD_FLOOR 56
#define ARPEGGIO_FLOOR 57
#define ALARM_FLOOR 84

#define DRUM_MS 400
#define CRASH_MS 1500
#define KICK_DUCK (UNITY * 45 / 100)

static int wanted_tempo(const struct mood *mood)
{
	return mood->tune->tempo *
	       (100 + mood->intensity * TEMPO_PER_INTENSITY + (mood->danger ? TEMPO_IN_DANGER : 0));
}

void band_set_mood(struct band *band, struct synth *synth, struct mood mood)
{
	if (mood.tune != band->mood.tune || (mood.paused && !band->mood.paused))
		synth_release(synth, BUS_MUSIC);
	if (mood.tune && mood.tune != band->mood.tune)
		*band = (struct band){ .tempo = wanted_tempo(&mood), .clock = STEP_CLOCK };
	band->mood = mood;
}

static void play(const struct band *band, struct synth *synth, enum instrument instrument,
		 struct note note)
{
	note.patch = instrument_patch(instrument, band->mood.tune->timbre);
	note.bus = BUS_MUSIC;
	if (band->mood.tune->timbre != TIMBRE_SYNTH)
		note.pan = 0;
	synth_play(synth, note);
}

/* A little short, so that a note ends before the next begins. */
static int length_ms(const struct band *band, int steps)
{
	int step_ms = STEP_CLOCK / band->tempo;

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

	for (size_t i = 0; i < ARRAY_LENGTH(consonances); i++) {
		for (int member = 0; member < 3; member++) {
			if (fold(number - consonances[i], 0) ==
			    fold(chord->root + chord->intervals[member], 0))
				return number - consonances[i];
		}
	}
	return number - 12;
}

static void play_melody(struct band *band, struct synth *synth, const struct section *section)
{
	const struct mood *mood = &band->mood;
	struct note note = { .loudness = 100 };

	if (--band->melody_wait > 0 || !reader_note(&band->melody, &note.number))
		return;
	band->melody_wait = band->melody.steps;
	if (note.number == NOTE_REST)
		return;
	note.number += mood->tune->transpose;
	note.length_ms = length_ms(band, band->melody.steps);
	if (!section->groove) {
		/* A beeper has only staccato and its octave to show anything with. */
		note.length_ms /= 2;
		note.number += mood->danger ? 12 : 0;
	}
	play(band, synth, section->lead, note);
	if (section->groove && mood->intensity >= OCTAVE_FROM)
		play(band, synth, PLUCK,
		     (struct note){ .number = note.number + 12, note.length_ms, 90, 30 });
	note.number = note_under(&band->chord, note.number);
	note.pan = -40;
	if (section->groove && mood->intensity >= SECOND_VOICE_FROM)
		play(band, synth, SECOND_VOICE, note);
}

/* How many steps the note at this step of a pattern lasts. None outlasts its chord. */
static int held_steps(const struct band *band, const char *pattern)
{
	return min_int(1 + strspn(pattern + band->step % BAR_STEPS + 1, "-"), band->chord_wait);
}

static char mark_of(const struct band *band, const char *pattern)
{
	return pattern ? pattern[band->step % BAR_STEPS] : '.';
}

static void play_line(const struct band *band, struct synth *synth, const char *pattern,
		      enum instrument instrument, int floor, int pan)
{
	char mark = mark_of(band, pattern);

	if (mark == '-' && band->chord_is_new)
		mark = '1';
	if (mark < '1' || mark > '8')
		return;

	int member = mark - '1';
	int number = fold(band->chord.root, floor) + band->chord.intervals[member % CHORD_NOTES] +
		     member / CHORD_NOTES * 12;

	play(band, synth, instrument,
	     (struct note){ .number = number,
			    length_ms(band, held_steps(band, pattern)),
			    band->step % 2 ? 80 : 100,
			    pan });
}

static void play_chord(const struct band *band, struct synth *synth, const struct groove *groove)
{
	static const int pans[CHORD_NOTES] = { -25, 60, -60, 25 };
	char mark = mark_of(band, groove->chords);
	const struct chord *chord = &band->chord;

	if (mark != 'x' && !(mark == '-' && band->chord_is_new))
		return;
	/* Of four notes the root is left to the bass, which keeps sevenths from rubbing on it. */
	int first = chord->intervals[CHORD_NOTES - 1] == 12 ? 0 : 1;

	for (int i = first; i < first + 3; i++)
		play(band, synth, groove->chord_instrument,
		     (struct note){ .number = fold(chord->root + chord->intervals[i], CHORD_FLOOR),
				    length_ms(band, held_steps(band, groove->chords)),
				    100,
				    pans[i] });
}

static void hit(const struct band *band, struct synth *synth, enum instrument drum, char mark,
		int pan)
{
	if (mark != '.')
		play(band, synth, drum,
		     (struct note){ .length_ms = drum == CRASH ? CRASH_MS : DRUM_MS,
				    mark == 's' ? 50 : 100,
				    pan });
}

static void play_drums(const struct band *band, struct synth *synth, const struct groove *groove)
{
	static const char fill[] = "....x...x.sxsxxx";
	bool last_bar = band->step >= SECTION_STEPS - BAR_STEPS;
	char kick = mark_of(band, groove->kick), hat = mark_of(band, groove->hat);
	char snare = mark_of(band, last_bar ? fill : groove->snare);

	if (hat == '.' && (band->mood.intensity >= BUSY_HAT_FROM || band->mood.danger))
		hat = 's';
	if (kick != '.')
		synth->duck = KICK_DUCK;
	hit(band, synth, KICK, kick, 0);
	hit(band, synth, SNARE, snare, 0);
	hit(band, synth, SNARE_BODY, snare, 0);
	hit(band, synth, hat == 'o' ? OPEN_HAT : HAT, hat, 30);
	hit(band, synth, CRASH, band->step == 0 ? 'x' : '.', -30);
}

static void play_groove(const struct band *band, struct synth *synth, const struct groove *groove)
{
	/* A chip has no chords to fill the middle, and its triangle is too soft to be heard low. */
	bool chip = band->mood.tune->timbre == TIMBRE_CHIP;

	play_drums(band, synth, groove);
	play_line(band, synth, groove->bass, BASS, BASS_FLOOR + (chip ? 7 : 0), 0);
	play_chord(band, synth, groove);
	if (chip || band->mood.intensity >= ARPEGGIO_FROM)
		play_line(band, synth, groove->arpeggio, PLUCK, ARPEGGIO_FLOOR,
			  band->step % 4 < 2 ? 50 : -50);
	if (band->mood.danger)
		play_line(band, synth, "3.1.3.1.3.1.3.1.", ALARM, ALARM_FLOOR, 0);
}

static void play_step(struct band *band, struct synth *synth)
{
	const struct tune *tune = band->mood.tune;
	const struct section *section = &tune->sections[band->section];

	if (band->step == 0) {
		band->melody = (struct reader){ section->melody };
		band->chords = (struct reader){ section->chords };
	}
	band->chord_is_new = --band->chord_wait <= 0 && reader_chord(&band->chords, &band->chord);
	if (band->chord_is_new) {
		band->chord_wait = band->chords.steps;
		band->chord.root += tune->transpose;
	}
	play_melody(band, synth, section);
	if (section->groove)
		play_groove(band, synth, section->groove);
	if (++band->step == SECTION_STEPS) {
		band->step = 0;
		band->section = (band->section + 1) % tune_section_count(tune);
	}
}

void band_advance(struct band *band, struct synth *synth)
{
	if (!band->mood.tune || band->mood.paused)
		return;
	band->tempo += clamp_int(wanted_tempo(&band->mood) - band->tempo, -1, 1);
	if (band->clock >= STEP_CLOCK) {
		band->clock -= STEP_CLOCK;
		play_step(band, synth);
	}
	band->clock += band->tempo;
}
