/* What the service tells systemd. Each call does nothing when systemd did not start us. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* Whether we run as a service, and so on a cabinet rather than on someone's desktop. */
bool notify_is_service(void);

void notify_ready(void);

/* Follow with notify_ready(), whether or not the reload worked. */
void notify_reloading(void);
void notify_stopping(void);

/* The line in `systemctl status`. Sent only when it differs from the last. */
void notify_status(const char *text);

/* How often to call notify_watchdog(): well within the unit's WatchdogSec, or 0 if it has none. */
int64_t notify_watchdog_period_ns(void);
void notify_watchdog(void);
