#include "sound/tune.h"

/* clang-format off */
static const struct metre metres[] = {
	[FOUR_FOUR] =    { 4, 16, "....x...x.sxsxxx", "3.1." },
	[THREE_FOUR] =   { 4, 12, "....s...s.sx",     "3.1." },
	[TWELVE_EIGHT] = { 3, 12, "...x..x.sxsx",     "3.1" },
};

const struct band band_synth = {
	BASS, PLUCK, .kick = KICK, SNARE, SNARE_BODY, HAT, OPEN_HAT, CRASH,
};

const struct groove groove_half_time = {
	.kick =     "x.........x.....",
	.snare =    "........x.......",
	.hat =      "s...x...s...x.s.",
	.bass =     "1---------1-3-5-",
	.arpeggio = "1.3.5.6.7.6.5.3.",
	.chords =   "x---------------", PAD,
};
/* clang-format on */

const struct metre *tune_metre(const struct tune *tune)
{
	return &metres[tune->metre];
}

int tune_section_count(const struct tune *tune)
{
	int count = 0;

	while (count < SECTIONS_MAX && tune->sections[count].melody)
		count++;
	return count;
}
