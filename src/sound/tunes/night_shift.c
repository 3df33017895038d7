/* Night Shift: D minor. The theme leans on 3+3+2, and the chorus lifts it into F major. */
#include "sound/tune.h"

/* clang-format off */
#define THEME \
	"a4:3 d5 e5:2 f5:4 e5:2 d5 | a5:6 f5:2 d5:6 -:2 |" \
	"g4:3 bb4 d5:2 f5:4 e5:2 d5 | e5:6 c5:2 a4:6 -:2 |" \
	"a4:3 d5 e5:2 f5:4 e5:2 d5 | a5:3 bb5 a5:2 f5:4 d5:2 f5 |"
#define CHORDS "Dm:16 | Bbmaj7 | Gm7 | Am7 | Dm | Bbmaj7 |"
#define QUESTION \
	THEME "g5:6 e5:2 c5:3 e5 g5:2 | e5:4 d5 c#5:6 -:2", CHORDS "C | Asus:8 A"
#define ANSWER \
	THEME "g5:3 f5 d5:2 e5:3 c#5 e5:2 | d5:12 -:4", CHORDS "Gm:8 A | Dm:16"
#define CHORUS \
	"-:2 d5 f5 bb5:6 a5:2 f5 | g5:10 e5:2 f5 g5 |" \
	"-:2 c5 e5 c6:6 a5:2 g5 | f5:10 d5:2 e5 f5 |" \
	"-:2 d5 g5 d6:6 c6:2 bb5 | c6:4 g5 e5:3 g5 bb5:2 |" \
	"a5:8 g5:3 f5 a5:2 | e5:8 c#5:2 e5 g5 -", \
	"Bb:16 | C | Am | Dm | Gm | C | F | A7"
#define BRIDGE \
	"d5:8 bb4:4 d5 | f5:12 a4:4 | g5:8 eb5:4 g5 | f5:12 d5:4 |" \
	"bb5:8 a5:4 g5 | a5:8 f5:4 d5 | eb5:6 g5 bb5:4 | a5:12 -:4", \
	"Gm:16 | Dm | Eb | Bb | Gm | Dm | Eb | Asus:8 A"

static const struct groove verse = {
	.kick =     "x.....x.x.......",
	.snare =    "....x.......x...",
	.hat =      "s.x.s.x.s.x.s.o.",
	.bass =     "1-1-1-5-1-1-5-1-",
	.arpeggio = "1353135313531364",
	.chords =   "x---------------", PAD,
};
static const struct groove chorus = {
	.kick =     "x...x...x...x...",
	.snare =    "....x.......x..s",
	.hat =      "s.o.s.o.s.o.s.o.",
	.bass =     "1-551-551-551-35",
	.arpeggio = "1235632512356325",
	.chords =   "x---------------", PAD,
};

const struct tune tune_night_shift = {
	"Night Shift", TIMBRE_SYNTH, .tempo = 116, .key = 2,
	.level = 99, .band = &band_synth,
	.sections = {
		{ QUESTION, SAW_LEAD, &verse },
		{ ANSWER, SAW_LEAD, &verse },
		{ CHORUS, SAW_LEAD, &chorus },
		{ ANSWER, REED_LEAD, &chorus },
		{ BRIDGE, BELL, &groove_half_time },
		{ CHORUS, HARD_LEAD, &chorus },
	},
};
/* clang-format on */
