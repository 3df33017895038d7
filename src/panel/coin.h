/* One coin switch: its edges, by the kernel's timestamps, to coins. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

struct coin_switch {
	bool active;  /* as a coin leaves it: closed or, if it is normally closed, open */
	bool counted; /* this pulse has earned its coin, or can earn none */
	bool dated;   /* false for a switch found active, until a poll notes the time */
	int64_t changed_ns, began_ns;
	int64_t total_ns, longest_ns; /* of this pulse's closures that have ended */
};

/* A switch that is found active earns nothing until it has been at rest. */
void coin_switch_start(struct coin_switch *coin, bool active);

/* Each returns whether a coin is earned. A pulse earns at most one. */
bool coin_switch_change(struct coin_switch *coin, bool active, int64_t time_ns, int min_pulse_ms);
bool coin_switch_poll(struct coin_switch *coin, int64_t now_ns, int min_pulse_ms);

bool coin_switch_jammed(const struct coin_switch *coin, int64_t now_ns, int jam_ms);
