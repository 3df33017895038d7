#include "cabinet/walk_away.h"

/* Not during a countdown, a pause, or a page between two stages: nobody presses then. */
static bool is_awaited(const struct games *games, const struct seat *seat)
{
	const struct live_match *live = &games->live[seat->live_index];

	if (seat->phase != SEAT_PLAYING)
		return seat->phase > SEAT_PLAYING;
	return live->phase == LIVE_PLAYING && live->match.phase == MATCH_PLAYING;
}

static bool has_gone(const struct games *games, int player, const struct settings *settings)
{
	const struct seat *seat = &games->seats[player];

	return settings->game.idle_seconds > 0 && is_awaited(games, seat) &&
	       seat->idle_ticks >= SECONDS(settings->game.idle_seconds);
}

static void free_seat(struct games *games, struct records *records, int player,
		      const struct tick_context *context)
{
	struct seat *seat = &games->seats[player];
	int other = 1 - player;

	if (seat->phase == SEAT_INITIALS) {
		/* As when their time runs out, the letters on screen stand. */
		seat->phase_ticks = max_int(seat->phase_ticks, INITIALS_TICKS);
		return;
	}
	if (seat->phase == SEAT_PLAYING) {
		if (!open_game_seats(&records->open_games[seat->live_index], other) ||
		    has_gone(games, other, context->settings))
			games_end_deserted(games, records, seat->live_index, context->effects);
		return;
	}
	if (seat->phase == SEAT_CONTINUE)
		games_decline(games, records, player);
	games_leave(games, player);
}

void walk_away_follow(struct games *games, struct records *records,
		      const struct tick_input inputs[PLAYER_COUNT],
		      const struct tick_context *context)
{
	bool coin = context->effects->cues >> CUE_COIN & 1;

	for (int player = 0; player < PLAYER_COUNT; player++) {
		struct seat *seat = &games->seats[player];

		if (coin || tick_input_any_press(&inputs[player]))
			seat->idle_ticks = 0;
		else
			seat->idle_ticks += is_awaited(games, seat);
	}
	for (int player = 0; player < PLAYER_COUNT; player++)
		if (has_gone(games, player, context->settings))
			free_seat(games, records, player, context);
}
