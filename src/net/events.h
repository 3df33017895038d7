/* The venue's events and their standings, as the JSON of docs/web-api.md. */
#pragma once

#include "control/json.h"
#include "net/database.h"
#include "settings/contest.h"

struct venue_event {
	struct contest contest;
	enum ranking ranking;
};

/* Reads an entry of the socket's `event-list`, or the keys that make one. */
bool events_parse(const cJSON *entry, struct venue_event *event, struct cause *cause);

/* Where cabinets disagree about a name, the one with the lowest number counts. */
bool events_find(struct sql *sql, const char *name, struct venue_event *event);

/* Only the operator's list has the seeds. */
cJSON *events_list(struct sql *sql, bool for_operator);

/* `which` is a date, "season", or NULL for the latest. NULL, with the cause, if it has no such. */
cJSON *events_standings(struct sql *sql, const struct venue_event *event, const char *which,
			struct cause *cause);

/* Changes whenever the event's standings may, and costs far less than they do. */
uint64_t events_stamp(struct sql *sql, const char *name);

/* Whether that game's replay would show pieces that others have yet to play. */
bool events_withhold(struct sql *sql, int64_t game);
