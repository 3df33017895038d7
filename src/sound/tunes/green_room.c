/* Green Room: a Dorian vamp that stays out of the way. */
#include "sound/tune.h"

/* clang-format off */
#define VAMP \
	"-:2 e5 g5 a5:4 -:2 c6 b5 | a5:6 f#5:2 d5:4 - |" \
	"-:2 e5 g5 a5:4 -:2 e6 d6 | c6:3 b5 a5:6 -:4 |" \
	"-:2 a5 c6 e6:4 -:2 d6 c6 | b5:6 g5:2 e5:4 - | f5:3 a5 c6:2 e6:4 d6 | b5:8 g#5:4 -", \
	"Am7:16 | D7 | Am7 | D7 | Fmaj7 | Em7 | Dm7 | Esus:8 E7"

static const struct groove vamp = {
	.kick =     "x......x..x.....",
	.snare =    "....s.......s...",
	.hat =      "x.ssx.s.x.ssx.o.",
	.bass =     "1--..1.3-.5-.43.",
	.chords =   "x--...x---..x-..", KEYS,
};

const struct tune tune_green_room = {
	"Green Room", TIMBRE_SYNTH, .tempo = 112, .key = -3,
	.level = 120, .band = &band_synth,
	.sections = {
		{ VAMP, BELL, &vamp },
	},
};
/* clang-format on */
