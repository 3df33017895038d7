/* The machine's players by name: one for each strength of the bot, whose manner comes with it. */
#pragma once

#include "base/world.h"
#include "bot/bot.h"

#define RIVAL_COUNT BOT_STRENGTH_MAX

struct rival {
	const char *name, *manner; /* messages; the manner tells in a line how it plays */
	int strength;
	enum world world;
};

/* A strength outside the bot's range gives the nearest rival. */
const struct rival *rival_of(int strength);
