#include "phrases/stage.h"

#include "cabinet/rivals.h"
#include "cabinet/stage_play.h"

static const char *const world_titles[] = {
	[WORLD_CITY] = N_("THE CITY"),       [WORLD_REEF] = N_("THE REEF"),
	[WORLD_FOREST] = N_("THE FOREST"),   [WORLD_DUNES] = N_("THE DUNES"),
	[WORLD_CAVERN] = N_("THE CAVERN"),   [WORLD_FOUNDRY] = N_("THE FOUNDRY"),
	[WORLD_STORM] = N_("THE STORM"),     [WORLD_AURORA] = N_("THE FAR NORTH"),
	[WORLD_VOLCANO] = N_("THE VOLCANO"), [WORLD_ORBIT] = N_("OUTER SPACE"),
};

_Static_assert(ARRAY_LENGTH(world_titles) == WORLD_COUNT, "every world needs a title");

static struct phrase said(const struct language *language, const char *english)
{
	return verbatim("%s", translate(language, english));
}

/* A first stage that does not teach, and a free restart, leave the count to show the controls. */
static bool card_replaces_count(const struct shown_well *well)
{
	const struct live_match *live = well->live;

	return live->pause == PAUSE_NONE && !live->restarted &&
	       (live->continued_stage > 0 || match_stage(well->match)->coached);
}

enum stage_page stage_page_of(const struct shown_well *well)
{
	const struct match *match = well->match;
	bool counting = well->live && well->live->phase == LIVE_READY;

	if (!match_stage(match) || well->phase == WELL_PAUSED)
		return STAGE_PAGE_NONE;
	if (well->seat && well->seat->phase == SEAT_CONTINUE)
		return STAGE_PAGE_CONTINUE;
	if (counting ? card_replaces_count(well) : match->phase == MATCH_STAGE_CARD)
		return well->well == 0 ? STAGE_PAGE_CARD : STAGE_PAGE_RIVAL;
	if (counting || well->well > 0)
		return STAGE_PAGE_NONE;
	if (match->phase == MATCH_TALLY)
		return STAGE_PAGE_TALLY;
	return match->phase == MATCH_ENDING ? STAGE_PAGE_ENDING : STAGE_PAGE_NONE;
}

const char *stage_page_name(const struct cabinet *cabinet)
{
	static const char *const names[] = {
		[STAGE_PAGE_CARD] = "stage",
		[STAGE_PAGE_TALLY] = "tally",
		[STAGE_PAGE_CONTINUE] = "continue",
		[STAGE_PAGE_ENDING] = "ending",
	};
	struct shown_wells shown;

	shown_wells_get(cabinet, &shown);
	for (int i = 0; i < shown.count; i++)
		if (shown.wells[i].seat && names[stage_page_of(&shown.wells[i])])
			return names[stage_page_of(&shown.wells[i])];
	return NULL;
}

static struct phrase say_goal(const struct language *language, const struct stage *stage)
{
	int amount = stage->goal == STAGE_DIG ? stage_marked_cells(stage) : stage->amount;

	switch (stage->goal) {
	case STAGE_LINES:
		return say_plural(language, amount, "CLEAR %d LINE", "CLEAR %d LINES", amount);
	case STAGE_DIG:
		return say_plural(language, amount, "DIG OUT %d GEM", "DIG OUT %d GEMS", amount);
	case STAGE_SURVIVE:
		return say_plural(language, amount, "LAST %d SECOND", "LAST %d SECONDS", amount);
	default:
		return say(language, "BEAT %s", translate(language, rival_of(amount)->name));
	}
}

static struct stage_phrases card_phrases(const struct language *language, const struct match *match)
{
	const struct stage *stage = match_stage(match);

	return (struct stage_phrases){
		.caption = { match->run.retries > 0 ? say(language, "TRY AGAIN!")
						    : said(language, world_titles[stage->world]),
			     say(language, "STAGE %d", match->round),
			     said(language, stage->title) },
		.remark = say_goal(language, stage),
	};
}

static struct stage_phrases rival_phrases(const struct language *language,
					  const struct rival *rival)
{
	return (struct stage_phrases){
		.caption.title = said(language, rival->name),
		.remark = say(language, "Clear lines to bury your rival"),
	};
}

static struct stage_phrases tally_phrases(const struct language *language,
					  const struct match *match)
{
	static const char *const labels[BONUS_COUNT] = {
		[BONUS_CLEAR] = N_("GOAL"),
		[BONUS_TIME] = N_("TIME"),
		[BONUS_ROOM] = N_("ROOM"),
		[BONUS_ONE_COIN] = N_("ONE COIN"),
	};
	struct stage_phrases phrases = {
		.caption = { say(language, "STAGE %d", match->round), say(language, "CLEAR!") },
		.fact_count = stage_bonus_count(match),
	};

	for (int bonus = 0; bonus < phrases.fact_count; bonus++) {
		int points = stage_bonus_shown(match, bonus);

		phrases.facts[bonus].label = said(language, labels[bonus]);
		if (points >= 0)
			phrases.facts[bonus].value =
				verbatim("+%s", say_number(language, points).text);
	}
	return phrases;
}

static struct stage_phrases continue_phrases(const struct cabinet *cabinet,
					     const struct shown_well *well)
{
	const struct language *language = cabinet->language;
	int stage = well->match->run.cleared + 1;
	bool timed_out = well->match->gave_up != MATCH_NOBODY;

	return (struct stage_phrases){
		.caption = { timed_out ? say(language, "TIME UP!") : say(language, "GAME OVER"),
			     say(language, "CONTINUE?"), verbatim("%s", start_prompt(cabinet)) },
		.remark =
			cabinet->settings.coins.free_play
				? say(language, "Stage %d, with a new score", stage)
				: say(language, "Stage %d, with a new score, for 1 credit", stage),
	};
}

