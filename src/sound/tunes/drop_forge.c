/* Drop Forge: a Phrygian riff hammered out over anvils and steam, and a hymn for the chorus. */
#include "sound/tune.h"

/* clang-format off */
#define RIFF "e5:1 e5 - e5 - e5 g5:2 f5 e5:1 - d5:2 e5 |"
#define THEME \
	RIFF "e5:1 e5 - e5 - e5 b5:2 c6:3 a5 f5:2 |" \
	RIFF "d5:1 d5 - d5 - d5 a5:2 bb5:3 f5 d5:2 |" \
	"b5:3 b5 b5:2 c6 b5 g5 e5 | c6:3 c6 c6:2 d6 c6 a5 f5 |"
#define CHORDS "Em:16 | Em:8 F | Em:16 | Dm:8 Bb | Em:16 | F |"
#define QUESTION THEME "d6:3 b5 g5:2 d6:3 b5 g5:2 | c6:3 a5 f5:6 -:4", CHORDS "G | F"
#define ANSWER \
	THEME "d6:3 b5 g5:2 c6:3 a5 f5:2 | e5:1 e5 - e5 - e5 e5:4 -:6", CHORDS "G:8 F | Em:16"
#define CHORUS \
	"a5:6 e5:2 a5:4 b5 | c6:6 a5:2 f5:8 | d6:6 c6:2 a5:4 f5 | g5:4 f5:2 e5:8 -:2 |" \
	"a5:6 e5:2 a5:4 c6 | e6:6 d6:2 c6:4 g5 | a5:4 c6 f6:6 e6:2 | e6:12 -:4", \
	"Am:16 | F | Dm | Em | Am | C | F | E"
#define UNDER_CHORUS \
	"c5:12 e5:4 | f5:8 c5:4 a4 | f5:8 d5 | b4:12 g4:4 |" \
	"c5:8 e5 | g5:8 e5 | f5:8 a5 | g#5:8 b4:4 g#4"
#define BRIDGE \
	"e5:2 -:4 b4:2 -:4 g5 | e5:2 -:4 b4:2 -:8 | f5:2 -:4 bb4:2 -:4 d5 | f5:2 -:4 bb5:2 -:8 |" \
	"g5:2 -:4 e5:2 -:4 b5 | g5:2 -:4 e5:2 -:8 |" \
	"a5:3 f5 c5:2 a5:3 f5 c5:2 | c6:2 c6 a5 a5 f5 f5 -:4", \
	"Em:16 | Em | Bb | Bb | Em | Em | F | F"

static const struct band band = {
	GROWL_BASS, PLUCK, ANVIL, KICK, SNARE, SNARE_BODY, HAT, STEAM, CRASH,
};
static const struct groove verse = {
	.kick =     "x..x.x..x.x.....",
	.snare =    "....x.......x...",
	.hat =      "x.s.x.s.x.s.x.o.",
	.bass =     "11.1.15-1-1.1-5-",
	.arpeggio = "..5...5...5.3.5.",
	.ornament = "....1.......1..." "....1.......1.33",
	.chords =   "x-.x.x..x--.....", STAB,
};
static const struct groove hymn = {
	.kick =     "x...x...x...x...",
	.snare =    "....x.......x...",
	.hat =      "s.x.s.o.s.x.s.o.",
	.bass =     "1-111-111-111-51",
	.arpeggio = "1.531.531.531.53",
	.ornament = "..1...3...1...3.",
	.chords =   "x---------------", PAD,
};
static const struct groove machine = {
	.kick =     "x.....x.........",
	.snare =    "........x.......",
	.hat =      "..o.ss....o.ssss",
	.bass =     "1--...1--.1.5.1.",
	.arpeggio = "1.1.5.1.1.5.1.5.",
	.ornament = "..3.1....3.1.5.." "..3.1...5.3.1.11",
	.chords =   "x--...x--.......", STAB,
};

const struct tune tune_drop_forge = {
	"Drop Forge", TIMBRE_SYNTH, .tempo = 118, .transpose = -3, .key = 1,
	.level = 101, .band = &band,
	.sections = {
		{ QUESTION, HARD_LEAD, &verse },
		{ ANSWER, HARD_LEAD, &verse },
		{ CHORUS, BRASS, &hymn, UNDER_CHORUS, HORN },
		{ BRIDGE, HARD_LEAD, &machine },
		{ ANSWER, REED_LEAD, &verse },
		{ CHORUS, HARD_LEAD, &hymn, UNDER_CHORUS, HORN },
	},
};
/* clang-format on */
