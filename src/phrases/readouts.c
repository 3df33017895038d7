/* The names and figures round a well. */
#include "cabinet/ladder.h"
#include "phrases/contest.h"
#include "phrases/stage.h"
#include "phrases/versus.h"

static struct readout labelled(const struct language *language, const char *label,
			       struct phrase value, float meter)
{
	return (struct readout){ verbatim("%s", translate(language, label)), value, meter, false };
}

static struct readout number(const struct language *language, const char *label, int64_t value)
{
	return labelled(language, label, say_number(language, value), -1);
}

static struct readout clock_of(const struct language *language, const struct game *game)
{
	int goal = game->rules.goal.ticks;

	if (game->roll_ticks > 0)
		return labelled(language, N_("ROLL"), say_time(language, game->roll_ticks, false),
				(float)game->roll_ticks / MASTER_ROLL_TICKS);
	if (goal > 0)
		return labelled(
			language, N_("TIME"),
			say_time(language, goal - game->ticks + TICKS_PER_SECOND - 1, false),
			1 - (float)game->ticks / (float)goal);
	return labelled(language, N_("TIME"),
			say_time(language, game->ticks, game->rules.ranking == RANK_BY_TIME), -1);
}

static struct readout lines_of(const struct language *language, const struct game *game)
{
	int goal = game_goal_size(game);
	int done = game->rules.goal.lines > 0 ? game->lines : game->stats.progress;
	struct readout readout = number(language, N_("LINES"), game->lines);

	if (goal > 0 && game->rules.ranking == RANK_BY_TIME)
		readout = number(language, N_("TO GO"), max_int(goal - done, 0));
	if (goal > 0)
		readout.meter = (float)done / (float)goal;
	return readout;
}

static struct readout readout_of(const struct language *language, const struct shown_well *well,
				 enum readout_kind kind)
{
	const struct game *game = well->game;
	int next = master_next_grade_score(game->grade);

	switch (kind) {
	case READOUT_SCORE:
		if (well->open && !match_counts_for_score(well->open, &well->match->rules))
			return labelled(
				language, N_("ATTACK"),
				say(language, "%d%%", handicap_percent(game->garbage.handicap)),
				-1);
		return number(language, N_("SCORE"), well->score);
	case READOUT_TIME:
		return clock_of(language, game);
	case READOUT_LINES:
		return lines_of(language, game);
	case READOUT_PIECES:
		return number(language, N_("PIECES"), game->pieces);
	case READOUT_WINS:
		return (struct readout){ say(language, "WINS"),
					 say_number(language, well->match->wins[well->well]), -1,
					 true };
	case READOUT_SENT:
		return number(language, N_("SENT"), game->garbage_sent);
	case READOUT_GRADE:
		return labelled(language, N_("GRADE"),
				verbatim("%s", master_grade_name(game->grade)),
				next ? (float)game->score / (float)next : -1);
	case READOUT_SECTION:
		return labelled(language, N_("LEVEL"),
				verbatim("%d/%d", game->level, master_section_end(game->level)),
				(float)(game->level % 100) / 99);
	case READOUT_LEVEL:
	case READOUT_NONE:
		break;
	}
	return number(language, N_("LEVEL"), game->level);
}

int readouts_of(const struct cabinet *cabinet, const struct shown_well *well,
		struct readout readouts[READOUTS_MAX])
{
	const struct language *language = cabinet->language;
	struct score best = par_best(&cabinet->records, &well->match->rules);
	enum readout_kind kinds[MODE_READOUTS_MAX];
	bool staged = match_stage(well->match);
	int count = staged ? stage_readouts_of(cabinet, well, readouts)
			   : presentation_readouts(&well->game->rules, kinds);

	if (staged && well->well > 0)
		return count;
	for (int i = 0; i < count && !staged; i++)
		readouts[i] = readout_of(language, well, kinds[i]);
	readouts[count] = labelled(language, score_is_house(&best) ? N_("PAR") : N_("BEST"),
				   say_result(language, &best, well->match->rules.ranking), -1);
	if (catalog_is_contest(&cabinet->catalog, well->match->rules.name))
		readouts[count] =
			labelled(language, N_("LEADER"),
				 contest_leader_of(cabinet, well->match->rules.name).value, -1);
	return count + 1;
}

struct readout pace_of(const struct cabinet *cabinet, const struct shown_well *well)
{
	const struct language *language = cabinet->language;
	const struct rules *rules = &well->game->rules;
	int behind = 0;

	if (rules->ranking != RANK_BY_TIME || !well->seat || game_goal_size(well->game) == 0)
		return (struct readout){ .meter = -1 };
	game_pace(well->game, par_best(&cabinet->records, rules).ticks, &behind);

	int tenths = (behind < 0 ? -behind : behind) * 10 / TICKS_PER_SECOND;
	struct phrase gap = say(language, "%d.%d", tenths / 10, tenths % 10);

	if (tenths == 0)
		return labelled(language, N_("PACE"), gap, -1);
	return labelled(language, behind > 0 ? N_("BEHIND") : N_("AHEAD"),
			verbatim("%c%s", behind > 0 ? '+' : '-', gap.text), -1);
}

static struct phrase say_name(const struct cabinet *cabinet, const struct shown_well *well,
			      bool narrow)
{
	const struct language *language = cabinet->language;
	const struct mode_record *mode = scored_mode(cabinet, &well->game->rules);

	if (well->role == WELL_DEMO)
		return say(language, "DEMO");
	if (well->role == WELL_RECORD && !well_rival(cabinet, well))
		return mode && !narrow
			       ? say(language, "RECORD: %s", mode->all_time.scores[0].initials)
			       : say(language, "RECORD");
	if (well->role == WELL_BOT && well->game->rules.hands > 1)
		return say(language, "CPU");
	if (well->role != WELL_PLAYER)
		return verbatim("%s",
				translate(language, rival_of(well_rival(cabinet, well))->name));
	return narrow ? say(language, "%dP", well->player + 1) : say_player(language, well->player);
}

struct well_labels well_labels_of(const struct cabinet *cabinet, const struct shown_well *well,
				  bool narrow)
{
	const struct language *language = cabinet->language;

	return (struct well_labels){ translate(language, well->game->rules.title),
				     translate(language, "NEXT"), translate(language, "HOLD"),
				     translate(language, "VS"), say_name(cabinet, well, narrow) };
}
