/* Deep Seam: a work song, as a minor blues shuffle with a pick on the backbeat. */
#include "sound/tune.h"

/* clang-format off */
#define THEME \
	"a4:2 c5:1 d5:2 eb5:1 e5:3 -:2 g5:1 | e5:2 d5:1 c5:2 a4:4 -:3 |" \
	"d5:2 f5:1 g5:2 ab5:1 a5:3 -:2 c6:1 | a5:2 g5:1 e5:2 c5:1 e5:3 - |" \
	"c6:3 a5:2 f5:1 eb5:3 c5 | b5:3 g#5:2 e5:1 d5:3 b4 |"
#define CHORDS "Am:12 | Am | Dm | Am | F7 | E7 |"
#define QUESTION THEME "c5:2 a4:1 c5:2 d5:1 e5:2 g5:1 a5:3 | g#5:3 e5 -:6", CHORDS "Am | E7"
#define ANSWER THEME "c5:2 e5:1 d5:2 c5:1 b4:2 g#4:1 b4:3 | a4:6 -", CHORDS "Am:6 E7 | Am:12"
#define GANG \
	"-:12 | -:8 e4:1 g4:2 a4:1 | -:12 | -:8 a4:1 c5:2 a4:1 |" \
	"a4:12 | g#4 | a4:6 e4 | -:6 c5:2 b4:1 a4:3"
#define CHORUS \
	"a5:5 a5:1 c6:2 a5:1 f5:3 | g5:5 g5:1 b5:2 g5:1 d5:3 | e5:2 g5:1 c6:3 e6 d6:2 c6:1 |" \
	"a5:9 -:3 | d6:5 d6:1 b5:2 f5:1 d5:3 | e5:2 g#5:1 b5:3 d6 b5 |" \
	"c6:2 b5:1 a5:2 e5:1 eb5:2 d5:1 c5:3 | b4:6 -", \
	"Dm7:12 | G7 | C | F | Bdim | E7 | Am | E7"
#define BRIDGE \
	"a5:3 - a5:2 e5:1 c5:3 | g5:3 - g5:2 d5:1 b4:3 | f5:3 - f5:2 c5:1 a4:3 | e5:6 b4:3 - |" \
	"e5:3 - e5:2 c5:1 a4:3 | d5:3 - d5:2 b4:1 g4:3 | c5:3 - c5:2 a4:1 f4:3 | g#4:6 -", \
	"Am:12 | G | F | E | Am | G | F | E"

static const struct band band = {
	ROUND_BASS, MARIMBA, ANVIL, KICK, SNARE, SNARE_BODY, HAT, OPEN_HAT, CRASH,
};
static const struct groove shuffle = {
	.kick =     "x....sx.....",
	.snare =    "...x.....x..",
	.hat =      "x.sx.sx.sx.s",
	.bass =     "1--2--3--2-1" "1--3--5--3-2",
	.arpeggio = "..5..3..5.35",
	.ornament = "...1.....3..",
	.chords =   "x-...x--..x.", ORGAN,
};
static const struct groove driving = {
	.kick =     "x..x..x..x.s",
	.snare =    "...x.....x..",
	.hat =      "x.sx.ox.sx.o",
	.bass =     "1-12-23-35-3",
	.arpeggio = "135135135653",
	.ornament = "...1.....3.3",
	.chords =   "x-----------", ORGAN,
};

const struct tune tune_deep_seam = {
	"Deep Seam", TIMBRE_SYNTH, .tempo = 118, .transpose = 3,
	.level = 106, .metre = TWELVE_EIGHT, .band = &band,
	.sections = {
		{ QUESTION, REED_LEAD, &shuffle },
		{ ANSWER, REED_LEAD, &shuffle, GANG, HORN },
		{ CHORUS, BRASS, &driving },
		{ BRIDGE, BELL, &shuffle },
		{ ANSWER, HARD_LEAD, &driving, GANG, HORN },
	},
};
/* clang-format on */
