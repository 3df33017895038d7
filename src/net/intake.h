/*
 * Putting what a cabinet says into net.db, and reading its rows back. The JSON is that of
 * docs/protocol.md, and may be malformed. Call these inside a transaction.
 */
#pragma once

#include "control/json.h"
#include "engine/rules.h"
#include "net/database.h"

/* Finds or adds, and returns its number. LOCAL_CABINET has the key "". */
int intake_cabinet(struct sql *sql, const char *key, const char *name);

/* `state` is as in docs/web-api.md, or NULL to keep the last. */
void intake_state(struct sql *sql, int cabinet, bool online, const cJSON *state);

/*
 * A result of `watch`: its `rows`, and `next`, `identity`, `period` and `season` if it has them.
 * A row that is there already counts once. Only the local cabinet's games begin as verified.
 */
void intake_page(struct sql *sql, int cabinet, const cJSON *page);

/* Up to `limit` rows in the shape of `watch`, from after `*seq`, which moves on. */
cJSON *intake_rows_after(struct sql *sql, int cabinet, int64_t *seq, int limit);

void intake_replay(struct sql *sql, int64_t match, const void *bytes, size_t size);

/* The result of `modes`, in place of that cabinet's last. The local cabinet's titles and order win.
 */
void intake_modes(struct sql *sql, int cabinet, const cJSON *modes);

/* The result of `event-list`, in place of that cabinet's last. */
void intake_events(struct sql *sql, int cabinet, const cJSON *events);

/* Reads an id as JSON has it. */
bool intake_id(const char *text, int64_t *id);

/* Reads the `ranking` of a mode or an event. */
enum ranking intake_ranking(const cJSON *object);
