/* Last Light: an anthem over double-time drums, whose theme climbs a tone every two bars. */
#include "sound/tune.h"

/* clang-format off */
#define THEME \
	"c5:4 g5 c6:6 bb5:2 | c6:6 ab5:2 eb5:8 | d5:4 a5 d6:6 c6:2 | d6:6 bb5:2 f5:8 |" \
	"e5:4 b5 e6:6 d6:2 | e6:6 c6:2 g5:8 |"
#define CHORDS "Cm:16 | Ab | Dm | Bb | Em | C |"
#define QUESTION THEME "a5:3 c6 f6:2 c6:3 a5 c6:2 | d6:8 b5:4 -", CHORDS "F | G"
#define ANSWER THEME "ab5:3 c6 eb6:2 bb5:3 d6 f6:2 | g6:12 -:4", CHORDS "Ab:8 Bb | C:16"
#define CHORUS \
	"f5:2 f5 ab5 f5 c6:3 ab5 f5:2 | eb5:2 eb5 g5 eb5 c6:3 g5 eb5:2 |" \
	"f5:2 f5 ab5 f5 db6:3 ab5 f5:2 | g5:2 b5 d6 b5 g5:6 -:2 |" \
	"f6:6 eb6:2 c6:4 ab5 | eb6:6 d6:2 c6:4 g5 | c6:3 eb6 c6:2 ab5:4 c6 | b5:8 d6:4 -", \
	"Fm:16 | Cm | Db | G | Fm | Cm | Ab | G"

static const struct band band = {
	GROWL_BASS, PLUCK, .kick = KICK, SNARE, SNARE_BODY, HAT, OPEN_HAT, CRASH,
};
static const struct groove verse = {
	.kick =     "x...x...x...x...",
	.snare =    "..s...x...s...x.",
	.hat =      "x.s.x.s.x.s.x.o.",
	.bass =     "1-111-111-111-11",
	.arpeggio = "1357135713571357",
	.chords =   "x---------------", CHOIR,
};
static const struct groove chorus = {
	.kick =     "x..x..x.x..x..x.",
	.snare =    "....x.......x...",
	.hat =      "s.o.s.o.s.o.s.o.",
	.bass =     "1-51-51-1-51-53-",
	.arpeggio = "7531753175317531",
	.chords =   "x-.x-.x-x-.x-.x-", STAB,
};

const struct tune tune_last_light = {
	"Last Light", TIMBRE_SYNTH, .tempo = 158, .transpose = -3, .key = -3,
	.level = 91, .band = &band,
	.sections = {
		{ QUESTION, BRASS, &verse },
		{ ANSWER, HARD_LEAD, &verse },
		{ CHORUS, HARD_LEAD, &chorus },
		{ QUESTION, GLASS, &groove_half_time },
		{ CHORUS, REED_LEAD, &chorus },
		{ ANSWER, SAW_LEAD, &verse },
	},
};
/* clang-format on */
