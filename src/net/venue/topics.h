/* The topics of docs/venue.md: tetrominos/1/VENUE/LOGIN/UNIT/KIND, and for some kinds more. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#define TOPICS_VERSION "1"
#define TOPIC_SIZE 1024
#define TOPIC_LEVEL_SIZE 200
#define UNIT_DIGITS 8
#define MEMBER_SIZE (TOPIC_LEVEL_SIZE + 1 + UNIT_DIGITS)

enum topic_kind {
	TOPIC_STATUS,
	TOPIC_STATE,
	TOPIC_MODES,
	TOPIC_ROWS,
	TOPIC_ASK,
	TOPIC_DECIDED,
	TOPIC_KINDS,
};

struct topic_text {
	char text[TOPIC_SIZE];
};

/* A member is a cabinet or a hub, and is called LOGIN/UNIT. */
struct topic {
	char member[MEMBER_SIZE];
	enum topic_kind kind;
	const char *rest; /* the levels after the kind, or "" */
};

/* Makes one level of an owner's text: whatever has a meaning in a topic becomes %XX. */
void topic_level(char level[TOPIC_LEVEL_SIZE], const char *text);

/* `venue` is a level already. `rest` may be NULL. */
struct topic_text topic_format(const char *venue, const char *member, enum topic_kind kind,
			       const char *rest);

/* False for a topic of another venue or version, or of no known kind. */
bool topic_parse(const char *text, const char *venue, struct topic *topic);
