/* Fernlight: a Dorian jig for flute, harp and frame drum, with bird calls for a bridge. */
#include "sound/tune.h"

/* clang-format off */
#define THEME \
	"e5:2 b5:1 b5:2 a5:1 g5 a5 b5 e5:3 | d5:2 a5:1 a5:2 g5:1 f#5 g5 a5 d5:3 |" \
	"e5:2 b5:1 b5:2 c#6:1 d6:2 b5:1 g5:2 b5:1 | c#6:2 a5:1 e5:2 f#5:1 a5:5 -:1 |" \
	"b5:2 d6:1 b5 a5 g5 d5:2 g5:1 b5:3 | a5:2 d6:1 a5 g5 f#5 d5:2 f#5:1 a5:3 |"
#define CHORDS "Em:12 | D | Em:6 G | A:12 | G | D |"
#define QUESTION THEME "g5:2 e5:1 c5:2 e5:1 g5 a5 g5 e5:3 | f#5:6 b4:3 -", CHORDS "C | Bm"
#define ANSWER THEME "g5:1 a5 g5 e5:2 g5:1 f#5:2 d5:1 f#5:3 | e5:9 -:3", CHORDS "C:6 D | Em:12"
#define UNDER_ANSWER \
	"b4:6 g4 | a4:6 f#4 | g4:6 b4 | a4:6 c#5 | d5:6 b4 | d5:6 a4 | c5:6 a4 | b4:3 g4 e4 -"
#define CHORUS \
	"d6:6 b5:2 c6:1 d6:3 | a5:6 f#5:2 g5:1 a5:3 | c6:3 b5:2 a5:1 e5:3 a5 | b5:6 g5:3 - |" \
	"e6:6 c6:2 d6:1 e6:3 | d6:3 b5 g5:2 a5:1 b5:3 | c#6:3 e6 c#6:2 b5:1 a5:3 | b5:9 -:3", \
	"G:12 | D | Am | Em | C | G | A | Bsus:6 B"
#define UNDER_CHORUS \
	"g4:3 b4 d5:6 | f#4:3 a4 d5:6 | e5:6 c5 | b4:3 e5 -:1 b4 e5 g5 f#5 e5 |" \
	"g5:6 e5 | g5:3 d5 b4:6 | e5:6 c#5 | e5:6 d#5"
#define BRIDGE \
	"-:3 b5:1 g5 - b5 g5 -:4 | -:3 a5:1 f#5 - d6:6 | -:3 b5:1 g5 - b5 g5 - e6:3 |" \
	"d6:6 a5:3 - | c6:6 a5:3 e5 | d6:6 b5:3 f#5 | e6:6 c6:3 g5 | a5:6 f#5:2 d5:1 -:3", \
	"C:12 | D | C | D | Am | Bm | C | D"

static const struct band band = {
	ROUND_BASS, HARP, WOODBLOCK, FRAME_DRUM, RIM, .hat = SHAKER, SHAKER,
};
static const struct groove verse = {
	.kick =     "x..s.sx..s..",
	.snare =    "...s.....x..",
	.hat =      "x.sx.sx.sx.s",
	.bass =     "1----13--5--",
	.arpeggio = "135653135653",
	.ornament = "............" ".........3.1",
	.chords =   "x-----------", PAD,
};
static const struct groove dance = {
	.kick =     "x.sx.sx.sxss",
	.snare =    "...x.....x..",
	.hat =      "x.sx.sx.sx.s",
	.bass =     "1-13-35-53-2",
	.arpeggio = "123532123567",
	.ornament = "..3..1..3.31",
	.chords =   "x-----------", PAD,
};
static const struct groove glade = {
	.kick =     "x.......s...",
	.hat =      "...s.....s..",
	.bass =     "1--------3--",
	.arpeggio = "1235--7653--",
	.ornament = "333........." "............",
	.chords =   "x-----------", CHOIR,
};

const struct tune tune_fernlight = {
	"Fernlight", TIMBRE_SYNTH, .tempo = 104, .transpose = -2, .key = 2,
	.level = 107, .metre = TWELVE_EIGHT, .band = &band,
	.sections = {
		{ QUESTION, FLUTE, &verse },
		{ ANSWER, FLUTE, &verse, UNDER_ANSWER, FIDDLE },
		{ CHORUS, FLUTE, &dance, UNDER_CHORUS, FIDDLE },
		{ ANSWER, FIDDLE, &dance, UNDER_ANSWER, HORN },
		{ BRIDGE, FLUTE, &glade },
		{ CHORUS, FIDDLE, &dance, UNDER_CHORUS, HORN },
	},
};
/* clang-format on */
