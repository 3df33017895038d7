/* Skylight: a dance in a major key, off the beat, with a bridge borrowed from the minor. */
#include "sound/tune.h"

/* clang-format off */
#define THEME \
	"e5:2 -:1 e5:2 g5:1 a5:2 - c6:3 a5 | b5:3 g5 d5:4 -:2 e5 g5 |" \
	"d5:2 -:1 d5:2 e5:1 g5:2 - b5:3 g5 | a5:3 e5 c5:4 -:2 d5 e5 |" \
	"f5:2 -:1 f5:2 g5:1 a5:2 - d6:3 c6 |"
#define CHORDS "Fmaj7:16 | G | Em7 | Am7 | Dm7 |"
#define QUESTION \
	THEME "b5:3 a5 g5:2 d5:3 f5 g5:2 | e5:10 d5:2 e5 g5 | bb5:3 g5 e5:4 -:6", \
	CHORDS "G7 | Cmaj7 | C7"
#define ANSWER \
	THEME "ab5:3 g5 f5:2 c6:3 ab5 d6:2 | c6:12 g5:2 e5 | c5:8 -", CHORDS "Fm | C | C"
#define CHORUS \
	"c6:6 b5:2 a5:4 e5 | g5:6 a5:2 b5:8 | a5:6 g5:2 f5:4 c5 | e5:6 f5:2 g5:8 |" \
	"f5:4 bb5 d6:6 c6:2 | c6:4 a5 f5:6 g5:2 | f#5:4 a5 c6 e6 | d6:8 b5:4 -", \
	"Am:16 | Em | F | C | Bb | F | D7 | Gsus:8 G"
#define BRIDGE \
	"-:4 c5:2 eb5 g5:4 eb5 | f5:12 -:4 | -:4 bb4:2 d5 f5:4 d5 | eb5:12 -:4 |" \
	"-:4 eb5:2 ab5 c6:4 ab5 | bb5:8 d6 | c6:16 | b5:8 -", \
	"Abmaj7:16 | Bb | Gm7 | Cm | Ab | Bb | Gsus | G"

static const struct groove verse = {
	.kick =     "x...x...x...x...",
	.snare =    "....x.......x...",
	.hat =      "s.o.s.o.s.o.sso.",
	.bass =     "1-.1..5-.1.3-.51",
	.arpeggio = "..7..6..5..7.6.5",
	.chords =   "x-.x--..x-.x--x.", KEYS,
};
static const struct groove chorus = {
	.kick =     "x...x...x...x...",
	.snare =    "....x..s....x...",
	.hat =      "s.o.s.o.s.o.s.o.",
	.bass =     "1-5-1-5-1-5-1-53",
	.arpeggio = "5312531253126532",
	.chords =   "x---------------", PAD,
};

const struct tune tune_skylight = {
	"Skylight", TIMBRE_SYNTH, .tempo = 124, .transpose = -2, .key = -2,
	.level = 101, .band = &band_synth,
	.sections = {
		{ QUESTION, REED_LEAD, &verse },
		{ ANSWER, REED_LEAD, &verse },
		{ CHORUS, SAW_LEAD, &chorus },
		{ ANSWER, BELL, &verse },
		{ BRIDGE, BELL, &groove_half_time },
		{ CHORUS, SAW_LEAD, &chorus },
	},
};
/* clang-format on */
