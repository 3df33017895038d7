#include "sound/tunes.h"

#include <stddef.h>

/* clang-format off */

/* Night Shift: D minor. The theme leans on 3+3+2, and the chorus lifts it into F major. */

#define NIGHT_THEME \
	"a4:3 d5 e5:2 f5:4 e5:2 d5 | a5:6 f5:2 d5:6 -:2 |" \
	"g4:3 bb4 d5:2 f5:4 e5:2 d5 | e5:6 c5:2 a4:6 -:2 |" \
	"a4:3 d5 e5:2 f5:4 e5:2 d5 | a5:3 bb5 a5:2 f5:4 d5:2 f5 |"
#define NIGHT_CHORDS "Dm:16 | Bbmaj7 | Gm7 | Am7 | Dm | Bbmaj7 |"
#define NIGHT_QUESTION \
	NIGHT_THEME "g5:6 e5:2 c5:3 e5 g5:2 | e5:4 d5 c#5:6 -:2", NIGHT_CHORDS "C | Asus:8 A"
#define NIGHT_ANSWER \
	NIGHT_THEME "g5:3 f5 d5:2 e5:3 c#5 e5:2 | d5:12 -:4", NIGHT_CHORDS "Gm:8 A | Dm:16"
#define NIGHT_CHORUS \
	"-:2 d5 f5 bb5:6 a5:2 f5 | g5:10 e5:2 f5 g5 |" \
	"-:2 c5 e5 c6:6 a5:2 g5 | f5:10 d5:2 e5 f5 |" \
	"-:2 d5 g5 d6:6 c6:2 bb5 | c6:4 g5 e5:3 g5 bb5:2 |" \
	"a5:8 g5:3 f5 a5:2 | e5:8 c#5:2 e5 g5 -", \
	"Bb:16 | C | Am | Dm | Gm | C | F | A7"
#define NIGHT_BRIDGE \
	"d5:8 bb4:4 d5 | f5:12 a4:4 | g5:8 eb5:4 g5 | f5:12 d5:4 |" \
	"bb5:8 a5:4 g5 | a5:8 f5:4 d5 | eb5:6 g5 bb5:4 | a5:12 -:4", \
	"Gm:16 | Dm | Ebmaj7 | Bb | Gm | Dm | Eb | Asus:8 A"

static const struct groove night_verse = {
	.kick =     "x.....x.x.......",
	.snare =    "....x.......x...",
	.hat =      "s.x.s.x.s.x.s.o.",
	.bass =     "1-1-1-5-1-1-5-1-",
	.arpeggio = "1353135313531364",
	.chords =   "x---------------", PAD,
};
static const struct groove night_chorus = {
	.kick =     "x...x...x...x...",
	.snare =    "....x.......x..s",
	.hat =      "s.o.s.o.s.o.s.o.",
	.bass =     "1-551-551-551-35",
	.arpeggio = "1235632512356325",
	.chords =   "x---------------", PAD,
};
static const struct groove half_time = {
	.kick =     "x.........x.....",
	.snare =    "........x.......",
	.hat =      "s...x...s...x.s.",
	.bass =     "1---------1-3-5-",
	.arpeggio = "1.3.5.6.7.6.5.3.",
	.chords =   "x---------------", PAD,
};

/* Skylight: a dance in a major key, off the beat, with a bridge borrowed from the minor. */

#define SKY_THEME \
	"e5:2 -:1 e5:2 g5:1 a5:2 - c6:3 a5 | b5:3 g5 d5:4 -:2 e5 g5 |" \
	"d5:2 -:1 d5:2 e5:1 g5:2 - b5:3 g5 | a5:3 e5 c5:4 -:2 d5 e5 |" \
	"f5:2 -:1 f5:2 g5:1 a5:2 - d6:3 c6 |"
#define SKY_CHORDS "Fmaj7:16 | G | Em7 | Am7 | Dm7 |"
#define SKY_QUESTION \
	SKY_THEME "b5:3 a5 g5:2 d5:3 f5 g5:2 | e5:10 d5:2 e5 g5 | bb5:3 g5 e5:4 -:6", \
	SKY_CHORDS "G7 | Cmaj7 | C7"
#define SKY_ANSWER \
	SKY_THEME "ab5:3 g5 f5:2 c6:3 ab5 d6:2 | c6:12 g5:2 e5 | c5:8 -", SKY_CHORDS "Fm | C | C"
