/* Writing the archive. */
#include <archive.h>
#include <archive_entry.h>
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "backup/job.h"
#include "backup/names.h"
#include "linux/file.h"

#define SYNC_EVERY_BYTES (4 << 20)

struct packer {
	struct job *job;
	struct archive *archive;
	int fd;
	int64_t unsynced;
	cJSON *sources; /* each file's path on this machine, under its name in the archive */
	struct reply logo;
};

static void list_entry(struct packer *packer, const char *path, const char *name);

/* NOLINTNEXTLINE(misc-no-recursion): path_is_plain() limits the depth */
static void list_folder(struct packer *packer, const char *path, const char *name)
{
	struct job *job = packer->job;
	struct dirent **entries;
	int count = scandir(path, &entries, NULL, alphasort);

	if (count < 0) {
		job_leave_out(job, "%s: cannot read it: %s", *name ? name : path, strerror(errno));
		return;
	}
	for (int i = 0; i < count; i++) {
		const char *entry = entries[i]->d_name;
		char inner_path[PATH_MAX], inner_name[PATH_MAX];

		snprintf(inner_path, sizeof(inner_path), "%s/%s", path, entry);
		snprintf(inner_name, sizeof(inner_name), "%s%s%s", name, *name ? "/" : "", entry);
		if (*name ? !path_is_litter(entry) : name_is_owner_folder(job->folder, entry))
			list_entry(packer, inner_path, inner_name);
		else if (!*name && name_gives_access(entry))
			job_leave_out(job, "%s: a backup never holds passwords or keys", entry);
		else if (!*name && name_is_other_config(job->folder, entry) &&
			 strcasecmp(entry, job->config_name) != 0)
			job_leave_out(job, "%s: a backup does not hold this file, so keep a copy",
				      entry);
		free(entries[i]);
	}
	free(entries);
}

/* Links are followed, so that the archive holds what they lead to. */
/* NOLINTNEXTLINE(misc-no-recursion) */
static void list_entry(struct packer *packer, const char *path, const char *name)
{
	struct job *job = packer->job;
	struct stat file;

	if (job->result != BACKUP_DONE)
		return;
	if (!path_is_plain(name)) {
		job_leave_out(job, "%s: the name is too long or deep, or is not plain UTF-8", name);
	} else if (stat(path, &file) < 0 || access(path, R_OK) < 0) {
		job_leave_out(job, "%s: cannot read it: %s", name, strerror(errno));
	} else if (S_ISDIR(file.st_mode)) {
		list_folder(packer, path, name);
	} else if (!S_ISREG(file.st_mode) || !path_is_owners(job->folder, name)) {
		job_leave_out(job, "%s: it is not an ordinary file or folder", name);
	} else {
		cJSON_AddStringToObject(packer->sources, name, path);
		job->bytes_total += file.st_size;
		if (job->bytes_total > ARCHIVE_BYTES_MAX ||
		    cJSON_GetArraySize(packer->sources) > ARCHIVE_FILES_MAX)
			job_fail(job, BACKUP_TOO_LARGE, "%s holds more than %d files or 1 GB",
				 job->folder, ARCHIVE_FILES_MAX);
	}
}

static void list_single_file(struct packer *packer, const char *here, const char *name)
{
	char path[PATH_MAX], found[PATH_MAX];

	snprintf(path, sizeof(path), "%s/%s", packer->job->folder, here);
	file_find(path, found);
	if (access(found, F_OK) == 0 || errno != ENOENT)
		list_entry(packer, found, name);
}

static bool fail_to_write(struct packer *packer)
{
	return job_fail_medium(packer->job, "write the backup", archive_errno(packer->archive));
}

static bool write_header(struct packer *packer, const char *name, int64_t size, time_t changed)
{
	struct archive_entry *entry = archive_entry_new();

	archive_entry_copy_pathname(entry, name);
	archive_entry_set_mode(entry, AE_IFREG | 0644);
	archive_entry_set_size(entry, size);
	archive_entry_set_mtime(entry, changed, 0);

	int status = archive_write_header(packer->archive, entry);

	archive_entry_free(entry);
	return status >= ARCHIVE_WARN || fail_to_write(packer);
}

/* Syncing on the way makes the progress that of the stick, and not that of the page cache. */
static bool write_data(struct packer *packer, const void *bytes, size_t size)
{
	if (archive_write_data(packer->archive, bytes, size) < 0)
		return fail_to_write(packer);
	packer->unsynced += (int64_t)size;
	if (packer->job->show_progress && packer->unsynced >= SYNC_EVERY_BYTES) {
		packer->unsynced = 0;
		if (fdatasync(packer->fd) < 0)
			return job_fail_medium(packer->job, "write the backup", errno);
	}
	job_advance(packer->job, (int64_t)size);
	return true;
}

