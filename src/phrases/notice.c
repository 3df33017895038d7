/* Words over a well that is not simply being played: from the ready count to the end. */
#include "phrases/phrases.h"
#include "phrases/stage.h"
#include "phrases/versus.h"

#define GO_TICKS 30
#define ROOMY_WIDTH 10
#define ROOMY_ROWS 20
#define TEACHING_TICKS SECONDS(6) /* of play, unless a piece locks before */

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
	else if (live->pause == PAUSE_OPERATOR)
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

static struct notice ready_notice(const struct language *language, const struct live_match *live)
{
	struct phrase words = say(language, "READY");

	if (live->challenged && live->pause == PAUSE_NONE)
		words = say(language, "CHALLENGE!");
	else if (live->restarted && live->match.ticks == 0)
		words = say(language, "\nTRY AGAIN\nThis one is free");
	return notice(NOTICE_COUNTDOWN, words, live->phase_length - live->phase_ticks);
}

static struct notice give_up_notice(const struct language *language, const struct seat *seat)
{
	bool held = seat_holds_start(seat);
	struct notice question = notice(NOTICE_GIVE_UP,
					held ? say(language, "\nGIVE UP?\nKeep holding Start")
					     : say(language, "\nGIVE UP?\nPress Start again"),
					-1);

	question.meter =
		(float)(held ? seat->start_held_ticks : seat->give_up_ticks) / GIVE_UP_TICKS;
	return question;
}

static bool has_room_for_controls(const struct game *game)
{
	return field_stack_height(&game->board.field) == 0 && game->rules.width >= ROOMY_WIDTH &&
	       game->rules.visible_rows >= ROOMY_ROWS;
}

/* Whoever buries a stage that teaches has mistaken a control, most often Up for a turn. */
static bool tries_lesson_again(const struct shown_well *well)
{
	return stage_page_of(well) == STAGE_PAGE_CARD && well->match->run.retries > 0 &&
	       match_stage(well->match)->coached;
}

/* The controls stay up into play while they hide nothing. Stages have a coach for that. */
static bool teaches(const struct shown_well *well, enum notice_kind kind)
{
	if (well->seat && kind == NOTICE_STAGE)
		return tries_lesson_again(well);
	if (!well->seat || well->game->pieces > 0 || well->match->round > 1)
		return false;
	if (kind == NOTICE_COUNTDOWN)
		return well->game->ticks == 0;
	return (kind == NOTICE_GO || kind == NOTICE_NONE) && well->game->ticks < TEACHING_TICKS &&
	       !well->match->rules.staged && has_room_for_controls(well->game);
}

static struct notice state_notice(const struct cabinet *cabinet, const struct shown_well *well)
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
	if (stage_page_of(well) != STAGE_PAGE_NONE)
		return (struct notice){ NOTICE_STAGE, .ticks_left = -1 };
	if (live && live->phase == LIVE_PAUSED)
		return pause_notice(language, live);
	if (live && live->phase == LIVE_READY)
		return ready_notice(language, live);
	if (match->phase == MATCH_COUNTDOWN)
		return notice(NOTICE_COUNTDOWN, say(language, "ROUND %d", match->round),
			      MATCH_COUNTDOWN_TICKS - match->phase_ticks);
	if (match->rules.versus && match->phase != MATCH_PLAYING)
		return verdict_notice(language, well);
	if (well->game->phase == GAME_OVER && !(match_stage(match) && well->well > 0))
		return end_notice(language, well->game->end == END_GOAL);
	if (well->seat && seat_is_giving_up(well->seat))
		return give_up_notice(language, well->seat);
	if (live && well->game->ticks < GO_TICKS && well->game->pieces == 0 &&
	    !(match_stage(match) && match_stage(match)->coached))
		return notice(NOTICE_GO, say(language, "GO!"), -1);
	return (struct notice){ NOTICE_NONE, .ticks_left = -1 };
}

struct notice notice_of(const struct cabinet *cabinet, const struct shown_well *well)
{
	struct notice shown = state_notice(cabinet, well);

	shown.teaches = teaches(well, shown.kind);
	if (shown.teaches)
		shown.controls = how_to_phrases_of(cabinet, &well->game->rules);
	return shown;
}
