/* Listing, making and removing events, and their standings. */
#include <stdlib.h>
#include <string.h>

#include "control/standing_json.h"
#include "daemon/commands/pending.h"
#include "settings/contest_file.h"
#include "settings/mode_file.h"
#include "store/players.h"

static cJSON *describe_contest(const struct catalog *catalog, const struct contest *contest)
{
	struct night night = contest_night_at(contest, catalog->minute), next;
	bool more = contest_next_night(contest, catalog->minute, &next);
	bool running = contest_is_running(contest, catalog->minute);
	cJSON *object = cJSON_CreateObject();

	add_text(object, "name", contest->name);
	add_text(object, "title", contest->title);
	add_text(object, "blurb", contest->blurb);
	add_text(object, "mode", contest->mode);
	add_text(object, "starts", contest_time_format(contest->starts).text);
	add_text(object, "ends", contest_time_format(contest->ends).text);
	add_text(object, "repeat", contest->weekly ? "weekly" : NULL);
	add_text(object, "until", contest->until ? date_format(contest->until).text : NULL);
	cJSON_AddItemToObject(object, "seed",
			      contest->seeded ? cJSON_CreateNumber(contest->seed)
					      : cJSON_CreateNull());
	add_number(object, "best", contest->best);
	add_flag(object, "only", contest->only);
	add_text(object, "ranking", ranking_names[contest_rule(catalog, contest).ranking]);
	add_text(object, "source", contest->stored ? "stored" : "file");
	add_text(object, "state", running ? "running" : more ? "coming" : "over");
	add_text(object, "night", date_format(night.date).text);
	add_text(object, "next", more ? contest_time_format(next.starts).text : NULL);
	return object;
}

void command_event_list(const struct call *call)
{
	const struct catalog *catalog = &call->parts->cabinet->catalog;
	cJSON *list = cJSON_CreateArray();

	for (int i = 0; i < catalog->contests.count; i++)
		cJSON_AddItemToArray(list, describe_contest(catalog, &catalog->contests.list[i]));
	caller_reply(call->caller, list);
}

/* Replies with the event as it now is, or with only its name if it has gone. */
static void finish_change(const struct call *call, bool done, const struct cause *cause)
{
	const struct catalog *catalog = &call->parts->cabinet->catalog;

	if (!done) {
		caller_refuse(call->caller, REFUSAL_BAD_ARGUMENT, "%s", cause->text);
		return;
	}
	config_apply(call->parts->config);

	int index = contest_find(&catalog->contests, call->arguments[0]);
	cJSON *result = index < 0 ? cJSON_CreateObject()
				  : describe_contest(catalog, &catalog->contests.list[index]);

	if (index < 0)
		add_text(result, "name", call->arguments[0]);
	add_store_warning(result, call->parts);
	call_reply_after_tick(call, result);
}

static bool read_draft(const struct call *call, struct contest_draft *draft, struct cause *cause)
{
	struct problems problems = { 0 };

	for (int i = 1; i < call->argument_count; i++) {
		const char *word = call->arguments[i], *equals = strchr(word, '=');
		char key[48];

		if (!equals)
			return cause_set(cause,
					 "\"%.40s\" is not KEY=VALUE; put quotes round a "
					 "value that has spaces",
					 word);
		snprintf(key, sizeof(key), "%.*s", (int)(equals - word), word);
		if (!contest_draft_set(draft, key, equals + 1, i, cause))
			return false;
	}
	if (!draft->lines[CONTEST_STARTS]) {
		draft->contest.starts = call->parts->cabinet->catalog.minute;
		draft->lines[CONTEST_STARTS] = 1;
	}
	return contest_draft_finish(draft, call->arguments[0], &problems) ||
	       cause_set(cause, "%s", problems.list[0].cause.text);
}

void command_event_create(const struct call *call)
{
	struct contest_draft draft = { 0 };
	struct cause cause;

	finish_change(call,
		      read_draft(call, &draft, &cause) &&
			      contests_create(call->parts->persist->store,
					      &call->parts->cabinet->catalog, &draft.contest,
					      &cause),
		      &cause);
}

void command_event_end(const struct call *call)
{
	struct cause cause;

	finish_change(call,
		      contests_end(call->parts->persist->store, &call->parts->cabinet->catalog,
				   call->arguments[0], &cause),
		      &cause);
}

void command_event_remove(const struct call *call)
{
	struct cause cause;

	finish_change(call,
		      contests_remove(call->parts->persist->store, &call->parts->cabinet->catalog,
				      call->arguments[0], &cause),
		      &cause);
}

struct standings_call {
	struct standings_question question;
	struct standing *standings;
	int count;
};

static void ask_standings(struct sql *sql, void *data)
{
	struct standings_call *asked = ((struct pending_call *)data)->data;

	asked->count = players_standings(sql, &asked->question, &asked->standings);
}

static void describe_standing(cJSON *row, const struct standings_question *question,
			      const struct standing *standing)
{
	enum ranking ranking = standings_rule(question->ranking, question->contest.best).ranking;
	bool season = question->night == WHOLE_SEASON;

	add_standing(row, standing, ranking, season);
	if (!season)
		add_number(row, "replay", standing->result.replay);
}

static void on_standings(void *data, struct store_answer *answer)
{
	struct pending_call *pending = data;
	struct standings_call *asked = pending->data;

	if (answer->error[0]) {
		caller_refuse(pending->caller, REFUSAL_FAILED, "%s", answer->error);
	} else {
		cJSON *list = cJSON_CreateArray();

		for (int i = 0; i < asked->count; i++)
			describe_standing(append_object(list), &asked->question,
					  &asked->standings[i]);
		caller_reply(pending->caller, list);
	}
	free(asked->standings);
	pending_end(pending);
}

void command_standings(const struct call *call)
{
	const struct catalog *catalog = &call->parts->cabinet->catalog;
	struct cause cause;
	int index = contest_look_up(&catalog->contests, call->arguments[0], &cause);

	if (index < 0) {
		caller_refuse(call->caller, REFUSAL_NOT_FOUND, "%s", cause.text);
		return;
	}

	const struct contest *contest = &catalog->contests.list[index];
	struct standings_call asked = { { *contest, catalog_base(catalog, contest)->ranking } };

	if (contest_read_night(contest, call->argument_count > 1 ? call->arguments[1] : NULL,
			       catalog->minute, &asked.question.night, &cause))
		pending_ask(call, &asked, sizeof(asked), ask_standings, on_standings);
	else
		caller_refuse(call->caller, REFUSAL_BAD_ARGUMENT, "%s", cause.text);
}
