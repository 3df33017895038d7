/* Words over a well that is not simply being played: from the ready count to the initials. */
#include "phrases/phrases.h"
#include "phrases/versus.h"

#define GO_TICKS 30
#define REFUSAL_TICKS 90

static struct notice notice(enum notice_kind kind, struct phrase phrase, int ticks_left)
{
	return (struct notice){ kind, .ticks_left = ticks_left, .caption = caption_of(phrase) };
}

static struct notice pause_notice(const struct language *language, const struct live_match *live)
{
	struct notice pause =
		notice(NOTICE_PAUSE, say(language, "PAUSED"),
		       live->phase_length > 0 ? live->phase_length - live->phase_ticks : -1);

	if (live->pause == PAUSE_UNPLUGGED)
		pause.caption.below = say(language, "Plug the controls back in");
	else if (live->pause == PAUSE_RESTORED)
		pause.caption.below = say(language, "Your game is back. Press any button");
	else
		pause.caption.below = say(language, "The operator is at work");
	return pause;
}

static struct notice verdict_notice(const struct language *language, const struct shown_well *well)
{
	const struct match *match = well->match;
	int winner = match_is_over(match) ? match->winner : match->round_winner;
	bool won = winner == well->well, drawn = winner == MATCH_NOBODY;
	struct caption caption = {
		match_is_over(match) ? say(language, "MATCH")
				     : say(language, "ROUND %d", match->round),
		drawn ? say(language, "DRAW")
		: won ? say(language, "WIN!")
		      : say(language, "LOSE"),
		say(language, "%d - %d", match->wins[well->well], match->wins[1 - well->well]),
	};

	return (struct notice){ NOTICE_VERDICT, won, drawn, -1, caption };
}

static struct notice end_notice(const struct language *language, bool won)
{
	struct phrase title = won ? say(language, "FINISH!") : say(language, "GAME OVER");

	return (struct notice){ NOTICE_END, won, false, -1, { .title = title } };
}

struct notice notice_of(const struct cabinet *cabinet, const struct shown_well *well)
{
	const struct language *language = cabinet->language;
	const struct live_match *live = well->live;
	const struct match *match = well->match;

	if (knock_out_is_showing(cabinet, well))
		return knock_out_notice(cabinet, well);
	if (well->seat && (well->seat->phase == SEAT_RESULTS || well->seat->phase == SEAT_INITIALS))
		return (struct notice){ NOTICE_CARD };
	if (well->seat && well->seat->phase == SEAT_REMATCH)
		return rematch_notice(cabinet, well);
	if (live && live->phase == LIVE_PAUSED)
		return pause_notice(language, live);
	if (live && live->phase == LIVE_READY)
		return notice(NOTICE_COUNTDOWN,
			      live->challenged && live->pause == PAUSE_NONE
				      ? say(language, "CHALLENGE!")
				      : say(language, "READY"),
			      live->phase_length - live->phase_ticks);
	if (match->phase == MATCH_COUNTDOWN)
		return notice(NOTICE_COUNTDOWN, say(language, "ROUND %d", match->round),
			      MATCH_COUNTDOWN_TICKS - match->phase_ticks);
	if (match->rules.versus && match->phase != MATCH_PLAYING)
		return verdict_notice(language, well);
	if (well->game->phase == GAME_OVER)
		return end_notice(language, well->game->end == END_GOAL);
	if (well->seat && well->seat->give_up_ticks > 0)
		return notice(NOTICE_GIVE_UP, say(language, "\nGIVE UP?\nPress Start again"), -1);
	if (live && well->game->ticks < GO_TICKS && well->game->pieces == 0)
		return notice(NOTICE_GO, say(language, "GO!"), -1);
	return (struct notice){ NOTICE_NONE, .ticks_left = -1 };
}

static const char *results_headline(const struct game *game, bool won)
{
	if (!won)
		return N_("GAME OVER");
	if (game->rules.versus)
		return N_("YOU WIN!");
	return game->rules.goal.ticks > 0 && game->ticks >= game->rules.goal.ticks ? N_("TIME UP!")
										   : N_("FINISH!");
}

static void add_results(const struct language *language, const struct shown_well *well,
			struct player_card *card)
{
	const struct result *result = &well->seat->result;

	card->headline = translate(language, results_headline(well->game, card->won));
	if (result->cut_off)
		card->remark = translate(language, "The game was cut off. Any credit is back.");
	else if (result->rank > 0)
		card->rank = caption_of(say(language, "\n%s\nOF ALL TIME",
					    say_ordinal(language, result->rank).text));
	else if (result->rank_today > 0)
		card->rank = caption_of(say(language, "\n%s\nTODAY",
					    say_ordinal(language, result->rank_today).text));
	else
		card->remark = translate(language, "Thanks for playing");
}

static void add_initials(const struct cabinet *cabinet, const struct seat *seat,
			 struct player_card *card)
{
	const struct language *language = cabinet->language;
	const struct result *result = &seat->result;

	card->refused = seat->initials.refused_at > 0 &&
			cabinet->tick - seat->initials.refused_at < REFUSAL_TICKS;
	card->headline =
		translate(language, result->rank == 1 ? N_("NEW RECORD!") : N_("HIGH SCORE!"));
	card->remark = translate(language, card->refused ? N_("Try other letters")
							 : N_("Enter your initials"));
	card->rank.title =
		result->rank > 0
			? say(language, "%s OF ALL TIME", say_ordinal(language, result->rank).text)
			: say(language, "%s TODAY", say_ordinal(language, result->rank_today).text);
}

struct player_card player_card_of(const struct cabinet *cabinet, const struct shown_well *well)
{
	const struct language *language = cabinet->language;
	const struct result *result = &well->seat->result;
	bool timed = well->game->rules.ranking == RANK_BY_TIME && well->game->end == END_GOAL;
	struct player_card card = { .won = well->game->end == END_GOAL && !result->cut_off,
				    .remark = "",
				    .result.value =
					    say_result(language, &result->score,
						       timed ? RANK_BY_TIME : RANK_BY_SCORE) };

	if (well->seat->phase == SEAT_INITIALS) {
		add_initials(cabinet, well->seat, &card);
		return card;
	}
	card.result.label = timed ? say(language, "TIME") : say(language, "SCORE");
	result_facts_of(language, well, timed, card.facts);
	add_results(language, well, &card);
	return card;
}
