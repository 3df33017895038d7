#include "cabinet/outcome.h"

#include "cabinet/credits.h"
#include "cabinet/scores.h"

/* Books the match's time and carries its points forward. Once for each match. */
static void close_match(struct cabinet *cabinet, int index)
{
	struct open_game *open = &cabinet->records.open_games[index];
	struct mode_record *mode = records_mode(&cabinet->records, open->mode);

	for (int player = 0; player < PLAYER_COUNT; player++) {
		if (!open_game_seats(open, player))
			continue;
		open->carried_score[player] = open->standing[player].score;
		for (int set = 0; set < BOOK_SETS; set++)
			mode->books[set].ticks += open->standing[player].ticks;
	}
	if (cabinet->tables[index].phase != TABLE_EMPTY) {
		table_pack(cabinet, index, &cabinet->parcels[index]);
		cabinet->effects.parcels |= 1U << index;
	}
	cabinet_request(cabinet, REQUEST_SAVE);
}

static void record_result(struct cabinet *cabinet, struct result *result, bool reached_goal)
{
	struct mode_record *mode = records_mode(&cabinet->records, result->mode);

	for (int set = 0; set < BOOK_SETS; set++)
		mode->books[set].games_ended++;
	result->score.time = cabinet->time;
	if (mode->by_time ? reached_goal : result->score.score > 0)
		scores_enter(&cabinet->records, result, cabinet->date);
}

/* The score enters the tables now, so that it is safe before any initials are typed. */
static void finish_player(struct cabinet *cabinet, int index, int player, bool cut_off)
{
	struct open_game *open = &cabinet->records.open_games[index];
	const struct table *table = &cabinet->tables[index];
	struct seat *seat = &cabinet->seats[player];
	int well = table_well(table, player);
	struct result result = {
		.score = open->standing[player],
		.matches_won = open->matches_won[player],
		.cut_off = cut_off,
	};

	COPY_TEXT(result.mode, open->mode);
	record_result(cabinet, &result, !cut_off && table->match.wells[well].end == END_GOAL);
	open->seats &= ~(1 << player);
	open->credits_paid = min_int(open->credits_paid - seat->paid, open->seats != 0);
	if (open->seats == 0)
		open->id = 0;
	if (table->phase == TABLE_EMPTY)
		return;
	result.pieces = match_totals(&table->match, well).pieces;
	seat->result = result;
	seat_set_phase(seat, SEAT_RESULTS);
}

void outcome_conclude(struct cabinet *cabinet, int index)
{
	struct open_game *open = &cabinet->records.open_games[index];
	struct table *table = &cabinet->tables[index];

	close_match(cabinet, index);
	table_set_phase(table, TABLE_ENDED, 0);
	for (int player = 0; player < PLAYER_COUNT; player++) {
		bool won = table->match.rules.versus && table->match.winner == player;

		if (!open_game_seats(open, player))
			continue;
		if (won) {
			open->matches_won[player]++;
			cabinet_cue(cabinet, CUE_WIN);
		}
		/* Beating the strongest bot completes the game. */
		if (!won || open->bot_strength == BOT_STRENGTH_MAX)
			finish_player(cabinet, index, player, false);
	}
}

void outcome_interrupt(struct cabinet *cabinet, int index)
{
	close_match(cabinet, index);
}

void outcome_cut_off(struct cabinet *cabinet, int index, bool between_matches)
{
	struct open_game *open = &cabinet->records.open_games[index];
	struct table *table = &cabinet->tables[index];

	if (!between_matches)
		close_match(cabinet, index);
	credits_return(cabinet, open->credits_paid);
	for (int player = 0; player < PLAYER_COUNT; player++)
		if (open_game_seats(open, player))
			finish_player(cabinet, index, player, true);
	open->id = 0;
	if (table->phase != TABLE_EMPTY)
		table_set_phase(table, TABLE_ENDED, 0);
	cabinet_request(cabinet, REQUEST_SAVE);
}
