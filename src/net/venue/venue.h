/*
 * Several cabinets, joined through an MQTT broker: see docs/venue.md. Three threads share nothing
 * but net.db. The exchange talks to the broker, the prover plays replays, and the envoy talks to
 * the local cabinet.
 */
#pragma once

#include "net/config.h"
#include "net/options.h"

struct venue_service;

/* Without a broker it starts nothing. Both arguments must outlast it. */
struct venue_service *venue_create(const struct net_options *options,
				   const struct mqtt_config *mqtt);
void venue_destroy(struct venue_service *venue);
