#include "net/venue/lend.h"

#include <string.h>

#include "cabinet/venue.h"
#include "control/json_write.h"
#include "engine/game.h"
#include "net/events.h"
#include "net/tables.h"

/* The web names a grade, and the cabinet counts it. */
static cJSON *for_cabinet(cJSON *row)
{
	int grade = GRADE_MAX;

	while (grade > 0 && !json_is(row, "grade", master_grade_name(grade)))
		grade--;
	cJSON_DeleteItemFromObject(row, "grade");
	cJSON_DeleteItemFromObject(row, "title");
	add_number(row, "grade", grade);
	return row;
}

static bool lend(struct client *client, const char *const *words, cJSON *payload)
{
	char *text = cJSON_PrintUnformatted(payload);
	struct reply reply;
	bool lent = text && client_send(client, words, text, strlen(text)) &&
		    client_receive(client, &reply);

	if (lent)
		reply_finish(&reply);
	cJSON_free(text);
	cJSON_Delete(payload);
	return lent;
}

static bool lend_scores(struct sql *sql, struct client *client, const char *mode)
{
	static const char *const lists[SCORE_LISTS] = {
		[LIST_ALL_TIME] = "all", [LIST_TODAY] = "today", [LIST_WEEK] = "week"
	};
	cJSON *payload = cJSON_CreateObject();

	for (enum score_list list = 0; list < SCORE_LISTS; list++) {
		cJSON *scores = tables_scores(sql, mode, list, LOCAL_CABINET), *row;

		cJSON_ArrayForEach (row, scores)
			for_cabinet(row);
		cJSON_AddItemToObject(payload, lists[list], scores);
	}
	return lend(client, WORDS("venue-scores", mode), payload);
}

static void add_top(struct sql *sql, cJSON *top, const struct venue_event *event, const char *night,
		    const char *signer)
{
	struct cause cause;
	cJSON *standings = events_standings(sql, event, night, &cause);

	JSON_EACH (standing, standings) {
		if (json_int(standing, "rank") > SCORES_MAX &&
		    !json_is(standing, "initials", signer))
			continue;
		cJSON_AddItemToArray(top, for_cabinet(cJSON_Duplicate(standing, true)));
	}
	cJSON_Delete(standings);
}

static bool lend_standings(struct sql *sql, struct client *client, const cJSON *wanted,
			   const char *signer)
{
	const char *name = json_text(wanted, "name"), *night = json_text(wanted, "night");
	struct venue_event event;

	if (!events_find(sql, name, &event))
		return false;

	cJSON *payload = cJSON_CreateObject();

	add_top(sql, cJSON_AddArrayToObject(payload, "night"), &event, night, signer);
	if (json_true(wanted, "season"))
		add_top(sql, cJSON_AddArrayToObject(payload, "season"), &event, "season", signer);
	return lend(client, WORDS("venue-standings", name, night), payload);
}

bool lend_tables(struct sql *sql, struct client *client, const cJSON *wanted)
{
	if (!sql_number(sql, "SELECT count(*) FROM cabinets WHERE number <> %d", LOCAL_CABINET))
		return true;
	JSON_EACH (mode, json_item(wanted, "modes"))
		if (!cJSON_IsString(mode) || !lend_scores(sql, client, mode->valuestring))
			return false;
	JSON_EACH (event, json_item(wanted, "events"))
		if (!lend_standings(sql, client, event, json_text(wanted, "signer")))
			return false;
	return true;
}
