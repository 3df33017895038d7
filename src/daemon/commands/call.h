/* What the handlers of the socket's commands share. Each answers its caller once, now or later. */
#pragma once

#include "cabinet/shown_wells.h"
#include "control/json_write.h"
#include "control/server.h"
#include "daemon/commands/dispatch.h"
#include "store/feed.h"

#define PRESS_EDGES_MAX 64
#define VIEWERS_MAX 4
#define WATCHERS_MAX 32
#define EVENTS_KEPT 512

struct call {
	const struct command_parts *parts;
	struct commands *commands;
	struct caller caller;
	int argument_count;
	const char *const *arguments;
	const void *payload;
	size_t payload_size;
};

/* The clients' presses, on their way to a tick. Masks have a bit for each enum control. */
struct socket_presses {
	struct press_edge {
		int8_t control;
		bool down;
	} edges[PRESS_EDGES_MAX];
	uint64_t queued, delivered;
	int holders[CONTROL_COUNT];
	unsigned held;   /* as the cabinet has seen it */
	unsigned tapped; /* down for a tap */
	int turn;        /* the slot that began a tap last */
	struct client_presses {
		struct caller caller;
		unsigned pushed;
		int8_t taps[REQUEST_ARGUMENTS_MAX];
		int tap_count, taps_done;
		bool tap_down;
		int ticks_waited; /* for a piece to press on, or for it to fall */
		int pieces;
		struct piece piece; /* as it was when the tap began */
		uint64_t awaited;   /* the next step waits for this many edges to be delivered */
	} clients[SERVER_SLOTS];
};

/* One is made at a time, for the client that has waited longest. */
struct screenshots {
	uint64_t asked;
	struct screenshot_request {
		struct caller caller;
		uint64_t order; /* 0 for none */
	} requests[SERVER_SLOTS];
	struct screenshot *current;
};

/* They are numbered from 1, and one runs at a time. */
struct reloads {
	uint64_t begun, ended;
	struct reload_request {
		struct caller caller;
		uint64_t number;
	} requests[SERVER_SLOTS];
};

/* A client that follows the picture through shared memory. */
struct viewer {
	struct caller caller; /* its server is NULL while the place is free */
	struct picture mirror;
	struct rect stale; /* where the mirror is behind */
	bool dark;
	int64_t asked_ns; /* 0 unless a request is open */
};

/* Clients that wait for the history's next rows. The store reads for one at a time. */
struct watchers {
	struct watcher {
		struct caller caller; /* its server is NULL while the place is free */
		struct feed_start start;
		int64_t saves_seen, answer_by_ns;
	} list[WATCHERS_MAX];
	int turn;
	struct watch_reading {
		struct caller caller; /* likewise */
		struct feed_start start;
		struct feed_page page;
		char *rows; /* in JSON */
	} reading;
};

struct event_log {
	uint64_t total;
	struct logged_event {
		char node[32];
		struct raw_event event;
		struct panel_meaning meaning;
	} ring[EVENTS_KEPT];
	int64_t watched_ns; /* when a client last asked */
};

struct store_calls {
	int count; /* of those that wait for the store */
	bool moving_backup;
	struct caller uploader; /* its server is NULL while there is none */
	int upload_fd;
};

struct web_address {
	char text[WEB_ADDRESS_MAX + 1]; /* "" for none */
	int64_t lapses_ns;
	bool changed; /* since the last tick */
};

struct commands {
	struct command_parts parts;
	struct server *server;
	int64_t started_ns;
	struct store_calls store_calls;
	struct socket_presses presses;
	struct screenshots screenshots;
	struct reloads reloads;
	struct viewer viewers[VIEWERS_MAX];
	struct event_log events;
	struct watchers watchers;
	struct web_address web_address;
	struct held_reply {
		struct caller caller;
		cJSON *result;
		enum setting changed; /* or SETTING_NONE */
	} held_replies[SERVER_SLOTS];
};

/* Holds the reply back until a tick has seen what the call changed. */
void call_reply_after_tick(const struct call *call, cJSON *result);

/* Likewise, and until it is known whether the setting's new text can be drawn. */
void call_reply_after_change(const struct call *call, cJSON *result, enum setting key);

/* Sends the replies that are held back no longer. */
void calls_after_tick(struct commands *commands);

/* "" if it was not given. */
const char *call_argument(const struct call *call, int index);

