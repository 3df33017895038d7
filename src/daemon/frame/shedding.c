#include "daemon/frame/shedding.h"

#include "base/util.h"

#define SPELL_FRAMES SECONDS(2)

/* The rest of a tick is needed for the sound, the disk and the card. */
#define STRAINED_NS (NS_PER_SECOND / TICKS_PER_SECOND * 2 / 3)
#define BUSY_NS (STRAINED_NS / 2)

/* A change of screen or of world is dear for fewer frames than this, and sheds nothing. */
#define STRAINED_FRAMES_MAX (SPELL_FRAMES / 3)
#define BUSY_FRAMES_MAX (SPELL_FRAMES / 10)

/* A minute, doubled for each retry up to about an hour, so that the look does not come and go. */
#define EASY_SPELLS 30
#define DOUBLINGS_MAX 6

static void judge_spell(struct shedding *shedding)
{
	if (shedding->strained > STRAINED_FRAMES_MAX && shedding->decoration < DECORATION_MINIMAL)
		shedding->decoration++;
	if (shedding->busy > BUSY_FRAMES_MAX || shedding->decoration == DECORATION_FULL) {
		shedding->easy_spells = 0;
	} else if (++shedding->easy_spells >= EASY_SPELLS << shedding->retries) {
		shedding->decoration--;
		shedding->easy_spells = 0;
		shedding->retries = min_int(shedding->retries + 1, DOUBLINGS_MAX);
	}
}

void shedding_note_frame(struct shedding *shedding, int64_t cost_ns, bool unfinished)
{
	shedding->strained += unfinished || cost_ns > STRAINED_NS;
	shedding->busy += unfinished || cost_ns > BUSY_NS;
	if (++shedding->frames < SPELL_FRAMES)
		return;
	judge_spell(shedding);
	shedding->frames = shedding->strained = shedding->busy = 0;
}

const char *decoration_name(enum decoration decoration)
{
	static const char *const names[] = { "full", "reduced", "minimal" };

	return names[decoration];
}
