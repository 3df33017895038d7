/* Polar Veil: a slow Lydian waltz for glass and voices. The bridge is its theme a third lower. */
#include "sound/tune.h"

/* clang-format off */
#define THEME \
	"g5:6 e5:2 b5:4 | a5:8 f#5:4 | g5:6 e5:2 d6:4 | a5:12 |" \
	"b5:6 g5:2 e6:4 | d6:6 b5:2 f#5:4 |"
#define CHORDS "C:12 | D | C | D | Em | Bm |"
#define QUESTION THEME "e5:4 g5 b5 | a5:8 -:4", CHORDS "C | D"
#define ANSWER THEME "a5:4 f#5 d5 | e5:8 -:4", CHORDS "D | C"
#define UNDER_ANSWER \
	"-:12 | -:4 a4 d5 | e5:12 | f#5:6 e5:2 d5:4 | e5:8 g5:4 | f#5:8 d5:4 | a4:12 | g4:8 -:4"
#define CHORUS \
	"e6:8 b5:4 | d6:6 b5:2 g5:4 | a5:6 d6:2 f#6:4 | e6:8 c#6:4 |" \
	"e6:6 d6:2 c6:4 | b5:6 a5:2 g5:4 | f#5:4 b5 d6 | a5:8 -:4", \
	"Em:12 | G | D | A | C | Em | Bm | D"
#define UNDER_CHORUS \
	"g4:4 b4 e5 | g5:8 d5:4 | f#5:12 | e5:4 a5 e5 | g5:8 e5:4 | e5:8 b4:4 | d5:12 | f#5:4 e5 d5"
#define BRIDGE \
	"eb5:6 c5:2 g5:4 | f5:12 | eb5:6 c5:2 c6:4 | bb5:8 f5:4 |" \
	"g5:6 eb5:2 bb5:4 | a5:6 f5:2 c6:4 | d6:12 | b5:8 -:4", \
	"Ab:12 | Bb | Ab | Bb | Eb | F | Gsus | G"

static const struct band band = {
	ROUND_BASS, HARP, CHIME, FRAME_DRUM, RIM, .hat = SHAKER, SHAKER,
};
static const struct groove still = {
	.kick =     "x...........",
	.hat =      "....s...s...",
	.bass =     "1-----------",
	.arpeggio = "1-3-5-6-5-3-",
	.ornament = "............" "......7.6.5.",
	.chords =   "x-----------", CHOIR,
};
static const struct groove waltz = {
	.kick =     "x.........s.",
	.snare =    "....s...s...",
	.hat =      "s.s.x.s.x.s.",
	.bass =     "1-------3-5-",
	.arpeggio = "1356-3576-53",
	.chords =   "x-----------", CHOIR,
};

const struct tune tune_polar_veil = {
	"Polar Veil", TIMBRE_SYNTH, .tempo = 104, .transpose = -1, .key = -1,
	.level = 111, .metre = THREE_FOUR, .band = &band,
	.sections = {
		{ QUESTION, GLASS, &still },
		{ ANSWER, GLASS, &waltz, UNDER_ANSWER, FLUTE },
		{ CHORUS, GLASS, &waltz, UNDER_CHORUS, FIDDLE },
		{ BRIDGE, FLUTE, &still },
		{ ANSWER, BELL, &waltz, UNDER_ANSWER, HORN },
		{ CHORUS, SAW_LEAD, &waltz, UNDER_CHORUS, GLASS },
	},
};
/* clang-format on */
