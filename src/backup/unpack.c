#include "backup/unpack.h"

#include <archive.h>
#include <archive_entry.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "backup/names.h"
#include "linux/file.h"

/* With room for the folders and litter that a desktop adds. */
#define ENTRIES_MAX (4 * ARCHIVE_FILES_MAX)

/* One reading of the archive, from its first entry to its last. */
struct pass {
	struct unpacker *unpacker;
	struct job *job;
	struct archive *archive;
	const char *name; /* of the entry, below `top` */
	int64_t size;
	int database, stage;
	cJSON *seen;
};

static bool fail_to_read(struct pass *pass)
{
	const char *cause = archive_error_string(pass->archive);

	if (archive_errno(pass->archive) == EIO)
		return job_fail_medium(pass->job, "read the backup", EIO);
	return job_fail(pass->job, BACKUP_DAMAGED, "it is cut short, damaged or no zip file (%s)",
			cause ? cause : "it ends too soon");
}

static bool visit_entry(struct pass *pass, struct archive_entry *entry,
			bool (*visit)(struct pass *))
{
	const char *name = archive_entry_pathname(entry), *top = pass->unpacker->top;
	mode_t kind = archive_entry_filetype(entry);

	if (kind == AE_IFDIR)
		return true;
	if (!name)
		return job_fail(pass->job, BACKUP_DAMAGED, "an entry's name is not UTF-8");
	if (strncmp(name, "./", 2) == 0)
		name += 2;
	pass->name = strncmp(name, top, strlen(top)) == 0 ? name + strlen(top) : name;
	pass->size = archive_entry_size(entry);
	if (kind != AE_IFREG || archive_entry_hardlink(entry))
		return job_fail(pass->job, BACKUP_DAMAGED, "%s is a link or a device", name);
	if (name[0] == '/' || strstr(name, "/../") || strncmp(name, "../", 3) == 0)
		return job_fail(pass->job, BACKUP_DAMAGED, "%s leads out of its folder", name);
	if (pass->size < 0 || pass->size > ARCHIVE_BYTES_MAX)
		return job_fail(pass->job, BACKUP_TOO_LARGE, "%s is larger than 1 GB", name);
	return path_is_litter(name) || visit(pass);
}

/* Only through the directory at the file's end, so that one that is cut short never opens. */
static bool run_pass(struct pass *pass, bool (*visit)(struct pass *))
{
	struct archive_entry *entry;
	int status = ARCHIVE_OK;

	pass->job = pass->unpacker->job;
	pass->archive = archive_read_new();
	archive_read_support_format_zip_seekable(pass->archive);
	archive_read_set_options(pass->archive, "!mac-ext");
	lseek(pass->unpacker->fd, 0, SEEK_SET);

	bool good =
		archive_read_open_fd(pass->archive, pass->unpacker->fd, 1 << 16) == ARCHIVE_OK ||
		fail_to_read(pass);

	for (int count = 0;
	     good && (status = archive_read_next_header(pass->archive, &entry)) != ARCHIVE_EOF;
	     count++) {
		if (count == ENTRIES_MAX)
			good = job_fail(pass->job, BACKUP_TOO_LARGE, "it has more than %d files",
					ARCHIVE_FILES_MAX);
		else
			good = status >= ARCHIVE_WARN ? visit_entry(pass, entry, visit)
						      : fail_to_read(pass);
	}
	archive_read_free(pass->archive);
	return good;
}

/* Reading past the end is what makes libarchive check the sum. */
static bool read_whole(struct pass *pass, char *text)
{
	char more;

	return (archive_read_data(pass->archive, text, (size_t)pass->size) == pass->size &&
		archive_read_data(pass->archive, &more, 1) == 0) ||
	       fail_to_read(pass);
}

