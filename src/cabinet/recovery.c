#include "cabinet/recovery.h"

#include "cabinet/credits.h"
#include "cabinet/ladder.h"

#define CRASHES_ALLOWED 1

void recovery_note_stop(struct records *records)
{
	for (int index = 0; index < PLAYER_COUNT; index++)
		records->open_games[index].stopped_cleanly = records->open_games[index].id != 0;
}

void recovery_note_start(struct records *records)
{
	for (int index = 0; index < PLAYER_COUNT; index++) {
		struct open_game *open = &records->open_games[index];

		if (open->id != 0 && !open->stopped_cleanly)
			open->crashes++;
		open->stopped_cleanly = false;
		games_abandon(records, records->stranded_games[index]);
	}
	credits_cover(records, 0);
}

/* A stored game is ours, perhaps with its replay renumbered, or was left open by another run. */
static void follow_stored_game(struct records *records, struct open_game stored)
{
	for (int index = 0; index < PLAYER_COUNT; index++) {
		struct open_game *open = &records->open_games[index];

		for (int player = 0; player < PLAYER_COUNT; player++) {
			if (!open_game_seats(open, player) ||
			    open->standing[player].game != stored.standing[player].game)
				continue;
			stored.seats &= ~(1 << player);
			if (open->match == stored.match)
				open->id = open->standing[player].replay = stored.id;
		}
	}
	games_abandon(records, stored);
}

void recovery_take_records(struct cabinet *cabinet, const struct records *derived)
{
	struct records *records = &cabinet->records;

	records_replace(records, derived);
	for (int index = 0; index < PLAYER_COUNT; index++) {
		follow_stored_game(records, derived->open_games[index]);
		follow_stored_game(records, derived->stranded_games[index]);
	}
	credits_cover(records, records->wallet.credits - cabinet_credits(cabinet));
	cabinet_configure(cabinet, &cabinet->settings, NULL);
}

/* The replay can be seconds ahead of the saved standing. Its summary needs no playing back. */
static void take_claimed_standing(struct open_game *open, const struct replay_summary *summary)
{
	for (int player = 0; player < PLAYER_COUNT; player++) {
		const struct replay_well *well =
			&summary->result.wells[summary->rules.versus ? player : 0];
		struct score *standing = &open->standing[player];

		if (!open_game_seats(open, player) || summary->result.ticks <= standing->ticks ||
		    !open_game_scores(open, &summary->rules, player))
			continue;
		standing->score = open->carried_score[player] +
				  (match_counts_for_score(open, &summary->rules) ? well->score : 0);
		standing->lines = well->lines;
		standing->level = well->level;
		standing->ticks = summary->result.ticks;
	}
}

static void settle(struct cabinet *cabinet, int index, const uint8_t *bytes, size_t size)
{
	struct replay_summary summary;
	bool readable = bytes && replay_summarise(bytes, size, &summary) == REPLAY_OK;
	bool between_matches = readable && summary.result.finished;

	if (readable && !between_matches)
		take_claimed_standing(&cabinet->records.open_games[index], &summary);
	games_cut_off(&cabinet->games, &cabinet->records, index, between_matches,
		      &cabinet->effects);
}

/* Guards against a database that pairs a game with the wrong replay. */
static bool seats_fit(const struct cabinet *cabinet, int index, const struct rules *rules)
{
	const struct open_game *open = &cabinet->records.open_games[index];

	for (int player = 0; player < PLAYER_COUNT; player++)
		if (open_game_seats(open, player) &&
		    (live_index(rules, player) != index ||
		     cabinet->games.seats[player].phase != SEAT_EMPTY))
			return false;
	return open->seats != 0 && (rules->versus || open->bot_strength == 0);
}

static void reseat(struct cabinet *cabinet, int index)
{
	struct open_game *open = &cabinet->records.open_games[index];

	for (int player = 0; player < PLAYER_COUNT; player++) {
		if (open_game_seats(open, player)) {
			cabinet->games.seats[player].live_index = index;
			seat_set_phase(&cabinet->games.seats[player], SEAT_PLAYING);
		}
	}
	live_restore(&cabinet->games.live[index], open);
	cabinet_update_screen(cabinet);
}

enum recovery recovery_resume(struct cabinet *cabinet, int index, const uint8_t *bytes, size_t size)
{
	struct open_game *open = &cabinet->records.open_games[index];
	struct live_match *live = &cabinet->games.live[index];
	bool crashed_twice = open->crashes > CRASHES_ALLOWED;

	if (!crashed_twice && bytes &&
	    recorder_resume(&live->recorder, &live->match, bytes, size) == REPLAY_OK &&
	    seats_fit(cabinet, index, &live->match.rules)) {
		reseat(cabinet, index);
		return RECOVERY_RESUMED;
	}
	settle(cabinet, index, bytes, size);
	return crashed_twice ? RECOVERY_CRASHED_TWICE : RECOVERY_UNPLAYABLE;
}
