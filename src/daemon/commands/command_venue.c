/* Taking the venue's tables and standings from tetrominos-net, one small piece at a time. */
#include <string.h>

#include "base/date.h"
#include "base/text.h"
#include "cabinet/moderation.h"
#include "control/json.h"
#include "daemon/commands/call.h"

#define VENUE_PAYLOAD_MAX (16 * 1024)
#define LEVEL_MAX UINT16_MAX /* all that ranking_key() has room for */

static const char *const list_words[SCORE_LISTS] = { "all", "today", "week" };

static struct venue *venue_of(const struct call *call)
{
	return &call->parts->persist->cabinet->attract.contests.venue;
}

static void describe_wanted_event(cJSON *event, const struct contest *contest, int64_t minute)
{
	add_text(event, "name", contest->name);
	add_text(event, "night", date_format(contest_night_at(contest, minute).date).text);
	add_flag(event, "season", contest->weekly);
}

void command_venue(const struct call *call)
{
	const struct cabinet *cabinet = call->parts->cabinet;
	const struct catalog *catalog = &cabinet->catalog;
	const struct personal_best *signer =
		regulars_just_signed(&cabinet->regulars, cabinet->tick);
	cJSON *result = cJSON_CreateObject();
	cJSON *modes = cJSON_AddArrayToObject(result, "modes");
	cJSON *events = cJSON_AddArrayToObject(result, "events");

	add_flag(result, "empty", venue_of(call)->until == 0);
	add_text(result, "date", date_format(cabinet->date).text);
	add_text(result, "signer", signer ? signer->score.initials : NULL);
	for (int i = 0; i < catalog_plain_count(catalog); i++)
		append_text(modes, catalog->modes[i].name);
	for (int i = 0; i < catalog->contests.count; i++)
		if (contest_is_news(&catalog->contests.list[i], catalog->minute))
			describe_wanted_event(append_object(events), &catalog->contests.list[i],
					      catalog->minute);
	venue_renew(venue_of(call), cabinet->time);
	caller_reply(call->caller, result);
}

static int read_count(const cJSON *row, const char *name)
{
	return max_int(json_int(row, name), 0);
}

static struct score read_score(const cJSON *row)
{
	double time = json_number(row, "time");
	struct score score = {
		.score = read_count(row, "score"),
		.lines = read_count(row, "lines"),
		.level = min_int(read_count(row, "level"), LEVEL_MAX),
		.ticks = read_count(row, "ticks"),
		.grade = min_int(read_count(row, "grade"), GRADE_MAX),
		.time = time > 0 && time < 1e15 ? (int64_t)time : 0,
		.finished = json_true(row, "finished"),
	};

	id_parse(json_text(row, "id"), &score.game);
	COPY_TEXT(score.initials, *json_text(row, "initials") ? json_text(row, "initials") : "?");
	text_to_ascii(score.initials);
	return score;
}

static void read_cabinet(const cJSON *row, char name[SETTING_NAME_MAX])
{
	snprintf(name, SETTING_NAME_MAX, "%s", json_text(row, "cabinet"));
	text_clean(name);
}

/* NULL after refusing the call. */
static cJSON *read_payload(const struct call *call)
{
	cJSON *payload = call->payload_size <= (size_t)VENUE_PAYLOAD_MAX
				 ? cJSON_ParseWithLength(call->payload, call->payload_size)
				 : NULL;

	if (cJSON_IsObject(payload))
		return payload;
	cJSON_Delete(payload);
	caller_refuse(call->caller, REFUSAL_BAD_ARGUMENT,
		      "the payload must be a JSON object of at most %d bytes", VENUE_PAYLOAD_MAX);
	return NULL;
}

static void finish(const struct call *call, cJSON *payload, bool kept)
{
	cJSON_Delete(payload);
	venue_renew(venue_of(call), call->parts->cabinet->time);
	if (kept)
		caller_reply(call->caller, cJSON_CreateObject());
	else
		caller_refuse(call->caller, REFUSAL_BUSY, "there is no room for another table");
}

/* This cabinet's own list of blocked initials holds for what it shows of the others. */
static bool is_fit_to_show(const struct call *call, const struct score *score)
{
	return !initials_are_blocked(&call->parts->cabinet->settings, score->initials);
}

static void read_table(const struct call *call, const cJSON *rows, struct venue_table *table)
{
	JSON_EACH (row, rows) {
		struct score score = read_score(row);

		if (table->best.count == SCORES_MAX || !is_fit_to_show(call, &score))
			continue;
		read_cabinet(row, table->cabinets[table->best.count]);
		table->best.scores[table->best.count++] = score;
	}
}

void command_venue_scores(const struct call *call)
{
	const struct cabinet *cabinet = call->parts->cabinet;
	int mode = catalog_find(&cabinet->catalog, call->arguments[0]);
	bool kept = true;

	if (mode < 0) {
		caller_refuse(call->caller, REFUSAL_NOT_FOUND, "there is no mode \"%.40s\"",
			      call->arguments[0]);
		return;
	}

	cJSON *payload = read_payload(call);

	if (!payload)
		return;
	for (enum score_list list = 0; list < SCORE_LISTS; list++) {
		struct venue_table table = { .list = list, .date = cabinet->date };

		COPY_TEXT(table.mode, cabinet->catalog.modes[mode].name);
		read_table(call, json_item(payload, list_words[list]), &table);
		kept &= venue_put_table(venue_of(call), &table);
	}
	finish(call, payload, kept);
}

/* A row past the tenth takes the last place: it is the player who has just signed. */
static void read_top(const struct call *call, const cJSON *rows, struct standings_top *top,
		     char (*cabinets)[SETTING_NAME_MAX])
{
	JSON_EACH (row, rows) {
		int place = min_int(top->count, SCORES_MAX - 1);
		struct standing standing = {
			.result = read_score(row),
			.rank = read_count(row, "rank"),
			.games = read_count(row, "games"),
			.counted = read_count(row, "counted"),
			.nights = read_count(row, "nights"),
			.wins = read_count(row, "wins"),
		};

		if (!is_fit_to_show(call, &standing.result))
			continue;
		top->rows[place] = standing;
		top->players = top->count = place + 1;
		if (cabinets)
			read_cabinet(row, cabinets[place]);
	}
}

void command_venue_standings(const struct call *call)
{
	const struct catalog *catalog = &call->parts->cabinet->catalog;
	struct cause cause;
	int32_t date;
	int index = contest_look_up(&catalog->contests, call->arguments[0], &cause);

	if (index < 0 || !date_parse(call->arguments[1], &date, &cause)) {
		caller_refuse(call->caller, index < 0 ? REFUSAL_NOT_FOUND : REFUSAL_BAD_ARGUMENT,
			      "%s", cause.text);
		return;
	}

	const struct contest *contest = &catalog->contests.list[index];
	struct venue_board shared = { .board.night = contest_night_of(contest, date) };
	cJSON *payload = read_payload(call);

	if (!payload)
		return;
	COPY_TEXT(shared.board.name, contest->name);
	read_top(call, json_item(payload, "night"), &shared.board.tonight, shared.cabinets);
	read_top(call, json_item(payload, "season"), &shared.board.season, NULL);
	finish(call, payload, venue_put_board(venue_of(call), &shared));
}
