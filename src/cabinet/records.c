#include "cabinet/records.h"

#include <string.h>

#include "base/date.h"
#include "cabinet/scores.h"

const struct mode_record *records_find_mode(const struct records *records, const char *name)
{
	for (int i = 0; i < records->mode_count; i++)
		if (strcmp(records->modes[i].name, name) == 0)
			return &records->modes[i];
	return NULL;
}

static struct mode_record *least_played(struct records *records)
{
	struct mode_record *least = &records->modes[0];

	for (int i = 1; i < records->mode_count; i++)
		if (records->modes[i].books[BOOKS_LIFETIME].plays <
		    least->books[BOOKS_LIFETIME].plays)
			least = &records->modes[i];
	return least;
}

struct mode_record *records_mode(struct records *records, const char *name)
{
	const struct mode_record *found = records_find_mode(records, name);
	struct mode_record *mode;

	if (found)
		return &records->modes[found - records->modes];
	if (records->mode_count < RECORD_MODES_MAX)
		mode = &records->modes[records->mode_count++];
	else
		mode = least_played(records);
	memset(mode, 0, sizeof(*mode));
	COPY_TEXT(mode->name, name);
	return mode;
}

struct day_books *records_day(struct records *records, int32_t date)
{
	struct day_books *days = records->days;

	for (int i = records->day_count - 1; i >= 0; i--)
		if (days[i].date == date)
			return &days[i];
	if (records->day_count == BOOK_DAYS_MAX)
		memmove(days, days + 1, (size_t)--records->day_count * sizeof(*days));
	days[records->day_count] = (struct day_books){ .date = date };
	return &days[records->day_count++];
}

const struct score_table *records_today(const struct mode_record *mode, int32_t date)
{
	static const struct score_table empty;

	return mode->today_date == date ? &mode->today : &empty;
}

const struct score_table *records_week(const struct mode_record *mode, int32_t date)
{
	static const struct score_table empty;

	return date_week_start(mode->today_date) == date_week_start(date) ? &mode->week : &empty;
}

static void count_credits(struct books *books, const struct history_row *row)
{
	switch (row->kind) {
	case ROW_COIN:
	case ROW_BOUGHT:
	case ROW_SALE:
		books->credits_bought += row->credits;
		break;
	case ROW_BONUS:
		books->bonus_credits += row->credits;
		break;
	case ROW_SERVICE:
		books->service_credits += row->credits;
		break;
	case ROW_REFUND:
		books->credits_returned += row->credits;
		break;
	case ROW_CLEARED:
		books->credits_cleared -= row->credits;
		books->credits_spent -= row->credits;
		break;
	case ROW_PLAY:
		books->credits_spent -= row->credits;
		break;
	default:
		books->credits_carried += row->credits;
	}
}

void takings_count(struct takings *takings, const struct history_row *row)
{
	struct currency_takings *line = takings_line(takings, row->currency);

	if (row->kind == ROW_SALE) {
		line->sales += row->amount;
		line->sale_money += row->money;
	} else if (row->slot > 0) {
		line->pulses[row->slot - 1] += row->amount;
		line->coin_money[row->slot - 1] += row->money;
	}
}

void records_count_in_books(struct records *records, enum book_set set, struct mode_record *mode,
			    const struct history_row *row)
{
	struct books *books = &records->books[set];
	struct mode_books unused = { 0 }, *mode_books = mode ? &mode->books[set] : &unused;

	count_credits(books, row);
	if (row->kind == ROW_COIN && row->slot > 0) {
		books->coins[row->slot - 1] += row->amount;
		takings_count(&books->takings, row);
	} else if (row->kind == ROW_SALE) {
		takings_count(&books->takings, row);
	} else if (row->kind == ROW_COLLECTED) {
		takings_count(&books->collected, row);
		if (set == BOOKS_LIFETIME && row->time > books->collected_at)
			books->collected_at = row->time;
	} else if (row->kind == ROW_PLAY) {
		books->plays += row->amount;
		mode_books->plays += row->amount;
	} else if (row->kind == ROW_GAME || row->kind == ROW_ENDED) {
		mode_books->games_ended += row->amount;
		mode_books->ticks += row->duration;
	} else if (row->kind == ROW_TIME_ON) {
		books->seconds_on += row->amount;
	} else if (row->kind == ROW_OPENED ? books->since == 0
					   : row->kind == ROW_RESET && set == BOOKS_PERIOD) {
		books->since = row->time;
	}
}

void day_count(struct day_books *day, const struct history_row *row)
{
	if (row->kind == ROW_COIN) {
		day->coins += row->amount;
		day->worth += row->slot > 0 ? row->worth : row->amount;
		day->in_pulses |= row->slot == 0;
	}
	if (row->kind == ROW_COIN || row->kind == ROW_SALE)
		takings_count(&day->takings, row);
	else if (row->kind == ROW_SERVICE)
		day->service_credits += row->credits;
	else if (row->kind == ROW_PLAY)
		day->plays += row->amount;
	else if (row->kind == ROW_TIME_ON)
		day->seconds_on += row->amount;
}

void day_add(struct day_books *sum, const struct day_books *day)
{
	sum->coins += day->coins;
	sum->plays += day->plays;
	sum->seconds_on += day->seconds_on;
	sum->worth += day->worth;
	sum->service_credits += day->service_credits;
	sum->in_pulses |= day->in_pulses;
	takings_add(&sum->takings, &day->takings);
}

