#include "daemon/persist.h"

#include <stdlib.h>
#include <sys/random.h>
#include <time.h>

#include "cabinet/recovery.h"
#include "linux/clock.h"
#include "linux/log.h"

/* These bound what a crash and a power cut can take from a game. */
#define CHECKPOINT_TICKS (TICKS_PER_SECOND / 2)
#define SAVE_GAME_TICKS SECONDS(5)

#define FLUSH_MS 3000

void persist_save(struct persist *persist)
{
	store_save(persist->store, &persist->cabinet->records);
	records_note_saved(&persist->cabinet->records);
	persist->save_count++;
}

void persist_save_all(struct persist *persist)
{
	records_add_time_on(&persist->cabinet->records);
	persist_save(persist);
}

/* Never from --seed, and new at each start, so that not even a cloned card repeats an id. */
static int64_t random_first_id(void)
{
	uint64_t number = 0;

	/* Early in a boot the kernel may have nothing to give, and the clocks must do. */
	if (getrandom(&number, sizeof(number), GRND_NONBLOCK) < 0)
		number = random_mix(time(NULL));
	return (int64_t)(random_mix(number ^ (uint64_t)clock_now_ns()) >> 2);
}

bool persist_start(struct persist *persist, struct cabinet *cabinet, struct loop *loop,
		   const char *folder, const struct store_callbacks *callbacks)
{
	struct records *records = &cabinet->records;

	persist->cabinet = cabinet;
	records->date = cabinet->date;
	persist->store = store_open(loop, folder, records, callbacks);
	records->time = cabinet->time;
	records->last_id = random_first_id();
	return persist->store != NULL;
}

void persist_correct_date(struct persist *persist, int32_t date)
{
	struct cabinet *cabinet = persist->cabinet;

	if (date == cabinet->date)
		return;
	cabinet->date = date;
	records_keep_time(&cabinet->records, cabinet->time, date, false);
	persist_save(persist);
	store_flush(persist->store, FLUSH_MS);
}

static void put_replay(struct persist *persist, const struct packed_replay *packed)
{
	struct replay_facts facts = packed->facts;

	facts.time = persist->cabinet->time;
	if (!store_put_replay(persist->store, &facts, packed->bytes, packed->size))
		log_error("no room to keep the replay of game %u", facts.id);
}

/* Not a match that is over: its last replay was saved when it ended. */
static bool is_running(const struct cabinet *cabinet, int index)
{
	const struct live_match *live = &cabinet->games.live[index];

	return cabinet->records.open_games[index].id != 0 && live->phase != LIVE_EMPTY &&
	       !match_is_over(&live->match);
}

static const struct packed_replay *pack(struct persist *persist, int index)
{
	live_pack(&persist->cabinet->games.live[index],
		  &persist->cabinet->records.open_games[index], &persist->running_replay);
	return &persist->running_replay;
}

static void put_running_game(struct persist *persist, int index)
{
	const struct packed_replay *packed = pack(persist, index);

	put_replay(persist, packed);
	persist->progress[index] = (struct saved_progress){ packed->facts.id, packed->facts.ticks,
							    packed->facts.ticks };
}

/* Writes the game's replay or checkpoint if one is due. True if the records must be saved too. */
static bool follow_game(struct persist *persist, int index)
{
	struct saved_progress *progress = &persist->progress[index];
	int ticks = persist->cabinet->games.live[index].match.ticks;

	if (progress->id != persist->cabinet->records.open_games[index].id ||
	    ticks - progress->saved_ticks >= SAVE_GAME_TICKS) {
		put_running_game(persist, index);
		return true;
	}
	if (ticks - progress->checkpoint_ticks >= CHECKPOINT_TICKS) {
		const struct packed_replay *packed = pack(persist, index);

		store_checkpoint(persist->store, index, packed->facts.match, ticks, packed->bytes,
				 packed->size);
		progress->checkpoint_ticks = ticks;
	}
	return false;
}

static void on_replay(void *data, struct store_answer *answer)
{
	if (!answer->error[0])
		attract_offer_replay(data, answer->replays[0].id, answer->bytes, answer->size);
}

void persist_follow_cabinet(struct persist *persist, struct panel *panel)
{
	struct cabinet *cabinet = persist->cabinet;
	bool save = cabinet_requested(cabinet, REQUEST_SAVE) || cabinet->records.outdated ||
		    cabinet->records.new_row_count > 0;

	for (int index = 0; index < PLAYER_COUNT; index++) {
		if (cabinet->effects.ended_matches >> index & 1)
			put_replay(persist, &cabinet->games.last_replays[index]);
		if (is_running(cabinet, index))
			save |= follow_game(persist, index);
	}
	if (save)
		persist_save(persist);
	players_feed_follow(&persist->players, cabinet, persist->store);
	if (panel_memory_unsaved(panel)) {
		char text[PANEL_MEMORY_TEXT_MAX];

		panel_memory_save(panel, text);
		store_put_document(persist->store, DOCUMENT_CONTROLS, text);
	}
	if (cabinet_requested(cabinet, REQUEST_DISMISS_NOTICE))
		store_dismiss_notice(persist->store);
	if (cabinet->effects.fetch_replay)
		store_get_replay(persist->store, cabinet->effects.fetch_replay, on_replay,
				 &cabinet->attract);
}

static void resume_game(struct persist *persist, int index)
{
	static const char *const outcomes[] = {
		[RECOVERY_RESUMED] = "is back, and waits for a press",
		[RECOVERY_CRASHED_TWICE] =
			"was cut off twice; its score is recorded and its credit returned",
		[RECOVERY_UNPLAYABLE] =
			"cannot be resumed; its score is recorded and its credit returned",
	};
	uint32_t id = persist->cabinet->records.open_games[index].id;
	size_t size = 0;
	void *bytes = store_take_open_game(persist->store, index, &size);

	log_warning("game %u %s", id,
		    outcomes[recovery_resume(persist->cabinet, index, bytes, size)]);
	free(bytes);
}

void persist_resume_games(struct persist *persist, struct panel *panel)
{
	struct records *records = &persist->cabinet->records;

	recovery_note_start(records);
	persist_save(persist);
	if (records->open_games[0].id == 0 && records->open_games[1].id == 0)
		return;
	store_flush(persist->store, FLUSH_MS);
	for (int index = 0; index < PLAYER_COUNT; index++)
		if (records->open_games[index].id != 0)
			resume_game(persist, index);
	persist_follow_cabinet(persist, panel);
}

void persist_stop(struct persist *persist)
{
	for (int index = 0; index < PLAYER_COUNT; index++)
		if (is_running(persist->cabinet, index))
			put_running_game(persist, index);
	recovery_note_stop(&persist->cabinet->records);
	persist_save_all(persist);
	/* store_close() would merge a late database without asking us for its settings. */
	store_flush(persist->store, FLUSH_MS);
}
