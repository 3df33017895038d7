/* What this service says of itself and its cabinet, to the venue and to Home Assistant. */
#pragma once

#include "control/json.h"
#include "net/database.h"
#include "net/venue/broker.h"
#include "net/venue/topics.h"

struct speaker {
	struct broker *broker;
	char venue[TOPIC_LEVEL_SIZE], member[MEMBER_SIZE];
};

/* Frees the message. `rest` may be NULL. */
void speaker_say(const struct speaker *speaker, enum topic_kind kind, const char *rest,
		 cJSON *message);

/* The messages of `state` and `modes`. A hub's state has no `cabinet`. */
cJSON *announce_state(struct sql *sql);
cJSON *announce_modes(struct sql *sql);

/* Home Assistant's discovery messages, for the sensors in such a state. */
void announce_sensors(const struct speaker *speaker, const cJSON *state);
