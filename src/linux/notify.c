#include "linux/notify.h"

#include <stdlib.h>
#include <string.h>
#include <systemd/sd-daemon.h>

#include "linux/log.h"

#define STATUS_MAX 512

bool notify_is_service(void)
{
	return getenv("NOTIFY_SOCKET") != NULL;
}

void notify_ready(void)
{
	sd_notify(0, "READY=1");
}

void notify_reloading(void)
{
	sd_notify(0, "RELOADING=1");
}

void notify_stopping(void)
{
	sd_notify(0, "STOPPING=1");
}

void notify_status(const char *text)
{
	static char last[STATUS_MAX];
	char escaped[STATUS_MAX];

	/* A newline would start another assignment, and systemd drops invalid UTF-8. */
	log_escape(escaped, sizeof(escaped), text);
	if (strcmp(escaped, last) == 0)
		return;
	COPY_TEXT(last, escaped);
	sd_notifyf(0, "STATUS=%s", escaped);
}

int64_t notify_watchdog_period_ns(void)
{
	uint64_t limit_us;

	if (sd_watchdog_enabled(0, &limit_us) <= 0)
		return 0;
	/* Not the usual half, which would leave a slow frame only the other half. */
	return (int64_t)limit_us * 1000 / 5;
}

void notify_watchdog(void)
{
	sd_notify(0, "WATCHDOG=1");
}
