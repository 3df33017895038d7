#include "backup/stage.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <linux/magic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/mount.h>
#include <sys/stat.h>
#include <sys/statfs.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include "backup/names.h"
#include "linux/log.h"

#define DRIVE_FLAGS (MS_REMOUNT | MS_NOSUID | MS_NODEV | MS_NOEXEC)

static int remove_one(const char *path, UNUSED const struct stat *file, UNUSED int kind,
		      UNUSED struct FTW *place)
{
	remove(path);
	return 0;
}

static void remove_tree(const struct stage *stage, const char *name)
{
	char path[PATH_MAX];

	snprintf(path, sizeof(path), "%s/%s", stage->job->folder, name);
	nftw(path, remove_one, OWNER_DEPTH_MAX, FTW_DEPTH | FTW_PHYS | FTW_MOUNT);
}

static int make_folder(int parent, const char *name)
{
	if (mkdirat(parent, name, 0755) < 0)
		return -1;
	return openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
}

bool stage_open(struct stage *stage, struct job *job)
{
	if (mkdir(job->folder, 0755) == 0)
		chmod(job->folder, 0755);
	*stage = (struct stage){ job, open(job->folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC), -1 };
	if (stage->folder >= 0 && flock(stage->folder, LOCK_EX | LOCK_NB) < 0)
		return job_fail(job, BACKUP_BUSY, "another restore is under way");
	if (stage->folder >= 0) {
		remove_tree(stage, STAGE_FOLDER);
		stage->fd = make_folder(stage->folder, STAGE_FOLDER);
	}
	return stage->fd >= 0 ||
	       job_fail(job, errno == ENOSPC ? BACKUP_NO_ROOM : BACKUP_FAILED,
			"cannot write in %s: %m%s", job->folder, geteuid() ? " (try sudo)" : "");
}

void stage_close(struct stage *stage)
{
	if (stage->fd >= 0) {
		close(stage->fd);
		remove_tree(stage, STAGE_FOLDER);
	}
	if (stage->folder >= 0)
		close(stage->folder);
}

bool stage_has(const struct stage *stage, const char *name)
{
	return faccessat(stage->fd, name, F_OK, 0) == 0;
}

bool stage_has_room(const struct stage *stage, int64_t bytes, int files)
{
	struct statvfs drive;

	/* A file wastes up to a block, and its folder may take another. */
	return fstatvfs(stage->folder, &drive) < 0 ||
	       drive.f_bavail >= (uint64_t)bytes / drive.f_frsize + 2 * (uint64_t)files;
}

void stage_drop_previous(const struct stage *stage)
{
	remove_tree(stage, PREVIOUS_FOLDER);
}

static bool is_single_file(const char *name, const char *wanted)
{
	size_t length = strlen(wanted);

	return strncasecmp(name, wanted, length) == 0 &&
	       (!name[length] || strcasecmp(name + length, ".txt") == 0);
}

static bool is_replaced(const struct job *job, const char *name, bool with_zone)
{
	return name_is_owner_folder(job->folder, name) || is_single_file(name, job->config_name) ||
	       (with_zone && is_single_file(name, TIME_ZONE_NAME));
}

/* Returns 0 or -errno. */
static int move_all(const struct stage *stage, int from, int to, bool with_zone)
{
	struct dirent **entries;
	int count = scandirat(from, ".", &entries, NULL, alphasort), error = 0;

	if (count < 0)
		return -errno;
	for (int i = 0; i < count; i++) {
		const char *name = entries[i]->d_name;

		if (!error && is_replaced(stage->job, name, with_zone) &&
		    renameat(from, name, to, name) < 0)
			error = -errno;
		/* A folder that the backup lacks stays, empty, to show where files go. */
		if (from == stage->folder && name_is_owner_folder(stage->job->folder, name) &&
		    mkdirat(stage->fd, name, 0755) == 0)
			fchmodat(stage->fd, name, 0755, 0);
		free(entries[i]);
	}
	free(entries);
	return error;
}

bool stage_commit(const struct stage *stage)
{
	struct job *job = stage->job;

	stage_drop_previous(stage);

	/* A backup without a time zone must not take away the one that the card was given. */
	bool with_zone = stage_has(stage, TIME_ZONE_NAME);
	int previous = make_folder(stage->folder, PREVIOUS_FOLDER);
	bool ready = previous >= 0 &&
		     renameat(stage->fd, CONFIG_NAME, stage->fd, job->config_name) == 0 &&
		     syncfs(stage->fd) == 0;
	int error = ready ? move_all(stage, stage->folder, previous, with_zone) : -errno;

	if (!error && (error = move_all(stage, stage->fd, stage->folder, with_zone)))
		move_all(stage, stage->folder, stage->fd, with_zone);
	if (error && ready)
		move_all(stage, previous, stage->folder, with_zone);
	if (previous >= 0)
		close(previous);
	if (!error && syncfs(stage->folder) < 0)
		error = -errno;
	return !error || job_fail(job, BACKUP_FAILED, "cannot replace the files in %s: %s",
				  job->folder, strerror(-error));
}

bool drive_unlock(const char *folder)
{
	struct statfs drive;

	return statfs(folder, &drive) == 0 && drive.f_type == MSDOS_SUPER_MAGIC &&
	       drive.f_flags & ST_RDONLY && mount(NULL, folder, NULL, DRIVE_FLAGS, NULL) == 0;
}

void drive_lock(const char *folder)
{
	if (mount(NULL, folder, NULL, DRIVE_FLAGS | MS_RDONLY, NULL) < 0)
		log_warning("cannot make %s read-only again: %m", folder);
}
