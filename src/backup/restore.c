/* The steps of a restore. Nothing changes until the whole archive has been read and found good. */
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "backup/names.h"
#include "backup/stage.h"
#include "backup/unpack.h"
#include "base/conf.h"
#include "base/text.h"
#include "linux/file.h"
#include "settings/settings_file.h"

/* Empties each line that names the cabinet. Returns whether there was one. */
static bool blank_out_name(struct file_text *file)
{
	static struct settings_file parsed;
	const enum setting key = SETTING_CABINET_NAME;
	int last = 0;

	for (;;) {
		char *line = file->text;

		settings_file_parse(&parsed, file->text, file->size);
		if (parsed.lines[key] == 0 || parsed.lines[key] == last)
			break;
		last = parsed.lines[key];
		for (int number = 1; number < last && *line; number++) {
			line += strcspn(line, "\r\n");
			line += strncmp(line, "\r\n", 2) == 0 ? 2 : *line != '\0';
		}
		memset(line, ' ', strcspn(line, "\r\n"));
	}
	return last > 0;
}

static bool write_config(const struct stage *stage, const char *text, size_t size)
{
	int fd = openat(stage->fd, CONFIG_NAME, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0644);
	bool written = fd >= 0 && write(fd, text, size) == (ssize_t)size;

	if (!written)
		job_fail(stage->job, BACKUP_FAILED, "cannot write " CONFIG_NAME ": %m");
	if (fd >= 0) {
		fchmod(fd, 0644);
		close(fd);
	}
	return written;
}

/* A file that has gone is a fault to the daemon, so a cabinet that had none gets an empty one. */
static bool prepare_config(const struct stage *stage, bool setup_only)
{
	static const char empty[] = "# The cabinet that made the backup had no such file.\n";
	char path[PATH_MAX];
	struct file_text file;

	if (!stage_has(stage, CONFIG_NAME))
		return write_config(stage, empty, strlen(empty));
	snprintf(path, sizeof(path), "%s/" STAGE_FOLDER "/" CONFIG_NAME, stage->job->folder);
	if (!setup_only || file_read_text(path, (size_t)CONFIG_FILE_MAX, &file) < 0)
		return true;

	bool good = !blank_out_name(&file) || write_config(stage, file.text, file.size);

	free(file.text);
	return good;
}

/* The files of the restore before are given up for room only once this archive is known good. */
static bool make_room(struct unpacker *unpacker, const struct stage *stage)
{
	struct job *job = stage->job;

	if (stage_has_room(stage, unpacker->file_bytes, unpacker->file_count))
		return true;
	job->bytes_total *= 2;
	if (!unpack_contents(unpacker, -1, -1))
		return false;
	stage_drop_previous(stage);
	return stage_has_room(stage, unpacker->file_bytes, unpacker->file_count) ||
	       job_fail(job, BACKUP_NO_ROOM, "%s needs %lld MB free", job->folder,
			(long long)(unpacker->file_bytes >> 20) + 1);
}

static bool restore_database(struct job *job, const cJSON *manifest)
{
	struct reply reply;

	if (!client_call(job->client, WORDS("restore-upload", "0", "take-identity"), &reply))
		return job_fail_call(job);
	job->changed = true;
	if (json_int(manifest, "credits") > json_int(reply.result, "credits"))
		job_leave_out(job,
			      "credits: the backup had %d unspent, and this cabinet keeps its %d",
			      json_int(manifest, "credits"), json_int(reply.result, "credits"));
	reply_finish(&reply);
	return true;
}

static bool use_setup(struct job *job, const cJSON *manifest, bool setup_only)
{
	char *setup = cJSON_PrintUnformatted(json_item(manifest, "setup"));
	struct reply reply;
	bool used = setup &&
		    client_send(job->client, WORDS("use-setup", setup_only ? "keep-name" : NULL),
				setup, strlen(setup)) &&
		    client_receive(job->client, &reply);

	job->changed = true;
	free(setup);
	if (!used)
		return job_fail(job, BACKUP_FAILED, "%s", job->client->error);
	JSON_EACH (line, json_item(manifest, "left_out"))
		job_leave_out(job, "%s", json_text(line, ""));
	JSON_EACH (line, json_item(reply.result, "warnings"))
		job_leave_out(job, "%s", json_text(line, ""));
	reply_finish(&reply);
	return true;
}

/* With none in the backup, the cabinet's own must go, or it would hide that of the backup's theme.
 */
static void use_logo(const struct unpacker *unpacker)
{
	struct job *job = unpacker->job;
	struct reply reply;

	if (client_send(job->client, WORDS(unpacker->logo ? "set-logo" : "unset-logo"),
			unpacker->logo, unpacker->logo_size) &&
	    client_receive(job->client, &reply))
		reply_finish(&reply);
	else
		job_leave_out(job, "the logo from the web page: %s", job->client->error);
}

/* Schedules, events and the books' days follow the machine's zone, which a restore cannot set. */
static void note_time_zone(struct job *job, const cJSON *manifest, bool has_zone_file)
{
	const char *theirs = json_text(manifest, "time_zone");
	char ours[TIME_ZONE_SIZE];
	double moment = json_number(manifest, "time");

	name_time_zone(moment > 0 && moment < 1e12 ? (time_t)moment : 0, ours);
	if (*theirs && strcmp(theirs, ours) != 0)
		job_leave_out(job, "the time zone: it was %.32s, and is %s here; %s", theirs, ours,
			      has_zone_file ? "on the disk image, switch off and on to take it up"
					    : "set it with timedatectl or in " TIME_ZONE_NAME);
}

static bool restore_staged(struct unpacker *unpacker, const struct stage *stage, bool setup_only)
{
	struct job *job = stage->job;
	struct reply upload = { .fd = -1 };

	job->bytes_total = unpacker->database_bytes + unpacker->file_bytes;
	if (!setup_only && unpacker->database_bytes == 0)
		return job_fail(job, BACKUP_DAMAGED, "it lacks " DATABASE_ENTRY);
	if (!setup_only && !client_call(job->client, WORDS("upload"), &upload))
		return job_fail_call(job);

	bool unpacked = make_room(unpacker, stage) &&
			unpack_contents(unpacker, upload.fd, stage->fd) &&
			prepare_config(stage, setup_only);
	bool has_zone_file = stage_has(stage, TIME_ZONE_NAME);

	reply_finish(&upload);
	if (!unpacked || (!setup_only && !restore_database(job, unpacker->manifest)) ||
	    !stage_commit(stage))
		return false;
	note_time_zone(job, unpacker->manifest, has_zone_file);
	if (!use_setup(job, unpacker->manifest, setup_only))
		return false;
	use_logo(unpacker);
	return true;
}

bool backup_restore(struct job *job, int fd, bool setup_only)
{
	struct unpacker unpacker = { job, fd };
	struct stage stage = { job, -1, -1 };
	cJSON *present = job_begin(job);
	bool surveyed = present && unpack_survey(&unpacker);
	bool unlocked = surveyed && drive_unlock(job->folder);
	bool done = surveyed && stage_open(&stage, job) &&
		    restore_staged(&unpacker, &stage, setup_only);

	stage_close(&stage);
	if (unlocked)
		drive_lock(job->folder);
	unpack_finish(&unpacker);
	cJSON_Delete(present);
	/* Every other failure says that the cabinet is as it was. */
	if (!done && job->changed)
		job->result = BACKUP_FAILED;
	return done;
}
