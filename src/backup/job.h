/* One complete backup being made or restored. docs/backup.md describes the archive. */
#pragma once

#include <limits.h>
#include <stdint.h>
#include <time.h>

#include "base/util.h"
#include "cabinet/usb.h"
#include "control/client.h"
#include "control/json.h"

#define ARCHIVE_VERSION 1
#define MANIFEST_ENTRY "manifest.json"
#define DATABASE_ENTRY "tetrominos.db"
#define LOGO_ENTRY "logo" /* one that came through the socket */
#define FILES_PREFIX "config/"
#define CONFIG_NAME "tetrominos.conf" /* in the archive, whatever the daemon's file is called */

#define ARCHIVE_FILES_MAX 4096
#define ARCHIVE_BYTES_MAX ((int64_t)1 << 30) /* of the database, and of the files together */
#define MANIFEST_BYTES_MAX (4 << 20)
#define TIME_ZONE_SIZE 32

struct job {
	struct client *client;
	const char *only_config;            /* if set, the daemon must be using this file */
	void (*show_progress)(int percent); /* may be NULL */

	char folder[PATH_MAX], config_name[NAME_MAX + 1];
	int64_t bytes_done, bytes_total;
	int percent;
	cJSON *left_out; /* a line for each thing that was not saved or not brought back */
	bool changed;    /* a restore has begun to take effect */
	enum backup_result result;
	char cause[512];
};

/* Asks the daemon where its files are. The caller frees the result of `setup`; NULL on failure. */
cJSON *job_begin(struct job *job);
void job_finish(struct job *job);

/* These keep the first failure, and return false. */
PRINTF_LIKE(3) bool job_fail(struct job *job, enum backup_result result, const char *format, ...);
bool job_fail_call(struct job *job);

/* For an error of the medium that holds the archive. */
bool job_fail_medium(struct job *job, const char *verb, int error);

PRINTF_LIKE(2) void job_leave_out(struct job *job, const char *format, ...);
void job_advance(struct job *job, int64_t bytes);

/* This machine's time zone at that moment, such as "CET +0100". */
void name_time_zone(time_t moment, char name[TIME_ZONE_SIZE]);

/* pack.c */
bool backup_write(struct job *job, int fd);

/* restore.c: `fd` must be seekable. */
bool backup_restore(struct job *job, int fd, bool setup_only);
