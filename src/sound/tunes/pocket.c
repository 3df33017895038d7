/* Pocket: one beeper, so the tune leaps down to play its own bass. */
#include "sound/tune.h"

/* clang-format off */
#define THEME \
	"c5:2 g5 - g5 e5 g5 c6:4 | a4:2 e5 - e5 c5 e5 a5:4 |" \
	"f4:2 c5 a5 g5 f5 e5 d5 c5 | d5:2 g5 - d5 b4:4 - |" \
	"c5:2 g5 - g5 e5 g5 c6:4 | b4:2 g5 - g5 e5 g5 b5:4 | a5:2 f5 c5 a5 b5 g5 d5 f5 |"
#define CHORDS "C:16 | Am | F | G | C | Em | F:8 G7 |"
#define QUESTION THEME "e5:4 d5 -:8", CHORDS "C:4 G:12"
#define ANSWER THEME "e5:2 g5 c6 - c5:4 -", CHORDS "C:16"
#define CHORUS \
	"f5:3 e5:1 d5:2 a5 -:4 a4 | b4:3 c5:1 d5:2 g5 -:4 g4 |" \
	"g5:3 f5:1 e5:2 b5 -:4 b4 | c5:3 d5:1 e5:2 a5 -:4 a4 |" \
	"a5:2 - c6 - f5 - a5 - | f#5:2 - a5 - d5 - f#5 - | g5:2 a5 b5 d6 b5 a5 g5 d5 | g4:4 -:12", \
	"Dm:16 | G | Em | Am | F | D | G | G"

const struct tune tune_pocket = {
	"Pocket", TIMBRE_LCD, .tempo = 112, .transpose = 7, .key = -5,
	.level = 211,
	.sections = {
		{ QUESTION, BEEPER },
		{ ANSWER, BEEPER },
		{ CHORUS, BEEPER },
		{ ANSWER, BEEPER },
	},
};
/* clang-format on */