static bool write_file(struct packer *packer, const char *name, int fd)
{
	char block[1 << 16];
	struct stat file;

	if (fd < 0 || fstat(fd, &file) < 0)
		return job_fail(packer->job, BACKUP_FAILED, "cannot read %s: %m", name);
	if (!write_header(packer, name, file.st_size, file.st_mtime))
		return false;
	for (off_t done = 0; done < file.st_size;) {
		ssize_t count = pread(fd, block, sizeof(block), done);

		if (count <= 0)
			return job_fail(packer->job, BACKUP_FAILED, "cannot read %s: %s", name,
					count < 0 ? strerror(errno) : "it changed meanwhile");
		if (!write_data(packer, block, (size_t)count))
			return false;
		done += count;
	}
	return true;
}

static bool write_owner_files(struct packer *packer)
{
	JSON_EACH (source, packer->sources) {
		char name[PATH_MAX];
		int fd = open(source->valuestring, O_RDONLY | O_CLOEXEC);

		snprintf(name, sizeof(name), FILES_PREFIX "%s", source->string);

		bool written = write_file(packer, name, fd);

		if (fd >= 0)
			close(fd);
		if (!written)
			return false;
	}
	return true;
}

static bool write_logo(struct packer *packer)
{
	const struct reply *logo = &packer->logo;

	return logo->payload_size == 0 ||
	       (write_header(packer, LOGO_ENTRY, (int64_t)logo->payload_size, time(NULL)) &&
		write_data(packer, logo->payload, logo->payload_size));
}

static bool write_manifest(struct packer *packer, cJSON *setup, int credits)
{
	cJSON *manifest = cJSON_CreateObject();
	time_t now = time(NULL);
	char zone[TIME_ZONE_SIZE];

	name_time_zone(now, zone);
	cJSON_AddStringToObject(manifest, "format", "tetrominos-backup");
	cJSON_AddNumberToObject(manifest, "version", ARCHIVE_VERSION);
	cJSON_AddStringToObject(manifest, "release", VERSION);
	cJSON_AddNumberToObject(manifest, "time", (double)now);
	cJSON_AddStringToObject(manifest, "time_zone", zone);
	cJSON_AddNumberToObject(manifest, "credits", credits);

	cJSON *files = cJSON_AddArrayToObject(manifest, "files");

	JSON_EACH (source, packer->sources)
		cJSON_AddItemToArray(files, cJSON_CreateString(source->string));
	cJSON_AddItemReferenceToObject(manifest, "left_out", packer->job->left_out);
	cJSON_AddItemReferenceToObject(manifest, "setup", setup);

	char *text = cJSON_Print(manifest);
	bool written =
		text && strlen(text) <= MANIFEST_BYTES_MAX
			? write_header(packer, MANIFEST_ENTRY, (int64_t)strlen(text), now) &&
				  write_data(packer, text, strlen(text))
			: job_fail(packer->job, BACKUP_TOO_LARGE, "there are too many files");

	free(text);
	cJSON_Delete(manifest);
	return written;
}

static void write_archive(struct packer *packer, cJSON *setup, int credits, int database)
{
	struct archive *archive = packer->archive = archive_write_new();
	off_t size = lseek(database, 0, SEEK_END);

	packer->job->bytes_total += size;
	archive_write_set_format_zip(archive);
	archive_write_set_options(archive, "hdrcharset=UTF-8,compression-level=1");
	archive_write_set_bytes_in_last_block(archive, 1);
	if (size > ARCHIVE_BYTES_MAX)
		job_fail(packer->job, BACKUP_TOO_LARGE, "the database is larger than 1 GB");
	else if (archive_write_open_fd(archive, packer->fd) != ARCHIVE_OK ||
		 !write_manifest(packer, setup, credits) ||
		 !write_file(packer, DATABASE_ENTRY, database) || !write_logo(packer) ||
		 !write_owner_files(packer) || archive_write_close(archive) != ARCHIVE_OK)
		fail_to_write(packer);
	archive_write_free(archive);
}

bool backup_write(struct job *job, int fd)
{
	cJSON *setup = job_begin(job);
	struct reply status = { .fd = -1 }, database = { .fd = -1 };

	if (!setup)
		return false;

	struct packer packer = { job, .fd = fd, .sources = cJSON_CreateObject() };

	list_single_file(&packer, job->config_name, CONFIG_NAME);
	if (!packer.sources->child)
		cJSON_ReplaceItemInObject(setup, "file_in_use", cJSON_CreateFalse());
	if (!client_call(job->client, WORDS("logo"), &packer.logo) &&
	    strcmp(job->client->code, "not-found") != 0)
		job_leave_out(job, "the logo from the web page: %s", job->client->error);
	list_single_file(&packer, TIME_ZONE_NAME, TIME_ZONE_NAME);
	if (access(job->folder, F_OK) == 0 || errno != ENOENT)
		list_folder(&packer, job->folder, "");
	if (job->result == BACKUP_DONE && client_call(job->client, WORDS("status"), &status) &&
	    client_call(job->client, WORDS("backup-file"), &database))
		write_archive(&packer, setup, json_int(status.result, "credits"), database.fd);
	else
		job_fail_call(job);
	reply_finish(&packer.logo);
	reply_finish(&status);
	reply_finish(&database);
	cJSON_Delete(packer.sources);
	cJSON_Delete(setup);
	return job->result == BACKUP_DONE;
}
