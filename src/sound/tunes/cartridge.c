/* Cartridge: a jaunt with a flattened seventh, for three channels and noise. */
#include "sound/tune.h"

/* clang-format off */
#define THEME \
	"g4:2 c5 e5:1 f5 g5:2 - e5 g5:4 | f5:2 d5 bb4 d5:1 f5 bb5:4 a5:2 g5 |" \
	"a5:2 f5 c5 f5:1 g5 a5:2 c6 a5 f5 | g5:6 e5:2 c5:4 - |" \
	"g4:2 c5 e5:1 f5 g5:2 - e5 g5:4 | bb5:2 a5:1 bb5 f5:2 d5 bb5 c6 d6:4 |"
#define CHORDS "C:16 | Bb | F | C | C | Bb |"
#define QUESTION \
	THEME "a5:3 f5 d5:2 e5 f5 a5 c6 | b5:4 g5:2 d5 g5:4 -", CHORDS "Dm | G"
#define ANSWER \
	THEME "a5:2 c6 a5 f5 g5 b5 d6 b5 | c6:4 g5:2 e5 c5:4 -", CHORDS "F:8 G | C:16"
#define CHORUS \
	"e5:6 a5:2 c6:4 b5:2 a5 | g#5:6 e5:2 b4:8 | c5:6 f5:2 a5:4 g5:2 f5 | e5:6 c5:2 g4:8 |" \
	"a4:2 d5 f5 a5:6 g5:2 f5 | e5:2 a5 c6 e6:6 d6:2 c6 |" \
	"a5:4 f#5 d5:2 f#5 a5 c6 | b5:8 d6:4 -", \
	"Am:16 | E | F | C | Dm | Am | D7 | G"
#define BRIDGE \
	"c5:2 - c5 f5 a5:8 | c5:2 - c5 f5 ab5:8 | g5:4 e5 c5 e5 | c#5:4 e5 g5 a5 |" \
	"d5:2 - d5 f5 a5:8 | eb5:2 - eb5 ab5 c6:8 | d6:8 c6 | b5:2 a5 g5 f5 d5 b4 -:4", \
	"F:16 | Fm | C | A7 | Dm | Ab | Gsus | G"

static const struct groove verse = {
	.kick =     "x.......x.x.....",
	.snare =    "....x.......x...",
	.hat =      "..x...x...s...x.",
	.bass =     "1-.15-.13-.35-3-",
	.arpeggio = "..23..23..23..53",
};
static const struct groove chorus = {
	.kick =     "x.....x.x.......",
	.snare =    "....x.......x..s",
	.hat =      "x.s.x.s.x.s.x.s.",
	.bass =     "1-5-1-5-1-5-3-5-",
	.arpeggio = "1235123512351235",
};

const struct tune tune_cartridge = {
	"Cartridge", TIMBRE_CHIP, .tempo = 132, .transpose = 2, .key = 2,
	.level = 123, .band = &band_synth,
	.sections = {
		{ QUESTION, SAW_LEAD, &verse },
		{ ANSWER, SAW_LEAD, &verse },
		{ CHORUS, SAW_LEAD, &chorus },
		{ ANSWER, BLIP, &chorus },
		{ BRIDGE, BLIP, &groove_half_time },
	},
};
/* clang-format on */
