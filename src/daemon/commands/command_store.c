/* Replays, backups and restores, which wait for the store's workers. */
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "daemon/commands/pending.h"
#include "linux/log.h"

static void reply_with_bytes(struct caller caller, cJSON *result, struct store_answer *answer)
{
	caller_reply_payload(caller, result, answer->bytes, answer->size);
	answer->bytes = NULL;
}

static cJSON *describe_replay(const struct replay_facts *facts)
{
	cJSON *replay = cJSON_CreateObject();

	add_number(replay, "id", facts->id);
	add_text(replay, "mode", facts->mode);
	add_number(replay, "score", facts->score);
	add_number(replay, "lines", facts->lines);
	add_number(replay, "ticks", facts->ticks);
	add_number(replay, "time", facts->time);
	add_flag(replay, "finished", facts->finished);
	add_number(replay, "bytes", facts->size);
	return replay;
}

static void on_replays(void *data, struct store_answer *answer)
{
	struct pending_call *pending = data;

	if (answer->error[0]) {
		caller_refuse(pending->caller, REFUSAL_FAILED, "%s", answer->error);
	} else {
		cJSON *replays = cJSON_CreateArray();

		for (int i = 0; i < answer->replay_count; i++)
			cJSON_AddItemToArray(replays, describe_replay(&answer->replays[i]));
		caller_reply(pending->caller, replays);
	}
	pending_end(pending);
}

void command_replays(const struct call *call)
{
	struct pending_call *pending = pending_begin(call, false);

	if (pending && !store_list_replays(call->parts->persist->store, on_replays, pending))
		pending_refuse(pending);
}

static void on_replay(void *data, struct store_answer *answer)
{
	struct pending_call *pending = data;

	if (answer->error[0]) {
		caller_refuse(pending->caller, REFUSAL_NOT_FOUND,
			      "%s; `tetrominoctl replay list` shows those that are kept",
			      answer->error);
	} else {
		cJSON *replay = describe_replay(answer->replays);

		add_id(replay, "match", answer->replays->match);
		reply_with_bytes(pending->caller, replay, answer);
	}
	pending_end(pending);
}

void command_replay(const struct call *call)
{
	uint64_t id;

	if (!call_read_number(call, call->arguments[0], "a replay's ID", UINT32_MAX, &id))
		return;

	struct pending_call *pending = pending_begin(call, false);

	if (pending &&
	    !store_get_replay(call->parts->persist->store, (uint32_t)id, on_replay, pending))
		pending_refuse(pending);
}

static void on_backup(void *data, struct store_answer *answer)
{
	struct pending_call *pending = data;

	if (answer->error[0])
		caller_refuse(pending->caller, REFUSAL_FAILED, "cannot make a backup: %s",
			      answer->error);
	else if (answer->bytes)
		reply_with_bytes(pending->caller, NULL, answer);
	else if (pending->wants_payload)
		caller_refuse(pending->caller, REFUSAL_FAILED,
			      "the backup is too large for a payload; ask for backup-file instead");
	else
		caller_reply_fd(pending->caller, NULL, answer->fd);
	pending_end(pending);
}

static void back_up(const struct call *call, size_t bytes_max)
{
	struct pending_call *pending = pending_begin(call, true);

	if (!pending)
		return;
	pending->wants_payload = bytes_max > 0;
	persist_save_all(call->parts->persist);
	if (!store_make_backup(call->parts->persist->store, bytes_max, on_backup, pending))
		pending_refuse(pending);
}

void command_backup(const struct call *call)
{
	back_up(call, PAYLOAD_MAX);
}

void command_backup_file(const struct call *call)
{
	back_up(call, 0);
}

static void on_settings_saved(void *data, struct store_answer *answer)
{
	struct pending_call *pending = data;
	const struct cabinet *cabinet = pending->parts->cabinet;

	if (answer->error[0]) {
		caller_refuse(pending->caller, REFUSAL_FAILED,
			      "the backup is in use, but its settings are not saved yet: %s",
			      answer->error);
	} else {
		cJSON *result = cJSON_CreateObject();
		int scores = 0;

		for (int i = 0; i < cabinet->records.mode_count; i++)
			scores += cabinet->records.modes[i].all_time.count;
		add_number(result, "scores", scores);
		add_number(result, "credits", cabinet_credits(cabinet));
		caller_reply(pending->caller, result);
	}
	pending_end(pending);
}

