#include "control/standing_json.h"

#include "control/json_write.h"
#include "engine/game.h"

void add_standing(cJSON *object, const struct standing *standing, enum ranking ranking, bool season)
{
	const struct score *result = &standing->result;

	add_number(object, "rank", standing->rank);
	add_text(object, "initials", result->initials);
	add_number(object, "score", result->score);
	add_number(object, "games", standing->games);
	if (season) {
		add_number(object, "nights", standing->nights);
		add_number(object, "wins", standing->wins);
		return;
	}
	add_number(object, "counted", standing->counted);
	add_number(object, "lines", result->lines);
	add_number(object, "ticks", result->ticks);
	add_flag(object, "by_time", ranking == RANK_BY_TIME);
	add_text(object, "grade",
		 ranking == RANK_BY_GRADE ? master_grade_name(result->grade) : NULL);
	add_number(object, "level", result->level);
	add_number(object, "time", result->time);
}
