/*
 * tetrominos-usb: one task on a USB stick, started by systemd for each connection from the daemon.
 * This process only mounts. Whatever the stick and the daemon hold is read by a child that has no
 * capability and no device, in a unit that can write nothing but the configuration's folder.
 */
#include <libgen.h>
#include <linux/capability.h>
#include <sched.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mount.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include "backup/stage.h"
#include "linux/log.h"
#include "usb/message.h"
#include "usb/stick.h"
#include "usb/tasks.h"

/* The unit gives each run a /run of its own. */
#define MOUNT_POINT "/run/stick"
#define REQUEST_SECONDS 10

/* "1 TASK NAME". Returns USB_NO_TASK for anything else. */
static enum usb_task read_request(char *request, size_t size, const char **name)
{
	setsockopt(STDIN_FILENO, SOL_SOCKET, SO_RCVTIMEO,
		   &(struct timeval){ .tv_sec = REQUEST_SECONDS }, sizeof(struct timeval));
	if (recv(STDIN_FILENO, request, size - 1, 0) <= 0 || strncmp(request, "1 ", 2) != 0)
		return USB_NO_TASK;

	char *rest = request + 2;
	const char *word = strsep(&rest, " ");

	*name = rest ? rest : "";
	for (int task = USB_SAVE; task < USB_TASK_COUNT; task++)
		if (strcmp(word, usb_task_names[task]) == 0)
			return task;
	return USB_NO_TASK;
}

/* Root owns the disks' nodes, so they are hidden too. NoNewPrivileges= makes it hold past exec. */
static bool drop_privilege(void)
{
	struct __user_cap_header_struct header = { _LINUX_CAPABILITY_VERSION_3 };
	struct __user_cap_data_struct none[_LINUX_CAPABILITY_U32S_3] = { 0 };

	return unshare(CLONE_NEWNS) == 0 &&
	       mount(NULL, "/", NULL, MS_REC | MS_PRIVATE, NULL) == 0 &&
	       mount("none", "/dev", "tmpfs", MS_RDONLY, NULL) == 0 && chdir(MOUNT_POINT) == 0 &&
	       syscall(SYS_capset, &header, none) == 0;
}

static enum backup_result run_unprivileged(enum usb_task task, const char *name)
{
	pid_t child = fork();
	int status;

	if (child == 0) {
		signal(SIGTERM, SIG_DFL);
		if (drop_privilege())
			_exit(task_run(task, name));
		log_error("cannot give up privilege: %m");
		abort();
	}
	if (child > 0 && waitpid(child, &status, 0) == child && WIFEXITED(status) &&
	    WEXITSTATUS(status) < BACKUP_RESULT_COUNT)
		return WEXITSTATUS(status);
	tell_daemon("note the task was cut off; see journalctl -t tetrominos-usb");
	return BACKUP_FAILED;
}

static enum backup_result run_mounted(enum usb_task task, const char *name)
{
	char config[] = INSTALLED_CONFIG;
	const char *folder = dirname(config);
	bool restores = task == USB_RESTORE || task == USB_COPY;

	/* Only a restore may write even there. */
	if (!restores)
		mount(NULL, folder, NULL, MS_REMOUNT | MS_BIND | MS_RDONLY, NULL);

	bool unlocked = restores && drive_unlock(folder);
	enum backup_result result = run_unprivileged(task, name);

	if (unlocked)
		drive_lock(folder);
	umount2(MOUNT_POINT, MNT_DETACH);
	return result;
}

static enum backup_result run(enum usb_task task, const char *name)
{
	struct stick stick;
	enum backup_result result = stick_find(&stick);

	if (result != BACKUP_DONE)
		return result;
	result = stick_mount(&stick, MOUNT_POINT, task == USB_SAVE);
	if (result == BACKUP_DONE)
		result = run_mounted(task, name);

	bool may_be_pulled = result == BACKUP_FAULTY || result == BACKUP_DAMAGED ||
			     result == BACKUP_WRONG_FORMAT || result == BACKUP_NONE_FOUND;

	return may_be_pulled && stick_was_pulled(&stick) ? BACKUP_PULLED : result;
}

int main(void)
{
	char request[USB_NAME_SIZE + 16] = "";
	const char *name;
	enum usb_task task = read_request(request, sizeof(request), &name);

	if (task == USB_NO_TASK) {
		log_error("no request came; tetrominos-usb.socket starts this program for the "
			  "daemon");
		return EXIT_FAILURE;
	}
	/* A stop ends the child, and this process then leaves the drives clean. */
	signal(SIGTERM, SIG_IGN);
	tell_daemon("end %s", backup_result_names[run(task, name)]);
	return EXIT_SUCCESS;
}
