/* Which tune suits the cabinet's state, and how hard it is played. */
#pragma once

#include "cabinet/shown_wells.h"
#include "sound/sequencer.h"

bool attract_is_heard(const struct cabinet *cabinet);

/* The tune that this well would have if it were alone. */
const struct tune *music_of_well(const struct cabinet *cabinet, const struct shown_well *well);

struct music_request music_wanted(const struct cabinet *cabinet, const struct shown_wells *shown,
				  bool was_in_danger);
