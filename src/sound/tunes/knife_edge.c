/* Knife Edge: a toccata in the harmonic minor, with an organ and a bass off the beat. */
#include "sound/tune.h"

/* clang-format off */
#define THEME \
	"d6:2 a5 f5 a5 e6 a5 f6 a5 | e6:2 a5 c#6 a5 e5 a5 c#6 e6 |" \
	"d6:2 g5 bb5 g5 c6 g5 d6 g5 | a5:2 f5 d5 f5 a5:6 -:2 |" \
	"bb5:2 f5 d5 f5 c6 f5 d6 f5 | eb6:2 bb5 g5 bb5 eb5 g5 bb5 eb6 |"
#define CHORDS "Dm:16 | A | Gm | Dm | Bb | Eb |"
#define QUESTION THEME "e6:2 bb5 g5 bb5 e5 g5 bb5 d6 | c#6:8 a5:4 -", CHORDS "Edim | A"
#define ANSWER THEME "c#6:2 a5 e5 g5 a5 c#6 e6 c#6 | d6:12 -:4", CHORDS "A7 | Dm"
#define UNDER_ANSWER "d5:16 | c#5 | bb4 | a4:8 f4 | f4:8 bb4 | g4:8 eb5 | e5:8 c#5 | d5:12 -:4"
#define CHORUS \
	"g5:3 a5 bb5:2 d6:8 | c6:3 bb5 g5:2 e5:8 | f5:3 g5 a5:2 c6:8 | bb5:3 a5 f5:2 d5:8 |" \
	"g5:3 bb5 d6:2 g6:8 | e6:3 d6 b5:2 g#5:8 | a5:8 d6 | c#6:8 e6:4 -", \
	"Gm:16 | C7 | F | Bb | Gm | E7 | Asus | A"

static const struct groove verse = {
	.kick =     "x...x...x...x...",
	.snare =    "....x.......x...",
	.hat =      "s.o.s.o.s.o.s.o.",
	.bass =     "..1-..1-..1-.15-",
	.arpeggio = ".3.1.3.1.3.1.3.5",
	.chords =   "x---------------", ORGAN,
};
static const struct groove chorus = {
	.kick =     "x...x...x...x.xx",
	.snare =    "....x.......x...",
	.hat =      "x.s.x.o.x.s.x.o.",
	.bass =     "1115111511151135",
	.arpeggio = "5323532353236532",
	.chords =   "x---------------", PAD,
};

const struct tune tune_knife_edge = {
	"Knife Edge", TIMBRE_SYNTH, .tempo = 154, .transpose = -3, .key = -1,
	.level = 93, .band = &band_synth,
	.sections = {
		{ QUESTION, REED_LEAD, &verse },
		{ ANSWER, REED_LEAD, &verse, UNDER_ANSWER, HORN },
		{ CHORUS, HARD_LEAD, &chorus },
		{ QUESTION, BELL, &groove_half_time },
		{ ANSWER, HARD_LEAD, &verse, UNDER_ANSWER, HORN },
		{ CHORUS, SAW_LEAD, &chorus },
	},
};
/* clang-format on */