/* Adds `warning` while changes are not being saved. */
void add_store_warning(cJSON *result, const struct command_parts *parts);

/* Adds each line of the report to the list. */
void append_report(cJSON *list, const char *report);

/* Refuses the call, and returns false, unless the text is a whole number up to `most`. */
bool call_read_number(const struct call *call, const char *text, const char *noun, uint64_t most,
		      uint64_t *number);

/* Reads the first two arguments as a range of dates. An end that is missing or "" stays open. */
bool call_read_dates(const struct call *call, int32_t *from, int32_t *to, struct cause *cause);

/* Reads what add_id() wrote. */
bool id_parse(const char *text, int64_t *id);

/* command_status.c */
void command_status(const struct call *call);

/* Adds what `status` says of the cabinet itself, as against the machine that it runs on. */
void describe_cabinet(cJSON *status, const struct cabinet *cabinet);

/* command_scene.c */
void command_scene(const struct call *call);

/* Adds to such a status the colours and words that a client needs to draw it. */
void describe_scene(cJSON *status, const struct cabinet *cabinet);

/* command_press.c */
void command_press(const struct call *call);
void command_push(const struct call *call);
void command_release(const struct call *call);
void presses_deliver(struct socket_presses *presses, const struct cabinet *cabinet,
		     struct cabinet_input *input);
void presses_answer(struct socket_presses *presses);
void presses_forget(struct socket_presses *presses, struct caller caller);

/* command_screenshot.c */
void command_screenshot(const struct call *call);
void screenshots_after_tick(struct screenshots *screenshots, const struct command_parts *parts);
void screenshots_capture(struct screenshots *screenshots, const struct command_parts *parts,
			 bool black);
void screenshots_finish(struct screenshots *screenshots);

/* command_frame.c */
void command_frame(const struct call *call);
void viewers_after_tick(struct viewer viewers[VIEWERS_MAX], const struct command_parts *parts);
void viewers_after_draw(struct viewer viewers[VIEWERS_MAX], const struct command_parts *parts,
			const struct damage *damage);
void viewer_finish(struct viewer *viewer);

/* command_about.c */
void command_about(const struct call *call);

/* command_games.c */
void command_games(const struct call *call);
void command_games_hide(const struct call *call);
void command_games_unhide(const struct call *call);
void command_games_rename(const struct call *call);

/* command_venue.c */
void command_venue(const struct call *call);
void command_venue_scores(const struct call *call);
void command_venue_standings(const struct call *call);

/* command_watch.c */
void command_watch(const struct call *call);
void watchers_serve(struct commands *commands);
void watchers_forget(struct watchers *watchers, struct caller caller);

/* command_devices.c */
void command_devices(const struct call *call);
void command_events(const struct call *call);
void command_forget_devices(const struct call *call);

/* command_settings.c */
void command_get(const struct call *call);
void command_set(const struct call *call);
void command_unset(const struct call *call);
void command_modes(const struct call *call);

/* command_contests.c */
void command_event_list(const struct call *call);
void command_event_create(const struct call *call);
void command_event_end(const struct call *call);
void command_event_remove(const struct call *call);
void command_standings(const struct call *call);

/* command_schedules.c */
void command_schedules(const struct call *call);

/* command_web_address.c */
void command_web_address(const struct call *call);
void web_address_after_tick(struct web_address *address, struct cabinet *cabinet, int64_t now_ns);

/* command_reload.c */
void command_reload(const struct call *call);

/* command_records.c */
void command_scores(const struct call *call);
void command_scores_today(const struct call *call);
void command_scores_week(const struct call *call);
void command_audit(const struct call *call);

/* command_ledger.c */
void command_audit_range(const struct call *call);

/* command_logo.c */
void command_logo(const struct call *call);
void command_set_logo(const struct call *call);
void command_unset_logo(const struct call *call);

/* command_money.c */
void command_credit(const struct call *call);
void command_collect(const struct call *call);

/* command_setup.c */
void command_setup(const struct call *call);
void command_use_setup(const struct call *call);

/* command_store.c */
void command_replays(const struct call *call);
void command_replay(const struct call *call);
void command_backup(const struct call *call);
void command_backup_file(const struct call *call);
void command_restore(const struct call *call);
void command_upload(const struct call *call);
void command_restore_upload(const struct call *call);
void upload_forget(struct store_calls *calls, struct caller caller);
