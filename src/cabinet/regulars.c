#include "cabinet/regulars.h"

#include <string.h>

#define JUST_SIGNED_TICKS SECONDS(30)

void regulars_ask(struct personal_best *best, const struct mode_record *mode,
		  const struct score *score, const char *initials)
{
	if (best->score.game == score->game && strcmp(best->score.initials, initials) == 0)
		return;
	*best = (struct personal_best){ .ranking = mode->ranking, .score = *score };
	COPY_TEXT(best->mode, mode->name);
	COPY_TEXT(best->score.initials, initials);
}

const struct personal_best *regulars_just_signed(const struct regulars *regulars, int64_t tick)
{
	bool lately = regulars->signed_at > 0 && tick - regulars->signed_at < JUST_SIGNED_TICKS;

	return lately ? &regulars->bests[regulars->signer] : NULL;
}
