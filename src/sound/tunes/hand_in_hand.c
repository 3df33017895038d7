/* Hand in Hand: a duet. One side calls and the other answers, and they share the chorus. */
#include "sound/tune.h"

/* clang-format off */
#define CALL \
	"e5:2 e5:1 g5:2 e5:1 d5:2 c5:4 - | -:16 | f5:2 f5:1 a5:2 f5:1 e5:2 d5:4 - | -:16 |" \
	"e5:2 g5 c6:4 -:8 | e5:2 g#5 b5:4 -:8 |"
#define REPLY \
	"-:12 g4:2 b4 | c5:2 c5:1 e5:2 c5:1 b4:2 a4:4 - |" \
	"-:12 a4:2 c5 | d5:2 d5:1 g5:2 d5:1 c5:2 b4:4 - | -:8 g5:2 e5 c5:4 | -:8 g#5:2 e5 d5:4 |"
#define CHORDS "C:16 | Am | Dm7 | G | C | E7 |"
#define QUESTION_CALL CALL "a5:3 g5 f5:2 a5:3 c6 a5:2 | b5:8 -"
#define QUESTION_REPLY REPLY "f5:3 e5 c5:2 f5:3 a5 f5:2 | g5:8 -:2 d5 f5 d5"
#define QUESTION_CHORDS CHORDS "F | G"
#define ANSWER_CALL CALL "a5:3 f5 a5:2 b5:3 g5 d6:2 | c6:8 -"
#define ANSWER_REPLY REPLY "f5:3 c5 f5:2 g5:3 d5 b5:2 | e5:8 -"
#define ANSWER_CHORDS CHORDS "F:8 G | C:16"
#define CHORUS_HIGH \
	"a5:6 c6:2 - a5 c6:4 | b5:6 d6:2 - b5 g5:4 | g5:6 b5:2 - g5 b5:4 | c#6:6 e6:2 - c#6 a5:4 |" \
	"d6:6 a5:2 f5:4 a5 | c6:6 ab5:2 f5:4 ab5 | g5:3 e5 g5:2 c6:4 e6 | d6:8 -"
#define CHORUS_LOW \
	"f5:6 a5:2 - f5 a5:4 | g5:6 b5:2 - g5 d5:4 | e5:6 g5:2 - e5 g5:4 | e5:6 g5:2 - e5 c#5:4 |" \
	"f5:6 f5:2 d5:4 f5 | ab5:6 f5:2 c5:4 f5 | e5:3 c5 e5:2 e5:4 g5 | b5:8 -"
#define CHORUS_CHORDS "F:16 | G | Em | A7 | Dm | Fm | C | G"
#define ROUND_FIRST \
	"a5:2 e5 c5 e5 -:8 | g5:2 e5 b4 e5 -:8 | a5:2 f5 c5 f5 -:8 | g5:2 e5 c5 e5 -:8 |" \
	"d5:2 f5 a5:12 | e5:2 a5 c6:12 | f5:2 bb5 d6:12 | d6:4 b5 g5 -"
#define ROUND_SECOND \
	"-:8 a5:2 e5 c5 e5 | -:8 g5:2 e5 b4 e5 | -:8 a5:2 f5 c5 f5 | -:8 g5:2 e5 c5 e5 |" \
	"-:8 a4:2 d5 f5:4 | -:8 c5:2 e5 a5:4 | -:8 d5:2 f5 bb5:4 | b5:4 g5 d5 -"
#define ROUND_CHORDS "Am:16 | Em | F | C | Dm | Am | Bb | G"

static const struct band band = {
	BASS, MARIMBA, .kick = KICK, SNARE, SNARE_BODY, HAT, OPEN_HAT, CRASH, .duet = true,
};
static const struct groove verse = {
	.kick =     "x.....x...x.....",
	.snare =    "....x..s.s..x...",
	.hat =      "x.s.x.s.x.s.x.o.",
	.bass =     "1-.5..1-..1.3-5.",
	.arpeggio = "..5.3..5..5.3.2.",
	.chords =   "x--...x-..x-....", KEYS,
};
static const struct groove chorus = {
	.kick =     "x...x...x...x...",
	.snare =    "....x.......x...",
	.hat =      "s.o.s.o.s.o.s.o.",
	.bass =     "1-5-1-551-5-3-5-",
	.arpeggio = "1.351.351.351.32",
	.chords =   "x-----x-..x-----", KEYS,
};

const struct tune tune_hand_in_hand = {
	"Hand in Hand", TIMBRE_SYNTH, .tempo = 116, .transpose = 1, .key = 1,
	.level = 101, .band = &band,
	.sections = {
		{ QUESTION_CALL, QUESTION_CHORDS, REED_LEAD, &verse, QUESTION_REPLY, BRASS },
		{ ANSWER_REPLY, ANSWER_CHORDS, REED_LEAD, &verse, ANSWER_CALL, BRASS },
		{ CHORUS_HIGH, CHORUS_CHORDS, REED_LEAD, &chorus, CHORUS_LOW, BRASS },
		{ ROUND_FIRST, ROUND_CHORDS, BELL, &groove_half_time, ROUND_SECOND, STEEL_PAN },
		{ ANSWER_CALL, ANSWER_CHORDS, REED_LEAD, &verse, ANSWER_REPLY, BRASS },
		{ CHORUS_LOW, CHORUS_CHORDS, REED_LEAD, &chorus, CHORUS_HIGH, BRASS },
	},
};
/* clang-format on */
