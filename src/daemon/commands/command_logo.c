/* A logo that comes through the socket. We keep it, so its sender need write nowhere. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "daemon/commands/pending.h"
#include "linux/file.h"

struct logo_change {
	struct cause cause; /* "" if it worked */
	enum refusal_code code;
	size_t size; /* 0 takes the logo away */
	char bytes[];
};

struct logo_fetch {
	int error;
	struct file_text file;
};

static void find_logo(const struct pending_call *pending, char path[PATH_MAX])
{
	snprintf(path, PATH_MAX, "%s/" UPLOADED_LOGO, pending->parts->config->options->state_dir);
}

static bool write_file(const char *path, const void *bytes, size_t size)
{
	FILE *file = fopen(path, "wbe");

	if (!file)
		return false;

	bool written =
		fwrite(bytes, size, 1, file) == 1 && fflush(file) == 0 && fsync(fileno(file)) == 0;

	return fclose(file) == 0 && written;
}

static void change_file(void *data)
{
	struct pending_call *pending = data;
	struct logo_change *change = pending->data;
	char path[PATH_MAX], fresh[PATH_MAX];

	find_logo(pending, path);
	snprintf(fresh, sizeof(fresh), "%s.new", path);
	change->code = REFUSAL_FAILED;
	if (change->size == 0) {
		if (unlink(path) < 0 && errno != ENOENT)
			cause_set(&change->cause, "cannot remove the logo: %m");
		return;
	}

	bool written = write_file(fresh, change->bytes, change->size);

	if (written && !theme_check_logo(fresh, &change->cause))
		change->code = REFUSAL_BAD_ARGUMENT;
	else if (!written || rename(fresh, path) < 0)
		cause_set(&change->cause, "cannot save the logo: %m");
	unlink(fresh);
}

static void on_shown(void *data)
{
	struct pending_call *pending = data;

	caller_reply(pending->caller, cJSON_CreateObject());
	pending_end(pending);
}

/* The same worker reads the theme, so the answer follows that. */
static void on_changed(void *data)
{
	struct pending_call *pending = data;
	const struct logo_change *change = pending->data;

	if (change->cause.text[0]) {
		caller_refuse(pending->caller, change->code, "%s", change->cause.text);
		pending_end(pending);
		return;
	}
	themes_follow_settings(&pending->parts->config->themes, true);
	if (!worker_submit(pending->parts->worker, NULL, on_shown, pending))
		on_shown(pending);
}

static void change_logo(const struct call *call, size_t size)
{
	struct pending_call *pending = pending_begin(call, false);

	if (!pending)
		return;

	struct logo_change *change = pending->data = calloc(1, sizeof(*change) + size);

	if (change && size > 0) {
		change->size = size;
		memcpy(change->bytes, call->payload, size);
	}
	if (!change || !worker_submit(call->parts->worker, change_file, on_changed, pending))
		pending_refuse(pending);
}

void command_set_logo(const struct call *call)
{
	if (call->payload_size == 0 || call->payload_size > LOGO_BYTES_MAX)
		caller_refuse(call->caller, REFUSAL_BAD_ARGUMENT,
			      "a logo is a PNG or a JPEG of up to %d MB", LOGO_BYTES_MAX >> 20);
	else
		change_logo(call, call->payload_size);
}

void command_unset_logo(const struct call *call)
{
	change_logo(call, 0);
}

static void fetch_file(void *data)
{
	struct pending_call *pending = data;
	struct logo_fetch *fetch = pending->data;
	char path[PATH_MAX];

	find_logo(pending, path);
	fetch->error = file_read(path, LOGO_BYTES_MAX, &fetch->file);
}

static void on_fetched(void *data)
{
	struct pending_call *pending = data;
	const struct logo_fetch *fetch = pending->data;

	if (fetch->error == -ENOENT)
		caller_refuse(pending->caller, REFUSAL_NOT_FOUND, "no logo has been uploaded");
	else if (fetch->error)
		caller_refuse(pending->caller, REFUSAL_FAILED, "cannot read the uploaded logo: %s",
			      fetch->file.cause);
	else
		caller_reply_payload(pending->caller, NULL, fetch->file.text, fetch->file.size);
	pending_end(pending);
}

void command_logo(const struct call *call)
{
	struct logo_fetch fetch = { 0 };
	struct pending_call *pending = pending_begin_with(call, &fetch, sizeof(fetch));

	if (pending && !worker_submit(call->parts->worker, fetch_file, on_fetched, pending))
		pending_refuse(pending);
}
