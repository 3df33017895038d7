#include "usb/tasks.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "backup/job.h"
#include "base/text.h"
#include "linux/child.h"
#include "linux/log.h"
#include "usb/message.h"
#include "usb/update.h"

/* Files get their real names only when they are whole, so a pulled stick has no false backup. */
#define UNFINISHED_BACKUP "tetrominos-backup.unfinished"
#define UNFINISHED_BOOKS "tetrominos-books.unfinished"
#define BACKUP_PATTERN "[!.]*.zip"
#define UPDATE_PATTERN "[!.]*.raucb"
#define BOOKS_MS 120000
#define NAME_PART_MAX 24

static void show_progress(int percent)
{
	tell_daemon("progress %d", percent);
}

/* The cabinet's name, as far as any file system can hold it, with a dash after it; or "". */
static void name_cabinet(struct client *client, char part[NAME_PART_MAX + UTF8_MAX + 2])
{
	struct text text = text_start(part, NAME_PART_MAX + UTF8_MAX + 2);
	struct reply reply;

	if (!client_call(client, WORDS("status"), &reply))
		return;
	for (const char *name = json_text(reply.result, "name");
	     *name && text.length < NAME_PART_MAX;) {
		const char *start = name;
		uint32_t character = utf8_next(&name);

		if (character_is_printable(character) && !strchr(" \"*./:<>?\\|-", *start))
			text_add(&text, "%.*s", (int)(name - start), start);
		else if (text.length > 0 && part[text.length - 1] != '-')
			text_add(&text, "-");
	}
	if (text.length > 0 && part[text.length - 1] != '-')
		text_add(&text, "-");
	reply_finish(&reply);
}

/* Never over an earlier backup, even if the clock is wrong. */
static bool give_names(struct job *job)
{
	char cabinet[NAME_PART_MAX + UTF8_MAX + 2], date[32], backup[128], books[128];
	time_t now = time(NULL);

	name_cabinet(job->client, cabinet);
	strftime(date, sizeof(date), "%Y-%m-%d-%H%M", localtime(&now));
	for (int number = 1; number == 1 || access(backup, F_OK) == 0; number++) {
		char again[16] = "";

		if (number > 1)
			snprintf(again, sizeof(again), "-%d", number);
		snprintf(backup, sizeof(backup), "tetrominos-%s%s%s.zip", cabinet, date, again);
		snprintf(books, sizeof(books), "tetrominos-%s%s%s-books.csv", cabinet, date, again);
	}
	return (rename(UNFINISHED_BOOKS, books) == 0 && rename(UNFINISHED_BACKUP, backup) == 0) ||
	       job_fail_medium(job, "name the backup", errno);
}

/* The byte-order mark makes Excel read the cabinet's name and currency as UTF-8. */
static bool write_books(struct job *job, int fd)
{
	struct child_result books;
	int status = child_run(WORDS(INSTALLED_CTL, "audit", "--csv", "--from", "1970-01-01"),
			       BOOKS_MS, &books);
	FILE *file = status == 0 ? fdopen(dup(fd), "w") : NULL;

	if (!file) {
		job_fail(job, BACKUP_FAILED, "cannot get the books: %s", books.errors);
	} else {
		bool written = fputs("\xef\xbb\xbf", file) >= 0 &&
			       fwrite(books.output, 1, books.size, file) == books.size;

		if (fclose(file) != 0 || !written)
			job_fail_medium(job, "write the books", errno);
	}
	child_result_finish(&books);
	return job->result == BACKUP_DONE;
}

static bool write_file(struct job *job, const char *name, bool (*fill)(struct job *, int))
{
	int fd = open(name, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0644);

	if (fd < 0)
		return job_fail_medium(job, "write to the stick", errno);
	if (fill(job, fd) && fsync(fd) < 0)
		job_fail_medium(job, "write to the stick", errno);
	close(fd);
	return job->result == BACKUP_DONE;
}

static void save(struct job *job)
{
	int top = open(".", O_RDONLY | O_DIRECTORY | O_CLOEXEC);

	if (!write_file(job, UNFINISHED_BACKUP, backup_write) ||
	    !write_file(job, UNFINISHED_BOOKS, write_books) || !give_names(job)) {
		unlink(UNFINISHED_BACKUP);
		unlink(UNFINISHED_BOOKS);
	}
	if (syncfs(top) < 0 || fsync(top) < 0)
		job_fail_medium(job, "write to the stick", errno);
	if (top >= 0)
		close(top);
}

static bool is_named(const char *name, const char *pattern)
{
	return fnmatch(pattern, name, FNM_CASEFOLD | FNM_PATHNAME) == 0 && text_is_clean(name) &&
	       strlen(name) < USB_NAME_SIZE;
}

static int is_backup(const struct dirent *entry)
{
	return entry->d_type != DT_DIR && is_named(entry->d_name, BACKUP_PATTERN);
}

static int is_update(const struct dirent *entry)
{
	return entry->d_type != DT_DIR && is_named(entry->d_name, UPDATE_PATTERN);
}

/* Ours before other files, and then the newest first. */
static int compare_backups(const struct dirent **a, const struct dirent **b)
{
	int a_ours = strcasestr((*a)->d_name, "tetrominos") != NULL;
	int b_ours = strcasestr((*b)->d_name, "tetrominos") != NULL;
	struct stat first = { 0 }, second = { 0 };

	if (a_ours != b_ours)
		return b_ours - a_ours;
	stat((*a)->d_name, &first);
	stat((*b)->d_name, &second);
	if (first.st_mtime != second.st_mtime)
		return first.st_mtime > second.st_mtime ? -1 : 1;
	return versionsort(b, a);
}

static void list(struct job *job, int (*is_listed)(const struct dirent *))
{
	struct dirent **entries;
	int count = scandir(".", &entries, is_listed, compare_backups);

	if (count < 0) {
		job_fail_medium(job, "read the stick", errno);
		return;
	}
	for (int i = 0; i < count; i++) {
		if (i < USB_BACKUPS_MAX)
			tell_daemon("backup %s", entries[i]->d_name);
		free(entries[i]);
	}
	free(entries);
	if (count == 0)
		job->result = BACKUP_NONE_FOUND;
}

static void use_file(struct job *job, enum usb_task task, const char *name)
{
	const char *pattern = task == USB_UPDATE ? UPDATE_PATTERN : BACKUP_PATTERN;
	int fd = is_named(name, pattern) ? open(name, O_RDONLY | O_CLOEXEC) : -1;

	if (fd < 0) {
		job_fail(job, BACKUP_NONE_FOUND, "%s is not on this stick", name);
		return;
	}
	if (task == USB_UPDATE)
		job->result = update_install(fd);
	else
		backup_restore(job, fd, task == USB_COPY);
	close(fd);
}

static void note(const char *text)
{
	log_line(LOG_NOTICE, "%s", text);
	tell_daemon("note %s", text);
}

enum backup_result task_run(enum usb_task task, const char *name)
{
	static struct client client;
	static struct job job = { &client, INSTALLED_CONFIG, show_progress };

	client_init(&client, PROTOCOL_SOCKET, CLIENT_TIMEOUT_SECONDS);
	if (task == USB_SAVE)
		save(&job);
	else if (task == USB_LIST || task == USB_LIST_UPDATES)
		list(&job, task == USB_LIST ? is_backup : is_update);
	else
		use_file(&job, task, name);
	if (job.cause[0])
		note(job.cause);
	JSON_EACH (line, job.result == BACKUP_DONE ? job.left_out : NULL)
		note(json_text(line, ""));
	job_finish(&job);
	client_close(&client);
	return job.result;
}
