/* The other cabinets, and what their messages mean. All that the broker brings is parsed here. */
#pragma once

#include "net/venue/pages.h"
#include "net/venue/topics.h"

#define MEMBERS_MAX 256

struct member {
	char name[MEMBER_SIZE];
	int cabinet;    /* its number in net.db; 0 until it has said that it is one */
	bool connected; /* its service is, to the broker */
	bool running;   /* its daemon is */
	int64_t heard_ns;

	bool behind;                  /* it may have rows that we lack */
	int64_t asked_ns;             /* when we last asked for them; 0 once it has answered */
	int64_t level_ns;             /* when we last had them all */
	bool asks;                    /* for our rows */
	char after[PAGE_CURSOR_SIZE]; /* from where */
};

struct members {
	struct sql *sql;
	int count;
	struct member list[MEMBERS_MAX];
};

/* NULL, with a warning, unless it is a JSON object within the limits for its topic. */
cJSON *members_parse(const struct topic *topic, const void *payload, size_t size);

void members_hear(struct members *members, const struct topic *topic, const void *payload,
		  size_t size);

/* Takes those for away that have said nothing since then: a broker that restarts forgets wills. */
void members_lose_silent(struct members *members, int64_t since_ns);
