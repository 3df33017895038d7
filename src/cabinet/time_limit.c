#include "cabinet/time_limit.h"

/* 0 for no limit. */
static int allowed_ticks(const struct settings *settings, const struct rules *rules)
{
	if (settings->game.max_minutes != SETTING_AUTO)
		return SECONDS(60) * settings->game.max_minutes;
	if (settings->coins.free_play || rules->goal.ticks > SECONDS(60) * LIMIT_AUTO_MINUTES)
		return 0;
	return SECONDS(60) * LIMIT_AUTO_MINUTES;
}

static bool goal_comes_first(const struct match *match, int ticks_left)
{
	return match->rules.goal.ticks > 0 &&
	       match->rules.goal.ticks - match->wells[0].ticks <= ticks_left;
}

bool limit_follow(struct time_limit *limit, struct open_game *open, const struct match *match,
		  const struct tick_context *context)
{
	struct time_limit before = *limit;
	int allowed = allowed_ticks(context->settings, &match->rules);
	int left = allowed - open->credit_ticks - match->ticks;
	int promised = before.warning ? before.ticks_left - 1 : LIMIT_WARNING_TICKS;

	*limit = (struct time_limit){ .followed = true };
	if (allowed == 0 || match_is_over(match) || match_stages_complete(match))
		return false;
	/* An owner who lowers the limit during a game does not take away its last minute. */
	if (before.followed && left < promised && !goal_comes_first(match, left)) {
		open->credit_ticks -= promised - left;
		left = promised;
	}
	if (left > LIMIT_WARNING_TICKS || goal_comes_first(match, left))
		return false;
	limit->warning = true;
	limit->ticks_left = max_int(left, 0);
	if (!before.warning)
		effects_cue(context->effects, CUE_LAST_MINUTE);
	return left <= 0;
}
