/*
 * tetrominos-archive, which tetrominoctl becomes for a complete backup. It is a program of its own
 * because loading libarchive would slow every other command.
 */
#include <errno.h>
#include <fcntl.h>
#include <locale.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "backup/job.h"
#include "backup/stage.h"
#include "ctl/ctl.h"

/* A database and the owner's files, each at its limit. */
#define ARCHIVE_FILE_MAX (2 * ARCHIVE_BYTES_MAX + (64 << 20))

static int report(const struct ctl *ctl, const struct job *job, cJSON *result, const char *heading)
{
	cJSON_AddItemReferenceToObject(result, "left_out", job->left_out);
	ctl_print(ctl, result, NULL);
	cJSON_Delete(result);
	JSON_EACH (line, ctl->options & OPTION_JSON ? NULL : job->left_out)
		ctl_fail("%s: %s", heading, json_text(line, ""));
	return EXIT_SUCCESS;
}

static int fail(const struct ctl *ctl, const struct job *job, const char *path, const char *ending)
{
	if (strcmp(ctl->client.code, "unreachable") == 0 ||
	    strcmp(ctl->client.code, "timeout") == 0)
		return ctl_fail_call(ctl);
	/* The daemon's own refusals say what became of the cabinet. */
	return ctl_fail("%s: %s%s", path, job->cause, ctl->client.code[0] ? "" : ending);
}

static bool write_archive(int fd, void *job)
{
	return backup_write(job, fd);
}

static int save(struct ctl *ctl, struct job *job, const char *path)
{
	struct stat file = { 0 };

	if (!user_file_write_with(path, write_archive, job))
		return job->result == BACKUP_DONE ? EXIT_FAILURE : fail(ctl, job, path, "");

	cJSON *result = cJSON_CreateObject();

	if (path_is_standard(path))
		ctl->options &= ~OPTION_JSON;
	else
		stat(path, &file);
	cJSON_AddStringToObject(result, "file", path);
	cJSON_AddNumberToObject(result, "bytes", (double)file.st_size);
	return report(ctl, job, result, "not in the backup");
}

/* A zip file is read from its end, so a pipe is taken into memory first. */
static int open_seekable(const char *path)
{
	struct stat file;
	bool regular = !path_is_standard(path) && stat(path, &file) == 0 && S_ISREG(file.st_mode);
	int fd = regular ? open(path, O_RDONLY | O_CLOEXEC) : memfd_create("backup", MFD_CLOEXEC);

	if (fd < 0) {
		ctl_fail("cannot read %s: %s", path, strerror(errno));
	} else if (!regular && user_file_copy(path, fd, ARCHIVE_FILE_MAX, "a backup") < 0) {
		close(fd);
		return -1;
	}
	return fd;
}

static int restore(struct ctl *ctl, struct job *job, const char *path, bool setup_only)
{
	int fd = open_seekable(path);

	if (fd < 0)
		return EXIT_FAILURE;

	bool done = backup_restore(job, fd, setup_only);

	close(fd);
	if (!done)
		return fail(ctl, job, path,
			    job->changed ? "; the restore is half done, so run it again"
					 : "; nothing was changed");
	if (!(ctl->options & OPTION_JSON))
		printf("%s\nThe files that were in %s are now in its folder " PREVIOUS_FOLDER ".\n",
		       setup_only ? "Copied the set-up. The books, scores and name stay this "
				    "cabinet's."
				  : "Restored the set-up, and the games and takings that were "
				    "missing.",
		       job->folder);
	fflush(stdout);

	cJSON *result = cJSON_CreateObject();

	cJSON_AddStringToObject(result, "restored", setup_only ? "setup" : "all");
	return report(ctl, job, result, "not brought back");
}

int main(int argc, char **argv)
{
	static struct ctl ctl;
	static struct job job = { &ctl.client };

	if (argc != 6) {
		ctl_fail(
			"this is a part of `tetrominoctl backup --all` and `tetrominoctl restore`");
		return EXIT_USAGE;
	}
	setlocale(LC_CTYPE, "C.UTF-8");
	client_init(&ctl.client, argv[3], (int)strtol(argv[4], NULL, 10));
	ctl.options = strcmp(argv[5], "json") == 0 ? OPTION_JSON : 0;

	int status = strcmp(argv[1], "save") == 0
			     ? save(&ctl, &job, argv[2])
			     : restore(&ctl, &job, argv[2], strcmp(argv[1], "copy") == 0);

	job_finish(&job);
	client_close(&ctl.client);
	return status;
}
