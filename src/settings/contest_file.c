#include "settings/contest_file.h"

#include <string.h>
#include <strings.h>

#include "base/conf.h"
#include "base/scan.h"
#include "base/spelling.h"
#include "settings/type.h"

static const char *const key_names[CONTEST_KEYS + 1] = {
	"title", "blurb", "mode", "starts", "ends", "repeat", "until", "seed", "best", "only",
};

/* A date without a time stands for the minute `of_day`. */
static bool read_moment(const char *text, int of_day, int64_t *minute, struct cause *cause)
{
	size_t length = strspn(text, "0123456789-/.");
	const char *time = text + length + strspn(text + length, " \t,Tt");
	char day[48];
	int32_t date;

	snprintf(day, sizeof(day), "%.*s", length < strlen("2026-1-1") ? 40 : (int)length, text);
	scan_word(&time, "at");
	if (!date_parse(day, &date, cause) ||
	    (!scan_at_end(time) && !time_of_day_parse(time, &of_day, cause)))
		return false;
	*minute = (int64_t)date * MINUTES_PER_DAY + of_day;
	return true;
}

static bool read_end(struct contest_draft *draft, const char *text, struct cause *cause)
{
	struct cause not_a_time;
	int of_day;

	draft->ends_undated = time_of_day_parse(text, &of_day, &not_a_time);
	if (!draft->ends_undated)
		return read_moment(text, MINUTES_PER_DAY, &draft->contest.ends, cause);
	draft->contest.ends = of_day;
	return true;
}

static bool is_unset(const char *text)
{
	return !*text || strcasecmp(text, "no") == 0 || strcasecmp(text, "none") == 0 ||
	       strcasecmp(text, "never") == 0 || strcasecmp(text, "off") == 0;
}

static bool read_value(struct contest_draft *draft, enum contest_key key, const char *value,
		       struct cause *cause)
{
	struct contest *contest = &draft->contest;

	switch (key) {
	case CONTEST_TITLE:
		return parse_text(value, contest->title, sizeof(contest->title), cause);
	case CONTEST_BLURB:
		return parse_text(value, contest->blurb, sizeof(contest->blurb), cause);
	case CONTEST_MODE:
		return parse_text(value, contest->mode, sizeof(contest->mode), cause);
	case CONTEST_STARTS:
		return read_moment(value, 0, &contest->starts, cause);
	case CONTEST_ENDS:
		return read_end(draft, value, cause);
	case CONTEST_REPEAT:
		contest->weekly = strcasecmp(value, "weekly") == 0;
		return contest->weekly || is_unset(value) ||
		       cause_set(cause, "\"%.40s\" is neither weekly nor no", value);
	case CONTEST_UNTIL:
		return is_unset(value) || date_parse(value, &contest->until, cause);
	case CONTEST_SEED:
		contest->seeded = !is_unset(value);
		return !contest->seeded ||
		       parse_number(value, 0, CONTEST_SEED_MAX, NULL, &contest->seed, cause);
	case CONTEST_BEST:
		return parse_number(value, 1, CONTEST_BEST_MAX, "games", &contest->best, cause);
	default:
		return parse_switch(value, &contest->only, cause);
	}
}

bool contest_draft_set(struct contest_draft *draft, const char *key, const char *value, int line,
		       struct cause *cause)
{
	int found = spelling_find(key, key_names, "key", cause);

	if (found < 0)
		return false;
	if (draft->lines[found])
		return cause_set(cause, "%s is given twice", key_names[found]);
	draft->lines[found] = line;
	if (!text_is_clean(value))
		return cause_set(cause, "%s is not plain text", key_names[found]);
	return read_value(draft, found, value, cause) ||
	       cause_set(cause, "%s: %s", key_names[found], cause->text);
}

static bool check_times(struct contest_draft *draft, struct problems *problems)
{
	struct contest *contest = &draft->contest;
	int line = draft->lines[CONTEST_ENDS];

	if (draft->ends_undated)
		contest->ends =
			contest->starts + 1 +
			wrap_int((int)(contest->ends - contest->starts % MINUTES_PER_DAY) - 1,
				 MINUTES_PER_DAY);
	draft->ends_undated = false;
	if (!contest_time_is_sane(contest->starts) || !contest_time_is_sane(contest->ends))
		return problems_add(problems, line, "it must start and end in the years %d to %d",
				    CONTEST_FIRST_YEAR, CONTEST_LAST_YEAR);
	if (contest->ends <= contest->starts)
		return problems_add(problems, line, "it ends at %s, which is not after it starts",
				    contest_time_format(contest->ends).text);
	if (contest->weekly && contest->ends - contest->starts > (int64_t)MINUTES_PER_WEEK)
		return problems_add(
			problems, line,
			"a weekly event lasts a week at most; give the end of its first "
			"night here, and the season's last day as until");
	line = draft->lines[CONTEST_UNTIL];
	if (contest->until && !contest->weekly)
		return problems_add(problems, line, "until needs repeat = weekly");
	if (contest->until && contest->until < contest_night(contest, 0).date)
		return problems_add(problems, line, "until is before the first night");
	return true;
}

