#include "cabinet/shown_wells.h"

#include "cabinet/stage_play.h"

static enum well_phase match_phase(const struct match *match)
{
	if (match->phase == MATCH_PLAYING)
		return WELL_PLAYING;
	return match_is_over(match) ? WELL_OVER : WELL_READY;
}

static struct shown_well *add_well(struct shown_wells *shown, const struct match *match,
				   const struct recent_events *recent, int well)
{
	struct shown_well *added = &shown->wells[shown->count++];

	*added = (struct shown_well){
		.phase = match_phase(match),
		.player = well,
		.match = match,
		.well = well,
		.game = &match->wells[well],
		.recent = &recent[well],
		.score = match_totals(match, well).score -
			 (well == 0 ? stage_bonus_unshown(match) : 0),
	};
	return added;
}

static void add_show(struct shown_wells *shown, const struct match *match,
		     const struct recent_events *recent, enum well_role role)
{
	for (int well = 0; well < match->well_count; well++)
		add_well(shown, match, recent, well)->role = role;
}

static enum well_phase live_phase(const struct live_match *live, const struct seat *seat)
{
	if (seat && seat->phase != SEAT_PLAYING)
		return seat->phase == SEAT_INITIALS ? WELL_INITIALS : WELL_OVER;
	switch (live->phase) {
	case LIVE_PAUSED:
		return WELL_PAUSED;
	case LIVE_PLAYING:
		return match_phase(&live->match);
	case LIVE_ENDED:
		return seat ? WELL_READY : WELL_OVER;
	default:
		return WELL_READY;
	}
}

static void add_live_match(struct shown_wells *shown, const struct cabinet *cabinet, int index)
{
	const struct live_match *live = &cabinet->games.live[index];
	bool has_rival = match_rival(&live->match) > 0;
	bool crowded = has_rival && rival_is_crowded_out(cabinet, index);
	int wells = crowded ? 1 : live->match.well_count;

	for (int well = 0; well < wells && shown->count < PLAYER_COUNT; well++) {
		struct shown_well *added = add_well(shown, &live->match, live->recent, well);
		int player = live->match.rules.versus ? well : index ^ well;

		if (live->match.rules.hands > 1)
			player = live->bot_hand == 0;
		added->player = player;
		added->role = well == (has_rival ? 1 : live->bot_well) ? WELL_BOT : WELL_PLAYER;
		added->live = live;
		added->open = &cabinet->records.open_games[index];
		if (added->role == WELL_PLAYER &&
		    cabinet->games.seats[player].phase >= SEAT_PLAYING) {
			added->seat = &cabinet->games.seats[player];
			added->score = added->seat->phase == SEAT_PLAYING ||
						       added->seat->phase == SEAT_CONTINUE
					       ? added->open->standing[player].score -
							 stage_bonus_unshown(&live->match)
					       : added->seat->result.score.score;
		}
		if (live->match.rules.hands > 1 && seat_is_giving_up(&cabinet->games.seats[1]))
			added->seat = &cabinet->games.seats[1];
		added->phase = live_phase(live, added->seat);
	}
}

void shown_wells_get(const struct cabinet *cabinet, struct shown_wells *shown)
{
	const struct attract *attract = &cabinet->attract;

	shown->count = 0;
	for (int index = 0; index < PLAYER_COUNT; index++)
		if (cabinet->games.live[index].phase != LIVE_EMPTY)
			add_live_match(shown, cabinet, index);
	if (cabinet->screen != SCREEN_ATTRACT || cabinet->asleep)
		return;
	if (attract->page == ATTRACT_DEMO || attract->page == ATTRACT_HOW_TO)
		add_show(shown, &attract->demo.match, attract->demo.recent, WELL_DEMO);
	else if (attract->page == ATTRACT_RECORD)
		add_show(shown, &attract->record.player.match, attract->record.recent, WELL_RECORD);
}

struct shown_well well_of_player(const struct cabinet *cabinet, const struct shown_well *well,
				 int player)
{
	const struct seat *seat = &cabinet->games.seats[player];
	struct shown_well own = *well;

	if (well->game->rules.hands == 1)
		return own;
	own.player = own.hand = player;
	if (well->live && player == well->live->bot_hand) {
		own.role = WELL_BOT;
		own.seat = NULL;
	} else if (well->live && seat->phase >= SEAT_PLAYING) {
		own.seat = seat;
	}
	return own;
}

void shown_players_get(const struct cabinet *cabinet, struct shown_wells *shown)
{
	shown_wells_get(cabinet, shown);
	if (shown->count != 1)
		return;

	struct shown_well well = shown->wells[0];

	shown->count = well.game->rules.hands;
	for (int player = 0; player < shown->count; player++)
		shown->wells[player] = well_of_player(cabinet, &well, player);
}

const struct rules *shown_rules(const struct cabinet *cabinet)
{
	struct shown_wells shown;

	if (cabinet->choice.open)
		return choice_mode(&cabinet->choice, &cabinet->catalog);
	shown_wells_get(cabinet, &shown);
	return shown.count > 0 ? &shown.wells[0].match->rules : NULL;
}

bool well_can_move(const struct shown_well *well)
{
	return well->phase == WELL_PLAYING && well_hand(well)->in_play;
}
