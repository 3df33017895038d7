/* High Orbit: a brass fanfare over a gallop, with chords that leap by thirds. */
#include "sound/tune.h"

/* clang-format off */
#define THEME \
	"a4:4 e5:6 e5:1 e5 a5:4 | f#5:6 e5:1 d5 a5:8 |" \
	"a4:4 f5:6 f5:1 f5 c6:4 | b5:6 a5:1 g5 d5:6 -:2 |" \
	"e5:4 a5:6 a5:1 b5 c6:4 | c6:6 ab5:2 f5:4 ab5 |"
#define CHORDS "Am:16 | D | F | G | Am | Fm |"
#define QUESTION THEME "g5:6 e5:2 c6:4 g5 | g#5:6 b5:2 e5:4 -", CHORDS "C | E"
#define ANSWER THEME "a5:3 c6 f6:2 d6:3 b5 g5:2 | a5:12 -:4", CHORDS "F:8 G | A:16"
#define UNDER_ANSWER \
	"-:16 | -:8 d4:2 f#4:1 a4 d5:4 | c5:16 | -:8 g4:2 b4:1 d5 g5:4 |" \
	"c5:8 e5 | f5:8 c5 | c5:8 d5 | c#5:4 e5:1 e5 c#5:2 a4:4 -"
#define CHORUS \
	"c6:8 a5:3 c6 f6:2 | d6:8 b5:3 g5 d6:2 | e6:12 d6:2 c6 | eb6:8 c6:3 ab5 eb5:2 |" \
	"f5:4 a5 c6:6 a5:2 | b5:4 d6 g6:6 d6:2 | eb6:6 c6:2 f6:6 d6:2 | e6:12 -:4", \
	"F:16 | G | C | Ab | F | G | Ab:8 Bb | C E"
#define UNDER_CHORUS \
	"f4:4 a4 c5:8 | g4:4 b4 d5:8 | -:4 g4:1 g4 c5:2 e5:4 g5 | ab4:8 c5 |" \
	"c5:8 f5 | d5:8 b4 | ab4:8 bb4 | c5:8 b4"
#define BRIDGE \
	"c6:2 c6 -:4 a5:8 | db6:2 db6 -:4 ab5:8 | c6:2 c6 -:4 f6:8 | f6:4 db6 ab5:8 |" \
	"a5:8 d6 | d6:8 f6 | e6:16 | b5:4 g#5 e5 -", \
	"F:16 | Db | F | Db | Dm | Bb | Esus | E"

static const struct band band = {
	BASS, PLUCK, PIP, KICK, SNARE, SNARE_BODY, HAT, OPEN_HAT, CRASH,
};
static const struct groove gallop = {
	.kick =     "x...x...x...x...",
	.snare =    "....x.......x.ss",
	.hat =      "x.ssx.ssx.ssx.o.",
	.bass =     "1-111-111-115-31",
	.arpeggio = "1357531357531353",
	.chords =   "x---------------", PAD,
};
static const struct groove soaring = {
	.kick =     "x.....x.x.....x.",
	.snare =    "....x.......x...",
	.hat =      "s.o.s.o.s.o.s.o.",
	.bass =     "1-5-1-5-1-5-3-5-",
	.arpeggio = "7653765376537653",
	.chords =   "x---------------", PAD,
};
static const struct groove weightless = {
	.kick =     "x..s............",
	.bass =     "1---------------",
	.arpeggio = "1..3..5..7..5.3.",
	.ornament = "....55.5........" "..........7.77..",
	.chords =   "x---------------", CHOIR,
};

const struct tune tune_high_orbit = {
	"High Orbit", TIMBRE_SYNTH, .tempo = 130, .transpose = -2, .key = -5,
	.level = 99, .band = &band,
	.sections = {
		{ QUESTION, BRASS, &gallop },
		{ ANSWER, BRASS, &gallop, UNDER_ANSWER, HORN },
		{ CHORUS, SAW_LEAD, &soaring, UNDER_CHORUS, HORN },
		{ BRIDGE, GLASS, &weightless },
		{ ANSWER, HARD_LEAD, &gallop, UNDER_ANSWER, BRASS },
		{ CHORUS, BRASS, &soaring, UNDER_CHORUS, HORN },
	},
};
/* clang-format on */
