#include "net/web/venue_orders.h"

#include <string.h>

#include "cabinet/standings.h"
#include "control/json_write.h"
#include "net/intake.h"
#include "net/tables.h"

bool order_is_for_venue(struct request *request, int64_t game)
{
	return request->web->config->mqtt.broker.host[0] &&
	       !sql_number(request->sql,
			   "SELECT online FROM cabinets WHERE number = %d"
			   " AND NOT EXISTS (SELECT 1 FROM history WHERE id = %lld"
			   "  AND cabinet <> number)",
			   LOCAL_CABINET, (long long)game);
}

static void decide(struct request *request, struct decision *decision)
{
	sql_run(request->sql, "BEGIN IMMEDIATE");
	decisions_make(request->sql, decision);
	sql_end(request->sql);
	respond_json(request, cJSON_CreateObject());
}

void venue_change_game(struct request *request, enum decision_kind kind, const char *value)
{
	struct decision decision;
	struct cause cause;

	if (decision_parse(&decision, kind, request->name, value, &cause))
		decide(request, &decision);
	else
		refuse(request, WEB_BAD_ARGUMENT, "%s", cause.text);
}

static bool builtin_rules(const char *name, struct rules *rules)
{
	for (int i = 0; rules_builtin(rules, i); i++)
		if (strcmp(rules->name, name) == 0)
			return true;
	return false;
}

/* An owner's mode is known only from the cabinets that have it. */
static bool check_owners_mode(struct sql *sql, struct venue_event *event, struct cause *cause)
{
	const struct contest *contest = &event->contest;
	cJSON *modes = tables_modes(sql);
	bool found = false;

	JSON_EACH (mode, modes) {
		if (!json_is(mode, "mode", contest->mode) || !json_true(mode, "takes_events"))
			continue;
		event->ranking = standings_rule(intake_ranking(mode), contest->best).ranking;
		found = true;
	}
	cJSON_Delete(modes);
	return found || cause_set(cause, "no cabinet has a solo mode \"%s\"", contest->mode);
}

/* Each cabinet judges it again, by its own modes. */
static bool check_mode(struct sql *sql, struct venue_event *event, struct cause *cause)
{
	const struct contest *contest = &event->contest;
	struct rules mode, played;

	if (builtin_rules(contest->name, &mode))
		return cause_set(cause, "\"%s\" is the name of a mode", contest->name);
	if (!builtin_rules(contest->mode, &mode))
		return check_owners_mode(sql, event, cause);
	event->ranking = standings_rule(mode.ranking, contest->best).ranking;
	return contest_rules(contest, &mode, &played, cause);
}

void venue_create_event(struct request *request)
{
	struct venue_event event;
	struct decision decision;
	struct cause cause;

	if (!*json_text(request->json, "starts")) {
		cJSON_DeleteItemFromObject(request->json, "starts");
		add_text(request->json, "starts",
			 contest_time_format(tables_now(request->sql).minute).text);
	}
	if (!events_parse(request->json, &event, &cause) ||
	    !check_mode(request->sql, &event, &cause)) {
		if (!refuse_if_failed(request))
			refuse(request, WEB_BAD_ARGUMENT, "%s", cause.text);
		return;
	}
	decision_of_event(&decision, &event);
	decide(request, &decision);
}

static bool find_event(struct request *request, struct venue_event *event)
{
	return events_find(request->sql, request->name, event) ||
	       (!refuse_if_failed(request) &&
		refuse(request, WEB_NOT_FOUND, "there is no such event"));
}

void venue_end_event(struct request *request)
{
	struct venue_event event;
	struct decision decision;

	if (!find_event(request, &event))
		return;
	if (!contest_end(&event.contest, tables_now(request->sql).minute)) {
		refuse(request, WEB_BAD_ARGUMENT, "the event has not begun, or is over");
		return;
	}
	decision_of_event(&decision, &event);
	decide(request, &decision);
}

void venue_remove_event(struct request *request)
{
	struct decision decision = { DECIDED_EVENT };
	struct venue_event event;

	if (!find_event(request, &event))
		return;
	COPY_TEXT(decision.subject, event.contest.name);
	decide(request, &decision);
}
