/* Listing the games of the history, and hiding or renaming one. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/date.h"
#include "daemon/commands/pending.h"
#include "linux/log.h"
#include "store/game_list.h"

#define PAGE_GAMES 200

struct game_page {
	struct game_range range;
	char *games;  /* in JSON */
	int64_t last; /* 0 if no page follows */
};

struct game_change {
	enum change_kind {
		HIDE,
		UNHIDE,
		RENAME
	} kind;
	int64_t id;
	char initials[48];
	bool found;
	struct listed_game game;
};

static cJSON *describe_game(const struct listed_game *game)
{
	const struct score *score = &game->score;
	cJSON *entry = cJSON_CreateObject();

	add_id(entry, "id", score->game);
	add_text(entry, "mode", game->mode);
	add_text(entry, "initials", score->initials);
	add_number(entry, "score", score->score);
	add_flag(entry, "hidden", game->hidden);
	add_flag(entry, "blocked", game->by_block);
	add_flag(entry, "erased", game->erased);
	add_number(entry, "lines", score->lines);
	add_number(entry, "level", score->level);
	add_number(entry, "ticks", score->ticks);
	add_text(entry, "grade", score->grade > 0 ? master_grade_name(score->grade) : NULL);
	add_flag(entry, "finished", score->finished);
	add_flag(entry, "cut_off", game->cut_off);
	add_number(entry, "player", game->player);
	add_number(entry, "time", score->time);
	add_text(entry, "date", date_format(game->date).text);
	add_number(entry, "replay", score->replay);
	return entry;
}

/* The games are printed here too, since that would take too long on the loop. */
static void read_page(struct sql *sql, void *data)
{
	struct game_page *page = ((struct pending_call *)data)->data;
	struct listed_game games[PAGE_GAMES + 1];
	int found = game_list_range(sql, page->range, games, ARRAY_LENGTH(games));
	int count = min_int(found, PAGE_GAMES);
	cJSON *list = cJSON_CreateArray();

	for (int i = 0; i < count; i++)
		cJSON_AddItemToArray(list, describe_game(&games[i]));
	if (cJSON_GetArraySize(list) == count)
		page->games = cJSON_PrintUnformatted(list);
	page->last = found > count ? games[count - 1].score.game : 0;
	cJSON_Delete(list);
}

static void on_page(void *data, struct store_answer *answer)
{
	struct pending_call *pending = data;
	struct game_page *page = pending->data;

	if (answer->error[0] || !page->games) {
		caller_refuse(pending->caller, REFUSAL_FAILED, "%s",
			      answer->error[0] ? answer->error : "out of memory");
	} else {
		cJSON *result = cJSON_CreateObject();

		cJSON_AddRawToObject(result, "games", page->games);
		if (page->last)
			add_id(result, "next", page->last);
		caller_reply(pending->caller, result);
	}
	free(page->games);
	pending_end(pending);
}

static bool read_id(const char *text, int64_t *id, struct cause *cause)
{
	return id_parse(text, id) ||
	       cause_set(cause, "\"%.40s\" is not a game's ID; `tetrominoctl games` lists them",
			 text);
}

void command_games(const struct call *call)
{
	const char *after = call_argument(call, 2);
	struct game_page page = { 0 };
	struct cause cause;

	if (call_read_dates(call, &page.range.from, &page.range.to, &cause) &&
	    (!*after || read_id(after, &page.range.after, &cause)))
		pending_ask(call, &page, sizeof(page), read_page, on_page);
	else
		caller_refuse(call->caller, REFUSAL_BAD_ARGUMENT, "%s", cause.text);
}

static void find_game(struct sql *sql, void *data)
{
	struct game_change *change = ((struct pending_call *)data)->data;

	change->found = game_list_find(sql, change->id, &change->game);
}

/* By now the store has also handed over the new tables. */
static void on_saved(void *data, UNUSED struct store_answer *answer)
{
	struct pending_call *pending = data;
	cJSON *game = describe_game(&((struct game_change *)pending->data)->game);

	add_store_warning(game, pending->parts);
	caller_reply(pending->caller, game);
	pending_end(pending);
}

static bool make_change(struct cabinet *cabinet, struct game_change *change, struct cause *cause)
{
	struct records *records = &cabinet->records;

	if (change->kind == RENAME)
		return moderation_rename(records, &cabinet->settings, &change->game,
					 change->initials, cause);
	return moderation_hide(records, &cabinet->settings, &change->game, change->kind == HIDE,
			       cause);
}

static void on_found(void *data, struct store_answer *answer)
{
	struct pending_call *pending = data;
	struct persist *persist = pending->parts->persist;
	struct game_change *change = pending->data;
	struct cause cause;

	if (answer->error[0]) {
		caller_refuse(pending->caller, REFUSAL_FAILED, "%s", answer->error);
	} else if (!change->found) {
		caller_refuse(pending->caller, REFUSAL_NOT_FOUND,
			      "there is no game %" PRId64 "; `tetrominoctl games` lists them",
			      change->id);
	} else if (!make_change(persist->cabinet, change, &cause)) {
		caller_refuse(pending->caller, REFUSAL_BAD_ARGUMENT, "%s", cause.text);
	} else {
		log_info("game %" PRId64 " is now %s, as %s", change->id,
			 change->game.hidden ? "hidden" : "shown", change->game.score.initials);
		persist_save(persist);
		if (!store_confirm_saved(persist->store, on_saved, pending))
			on_saved(pending, NULL);
		return;
	}
	pending_end(pending);
}

static void change_game(const struct call *call, enum change_kind kind)
{
	struct game_change change = { kind };
	struct cause cause;

	COPY_TEXT(change.initials, call_argument(call, 1));
	if (read_id(call->arguments[0], &change.id, &cause))
		pending_ask(call, &change, sizeof(change), find_game, on_found);
	else
		caller_refuse(call->caller, REFUSAL_BAD_ARGUMENT, "%s", cause.text);
}

void command_games_hide(const struct call *call)
{
	change_game(call, HIDE);
}

void command_games_unhide(const struct call *call)
{
	change_game(call, UNHIDE);
}

void command_games_rename(const struct call *call)
{
	change_game(call, RENAME);
}
