#include "daemon/moderator.h"

#include <stdlib.h>
#include <string.h>

#include "store/game_list.h"

/* Coins wait behind each batch. */
#define BATCH_GAMES 256

struct block_check {
	struct moderator *moderator;
	struct settings settings;
	int count;
	struct block_change changes[BATCH_GAMES];
};

struct list_fetch {
	struct moderator *moderator;
	enum review_list list;
	int revision, count;
	struct listed_game games[REVIEW_GAMES_MAX];
};

static bool check_is_due(const struct moderator *moderator)
{
	const struct settings *settings = &moderator->persist->cabinet->settings;

	return !moderator->checked ||
	       strcmp(moderator->applied, settings->scores.blocked_initials) != 0;
}

static void find_changes(struct sql *sql, void *data)
{
	struct block_check *check = data;

	check->count = game_list_block_changes(sql, &check->settings, check->changes, BATCH_GAMES);
}

static void apply_changes(void *data, struct store_answer *answer)
{
	struct block_check *check = data;
	struct moderator *moderator = check->moderator;
	struct records *records = &moderator->persist->cabinet->records;

	for (int i = 0; i < check->count && !answer->error[0]; i++) {
		moderation_follow_block(records, check->changes[i].game, check->changes[i].hide);
		if (i == check->count - 1 || records->new_row_count >= NEW_ROWS_MAX / 2)
			persist_save(moderator->persist);
	}
	/* The check that finds nothing more also comes after the new tables. */
	if (check->count > 0 || answer->error[0])
		moderator->checked = false;
	moderator->checking = false;
	free(check);
}

static void begin_check(struct moderator *moderator)
{
	struct block_check *check = malloc(sizeof(*check));

	if (!check)
		return;
	*check = (struct block_check){ moderator, moderator->persist->cabinet->settings };
	COPY_TEXT(moderator->applied, check->settings.scores.blocked_initials);
	moderator->checked = moderator->checking =
		store_ask(moderator->persist->store, find_changes, apply_changes, check);
	if (!moderator->checking)
		free(check);
}

static void find_games(struct sql *sql, void *data)
{
	struct list_fetch *fetch = data;
	struct game_range always = { INT32_MIN, INT32_MAX };

	fetch->count = fetch->list == REVIEW_HIDDEN
			       ? game_list_hidden(sql, fetch->games, REVIEW_GAMES_MAX)
			       : game_list_range(sql, always, fetch->games, REVIEW_GAMES_MAX);
}

static void show_games(void *data, UNUSED struct store_answer *answer)
{
	struct list_fetch *fetch = data;
	struct score_review *review = &fetch->moderator->persist->cabinet->menu.review;

	if (review->list == fetch->list) {
		memcpy(review->games, fetch->games, sizeof(review->games));
		review->count = fetch->count;
		review->revision = fetch->revision;
		review->fetched = true;
	}
	fetch->moderator->listing = false;
	free(fetch);
}

static void begin_fetch(struct moderator *moderator, const struct cabinet *cabinet)
{
	struct list_fetch *fetch = malloc(sizeof(*fetch));

	if (!fetch)
		return;
	*fetch = (struct list_fetch){ moderator, cabinet->menu.review.list,
				      cabinet->records.revision };
	moderator->listing = store_ask(moderator->persist->store, find_games, show_games, fetch);
	if (!moderator->listing)
		free(fetch);
}

void moderator_follow(struct moderator *moderator)
{
	const struct cabinet *cabinet = moderator->persist->cabinet;
	const struct score_review *review = &cabinet->menu.review;

	/* A check cannot see rows that wait for the disk, and would make them again and again. */
	if (store_warning(moderator->persist->store))
		moderator->checked = false;
	else if (!moderator->checking && check_is_due(moderator))
		begin_check(moderator);
	if (cabinet->menu.open && review->list >= REVIEW_LATEST && !moderator->listing &&
	    (!review->fetched || review->revision != cabinet->records.revision))
		begin_fetch(moderator, cabinet);
}

void moderator_check_again(struct moderator *moderator)
{
	moderator->checked = false;
}

bool moderator_is_busy(const struct moderator *moderator)
{
	return (moderator->checking || check_is_due(moderator)) &&
	       !store_warning(moderator->persist->store);
}
