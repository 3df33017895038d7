/* The mode choice, and what it says of each mode. */
#include "phrases/contest.h"

const char *group_name(const struct language *language, enum mode_group group)
{
	static const char *const names[GROUP_COUNT] = {
		[GROUP_START] = N_("START HERE"),        [GROUP_TOGETHER] = N_("TOGETHER"),
		[GROUP_CLOCK] = N_("AGAINST THE CLOCK"), [GROUP_EXPERT] = N_("FOR EXPERTS"),
		[GROUP_HOUSE] = N_("HOUSE SPECIALS"),    [GROUP_EVENT] = N_("ON NOW"),
	};

	return translate(language, names[group]);
}

struct mode_phrases mode_phrases_of(const struct cabinet *cabinet, int mode)
{
	const struct language *language = cabinet->language;
	const struct rules *rules = &cabinet->catalog.modes[mode];
	struct mode_guide guide = catalog_guide(&cabinet->catalog, mode);
	struct score best = par_best(&cabinet->records, rules);
	struct mode_phrases phrases = {
		translate(language, rules->title),
		translate(language, rules->blurb),
		group_name(language, guide.group),
		translate(language, "DIFFICULTY"),
		translate(language, "LENGTH"),
		guide,
		{ score_is_house(&best) ? say(language, "HOUSE PAR")
					: say(language, "BEST: %s", best.initials),
		  say_result(language, &best, rules->ranking) },
	};

	if (guide.group == GROUP_EVENT)
		phrases.best = contest_leader_of(cabinet, rules->name);
	return phrases;
}

static struct phrase say_remark(const struct cabinet *cabinet, const struct rules *rules)
{
	const struct choice *choice = &cabinet->choice;

	if (choice->inviting)
		return say(cabinet->language, "Ends your game, score kept");
	if (!choice->two_players)
		return mode_is_for_two(rules) && cabinet->settings.game.players > 1
			       ? say(cabinet->language, "With a friend or the CPU")
			       : verbatim("%s", "");
	if (!mode_is_for_two(rules))
		return say(cabinet->language, "Side by side, a well each");
	return choice->waiting_player < 0
		       ? say(cabinet->language, "Made for two")
		       : say(cabinet->language, "If player %d agrees", choice->waiting_player + 1);
}

struct choice_phrases choice_phrases_of(const struct cabinet *cabinet)
{
	const struct language *language = cabinet->language;
	const struct choice *choice = &cabinet->choice;
	const struct rules *rules = choice_mode(choice, &cabinet->catalog);
	struct choice_phrases phrases = { say(language, "CHOOSE A MODE"),
					  say(language, "PRESS START"),
					  say_remark(cabinet, rules) };

	if (choice->inviting) {
		phrases.heading = say(language, "%dP: JOIN IN?", choice->waiting_player + 1);
		phrases.start = say(language, "%dP PRESS START", choice->waiting_player + 1);
		return phrases;
	}
	if (choice->waiting_player >= 0)
		phrases.heading = say(language, "%dP: CHOOSE A MODE", 2 - choice->waiting_player);
	if (rules->start_level_max > rules->start_level_min)
		phrases.level = (struct readout){ say(language, "START LEVEL"),
						  say_number(language, choice->start_level) };
	return phrases;
}
