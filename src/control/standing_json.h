/* A player's place in an event, as both the socket and the web service give it. */
#pragma once

#include <cjson/cJSON.h>

#include "cabinet/standings.h"

/* `ranking` is what the standings are ranked by, as standings_rule() gives it. */
void add_standing(cJSON *object, const struct standing *standing, enum ranking ranking,
		  bool season);