#define SKY_CHORUS \
	"c6:6 b5:2 a5:4 e5 | g5:6 a5:2 b5:8 | a5:6 g5:2 f5:4 c5 | e5:6 f5:2 g5:8 |" \
	"f5:4 bb5 d6:6 c6:2 | c6:4 a5 f5:6 g5:2 | f#5:4 a5 c6 e6 | d6:8 b5:4 -", \
	"Am:16 | Em | F | C | Bb | F | D7 | Gsus:8 G"
#define SKY_BRIDGE \
	"-:4 c5:2 eb5 g5:4 eb5 | f5:12 -:4 | -:4 bb4:2 d5 f5:4 d5 | eb5:12 -:4 |" \
	"-:4 eb5:2 ab5 c6:4 ab5 | bb5:8 d6 | c6:16 | b5:8 -", \
	"Abmaj7:16 | Bb | Gm7 | Cm | Ab | Bb | Gsus | G"

static const struct groove sky_verse = {
	.kick =     "x...x...x...x...",
	.snare =    "....x.......x...",
	.hat =      "s.o.s.o.s.o.sso.",
	.bass =     "1-.1..5-.1.3-.51",
	.arpeggio = "..7..6..5..7.6.5",
	.chords =   "x-.x--..x-.x--x.", KEYS,
};
static const struct groove sky_chorus = {
	.kick =     "x...x...x...x...",
	.snare =    "....x..s....x...",
	.hat =      "s.o.s.o.s.o.s.o.",
	.bass =     "1-5-1-5-1-5-1-53",
	.arpeggio = "5312531253126532",
	.chords =   "x---------------", PAD,
};

/* Free Fall: minor and fast, on a hammered tonic, with a Neapolitan chord to turn the theme. */

#define FALL_THEME \
	"e5:2 e5:1 - b5:2 e5 a5:3 g5 f#5:2 | g5:2 e5 d5 e5:8 -:2 |" \
	"e5:2 e5:1 - c6:2 e5 b5:3 a5 g5:2 | a5:2 f#5 d5 a5:8 -:2 |" \
	"e5:2 e5:1 - b5:2 e5 a5:3 g5 f#5:2 | g5:2 a5 b5 e6:6 d6:2 b5 |"
#define FALL_CHORDS "Em:16 | Em | C | D | Em | Em |"
#define FALL_QUESTION \
	FALL_THEME "c6:3 a5 f5:2 a5:3 c6 a5:2 | b5:6 a5:2 f#5:4 d#5", FALL_CHORDS "F | B7"
#define FALL_ANSWER \
	FALL_THEME "c6:3 g5 e5:2 d6:3 a5 f#5:2 | e6:12 -:4", FALL_CHORDS "C:8 D | Em:16"
#define FALL_CHORUS \
	"c6:8 b5:2 a5 e5:4 | f#5:6 a5 d6:4 | b5:8 a5:2 g5 d5:4 | e5:6 g5 c6:4 |" \
	"a5:8 g5:2 f#5 c5:4 | d#5:6 f#5 b5:4 | g5:3 b5 e6:2 g6:4 e6 | f#6:8 d#6:4 b5", \
	"Am:16 | D | G | C | F#dim | B7 | Em | B7"
#define FALL_BRIDGE \
	"e5:12 g5:4 | f#5:4 e5:12 | d5:12 f5:4 | e5:4 d5:12 |" \
	"c5:12 e5:4 | a5:8 c6 | b5:16 | b4:2 d#5 f#5 b5 -:8", \
	"Cmaj7:16 | Cmaj7 | Bb | Bb | Am | Am | Bsus | B"

static const struct groove fall_verse = {
	.kick =     "x.....x...x..x..",
	.snare =    "....x.......x...",
	.hat =      "x.s.x.s.x.s.x.o.",
	.bass =     "1-111-115-111-53",
	.arpeggio = "1531531531531535",
	.chords =   "x-.x-.x-....x-..", STAB,
};
static const struct groove fall_chorus = {
	.kick =     "x...x...x...x.x.",
	.snare =    "....x.......x...",
	.hat =      "s.o.s.o.s.o.s.o.",
	.bass =     "1-151-151-151-35",
	.arpeggio = "1235765312357653",
	.chords =   "x---------------", PAD,
};

