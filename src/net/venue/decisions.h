/*
 * What an operator has decided for the whole venue: that a game is hidden, what its initials are,
 * and what an event is. Of two decisions about one thing the later holds, in whatever order they
 * arrive. One about a game holds on the tables at once, even while the game's cabinet is away.
 * Call these inside a transaction.
 */
#pragma once

#include "net/events.h"

#define DECISION_VALUE_SIZE 2048

enum decision_kind {
	DECIDED_HIDDEN,   /* a game's id: "yes" or "no" */
	DECIDED_INITIALS, /* a game's id: its initials */
	DECIDED_EVENT,    /* a name: the event in JSON, or "" once it is removed */
	DECISION_KINDS,
};

struct decision {
	enum decision_kind kind;
	char subject[RULES_NAME_SIZE];
	char value[DECISION_VALUE_SIZE];
	int64_t clock; /* the Unix time, or more if the last decision was dated later */
};

extern const char *const decision_words[DECISION_KINDS];

/* DECISION_KINDS for none. */
enum decision_kind decision_kind_of(const char *word);

/* A service that has not `joined` a venue drops them, so that its cabinet's own word counts. */
void decisions_prepare(struct sql *sql, bool joined);

/* Judges the subject and the value, and writes them in the one way in which they are compared. */
bool decision_parse(struct decision *decision, enum decision_kind kind, const char *subject,
		    const char *value, struct cause *cause);
void decision_of_event(struct decision *decision, const struct venue_event *event);

/* Reads the columns kind, subject, value and clock. */
void decision_read(struct decision *decision, sqlite3_stmt *row);

/* One that was made here, now unless it has a clock. The exchange publishes it. */
void decisions_make(struct sql *sql, struct decision *decision);

/* One that was made elsewhere. */
void decisions_hear(struct sql *sql, const struct decision *decision);
