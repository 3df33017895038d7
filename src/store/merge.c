#include "store/merge.h"

#include "cabinet/scores.h"

static void renumber(struct score *score, struct renumbering renumbering)
{
	if (score->replay && score->replay <= renumbering.last)
		score->replay += renumbering.offset;
}

static void close_game(struct records *records, const struct open_game *game)
{
	struct mode_record *mode = records_mode(records, game->mode);

	records->wallet.credits += game->credits_paid;
	for (int set = 0; set < BOOK_SETS; set++)
		records->books[set].credits_returned += game->credits_paid;
	/* A race that was not finished has no time to rank. */
	for (int player = 0; player < PLAYER_COUNT && !mode->by_time; player++) {
		struct score score = game->standing[player];

		COPY_TEXT(score.initials, INITIALS_NONE);
		score.replay = game->id;
		if (game->seats & 1 << player && score.score > 0)
			score_table_enter(&mode->all_time, &score, false);
	}
}

static void add_books(struct books *books, const struct books *more)
{
	for (int slot = 0; slot < COIN_SLOTS; slot++)
		books->coins[slot] += more->coins[slot];
	books->credits_bought += more->credits_bought;
	books->bonus_credits += more->bonus_credits;
	books->service_credits += more->service_credits;
	books->credits_returned += more->credits_returned;
	books->credits_carried += more->credits_carried;
	books->credits_spent += more->credits_spent;
	books->credits_cleared += more->credits_cleared;
	books->plays += more->plays;
	books->seconds_on += more->seconds_on;
}

static void add_day(struct records *records, const struct day_books *more)
{
	struct day_books *day = records_day(records, more->date);

	day->coins += more->coins;
	day->plays += more->plays;
	day->seconds_on += more->seconds_on;
}

static void add_mode(struct records *records, const struct mode_record *more)
{
	struct mode_record *mode = records_mode(records, more->name);

	mode->by_time = more->by_time;
	for (int i = 0; i < more->all_time.count; i++)
		score_table_enter(&mode->all_time, &more->all_time.scores[i], mode->by_time);
	if (more->today.count && mode->today_date != more->today_date) {
		mode->today = (struct score_table){ 0 };
		mode->today_date = more->today_date;
	}
	for (int i = 0; i < more->today.count; i++)
		score_table_enter(&mode->today, &more->today.scores[i], mode->by_time);
	for (int set = 0; set < BOOK_SETS; set++) {
		mode->books[set].plays += more->books[set].plays;
		mode->books[set].games_ended += more->books[set].games_ended;
		mode->books[set].ticks += more->books[set].ticks;
	}
}

struct renumbering records_merge(struct records *records, struct records *earlier)
{
	uint32_t ours = records->last_game_id, theirs = earlier->last_game_id;
	struct renumbering renumbering = { ours < theirs ? ours : theirs,
					   ours < theirs ? theirs : ours };

	for (int slot = 0; slot < PLAYER_COUNT; slot++) {
		if (earlier->open_games[slot].id)
			close_game(earlier, &earlier->open_games[slot]);
		earlier->open_games[slot] = records->open_games[slot];
	}
	for (int i = 0; i < earlier->mode_count; i++) {
		for (int place = 0; place < SCORES_MAX; place++) {
			renumber(&earlier->modes[i].all_time.scores[place], renumbering);
			renumber(&earlier->modes[i].today.scores[place], renumbering);
		}
	}
	earlier->last_game_id = ours + theirs;
	earlier->wallet.credits += records->wallet.credits;
	earlier->wallet.part += records->wallet.part;
	earlier->wallet.toward_bonus = records->wallet.toward_bonus;
	for (int set = 0; set < BOOK_SETS; set++)
		add_books(&earlier->books[set], &records->books[set]);
	for (int i = 0; i < records->day_count; i++)
		add_day(earlier, &records->days[i]);
	for (int i = 0; i < records->mode_count; i++)
		add_mode(earlier, &records->modes[i]);
	*records = *earlier;
	return renumbering;
}
