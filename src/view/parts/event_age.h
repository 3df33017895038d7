/* How long ago something happened in a well. Whatever moves is worked out from such an age. */
#pragma once

#include "cabinet/recent_events.h"
#include "view/render/canvas.h"

#define LONG_AGO 1000000

/* The newest event of a type among the recent ones, or NULL. */
const struct stamped_event *event_newest(const struct recent_events *recent,
					 enum game_event_type type);

/* In ticks. LONG_AGO for NULL, and for an event that is later than the canvas. */
int stamp_age(const struct canvas *canvas, const struct stamped_event *stamped);

/* The same for the newest event of a type. */
int event_age(const struct canvas *canvas, const struct recent_events *recent,
	      enum game_event_type type);
