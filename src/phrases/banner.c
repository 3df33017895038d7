/* The words that greet a quad, a spin, a combo or a new level, and the counters of runs. */
#include "phrases/streaks.h"

static struct banner titled(enum banner_kind kind, struct phrase phrase)
{
	return (struct banner){ kind, .caption = caption_of(phrase) };
}

static struct banner banner_of_clear(const struct language *language,
				     const struct game_event *event)
{
	static const char *const counts[] = { "",           N_("SINGLE"), N_("DOUBLE"),
					      N_("TRIPLE"), N_("QUAD!"),  N_("PENTA!") };
	int lines = event->type == EVENT_CLEAR ? clamp_int(event->amount, 0, 5) : 0;
	struct phrase count = verbatim("%s", translate(language, counts[lines]));
	struct banner banner = { BANNER_NONE };

	if (event->perfect) {
		banner = titled(BANNER_AWARD, say(language, "ALL CLEAR!"));
	} else if (event->spin != SPIN_NONE) {
		banner = titled(BANNER_SPIN, event->spin == SPIN_MINI ? say(language, "MINI SPIN")
								      : say(language, "SPIN!"));
		banner.caption.below = count;
	} else if (lines >= 4) {
		banner = titled(BANNER_QUAD, count);
	} else if (event->combo >= 2) {
		banner = titled(BANNER_COMBO, say(language, "%d COMBO", event->combo));
	}
	if (event->back_to_back)
		banner.caption.above = say(language, "BACK TO BACK");
	if (!banner.caption.below.text[0] && event->points > lines)
		banner.caption.below = verbatim("+%s", say_number(language, event->points).text);
	return banner;
}

static struct banner banner_of_event(const struct language *language,
				     const struct game_event *event)
{
	switch (event->type) {
	case EVENT_CLEAR:
	case EVENT_SPIN:
		return banner_of_clear(language, event);
	case EVENT_LEVEL_UP:
		return titled(BANNER_AWARD, say(language, "LEVEL %d", event->amount));
	case EVENT_GRADE_UP:
		return titled(BANNER_AWARD,
			      say(language, "GRADE %s", master_grade_name(event->amount)));
	case EVENT_ROLL:
		return titled(BANNER_AWARD, say(language, "GRAND\nMASTER"));
	default:
		return (struct banner){ BANNER_NONE };
	}
}

/* One at a time. Of those earned by one lock, the clear comes first and the others queue. */
static struct banner latest_banner(const struct cabinet *cabinet,
				   const struct recent_events *recent)
{
	struct banner latest = { BANNER_NONE };
	int64_t earned = -1, start = 0;

	for (int i = recent_event_count(recent) - 1; i >= 0; i--) {
		const struct stamped_event *stamped = recent_event(recent, i);

		if (cabinet->tick - stamped->tick >= 3 * BANNER_TICKS)
			continue;

		struct banner banner = banner_of_event(cabinet->language, &stamped->event);

		if (banner.kind == BANNER_NONE)
			continue;
		start = stamped->tick == earned ? start + BANNER_TICKS : stamped->tick;
		earned = stamped->tick;
		banner.age = (int)(cabinet->tick - start);
		if (banner.age >= 0)
			latest = banner;
	}
	return latest;
}

struct banner banner_of(const struct cabinet *cabinet, const struct shown_well *well)
{
	if (well->phase != WELL_PLAYING || well->game->phase == GAME_OVER ||
	    (well->seat && seat_is_giving_up(well->seat)))
		return (struct banner){ BANNER_NONE };

	struct banner banner = latest_banner(cabinet, well->recent);

	if (banner.kind != BANNER_NONE && banner.age < BANNER_TICKS)
		return banner;
	if (!well->live && cabinet->tick % SECONDS(3) < SECONDS(2))
		return titled(BANNER_STANDING, verbatim("%s", start_prompt(cabinet)));
	if (well->seat && well->live && well->live->limit.warning)
		return titled(BANNER_STANDING,
			      say(cabinet->language, "TIME LEFT %s",
				  say_time(cabinet->language,
					   SECONDS(countdown_seconds(well->live->limit.ticks_left)),
					   false)
					  .text));
	if (well->live && well->game->roll_ticks > 0)
		return titled(BANNER_STANDING, say(cabinet->language, "GRAND MASTER"));
	if (well->seat && match_stage(well->match) && match_stage_overtime(well->match) >= 0)
		return titled(BANNER_STANDING, say(cabinet->language, "HURRY UP!"));
	if (well->live && well->match->sudden_death)
		return titled(BANNER_STANDING, say(cabinet->language, "SUDDEN DEATH"));
	return (struct banner){ BANNER_NONE };
}

static int ticks_since_clear(const struct cabinet *cabinet, const struct recent_events *recent)
{
	for (int i = 0; i < recent_event_count(recent); i++) {
		const struct stamped_event *stamped = recent_event(recent, i);

		if (stamped->event.type == EVENT_CLEAR &&
		    cabinet->tick - stamped->tick < BANNER_TICKS)
			return (int)(cabinet->tick - stamped->tick);
	}
	return BANNER_TICKS;
}

void streaks_of(const struct cabinet *cabinet, const struct shown_well *well,
		struct streak streaks[STREAK_COUNT])
{
	const struct language *language = cabinet->language;
	const struct game *game = well->game;
	int age = ticks_since_clear(cabinet, well->recent);
	int run = well->recent->back_to_backs;

	streaks[STREAK_BACK_TO_BACK] = streaks[STREAK_COMBO] = (struct streak){ .age = age };
	if (game->phase == GAME_OVER)
		return;
	/* The first difficult clear earns no bonus yet, but a player wants to know that the next
	 * will. */
	if (game->back_to_back)
		streaks[STREAK_BACK_TO_BACK] = (struct streak){
			run > 0 ? say(language, "B2B \u00d7%d", run) : say(language, "B2B READY"),
			run > 0 ? say(language, "B2B\u00d7%d", run) : say(language, "B2B"), age
		};
	if (game->combo > 0)
		streaks[STREAK_COMBO] =
			(struct streak){ say(language, "COMBO \u00d7%d", game->combo),
					 verbatim("\u00d7%d", game->combo), age };
}
