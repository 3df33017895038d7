/* The operator's orders that no local cabinet can carry out. They go to the venue instead. */
#pragma once

#include "net/venue/decisions.h"
#include "net/web/request.h"

/* Whether an order about that game, or with 0 about an event, is one of them. */
bool order_is_for_venue(struct request *request, int64_t game);

/* The game or event is the request's `name`, and a new event is its body. */
void venue_change_game(struct request *request, enum decision_kind kind, const char *value);
void venue_create_event(struct request *request);
void venue_end_event(struct request *request);
void venue_remove_event(struct request *request);
