/*
 * The cabinet's history, kept in SQLite in the state folder by a worker thread.
 *
 * Call everything from the loop's thread; callbacks run there too, and never from inside the
 * call that asked for them. Only store_open(), store_flush() and store_close() wait. Whatever
 * is passed in is copied. No fault of the disk is an error here: the store holds the changes in
 * memory, says so in store_warning(), and saves them when it can.
 */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "cabinet/records.h"

#define STORE_DOCUMENTS_MAX 16
#define STORE_DOCUMENT_SIZE_MAX ((size_t)1 << 20)
#define STORE_REPLAY_SIZE_MAX ((size_t)1 << 20)
#define STORE_TEXT_SIZE 320

struct loop;
struct sql;
struct store;

/* Neither comes during store_close(). */
struct store_callbacks {
	/* The records were derived anew. They include everything that was saved. */
	void (*reloaded)(void *data, const struct records *records);
	/* Another database has turned up and is in use: see store_found_document(). */
	void (*merged)(void *data);
	void *data;
};

/*
 * Fills `records`, whose `date` chooses the day's tables, with what can be read. Makes the folder
 * if it is missing. Returns NULL only when there is no memory or thread to be had.
 */
struct store *store_open(struct loop *loop, const char *folder, struct records *records,
			 const struct store_callbacks *callbacks);

/*
 * Finishes every write and request first, and logs what could not be saved. Takes NULL. False if
 * the disk took too long: a worker still uses the store, so it is not freed, and the loop must not
 * run again. Either exit, or call this again.
 */
bool store_close(struct store *store, int timeout_ms);

/* Waits until all that was saved or put is on disk. False if that failed or took too long. */
bool store_flush(struct store *store, int timeout_ms);

/* Why nothing is being saved, in plain words, or NULL. Costs nothing to ask. */
const char *store_warning(const struct store *store);

/* What was done about a damaged database, or NULL. It outlives restarts until it is dismissed. */
const char *store_notice(const struct store *store);
void store_dismiss_notice(struct store *store);

/*
 * Saves the new rows and the open games, in one transaction with the replays and documents put
 * since the last save; call records_note_saved() next. Outdated records are reloaded afterwards.
 * Puts that no save follows are written after a tenth of a second.
 */
void store_save(struct store *store, const struct records *records);

/* Inserts or replaces. False, with nothing changed, if it is too large or memory has run out. */
bool store_put_replay(struct store *store, const struct replay_facts *facts, const void *bytes,
		      size_t size);

/*
 * Keeps a running game's replay where it survives a crash, but not always a power cut. `slot` is
 * the game's index in open_games; `ticks` is on the same count as in its replay_facts.
 */
void store_checkpoint(struct store *store, int slot, int64_t match, int32_t ticks,
		      const void *bytes, size_t size);

/*
 * The latest replay of the game that was open in `slot` at store_open(): its checkpoint or the
 * database's copy, whichever has more ticks. Gives it once; the caller frees it. NULL for none.
 */
void *store_take_open_game(struct store *store, int slot, size_t *size);

/* "" if there is none. Valid until the next put of that name. */
const char *store_document(const struct store *store, const char *name);

/* Inside `merged` or a restore's callback: the document as the other file had it, or "". */
const char *store_found_document(const struct store *store, const char *name);

/*
 * The name is shorter than RECORD_NAME_SIZE. Putting the same text again writes nothing. False,
 * with nothing changed, past one of the limits above.
 */
bool store_put_document(struct store *store, const char *name, const char *text);

/*
 * Requests. Each calls `done` exactly once, unless it returns false, which means that too many
 * are waiting or memory has run out. Each sees everything that was saved or put before it.
 */
struct store_answer {
	char error[STORE_TEXT_SIZE]; /* the cause in plain words, or "" for success */

	struct replay_facts *replays; /* list: newest first; get: the one */
	int replay_count;

	void *bytes; /* get, backup; from malloc(), and the callback's if it sets this to NULL */
	size_t size;
	int fd; /* a backup that was not read into `bytes`, or -1 */

	/* A sale: as it stands in the history, and whether it was there before. */
	struct history_row sale;
	bool repeated;

	/* Restore. */
	bool bad_file; /* the error is the file's fault */
	int64_t rows_added;
};

/* The answer and all that it points to last until the callback returns. */
typedef void store_done_fn(void *data, struct store_answer *answer);

/* Answers once the disk has all that was saved, or with the reason why it has not. */
bool store_confirm_saved(struct store *store, store_done_fn *done, void *data);

/*
 * Runs `question` on the worker, with the `data` that `done` gets afterwards. It may only read,
 * and must be quick, since coins wait behind it. It does not see rows that cannot be saved.
 */
typedef void store_question_fn(struct sql *sql, void *data);
bool store_ask(struct store *store, store_question_fn *question, store_done_fn *done, void *data);

/*
 * Appends a sale unless its reference is known, and answers once it is on the disk. Its credits
 * arrive just before that, with reloaded records. After an error it does not wait in memory.
 */
bool store_book_sale(struct store *store, const struct history_row *sale, store_done_fn *done,
		     void *data);

bool store_list_replays(struct store *store, store_done_fn *done, void *data);
bool store_get_replay(struct store *store, uint32_t id, store_done_fn *done, void *data);

/*
 * A whole database: as bytes up to `bytes_max`, and as an open file beyond. It works while the
 * disk is unwritable. One backup or restore may be under way at a time.
 */
bool store_make_backup(struct store *store, size_t bytes_max, store_done_fn *done, void *data);

/*
 * Checks a backup, keeps the database as REPLACED_FILE, and inserts what is missing from it. The
 * credits and documents stay. Takes `fd`, which holds the file, then `log_size` bytes of its log.
 * With `takes_identity`, a cabinet that has taken nothing and played nothing becomes the backup's.
 */
bool store_restore(struct store *store, int fd, size_t log_size, bool takes_identity,
		   store_done_fn *done, void *data);
