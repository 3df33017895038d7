/* A player's card after a game: its figures, where it stands, and the request for initials. */
#include "engine/ruleset.h"
#include "phrases/contest.h"

#define REFUSAL_TICKS 90
#define SECTION_LEVELS 100

static void add_fact(struct player_card *card, struct phrase label, struct phrase value)
{
	if (card->fact_count < RESULT_FACTS_MAX)
		card->facts[card->fact_count++] = (struct readout){ label, value, -1, false };
}

/* What the mode ranks by stands above these, and is left out of them. */
static void add_totals(const struct language *language, const struct shown_well *well,
		       enum ranking ranking, struct player_card *card)
{
	const struct result *result = &well->seat->result;
	const struct score *score = &result->score;
	const struct rules *rules = &well->match->rules;
	int rate = (int)((int64_t)result->pieces * SECONDS(100) / max_int(score->ticks, 1));

	add_fact(card, say(language, "LINES"), say_number(language, score->lines));
	if (rules->versus)
		add_fact(card, say(language, "MATCHES WON"),
			 say_number(language, result->matches_won));
	else if (rules->staged)
		add_fact(card, say(language, "STAGE"), say_number(language, score->level));
	else if (ranking == RANK_BY_GRADE)
		add_fact(card, say(language, "SCORE"), say_number(language, score->score));
	else if (ranking == RANK_BY_TIME || presentation_of(rules)->result == READOUT_PIECES)
		add_fact(card, say(language, "PIECES"), say_number(language, result->pieces));
	else
		add_fact(card, say(language, "LEVEL"), say_number(language, score->level));
	if (rules->graded && ranking != RANK_BY_GRADE)
		add_fact(card, say(language, "GRADE"),
			 verbatim("%s", master_grade_name(score->grade)));
	if (ranking != RANK_BY_TIME)
		add_fact(card, say(language, "TIME"), say_time(language, score->ticks, true));
	add_fact(card, say(language, "PIECES/SEC"),
		 say(language, "%d.%02d", rate / 100, rate % 100));
}

static void add_skills(const struct language *language, const struct shown_well *well,
		       struct player_card *card)
{
	struct match_totals totals = match_totals(well->match, well->well);

	add_fact(card, say(language, "QUAD RATE"),
		 say(language, "%d%%", stats_quad_rate(&totals.stats, totals.lines)));
	add_fact(card, say(language, "BEST COMBO"), say_number(language, totals.stats.best_combo));
	if (ruleset_of(&well->game->rules)->spins)
		add_fact(card, say(language, "SPINS"), say_number(language, totals.stats.spins));
}

/* Each meter compares a section with the slowest. */
static void add_sections(const struct language *language, const struct stats *stats,
			 struct player_card *card)
{
	int slowest = 1;

	for (int i = 0; i < stats->sections; i++)
		slowest = max_int(slowest, stats_section_ticks(stats, i));
	for (int i = 0; i < stats->sections; i++) {
		int ticks = stats_section_ticks(stats, i);

		card->sections[card->section_count++] = (struct readout){
			say_number(language, master_section_end(i * SECTION_LEVELS)),
			say_time(language, ticks, false), (float)ticks / (float)slowest, false
		};
	}
}

/* What the result lacked: the margin, or for a grade the whole result to beat. */
static struct phrase say_target(const struct language *language, const struct result *result,
				enum ranking ranking)
{
	const struct table_place *place = &result->place;
	struct phrase next = say_ordinal(language, place->next_place);
	struct score gap = { .score = place->to_beat.score - result->score.score,
			     .ticks = result->score.ticks - place->to_beat.ticks };

	if (!place->has_target)
		return verbatim("%s", "");
	if (ranking == RANK_BY_GRADE) {
		struct phrase target = say_result(language, &place->to_beat, ranking);

		return place->next_place ? say(language, "%s: %s", next.text, target.text)
					 : say(language, "For a place: %s", target.text);
	}
	if (ranking == RANK_BY_TIME ? gap.ticks == 0 : gap.score == 0)
		return say(language, "Level with %s", next.text);

	struct phrase margin = say_result(language, &gap, ranking);

	return place->next_place ? say(language, "%s behind %s", margin.text, next.text)
				 : say(language, "%s short of a place", margin.text);
}

static void add_rank(const struct language *language, const struct result *result,
		     struct player_card *card)
{
	int rank = result->place.place > 0 ? result->place.place : result->rank_today;