bool contest_draft_finish(struct contest_draft *draft, const char *name, struct problems *problems)
{
	static const enum contest_key needed[] = { CONTEST_MODE, CONTEST_STARTS, CONTEST_ENDS };
	struct contest *contest = &draft->contest;
	char lower[2 * RULES_NAME_SIZE];
	struct cause cause;

	COPY_TEXT(lower, name);
	text_lower(lower);
	if (!mode_name_check(lower, &cause))
		return problems_add(problems, 1, "%s", cause.text);
	COPY_TEXT(contest->name, lower);
	if (!contest->title[0])
		COPY_TEXT(contest->title, name);
	text_lower(contest->mode);
	contest->best = max_int(contest->best, 1);
	for (size_t i = 0; i < ARRAY_LENGTH(needed); i++)
		if (!draft->lines[needed[i]])
			return problems_add(problems, 1, "the event needs \"%s = ...\"",
					    key_names[needed[i]]);
	return check_times(draft, problems);
}

static bool read_section(UNUSED void *data, const struct conf_line *line, struct cause *cause)
{
	static const char *const sections[] = { "event", NULL };

	return spelling_find(line->section, sections, "section", cause) >= 0;
}

static bool read_key(void *data, const struct conf_line *line, struct cause *cause)
{
	bool is_text = strcmp(line->key, "title") == 0 || strcmp(line->key, "blurb") == 0;

	return contest_draft_set(data, line->key, is_text ? line->text : line->value, line->number,
				 cause);
}

bool contest_file_parse(struct contest_draft *draft, const char *name, const char *text,
			size_t size, struct problems *problems)
{
	static const struct conf_handler handler = { read_section, read_key };

	*draft = (struct contest_draft){ 0 };
	return conf_read(text, size, &handler, draft, problems) &&
	       contest_draft_finish(draft, name, problems);
}

struct list_reader {
	struct contest_list *list;
	struct problems *problems;
	struct contest_draft draft;
	char name[2 * RULES_NAME_SIZE]; /* "" outside an event, and after a fault in one */
};

static void keep_draft(struct list_reader *reader)
{
	struct contest_list *list = reader->list;

	if (reader->name[0] && list->count < CONTESTS_MAX && contest_find(list, reader->name) < 0 &&
	    contest_draft_finish(&reader->draft, reader->name, reader->problems))
		list->list[list->count++] = reader->draft.contest;
}

static bool read_listed_section(void *data, const struct conf_line *line, struct cause *cause)
{
	struct list_reader *reader = data;

	keep_draft(reader);
	reader->draft = (struct contest_draft){ .contest.stored = true };
	reader->name[0] = '\0';
	return read_section(NULL, line, cause) &&
	       parse_text(line->title, reader->name, sizeof(reader->name), cause);
}

static bool read_listed_key(void *data, const struct conf_line *line, struct cause *cause)
{
	struct list_reader *reader = data;
	bool good = read_key(&reader->draft, line, cause);

	if (!good)
		reader->name[0] = '\0';
	return good;
}

void contest_list_parse(struct contest_list *list, const char *text, size_t size,
			struct problems *problems)
{
	static const struct conf_handler handler = { read_listed_section, read_listed_key };
	struct list_reader reader = { list, problems };

	list->count = 0;
	conf_read(text, size, &handler, &reader, problems);
	keep_draft(&reader);
}

static void format_contest(const struct contest *contest, struct text *text)
{
	text_add(text, "\n[event %s]\n", contest->name);
	conf_write(text, "title", contest->title);
	conf_write(text, "blurb", contest->blurb);
	conf_write(text, "mode", contest->mode);
	conf_write(text, "starts", contest_time_format(contest->starts).text);
	conf_write(text, "ends", contest_time_format(contest->ends).text);
	conf_write(text, "repeat", contest->weekly ? "weekly" : "no");
	if (contest->until)
		conf_write(text, "until", date_format(contest->until).text);
	if (contest->seeded)
		text_add(text, "seed = %d\n", contest->seed);
	text_add(text, "best = %d\nonly = %s\n", contest->best, contest->only ? "yes" : "no");
}

void contest_list_format(const struct contest_list *list, struct text *text)
{
	if (list->count > 0)
		text_add(text, "version = %d\n", CONF_VERSION);
	for (int i = 0; i < list->count; i++)
		format_contest(&list->list[i], text);
}