void records_count_in_day(struct records *records, const struct history_row *row)
{
	if (row->kind == ROW_COIN || row->kind == ROW_SALE || row->kind == ROW_SERVICE ||
	    row->kind == ROW_PLAY || row->kind == ROW_TIME_ON)
		day_count(records_day(records, row->date), row);
}

void records_balance_period(struct records *records)
{
	struct books *books = &records->books[BOOKS_PERIOD];

	books->credits_carried +=
		records->wallet.credits + books->credits_spent - books_credits_in(books);
}

static void reset_period(struct records *records)
{
	records->books[BOOKS_PERIOD] = (struct books){ .credits_carried = records->wallet.credits };
	for (int i = 0; i < records->mode_count; i++)
		records->modes[i].books[BOOKS_PERIOD] = (struct mode_books){ 0 };
}

static void unseat(struct open_game *open, const struct history_row *game)
{
	if (open->standing[game->player].game != game->id)
		return;
	open->seats &= ~(1 << game->player);
	if (open->seats == 0)
		open->id = 0;
}

void records_apply(struct records *records, const struct history_row *row)
{
	struct mode_record *mode = row->mode[0] ? records_mode(records, row->mode) : NULL;

	if (row->kind == ROW_RESET)
		reset_period(records);
	records->wallet.credits += row->credits;
	records->wallet.part += row->part;
	for (int set = 0; set < BOOK_SETS; set++)
		records_count_in_books(records, set, mode, row);
	records_count_in_day(records, row);
	for (int i = 0; i < records->mode_count; i++)
		if (!mode || mode == &records->modes[i])
			scores_apply(&records->modes[i], row);
	for (int slot = 0; slot < PLAYER_COUNT && row->kind == ROW_GAME; slot++) {
		unseat(&records->open_games[slot], row);
		unseat(&records->stranded_games[slot], row);
	}
}

static struct history_row dated(const struct records *records, struct history_row row)
{
	row.time = row.score.time = records->time;
	row.date = records->date;
	return row;
}

static void keep_for_store(struct records *records, struct history_row row)
{
	row.id = row.id ? row.id : records_new_id(records);
	if (records->new_row_count < NEW_ROWS_MAX)
		records->new_rows[records->new_row_count++] = row;
}

void records_add(struct records *records, struct history_row row)
{
	/* The time so far belongs to the period that ends. */
	if (row.kind == ROW_RESET)
		records_add_time_on(records);
	row = dated(records, row);
	records_apply(records, &row);
	keep_for_store(records, row);
	records->revision += row.kind == ROW_GAME || row.kind == ROW_ERASED || row.subject != 0;
}

/* That a game can finish with. A time from an easier goal then leaves the tables. */
static int fewest_lines(const struct rules *rules)
{
	int lines = rules->goal.lines;

	if (rules->goal.cell == CELL_EMPTY)
		return lines;
	return min_int(lines > 0 ? lines : GOAL_LINES_MAX, rules->start.garbage_rows);
}

void records_follow_rules(struct records *records, const struct rules *rules)
{
	const struct mode_record *mode = records_find_mode(records, rules->name);
	struct history_row row = {
		.kind = ROW_RANKING,
		.ranking = rules->ranking,
		.amount = rules->ranking == RANK_BY_TIME ? fewest_lines(rules) : 0,
	};

	if (mode && mode->ranking == row.ranking && mode->goal_lines == row.amount)
		return;
	COPY_TEXT(row.mode, rules->name);
	records_add(records, row);
	records->outdated = true;
}

void records_note_saved(struct records *records)
{
	records->new_row_count = 0;
	records->outdated = false;
}

static struct history_row time_on(const struct records *records, int seconds)
{
	return dated(records, (struct history_row){ .kind = ROW_TIME_ON, .amount = seconds });
}

static void show_time_on(struct records *records, int seconds)
{
	struct history_row row = time_on(records, seconds);

	records_apply(records, &row);
}

void records_add_time_on(struct records *records)
{
	if (records->unsaved_seconds > 0)
		keep_for_store(records, time_on(records, records->unsaved_seconds));
	records->unsaved_seconds = 0;
}

void records_keep_time(struct records *records, int64_t time, int32_t date, bool second_passed)
{
	if (date != records->date) {
		records_add_time_on(records);
		records->outdated = true;
	}
	records->time = time;
	records->date = date;
	if (records->books[BOOKS_LIFETIME].since == 0 && time != 0)
		records_add(records, (struct history_row){ .kind = ROW_OPENED, .amount = 1 });
	if (second_passed) {
		records->unsaved_seconds++;
		show_time_on(records, 1);
	}
}

void records_replace(struct records *records, const struct records *derived)
{
	records->wallet.credits = derived->wallet.credits;
	records->wallet.part = derived->wallet.part;
	records->revision++;
	memcpy(records->books, derived->books, sizeof(records->books));
	records->day_count = derived->day_count;
	memcpy(records->days, derived->days, sizeof(records->days));
	records->mode_count = derived->mode_count;
	memcpy(records->modes, derived->modes, sizeof(records->modes));
	if (records->last_game_id < derived->last_game_id)
		records->last_game_id = derived->last_game_id;
	if (records->unsaved_seconds > 0)
		show_time_on(records, records->unsaved_seconds);
}
