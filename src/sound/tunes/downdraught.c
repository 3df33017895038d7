/* Downdraught: a breakbeat under a restless minor theme, and a chorus of long notes. */
#include "sound/tune.h"

/* clang-format off */
#define THEME \
	"a5:3 e5 a5:2 b5 c6 b5 e5 | a5:3 e5 c5:2 d5 e5:6 |" \
	"a5:3 f5 a5:2 b5 c6 d6 c6 | b5:3 g5 e5:8 -:2 |" \
	"d6:3 a5 d6:2 e6 f6 e6 a5 | c6:3 a5 e5:2 a5 c6:6 |"
#define CHORDS "Am:16 | Am | F | Em | Dm | Am |"
#define QUESTION THEME "d6:3 bb5 f5:2 bb5 d6 f6 d6 | e6:6 b5:2 g#5:4 -", CHORDS "Bb | E"
#define ANSWER THEME "c6:3 a5 f5:2 b5:3 g#5 e5:2 | a5:12 -:4", CHORDS "F:8 E | Am:16"
#define CHORUS \
	"c6:12 a5:2 c6 | d6:12 f6:4 | e6:6 c6 a5:4 | b5:12 g5:2 b5 |" \
	"c6:12 f6:4 | f6:6 e6:2 d6:4 a5 | b5:16 | g#5:4 b5 e6 -", \
	"F:16 | Dm | Am | G | F | Dm | Esus | E"
#define BRIDGE \
	"e5:3 e5 -:10 | e5:3 g5 -:10 | f5:3 f5 -:10 | f5:3 a5 -:10 |" \
	"f#5:3 f#5 -:2 a5:8 | g5:3 g5 -:2 b5:8 | g#5:3 g#5 -:2 b5:8 | d6:3 b5 g#5:2 e5:4 -", \
	"Am:16 | C | Dm | F | D | G | E | E7"

static const struct band band = {
	GROWL_BASS, PLUCK, .kick = KICK, SNARE, SNARE_BODY, HAT, OPEN_HAT, CRASH,
};
static const struct groove verse = {
	.kick =     "x.........x....." "x.x.......x.....",
	.snare =    "....x..s.s..x..." "....x..s....x..s",
	.hat =      "x.s.x.s.x.s.x.o.",
	.bass =     "1-----1---5-3-1-",
	.arpeggio = "5315315353153163",
	.chords =   "x-----x---------", PAD,
};
static const struct groove chorus = {
	.kick =     "x.....x...x.....",
	.snare =    "....x....s..x..s",
	.hat =      "s.o.s.x.s.o.s.x.",
	.bass =     "1--1--5-1--1--3-",
	.arpeggio = "1356135613561356",
	.chords =   "x--x--x-x--x--x-", STAB,
};

const struct tune tune_downdraught = {
	"Downdraught", TIMBRE_SYNTH, .tempo = 150, .transpose = -4, .key = 5,
	.level = 92, .band = &band,
	.sections = {
		{ QUESTION, SAW_LEAD, &verse },
		{ ANSWER, SAW_LEAD, &verse },
		{ CHORUS, HARD_LEAD, &chorus },
		{ BRIDGE, BELL, &verse },
		{ ANSWER, REED_LEAD, &verse },
		{ CHORUS, SAW_LEAD, &chorus },
	},
};
/* clang-format on */