/* Cartridge: a jaunt with a flattened seventh, for three channels and noise. */

#define CART_THEME \
	"g4:2 c5 e5:1 f5 g5:2 - e5 g5:4 | f5:2 d5 bb4 d5:1 f5 bb5:4 a5:2 g5 |" \
	"a5:2 f5 c5 f5:1 g5 a5:2 c6 a5 f5 | g5:6 e5:2 c5:4 - |" \
	"g4:2 c5 e5:1 f5 g5:2 - e5 g5:4 | bb5:2 a5:1 bb5 f5:2 d5 bb5 c6 d6:4 |"
#define CART_CHORDS "C:16 | Bb | F | C | C | Bb |"
#define CART_QUESTION \
	CART_THEME "a5:3 f5 d5:2 e5 f5 a5 c6 | b5:4 g5:2 d5 g5:4 -", CART_CHORDS "Dm | G"
#define CART_ANSWER \
	CART_THEME "a5:2 c6 a5 f5 g5 b5 d6 b5 | c6:4 g5:2 e5 c5:4 -", CART_CHORDS "F:8 G | C:16"
#define CART_CHORUS \
	"e5:6 a5:2 c6:4 b5:2 a5 | g#5:6 e5:2 b4:8 | c5:6 f5:2 a5:4 g5:2 f5 | e5:6 c5:2 g4:8 |" \
	"a4:2 d5 f5 a5:6 g5:2 f5 | e5:2 a5 c6 e6:6 d6:2 c6 |" \
	"a5:4 f#5 d5:2 f#5 a5 c6 | b5:8 d6:4 -", \
	"Am:16 | E | F | C | Dm | Am | D7 | G"
#define CART_BRIDGE \
	"c5:2 - c5 f5 a5:8 | c5:2 - c5 f5 ab5:8 | g5:4 e5 c5 e5 | c#5:4 e5 g5 a5 |" \
	"d5:2 - d5 f5 a5:8 | eb5:2 - eb5 ab5 c6:8 | d6:8 c6 | b5:2 a5 g5 f5 d5 b4 -:4", \
	"F:16 | Fm | C | A7 | Dm | Ab | Gsus | G"

static const struct groove cart_verse = {
	.kick =     "x.......x.x.....",
	.snare =    "....x.......x...",
	.hat =      "..x...x...s...x.",
	.bass =     "1-.15-.13-.35-3-",
	.arpeggio = "..23..23..23..53",
};
static const struct groove cart_chorus = {
	.kick =     "x.....x.x.......",
	.snare =    "....x.......x..s",
	.hat =      "x.s.x.s.x.s.x.s.",
	.bass =     "1-5-1-5-1-5-3-5-",
	.arpeggio = "1235123512351235",
};

/* Pocket: one beeper, so the tune leaps down to play its own bass. */

#define POCKET_THEME \
	"c5:2 g5 - g5 e5 g5 c6:4 | a4:2 e5 - e5 c5 e5 a5:4 |" \
	"f4:2 c5 a5 g5 f5 e5 d5 c5 | d5:2 g5 - d5 b4:4 - |" \
	"c5:2 g5 - g5 e5 g5 c6:4 | b4:2 g5 - g5 e5 g5 b5:4 | a5:2 f5 c5 a5 b5 g5 d5 f5 |"
#define POCKET_CHORDS "C:16 | Am | F | G | C | Em | F:8 G7 |"
#define POCKET_QUESTION POCKET_THEME "e5:4 d5 -:8", POCKET_CHORDS "C:4 G:12"
#define POCKET_ANSWER POCKET_THEME "e5:2 g5 c6 - c5:4 -", POCKET_CHORDS "C:16"
#define POCKET_CHORUS \
	"f5:3 e5:1 d5:2 a5 -:4 a4 | b4:3 c5:1 d5:2 g5 -:4 g4 |" \
	"g5:3 f5:1 e5:2 b5 -:4 b4 | c5:3 d5:1 e5:2 a5 -:4 a4 |" \
	"a5:2 - c6 - f5 - a5 - | f#5:2 - a5 - d5 - f#5 - | g5:2 a5 b5 d6 b5 a5 g5 d5 | g4:4 -:12", \
	"Dm:16 | G | Em | Am | F | D | G | G"

