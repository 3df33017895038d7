/* Free Fall: minor and fast, on a hammered tonic, with a Neapolitan chord to turn the theme. */
#include "sound/tune.h"

/* clang-format off */
#define THEME \
	"e5:2 e5:1 - b5:2 e5 a5:3 g5 f#5:2 | g5:2 e5 d5 e5:8 -:2 |" \
	"e5:2 e5:1 - c6:2 e5 b5:3 a5 g5:2 | a5:2 f#5 d5 a5:8 -:2 |" \
	"e5:2 e5:1 - b5:2 e5 a5:3 g5 f#5:2 | g5:2 a5 b5 e6:6 d6:2 b5 |"
#define CHORDS "Em:16 | Em | C | D | Em | Em |"
#define QUESTION \
	THEME "c6:3 a5 f5:2 a5:3 c6 a5:2 | b5:6 a5:2 f#5:4 d#5", CHORDS "F | B7"
#define ANSWER \
	THEME "c6:3 g5 e5:2 d6:3 a5 f#5:2 | e6:12 -:4", CHORDS "C:8 D | Em:16"
#define CHORUS \
	"c6:8 b5:2 a5 e5:4 | f#5:6 a5 d6:4 | b5:8 a5:2 g5 d5:4 | e5:6 g5 c6:4 |" \
	"a5:8 g5:2 f#5 c5:4 | d#5:6 f#5 b5:4 | g5:3 b5 e6:2 g6:4 e6 | f#6:8 d#6:4 b5", \
	"Am:16 | D | G | C | F#dim | B7 | Em | B7"
#define BRIDGE \
	"e5:12 g5:4 | f#5:4 e5:12 | d5:12 f5:4 | e5:4 d5:12 |" \
	"c5:12 e5:4 | a5:8 c6 | b5:16 | b4:2 d#5 f#5 b5 -:8", \
	"Cmaj7:16 | Cmaj7 | Bb | Bb | Am | Am | Bsus | B"

static const struct groove verse = {
	.kick =     "x.....x...x..x..",
	.snare =    "....x.......x...",
	.hat =      "x.s.x.s.x.s.x.o.",
	.bass =     "1-111-115-111-53",
	.arpeggio = "1531531531531535",
	.chords =   "x-.x-.x-....x-..", STAB,
};
static const struct groove chorus = {
	.kick =     "x...x...x...x.x.",
	.snare =    "....x.......x...",
	.hat =      "s.o.s.o.s.o.s.o.",
	.bass =     "1-151-151-151-35",
	.arpeggio = "1235765312357653",
	.chords =   "x---------------", PAD,
};

const struct tune tune_free_fall = {
	"Free Fall", TIMBRE_SYNTH, .tempo = 144, .transpose = -4, .key = 0,
	.level = 97, .band = &band_synth,
	.sections = {
		{ QUESTION, HARD_LEAD, &verse },
		{ ANSWER, HARD_LEAD, &verse },
		{ CHORUS, SAW_LEAD, &chorus },
		{ ANSWER, REED_LEAD, &verse },
		{ BRIDGE, BELL, &groove_half_time },
		{ CHORUS, HARD_LEAD, &chorus },
	},
};
/* clang-format on */