	if (result->cut_off || result->entered || !result->place.beats_par || rank == 0)
		return;
	card->honour = rank;
	card->rank = result->place.place > 0
			     ? say(language, "%s OF ALL TIME", say_ordinal(language, rank).text)
			     : say(language, "%s TODAY", say_ordinal(language, rank).text);
}

static const char *results_headline(const struct match *match, const struct result *result,
				    bool won)
{
	int goal = match->rules.goal.ticks;

	if (result->timed_out || match->wells[0].end == END_TOO_SLOW ||
	    (won && goal > 0 && match->wells[0].ticks >= goal))
		return N_("TIME UP!");
	if (!won)
		return N_("GAME OVER");
	return match->rules.versus ? N_("CHAMPION!") : N_("FINISH!");
}

static void add_results(const struct cabinet *cabinet, const struct shown_well *well,
			enum ranking ranking, struct player_card *card)
{
	static const char *const labels[RANKING_COUNT] = { [RANK_BY_SCORE] = N_("SCORE"),
							   [RANK_BY_TIME] = N_("TIME"),
							   [RANK_BY_GRADE] = N_("GRADE") };
	const struct language *language = cabinet->language;
	const struct result *result = &well->seat->result;

	card->headline = translate(language, results_headline(well->match, result, card->won));
	COPY_TEXT(card->result.label.text, translate(language, labels[ranking]));
	if (ranking == RANK_BY_GRADE && result->score.grade == OVERDRIVE_GRADE_NONE)
		card->result.label = say(language, "REACHED");
	add_totals(language, well, ranking, card);
	add_skills(language, well, card);
	add_sections(language, &well->game->stats, card);
	if (result->cut_off)
		card->remark = say(language, "The game was cut off. Any credit is back.");
	else if (well->game->end == END_TOO_SLOW)
		card->remark = say(language, "Reach %d by %s to go on", BARRIER_LEVEL,
				   say_time(language, BARRIER_TICKS, false).text);
	else if (ranking != well->match->rules.ranking)
		card->remark = say(language, "Finish to set a time");
	else if (!result->entered)
		card->remark = say_target(language, result, ranking);
	card->invitation = seat_earned_initials(well->seat, &cabinet->settings)
				   ? say(language, "SIGN, THEN PLAY AGAIN")
				   : say(language, "AGAIN? %s", start_prompt(cabinet));
}

/* How the game compares with others under the letters that are showing. */
static void add_personal_best(const struct cabinet *cabinet, const struct seat *seat,
			      struct player_card *card)
{
	const struct language *language = cabinet->language;
	const struct personal_best *best = &cabinet->regulars.bests[seat - cabinet->games.seats];

	if (!seat->initials.touched || !best->has_earlier || card->refused)
		return;
	card->personal_best = personal_best_is_beaten(best);
	card->remark = card->personal_best
			       ? say(language, "PERSONAL BEST!")
			       : say(language, "Your best: %s",
				     say_result(language, &best->earlier, best->ranking).text);
}

static void add_initials(const struct cabinet *cabinet, const struct seat *seat,
			 struct player_card *card)
{
	const struct language *language = cabinet->language;

	card->refused = seat->initials.refused_at > 0 &&
			cabinet->tick - seat->initials.refused_at < REFUSAL_TICKS;
	card->headline =
		translate(language, card->honour == 0 || seat->result.entered ? N_("SIGN YOUR GAME")
				    : seat->result.place.place == 1           ? N_("NEW RECORD!")
									      : N_("HIGH SCORE!"));
	card->remark = card->refused ? say(language, "Try other letters")
				     : say(language, "Enter your initials");
	add_personal_best(cabinet, seat, card);
}

struct player_card player_card_of(const struct cabinet *cabinet, const struct shown_well *well)
{
	const struct result *result = &well->seat->result;
	enum ranking ranking = well->match->rules.ranking;
	struct player_card card = { .won = match_reached_goal(well->match, well->well) &&
					   !result->cut_off && !result->timed_out };

	if (ranking == RANK_BY_TIME && !result->score.finished)
		ranking = RANK_BY_SCORE;
	card.result.value = say_result(cabinet->language, &result->score, ranking);
	add_rank(cabinet->language, result, &card);
	if (result->entered && !result->cut_off)
		contest_add_to_card(cabinet, well->seat, &card);
	if (well->seat->phase == SEAT_INITIALS)
		add_initials(cabinet, well->seat, &card);
	else
		add_results(cabinet, well, ranking, &card);
	return card;
}

const char *game_link_caption(const struct cabinet *cabinet)
{
	return translate(cabinet->language, "SCAN FOR REPLAY");
}