/* Green Room: a Dorian vamp that stays out of the way. */

#define GREEN_VAMP \
	"-:2 e5 g5 a5:4 -:2 c6 b5 | a5:6 f#5:2 d5:4 - |" \
	"-:2 e5 g5 a5:4 -:2 e6 d6 | c6:3 b5 a5:6 -:4 |" \
	"-:2 a5 c6 e6:4 -:2 d6 c6 | b5:6 g5:2 e5:4 - | f5:3 a5 c6:2 e6:4 d6 | b5:8 g#5:4 -", \
	"Am7:16 | D7 | Am7 | D7 | Fmaj7 | Em7 | Dm7 | Esus:8 E7"

static const struct groove green_vamp = {
	.kick =     "x......x..x.....",
	.snare =    "....s.......s...",
	.hat =      "x.ssx.s.x.ssx.o.",
	.bass =     "1--..1.3-.5-.43.",
	.chords =   "x--...x---..x-..", KEYS,
};

static const struct tune tunes[TUNE_COUNT] = {
	[TUNE_NIGHT_SHIFT] = { "Night Shift", TIMBRE_SYNTH, .tempo = 116, .key = 2, .sections = {
		{ NIGHT_QUESTION, SAW_LEAD, &night_verse },
		{ NIGHT_ANSWER, SAW_LEAD, &night_verse },
		{ NIGHT_CHORUS, SAW_LEAD, &night_chorus },
		{ NIGHT_ANSWER, REED_LEAD, &night_chorus },
		{ NIGHT_BRIDGE, BELL, &half_time },
		{ NIGHT_CHORUS, HARD_LEAD, &night_chorus },
	} },
	[TUNE_SKYLIGHT] = { "Skylight", TIMBRE_SYNTH, .tempo = 124, .transpose = -2, .key = -2,
		.sections = {
		{ SKY_QUESTION, REED_LEAD, &sky_verse },
		{ SKY_ANSWER, REED_LEAD, &sky_verse },
		{ SKY_CHORUS, SAW_LEAD, &sky_chorus },
		{ SKY_ANSWER, BELL, &sky_verse },
		{ SKY_BRIDGE, BELL, &half_time },
		{ SKY_CHORUS, SAW_LEAD, &sky_chorus },
	} },
	[TUNE_FREE_FALL] = { "Free Fall", TIMBRE_SYNTH, .tempo = 144, .transpose = -4, .key = 0,
		.sections = {
		{ FALL_QUESTION, HARD_LEAD, &fall_verse },
		{ FALL_ANSWER, HARD_LEAD, &fall_verse },
		{ FALL_CHORUS, SAW_LEAD, &fall_chorus },
		{ FALL_ANSWER, REED_LEAD, &fall_verse },
		{ FALL_BRIDGE, BELL, &half_time },
		{ FALL_CHORUS, HARD_LEAD, &fall_chorus },
	} },
	[TUNE_CARTRIDGE] = { "Cartridge", TIMBRE_CHIP, .tempo = 132, .transpose = 2, .key = 2,
		.sections = {
		{ CART_QUESTION, SAW_LEAD, &cart_verse },
		{ CART_ANSWER, SAW_LEAD, &cart_verse },
		{ CART_CHORUS, SAW_LEAD, &cart_chorus },
		{ CART_ANSWER, BLIP, &cart_chorus },
		{ CART_BRIDGE, BLIP, &half_time },
	} },
	[TUNE_POCKET] = { "Pocket", TIMBRE_LCD, .tempo = 112, .transpose = 7, .key = -5, .sections = {
		{ POCKET_QUESTION, BEEPER },
		{ POCKET_ANSWER, BEEPER },
		{ POCKET_CHORUS, BEEPER },
		{ POCKET_ANSWER, BEEPER },
	} },
	[TUNE_GREEN_ROOM] = { "Green Room", TIMBRE_SYNTH, .tempo = 112, .key = -3, .sections = {
		{ GREEN_VAMP, BELL, &green_vamp },
	} },
};

/* clang-format on */

const struct tune *tune_get(enum tune_id id)
{
	return id == TUNE_NONE ? NULL : &tunes[id];
}

int tune_section_count(const struct tune *tune)
{
	int count = 0;

	while (count < SECTIONS_MAX && tune->sections[count].melody)
		count++;
	return count;
}
