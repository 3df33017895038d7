#include "view/parts/event_age.h"

const struct stamped_event *event_newest(const struct recent_events *recent,
					 enum game_event_type type)
{
	for (int i = 0; i < recent_event_count(recent); i++)
		if (recent_event(recent, i)->event.type == type)
			return recent_event(recent, i);
	return NULL;
}

int stamp_age(const struct canvas *canvas, const struct stamped_event *stamped)
{
	int64_t age = stamped ? (int64_t)canvas->tick - stamped->tick : LONG_AGO;

	return age < 0 || age > LONG_AGO ? LONG_AGO : (int)age;
}

int event_age(const struct canvas *canvas, const struct recent_events *recent,
	      enum game_event_type type)
{
	return stamp_age(canvas, event_newest(recent, type));
}
