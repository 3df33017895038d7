/* Backups of the database. Complete ones are passed on to archive_main.c. */
#include <errno.h>
#include <fnmatch.h>
#include <limits.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "ctl/ctl.h"
#include "linux/file.h"

#define BACKUP_SIZE_MAX ((int64_t)1 << 30)
#define ARCHIVER "tetrominos-archive"

/* Returns only on failure. */
static int become_archiver(const struct ctl *ctl, const char *task)
{
	char path[PATH_MAX], timeout[16];
	const char *const *words = WORDS(ARCHIVER, task, ctl->arguments[0], ctl->client.path,
					 timeout, ctl->options & OPTION_JSON ? "json" : "text");

	snprintf(timeout, sizeof(timeout), "%d", ctl->client.timeout_seconds);
	file_locate("src/ctl/" ARCHIVER, INSTALLED_HELPERS "/" ARCHIVER, path);
	execv(path, (char *const *)words);
	return ctl_fail("cannot run %s: %s", path, strerror(errno));
}

/* A pipe is not looked into, since that would use up its start. */
static bool is_zip_file(const char *path)
{
	struct stat status;
	bool regular =
		!path_is_standard(path) && stat(path, &status) == 0 && S_ISREG(status.st_mode);
	FILE *file = regular ? fopen(path, "rbe") : NULL;
	char start[2];
	bool zip = file && fread(start, 1, 2, file) == 2 && memcmp(start, "PK", 2) == 0;

	if (file)
		fclose(file);
	return zip;
}

int ctl_backup(struct ctl *ctl)
{
	if (ctl->options & OPTION_ALL)
		return become_archiver(ctl, "save");
	if (!client_call(&ctl->client, WORDS("status"), NULL))
		return ctl_fail_call(ctl);
	client_allow_transfer(&ctl->client);
	return ctl_download(ctl, WORDS("backup-file"), ctl->arguments[0]);
}

static void show_restored(UNUSED const struct ctl *ctl, const cJSON *result)
{
	int scores = json_int(result, "scores");

	printf("Restored the settings, and the games and takings that were missing; those since "
	       "the backup are kept.\nThe tables have %d score%s. Credits stay at %d.\n",
	       scores, plural(scores), json_int(result, "credits"));
}

/* A database that was set aside may have its latest changes in a log. Returns its size, or -1. */
static int64_t upload(const char *path, int fd)
{
	char log[PATH_MAX + 8];

	snprintf(log, sizeof(log), "%s-wal", path);
	if (user_file_copy(path, fd, BACKUP_SIZE_MAX, "a backup") < 0)
		return -1;
	if (path_is_standard(path) || access(log, F_OK) < 0)
		return 0;
	return user_file_copy(log, fd, BACKUP_SIZE_MAX, "a backup");
}

int ctl_restore(struct ctl *ctl)
{
	const char *path = ctl->arguments[0];
	/* Each file that was set aside has only the settings of its own time. */
	const char *option = fnmatch("damaged-*", basename(path), 0) == 0 ? "keep-settings" : NULL;
	char log_size_text[24];
	struct reply reply;

	if (ctl->options & OPTION_ALL && ctl->options & OPTION_SETUP) {
		ctl_fail("choose one of --all and --setup");
		return EXIT_USAGE;
	}
	if (ctl->options & (OPTION_ALL | OPTION_SETUP) || is_zip_file(path))
		return become_archiver(ctl, ctl->options & OPTION_SETUP ? "copy" : "restore");
	if (!client_call(&ctl->client, WORDS("upload"), &reply))
		return ctl_fail_call(ctl);

	int64_t log_size = upload(path, reply.fd);

	reply_finish(&reply);
	if (log_size < 0)
		return EXIT_FAILURE;
	snprintf(log_size_text, sizeof(log_size_text), "%lld", (long long)log_size);
	client_allow_transfer(&ctl->client);
	if (!client_call(&ctl->client, WORDS("restore-upload", log_size_text, option), &reply))
		return strcmp(ctl->client.code, "bad-argument") == 0
			       ? ctl_fail("%s: %s", path, ctl->client.error)
			       : ctl_fail_call(ctl);
	ctl_print(ctl, reply.result, show_restored);
	reply_finish(&reply);
	return EXIT_SUCCESS;
}
