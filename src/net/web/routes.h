/* The routes of docs/web-api.md. */
#pragma once

#include <limits.h>

#include "net/web/request.h"

#define BODY_MAX 4096

enum route_flag {
	ROUTE_CACHED = 1, /* the same for everyone, until the revision changes */
	ROUTE_OFFICE = 2, /* runs on the office's worker */
	ROUTE_OPEN = 4,   /* is the operator's, but needs no session */
};

struct route {
	const char *method, *pattern; /* a * stands for anything up to a slash */
	route_fn *run;
	int flags;
	size_t body_max; /* 0 for BODY_MAX */
	/* Lets a costly cached answer outlast revisions that do not touch it. */
	uint64_t (*stamp)(struct request *request);
};

/* routes.c */

/* Finds the route from the headers alone, and refuses what may not go on. */
bool routes_admit(struct request *request, const char *method, const char *path);

/* Once the body is in. The answer may come later. */
void routes_run(struct request *request);

/* live.c */
void live_tick(struct web *web);
void live_finish(struct web *web);
void live_run_cached(struct request *request);
route_fn route_changes;

/* files.c */
route_fn route_file, route_index, route_game_page;

/* public.c */
route_fn route_info, route_cabinets, route_modes, route_scores, route_recent, route_game,
	route_replay, route_events, route_standings;
uint64_t stamp_standings(struct request *request);

/* login.c */
bool login_is_same_site(struct request *request);
bool login_check(struct request *request);
route_fn route_login, route_logout;

/* office.c */
route_fn route_session, route_office_cabinets, route_faults, route_takings, route_takings_csv,
	route_games, route_office_events;

/* orders.c */
route_fn route_hide, route_unhide, route_rename, route_create_event, route_end_event,
	route_remove_event, route_picture, route_settings, route_set, route_logo, route_backup;