static bool find_manifest(struct pass *pass)
{
	struct unpacker *unpacker = pass->unpacker;
	const char *name = path_name(pass->name);

	if (unpacker->manifest || strcmp(name, MANIFEST_ENTRY) != 0 ||
	    strstr(pass->name, FILES_PREFIX))
		return true;
	if (pass->size > MANIFEST_BYTES_MAX)
		return job_fail(pass->job, BACKUP_TOO_LARGE, "its manifest is larger than 4 MB");

	char *text = calloc((size_t)pass->size + 1, 1);
	bool good = text && read_whole(pass, text);

	snprintf(unpacker->top, sizeof(unpacker->top), "%.*s", (int)(name - pass->name),
		 pass->name);
	unpacker->manifest = good ? cJSON_Parse(text) : NULL;
	free(text);
	return unpacker->manifest ||
	       job_fail(pass->job, BACKUP_DAMAGED, "its " MANIFEST_ENTRY " is not JSON in UTF-8");
}

static bool check_manifest(struct job *job, const cJSON *manifest)
{
	if (!json_is(manifest, "format", "tetrominos-backup"))
		return job_fail(job, BACKUP_DAMAGED, "it is not a backup of a cabinet");
	if (json_number(manifest, "version") > ARCHIVE_VERSION)
		return job_fail(job, BACKUP_NEWER, "it is from a newer release, %.20s",
				json_text(manifest, "release"));
	if (json_number(manifest, "version") != ARCHIVE_VERSION ||
	    !cJSON_IsArray(json_item(manifest, "files")) ||
	    !cJSON_IsObject(json_item(manifest, "setup.changed")))
		return job_fail(job, BACKUP_DAMAGED, "its " MANIFEST_ENTRY " is incomplete");
	return true;
}

/* The entry's path beside the configuration, or NULL if it has no place there. */
static const char *owner_path(const struct pass *pass)
{
	if (strncmp(pass->name, FILES_PREFIX, strlen(FILES_PREFIX)) != 0)
		return NULL;

	const char *path = pass->name + strlen(FILES_PREFIX);

	return path_is_owners(pass->job->folder, path) ? path : NULL;
}

static bool read_logo(struct pass *pass)
{
	struct unpacker *unpacker = pass->unpacker;

	if (unpacker->logo)
		return job_fail(pass->job, BACKUP_DAMAGED, "it has two logos");
	if (pass->size > LOGO_BYTES_MAX)
		return job_fail(pass->job, BACKUP_TOO_LARGE, "its logo is larger than %d MB",
				LOGO_BYTES_MAX >> 20);
	unpacker->logo_size = (size_t)pass->size;
	unpacker->logo = malloc(unpacker->logo_size + 1);
	return unpacker->logo ? read_whole(pass, unpacker->logo)
			      : job_fail(pass->job, BACKUP_FAILED, "memory has run out");
}

static bool count_entry(struct pass *pass)
{
	struct unpacker *unpacker = pass->unpacker;

	if (strcmp(pass->name, DATABASE_ENTRY) == 0) {
		if (unpacker->database_bytes > 0)
			return job_fail(pass->job, BACKUP_DAMAGED, "it has two databases");
		unpacker->database_bytes = pass->size;
		return true;
	}
	if (strcmp(pass->name, MANIFEST_ENTRY) == 0)
		return true;
	if (strcmp(pass->name, LOGO_ENTRY) == 0)
		return read_logo(pass);
	if (strncmp(pass->name, FILES_PREFIX, strlen(FILES_PREFIX)) == 0)
		cJSON_AddNullToObject(pass->seen, pass->name + strlen(FILES_PREFIX));
	if (!owner_path(pass))
		job_leave_out(pass->job, "%s: it is no part of a cabinet's set-up", pass->name);
	unpacker->file_bytes += pass->size;
	if (++unpacker->file_count > ARCHIVE_FILES_MAX || unpacker->file_bytes > ARCHIVE_BYTES_MAX)
		return job_fail(pass->job, BACKUP_TOO_LARGE, "it has more than %d files or 1 GB",
				ARCHIVE_FILES_MAX);
	return true;
}

static bool is_ascii(const char *text)
{
	while (*text && !(*text & 0x80))
		text++;
	return !*text;
}