static void on_restored(void *data, struct store_answer *answer)
{
	struct pending_call *pending = data;
	const struct command_parts *parts = pending->parts;

	if (answer->error[0]) {
		caller_refuse(pending->caller,
			      answer->bad_file ? REFUSAL_BAD_ARGUMENT : REFUSAL_FAILED,
			      "%s; nothing was changed", answer->error);
		pending_end(pending);
		return;
	}
	if (pending->keeps_settings) {
		config_follow_merge(parts->config);
		persist_save(parts->persist);
	} else {
		config_follow_restore(parts->config);
	}
	moderator_check_again(parts->moderator);
	store_dismiss_notice(parts->persist->store);
	log_info("restored a backup, which added %lld rows to the history",
		 (long long)answer->rows_added);
	if (!store_confirm_saved(parts->persist->store, on_settings_saved, pending))
		pending_refuse(pending);
}

/* Saving waits while the rows go in, which could cost a game in play its progress. */
static bool refuse_during_game(const struct call *call)
{
	const struct open_game *games = call->parts->cabinet->records.open_games;

	if (games[0].id == 0 && games[1].id == 0)
		return false;
	caller_refuse(call->caller, REFUSAL_BUSY,
		      "somebody is playing; restore when the game is over");
	return true;
}

/* Takes `fd`. */
static void restore_from(const struct call *call, int fd, size_t log_size, const char *option)
{
	struct pending_call *pending = NULL;

	if (lseek(fd, 0, SEEK_END) == 0)
		caller_refuse(call->caller, REFUSAL_BAD_ARGUMENT,
			      "an empty file is not a backup; nothing was changed");
	else
		pending = pending_begin(call, true);
	if (!pending) {
		close(fd);
		return;
	}
	pending->keeps_settings = strcmp(option, "keep-settings") == 0;
	if (!store_restore(call->parts->persist->store, fd, log_size,
			   strcmp(option, "take-identity") == 0, on_restored, pending))
		pending_refuse(pending);
}

/* -1, with the call refused, if memory has run out. */
static int create_upload(const struct call *call, const void *bytes, size_t size)
{
	int fd = memfd_create("restore", MFD_CLOEXEC);

	if (fd >= 0 && (size == 0 || write(fd, bytes, size) == (ssize_t)size))
		return fd;
	caller_refuse(call->caller, REFUSAL_FAILED, "there is no memory for the backup");
	if (fd >= 0)
		close(fd);
	return -1;
}

void command_restore(const struct call *call)
{
	int fd = refuse_during_game(call) ? -1
					  : create_upload(call, call->payload, call->payload_size);

	if (fd >= 0)
		restore_from(call, fd, 0, "");
}

void upload_forget(struct store_calls *calls, struct caller caller)
{
	if (!calls->uploader.server || calls->uploader.id != caller.id)
		return;
	close(calls->upload_fd);
	calls->uploader = (struct caller){ 0 };
}

void command_upload(const struct call *call)
{
	struct store_calls *calls = &call->commands->store_calls;

	if (refuse_during_game(call))
		return;
	upload_forget(calls, calls->uploader);
	calls->upload_fd = create_upload(call, NULL, 0);
	if (calls->upload_fd < 0)
		return;
	calls->uploader = call->caller;
	caller_reply_fd(call->caller, NULL, calls->upload_fd);
}

void command_restore_upload(const struct call *call)
{
	struct store_calls *calls = &call->commands->store_calls;
	const char *option = call_argument(call, 1);
	uint64_t log_size;

	if (call->argument_count > 1 && strcmp(option, "keep-settings") != 0 &&
	    strcmp(option, "take-identity") != 0) {
		caller_refuse(call->caller, REFUSAL_BAD_ARGUMENT,
			      "only keep-settings or take-identity may follow the log's size");
		return;
	}
	if (!call_read_number(call, call->arguments[0], "the log's size", INT32_MAX, &log_size) ||
	    refuse_during_game(call))
		return;
	if (!calls->uploader.server || calls->uploader.id != call->caller.id) {
		caller_refuse(call->caller, REFUSAL_BUSY,
			      "this connection has no upload, or a later one took its place");
		return;
	}
	calls->uploader = (struct caller){ 0 };
	restore_from(call, calls->upload_fd, log_size, option);
}
