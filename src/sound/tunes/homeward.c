/* Homeward: the ending. It recalls each world in turn, in the major, and closes in 20 seconds. */
#include "sound/tune.h"

/* clang-format off */
#define REEF "g4:2 c5:1 e5:3 d5:2 e5:3 g5 c6:2 | a4:2 c5:1 f5:3 g5:2 a5:8 |"
#define FOREST "e5:3 b5:1 b5:3 a5:1 g5 a5 b5:2 e5:4 |"
#define FOUNDRY "a5:1 a5 - a5 - a5 c6:2 b5 a5:1 - g5:2 a5 |"
#define AURORA "a5:6 f#5:2 d6:8 |"
#define ORBIT "f5:4 c6:6 c6:1 c6 f6:4 | eb6:3 c6 ab5:2 f6:3 d6 bb5:2 |"
#define JOURNEY \
	REEF FOREST FOUNDRY AURORA ORBIT "c6:12 -:4", \
	"C:16 | F | Em | Am | D | F | Ab:8 Bb | C:16"
#define UNDER_JOURNEY \
	"e4:8 g4 | f4:8 c5 | b4:8 g4 | c5:8 e5 | d5:8 f#5 | a4:8 a5 | ab4:8 d5 | e5:12 -:4"
#define FAREWELL \
	"a5:8 g5:4 f5 | g5:12 e5:4 | f5:8 e5:4 d5 | e5:12 g5:4 |" \
	"a5:6 c6:2 f6:8 | f6:6 c6:2 ab5:8 | g5:8 c6 | d6:8 b5:4 -", \
	"F:16 | C | Dm | Am7 | F | Fm | Gsus | G"

static const struct band band = {
	BASS, HARP, CHIME, KICK, SNARE, SNARE_BODY, HAT, OPEN_HAT, CRASH,
};
static const struct groove procession = {
	.kick =     "x.....x.x.......",
	.snare =    "....x.......x...",
	.hat =      "x.s.x.s.x.s.x.o.",
	.bass =     "1-----1-5---3-1-",
	.arpeggio = "1235653212356532",
	.ornament = "................" "............3567",
	.chords =   "x---------------", PAD,
};

const struct tune tune_homeward = {
	"Homeward", TIMBRE_SYNTH, .tempo = 96,
	.level = 108, .band = &band,
	.sections = {
		{ JOURNEY, BRASS, &procession, UNDER_JOURNEY, HORN },
		{ FAREWELL, GLASS, &groove_half_time },
	},
};
/* clang-format on */
