/* Scores and books, which are answered from memory. */
#include "base/spelling.h"
#include "daemon/commands/call.h"
#include "daemon/commands/takings_json.h"

static void describe_scores(cJSON *list, const struct cabinet *cabinet,
			    const struct mode_record *mode, const struct score_table *table)
{
	int index = catalog_find(&cabinet->catalog, mode->name);
	bool graded = index >= 0 && cabinet->catalog.modes[index].graded;
	bool staged = index >= 0 && cabinet->catalog.modes[index].staged;

	for (int i = 0; i < table->count; i++) {
		const struct score *score = &table->scores[i];
		int grade = clamp_int(score->grade, 0, GRADE_MAX);
		cJSON *entry = append_object(list);

		add_text(entry, "mode", mode->name);
		add_number(entry, "rank", i + 1);
		add_text(entry, "initials", score->initials);
		add_number(entry, "score", score->score);
		add_number(entry, "lines", score->lines);
		add_number(entry, "level", score->level);
		if (staged)
			add_number(entry, "stage", score->level);
		add_number(entry, "ticks", score->ticks);
		add_flag(entry, "by_time", mode_is_by_time(mode));
		add_text(entry, "grade", graded ? master_grade_name(grade) : NULL);
		add_number(entry, "time", score->time);
		add_number(entry, "replay", score->replay);
	}
}

static void describe_mode_books(cJSON *entry, const char *name, const struct mode_books *books)
{
	int64_t seconds = books->ticks / TICKS_PER_SECOND;

	add_text(entry, "mode", name);
	add_number(entry, "plays", books->plays);
	add_number(entry, "games_ended", books->games_ended);
	add_number(entry, "seconds", seconds);
	add_number(entry, "mean_seconds",
		   books->games_ended > 0 ? seconds / books->games_ended : 0);
}

static void describe_books(cJSON *object, const struct cabinet *cabinet, enum book_set set)
{
	const struct records *records = &cabinet->records;
	const struct books *books = &records->books[set];

	add_number(object, "coins", books_coins(books));
	add_number(object, "slot1_coins", books->coins[0]);
	add_number(object, "slot2_coins", books->coins[1]);
	add_number(object, "credits_in", books_credits_in(books));
	add_number(object, "credits_bought", books->credits_bought);
	add_number(object, "bonus_credits", books->bonus_credits);
	add_number(object, "service_credits", books->service_credits);
	add_number(object, "credits_returned", books->credits_returned);
	add_number(object, "credits_carried", books->credits_carried);
	add_number(object, "credits_spent", books->credits_spent);
	add_number(object, "credits_cleared", books->credits_cleared);
	add_number(object, "credits_left", records->wallet.credits);
	add_number(object, "plays", books->plays);
	add_number(object, "seconds_on", books->seconds_on);
	add_number(object, "since", books->since);
	describe_takings(object, &books->takings, cabinet_currency(cabinet));

	cJSON *modes = cJSON_AddArrayToObject(object, "modes");

	for (int i = 0; i < records->mode_count; i++)
		describe_mode_books(append_object(modes), records->modes[i].name,
				    &records->modes[i].books[set]);
}

static cJSON *describe_audit(const struct cabinet *cabinet)
{
	const struct records *records = &cabinet->records;
	const char *currency = cabinet_currency(cabinet);
	cJSON *audit = cJSON_CreateObject();

	describe_bookkeeper(audit, cabinet, currency);
	describe_books(audit, cabinet, BOOKS_LIFETIME);
	describe_books(cJSON_AddObjectToObject(audit, "period"), cabinet, BOOKS_PERIOD);
	describe_cash_box(cJSON_AddObjectToObject(audit, "cash_box"), cabinet);

	cJSON *days = cJSON_AddArrayToObject(audit, "days");

	for (int i = 0; i < records->day_count; i++)
		cJSON_AddItemToArray(days, describe_day(&records->days[i], currency));
	return audit;
}

/* Modes that exist come first, in their order; then removed ones that still have records. */
static int list_mode_names(const struct cabinet *cabinet, const char **names)
{
	int count = 0;

	for (int i = 0; i < cabinet->catalog.count; i++)
		names[count++] = cabinet->catalog.modes[i].name;
	for (int i = 0; i < cabinet->records.mode_count; i++) {
		if (catalog_find(&cabinet->catalog, cabinet->records.modes[i].name) < 0)
			names[count++] = cabinet->records.modes[i].name;
	}
	return count;
}

typedef const struct score_table *table_fn(const struct mode_record *mode, int32_t date);

static const struct score_table *all_time(const struct mode_record *mode, UNUSED int32_t date)
{
	return &mode->all_time;
}

static void reply_with_scores(const struct call *call, table_fn *table_of)
{
	const struct cabinet *cabinet = call->parts->cabinet;
	const char *names[CATALOG_MODES_MAX + RECORD_MODES_MAX + 1] = { 0 };
	int first = 0, end = list_mode_names(cabinet, names);
	struct cause cause;

	if (call->argument_count > 0) {
		first = spelling_find(call->arguments[0], names, "mode", &cause);
		end = first + 1;
	}
	if (first < 0) {
		caller_refuse(call->caller, REFUSAL_NOT_FOUND, "%s", cause.text);
		return;
	}

	cJSON *scores = cJSON_CreateArray();

	for (int i = first; i < end; i++) {
		const struct mode_record *mode = records_find_mode(&cabinet->records, names[i]);

		if (mode)
			describe_scores(scores, cabinet, mode, table_of(mode, cabinet->date));
	}
	caller_reply(call->caller, scores);
}

void command_scores(const struct call *call)
{
	reply_with_scores(call, all_time);
}

void command_scores_today(const struct call *call)
{
	reply_with_scores(call, records_today);
}

void command_scores_week(const struct call *call)
{
	reply_with_scores(call, records_week);
}

void command_audit(const struct call *call)
{
	if (call->argument_count > 0)
		command_audit_range(call);
	else
		caller_reply(call->caller, describe_audit(call->parts->cabinet));
}
