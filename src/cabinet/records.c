#include "cabinet/records.h"

#include <string.h>

#include "base/util.h"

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

void records_reset_period(struct records *records, int64_t time)
{
	records->books[BOOKS_PERIOD] = (struct books){
		.credits_carried = records->wallet.credits,
		.since = time,
	};
	for (int i = 0; i < records->mode_count; i++)
		records->modes[i].books[BOOKS_PERIOD] = (struct mode_books){ 0 };
}

void records_reset_scores(struct records *records)
{
	for (int i = 0; i < records->mode_count; i++) {
		memset(&records->modes[i].all_time, 0, sizeof(struct score_table));
		memset(&records->modes[i].today, 0, sizeof(struct score_table));
	}
}

void records_restore(struct records *records, const struct records *backup)
{
	struct wallet wallet = records->wallet;
	uint32_t last_game_id = records->last_game_id;

	*records = *backup;
	records->wallet = wallet;
	for (int set = 0; set < BOOK_SETS; set++)
		records->books[set].credits_carried += wallet.credits - backup->wallet.credits;
	/* A game that was running when the backup was made has been played out since. */
	memset(records->open_games, 0, sizeof(records->open_games));
	if (records->last_game_id < last_game_id)
		records->last_game_id = last_game_id;
}
