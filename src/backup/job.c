#include "backup/job.h"

#include <errno.h>
#include <locale.h>
#include <stdarg.h>
#include <string.h>

#include "base/text.h"
#include "linux/file.h"

cJSON *job_begin(struct job *job)
{
	struct reply reply;

	/* libarchive takes names to be in the locale's encoding. */
	setlocale(LC_CTYPE, "C.UTF-8");
	job->left_out = cJSON_CreateArray();
	if (!client_call(job->client, WORDS("setup"), &reply)) {
		job_fail_call(job);
		return NULL;
	}
	client_allow_transfer(job->client);

	cJSON *setup = cJSON_Duplicate(reply.result, true);
	const char *path = json_text(setup, "config"), *name = path_name(path);

	reply_finish(&reply);
	if (name == path || (job->only_config && strcmp(path, job->only_config) != 0)) {
		job_fail(job, BACKUP_FAILED,
			 "the cabinet's configuration is not in its usual place");
		cJSON_Delete(setup);
		return NULL;
	}
	snprintf(job->folder, sizeof(job->folder), "%.*s", max_int((int)(name - path) - 1, 1),
		 path);
	COPY_TEXT(job->config_name, name);
	cJSON_DeleteItemFromObject(setup, "config");
	return setup;
}

void job_finish(struct job *job)
{
	cJSON_Delete(job->left_out);
	job->left_out = NULL;
}

bool job_fail(struct job *job, enum backup_result result, const char *format, ...)
{
	va_list arguments;

	if (job->result != BACKUP_DONE)
		return false;
	job->result = result;
	va_start(arguments, format);
	vsnprintf(job->cause, sizeof(job->cause), format, arguments);
	va_end(arguments);
	text_clean(job->cause);
	return false;
}

bool job_fail_call(struct job *job)
{
	const char *code = job->client->code;

	return job_fail(job,
			strcmp(code, "busy") == 0           ? BACKUP_BUSY
			: strcmp(code, "bad-argument") == 0 ? BACKUP_DAMAGED
							    : BACKUP_FAILED,
			"%s", job->client->error);
}

bool job_fail_medium(struct job *job, const char *verb, int error)
{
	return job_fail(job, error == ENOSPC || error == EDQUOT ? BACKUP_FULL : BACKUP_FAULTY,
			"cannot %s: %s", verb, strerror(error));
}

void job_leave_out(struct job *job, const char *format, ...)
{
	char line[1024];
	va_list arguments;

	va_start(arguments, format);
	vsnprintf(line, sizeof(line), format, arguments);
	va_end(arguments);
	text_clean(line);
	cJSON_AddItemToArray(job->left_out, cJSON_CreateString(line));
}

/* The last tenth is for the waits at the end, whose length nobody knows. */
void job_advance(struct job *job, int64_t bytes)
{
	job->bytes_done += bytes;

	int percent = min_int((int)(90 * job->bytes_done / (job->bytes_total + 1)), 90);

	if (percent != job->percent && job->show_progress)
		job->show_progress(percent);
	job->percent = percent;
}

void name_time_zone(time_t moment, char name[TIME_ZONE_SIZE])
{
	struct tm local;

	tzset();
	if (!localtime_r(&moment, &local) || !strftime(name, TIME_ZONE_SIZE, "%Z %z", &local))
		name[0] = '\0';
}
