/* Coral Steps: a calypso on a steel pan, with a bridge that sinks into deep water. */
#include "sound/tune.h"

/* clang-format off */
#define THEME \
	"c5:2 f5:1 a5:3 g5:2 a5:3 f5 c5:2 | d5:2 f5:1 bb5:3 a5:2 g5:6 -:2 |" \
	"c5:2 e5:1 g5:3 f5:2 g5:3 e5 c5:2 | d5:2 f5:1 a5:3 g5:2 f5:6 -:2 |" \
	"bb5:3 bb5 a5:2 g5:3 f5 d5:2 | a5:3 a5 g5:2 e5:3 c5 e5:2 |"
#define CHORDS "F:16 | Bb | C | Dm | Gm7 | Am7 |"
#define QUESTION THEME "d5:3 f5 bb5:2 d6:3 c6 bb5:2 | c6:6 g5:2 -:8", CHORDS "Bb | C"
#define ANSWER THEME "d5:3 f5 bb5:2 g5:3 e5 g5:2 | f5:8 -", CHORDS "Bb:8 C | F:16"
#define CHORUS \
	"d6:6 c6:2 bb5:4 f5 | db6:6 c6:2 bb5:4 f5 | c6:6 a5:2 f5:3 g5 a5:2 | f#5:6 a5:2 d5:4 - |" \
	"bb5:6 a5:2 g5:4 d5 | e5:3 g5 bb5:2 d6:3 c6 bb5:2 | a5:3 c6 a5:2 f5:6 g5:2 | g5:8 -", \
	"Bb:16 | Bbm | F | D7 | Gm | C7 | F | C"
#define CHORUS_REPLY \
	"-:8 d5:2 f5:1 d5:3 bb4:2 | -:8 db5:2 f5:1 db5:3 bb4:2 | a4:8 c5 |" \
	"-:8 c5:2 a4:1 f#4:3 a4:2 | g4:8 bb4 | c5:8 e5 | f5:8 c5 | -:6 c5:2 d5 e5:1 g5:3 e5:2"
#define BRIDGE \
	"a5:12 f5:4 | ab5:12 f5:4 | a5:8 c6 | bb5:12 g5:4 |" \
	"a5:8 d6 | db6:8 ab5 | bb5:6 a5:2 g5:4 d5 | f5:8 e5:4 -", \
	"Dm:16 | Db | F | Eb | Dm | Db | Gm7 | Csus:8 C"

static const struct band band = {
	ROUND_BASS, MARIMBA, BUBBLE, KICK, RIM, .hat = SHAKER, SHAKER,
};
static const struct groove verse = {
	.kick =     "x.......x.......",
	.snare =    "...x..x....x..x.",
	.hat =      "x.ssx.ssx.ssx.ss",
	.bass =     "1--2--3-1--3--5-",
	.arpeggio = "1.35.3.51.35.3.2",
	.ornament = "................" "............135.",
	.chords =   "..x-..x-..x-..x-", KEYS,
};
static const struct groove chorus = {
	.kick =     "x...x...x...x...",
	.snare =    "...x..x....x..xs",
	.hat =      "x.ssx.ssx.ssx.ss",
	.bass =     "1--5--3-1--2--3-",
	.arpeggio = "53.53.5.53.53.21",
	.ornament = "..............35",
	.chords =   "x-----x-----x---", KEYS,
};
static const struct groove deep = {
	.kick =     "x.........s.....",
	.snare =    "............s...",
	.hat =      "..s...s...s...s.",
	.bass =     "1-----------3---",
	.arpeggio = "1..3..5..6..5.3.",
	.ornament = "....12.3........" "........3.5..23.",
	.chords =   "x---------------", CHOIR,
};

const struct tune tune_coral_steps = {
	"Coral Steps", TIMBRE_SYNTH, .tempo = 106, .key = 5,
	.level = 114, .band = &band,
	.sections = {
		{ QUESTION, STEEL_PAN, &verse },
		{ ANSWER, STEEL_PAN, &verse },
		{ CHORUS, FLUTE, &chorus, CHORUS_REPLY, STEEL_PAN },
		{ ANSWER, STEEL_PAN, &chorus },
		{ BRIDGE, GLASS, &deep },
		{ CHORUS, STEEL_PAN, &chorus, CHORUS_REPLY, FLUTE },
	},
};
/* clang-format on */