static struct stage_phrases ending_phrases(const struct language *language,
					   const struct match *match)
{
	struct ending ending = ending_of(match);
	struct match_totals totals = match_totals(match, 0);
	int count = match->run.set.count;

	if (ending.part == ENDING_LAUNCH)
		return (struct stage_phrases){
			.caption.title = say(language, "YOU DID IT!"),
			.caption.below = say_plural(language, count, "%d STAGE CLEARED",
						    "ALL %d STAGES CLEARED", count),
		};
	if (ending.part == ENDING_TOUR)
		return (struct stage_phrases){
			.caption.title = said(language, world_titles[ending.world]),
			.caption.below = say(language, "YOUR JOURNEY"),
		};
	return (struct stage_phrases){
		.caption.title = say(language, "CHAMPION!"),
		.caption.below = match->run.first == 1 ? say(language, "ALL ON ONE COIN")
						       : say(language, "NOW TRY IT ON ONE COIN"),
		.fact_count = 3,
		.facts = { { say(language, "SCORE"), say_number(language, totals.score) },
			   { say(language, "LINES"), say_number(language, totals.lines) },
			   { say(language, "TIME"),
			     say_time(language, match->ticks - match->phase_ticks, false) } },
	};
}

struct stage_phrases stage_phrases_of(const struct cabinet *cabinet, const struct shown_well *well)
{
	const struct language *language = cabinet->language;

	switch (stage_page_of(well)) {
	case STAGE_PAGE_CARD:
		return card_phrases(language, well->match);
	case STAGE_PAGE_RIVAL:
		return rival_phrases(language, rival_of(match_rival(well->match)));
	case STAGE_PAGE_TALLY:
		return tally_phrases(language, well->match);
	case STAGE_PAGE_CONTINUE:
		return continue_phrases(cabinet, well);
	case STAGE_PAGE_ENDING:
		return ending_phrases(language, well->match);
	default:
		return (struct stage_phrases){ 0 };
	}
}

/* The meter is the rival's stack. The monitor has a face in place of a value. */
static struct readout rival_goal(const struct language *language, const struct match *match)
{
	int rows = match->wells[1].rules.visible_rows;

	return (struct readout){ said(language, rival_of(match_rival(match))->name),
				 .meter = 1 - (float)match_stage_left(match) / (float)rows };
}

struct readout stage_goal_of(const struct cabinet *cabinet, const struct shown_well *well)
{
	static const char *const labels[STAGE_GOAL_COUNT] = {
		[STAGE_LINES] = N_("LINES"),
		[STAGE_DIG] = N_("GEMS"),
		[STAGE_SURVIVE] = N_("SURVIVE"),
	};
	const struct stage *stage = match_stage(well->match);

	if (match_rival(well->match) && well->seat && rival_is_crowded_out(cabinet, well->player))
		return rival_goal(cabinet->language, well->match);
	if (!stage || !labels[stage->goal])
		return (struct readout){ 0 };

	int left = match_stage_left(well->match);
	int whole = stage->goal == STAGE_DIG ? stage_marked_cells(stage) : stage->amount;

	return (struct readout){ said(cabinet->language, labels[stage->goal]),
				 say_number(cabinet->language, left),
				 1 - (float)left / (float)whole };
}

int stage_readouts_of(const struct cabinet *cabinet, const struct shown_well *well,
		      struct readout readouts[MODE_READOUTS_MAX])
{
	const struct language *language = cabinet->language;
	const struct match *match = well->match;
	const struct stage *stage = match_stage(match);
	int par = SECONDS(stage->par_seconds), count = 0;

	if (well->well > 0) {
		readouts[0] =
			(struct readout){ say(language, "SENT"),
					  say_number(language, well->game->garbage_sent), -1 };
		return 1;
	}
	readouts[count++] =
		(struct readout){ say(language, "SCORE"), say_number(language, well->score), -1 };
	readouts[count++] =
		(struct readout){ say(language, "STAGE"),
				  say(language, "%d/%d", match->round, match->run.set.count),
				  (float)match->run.cleared / (float)match->run.set.count };
	readouts[count++] = (struct readout){
		say(language, "BONUS"), say_number(language, match_stage_time_bonus(match)),
		par > 0 && stage->goal != STAGE_SURVIVE
			? 1 - min_int(well->game->ticks / TICKS_PER_SECOND, stage->par_seconds) /
					  (float)stage->par_seconds
			: -1
	};
	return count;
}

struct stage_hint stage_hint_of(const struct cabinet *cabinet, const struct shown_well *well)
{
	static const char *const words[BUTTON_COUNT] = {
		[BUTTON_LEFT] = N_("\nMOVE\nStick left"),
		[BUTTON_RIGHT] = N_("\nMOVE\nStick right"),
		[BUTTON_CW] = N_("\nTURN\nPress the button"),
		[BUTTON_DROP] = N_("\nDROP\nOr stick down"),
		[BUTTON_HOLD] = N_("\nHOLD\nSwap this piece"),
	};
	struct stage_hint hint = { 0 };

	if (well->seat && well->phase == WELL_PLAYING && !seat_is_giving_up(well->seat))
		hint.advice = coach_advise(well->match);
	if (hint.advice.given)
		hint.caption = caption_of(said(cabinet->language, words[hint.advice.button]));
	return hint;
}