/* A zip file has no sum over its names. libarchive may respell accents, so those are counted. */
static bool check_complete(const struct unpacker *unpacker, const cJSON *seen)
{
	const cJSON *files = json_item(unpacker->manifest, "files");

	if (cJSON_GetArraySize(files) > ARCHIVE_FILES_MAX)
		return job_fail(unpacker->job, BACKUP_TOO_LARGE, "it has more than %d files",
				ARCHIVE_FILES_MAX);
	JSON_EACH (file, files) {
		const char *name = json_text(file, "");

		if (is_ascii(name) && !cJSON_GetObjectItemCaseSensitive(seen, name))
			return job_fail(unpacker->job, BACKUP_DAMAGED,
					"it lacks %s, which its manifest lists", name);
	}
	return cJSON_GetArraySize(seen) >= cJSON_GetArraySize(files) ||
	       job_fail(unpacker->job, BACKUP_DAMAGED, "it lacks a file that its manifest lists");
}

bool unpack_survey(struct unpacker *unpacker)
{
	struct pass pass = { unpacker, .seen = cJSON_CreateObject() };
	bool good = run_pass(&pass, find_manifest) &&
		    check_manifest(unpacker->job, unpacker->manifest) &&
		    run_pass(&pass, count_entry) && check_complete(unpacker, pass.seen);

	cJSON_Delete(pass.seen);
	return good;
}

/* The stage holds only what we made, so no part of the path can be a link. */
static int create_file(int stage, const char *path)
{
	char folder[OWNER_PATH_MAX + 1];

	for (const char *slash = strchr(path, '/'); slash; slash = strchr(slash + 1, '/')) {
		snprintf(folder, sizeof(folder), "%.*s", (int)(slash - path), path);
		if (mkdirat(stage, folder, 0755) < 0 && errno != EEXIST)
			return -1;
	}
	return openat(stage, path, O_WRONLY | O_CREAT | O_EXCL | O_NOFOLLOW | O_CLOEXEC, 0644);
}

static bool fail_to_write(struct pass *pass)
{
	return job_fail(pass->job, errno == ENOSPC ? BACKUP_NO_ROOM : BACKUP_FAILED,
			"cannot write %s: %m", pass->name);
}

static bool copy_entry(struct pass *pass, int to)
{
	char block[1 << 16];
	int64_t left = pass->size;
	ssize_t count;

	while ((count = archive_read_data(pass->archive, block, sizeof(block))) > 0) {
		left -= count;
		if (left < 0)
			break;
		for (ssize_t done = 0, step; to >= 0 && done < count; done += step)
			if ((step = write(to, block + done, (size_t)(count - done))) < 0)
				return fail_to_write(pass);
		job_advance(pass->job, count);
	}
	if (count < 0)
		return fail_to_read(pass);
	return left == 0 || job_fail(pass->job, BACKUP_DAMAGED,
				     "%s has not the size that it claims", pass->name);
}

static bool extract_entry(struct pass *pass)
{
	const char *path = owner_path(pass);

	if (strcmp(pass->name, DATABASE_ENTRY) == 0)
		return copy_entry(pass, pass->database);
	if (!path)
		return true;
	if (pass->stage < 0)
		return copy_entry(pass, -1);

	int fd = create_file(pass->stage, path);

	/* FAT refuses some characters, and two names that differ only in case. */
	if (fd < 0 && (errno == EINVAL || errno == EEXIST || errno == ENOTDIR)) {
		job_leave_out(pass->job, "%s: this drive cannot hold a file of that name", path);
		return true;
	}
	if (fd < 0)
		return fail_to_write(pass);

	bool good = copy_entry(pass, fd);

	close(fd);
	return good;
}

bool unpack_contents(struct unpacker *unpacker, int database, int stage)
{
	struct pass pass = { unpacker, .database = database, .stage = stage };
	/* The daemon reads these files as another user. */
	mode_t mask = umask(022);
	bool good = run_pass(&pass, extract_entry);

	umask(mask);
	return good;
}

void unpack_finish(struct unpacker *unpacker)
{
	cJSON_Delete(unpacker->manifest);
	free(unpacker->logo);
}
