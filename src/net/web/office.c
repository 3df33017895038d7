/* What the operator reads from net.db. */
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "base/scan.h"
#include "control/json_write.h"
#include "net/books.h"
#include "net/events.h"
#include "net/intake.h"
#include "net/tables.h"
#include "net/web/routes.h"

#define USUAL_DAYS 31

void route_session(struct request *request)
{
	cJSON *session = cJSON_CreateObject();

	add_flag(session, "local",
		 sql_number(request->sql, "SELECT 1 FROM cabinets WHERE number = %d",
			    LOCAL_CABINET));
	respond_json(request, session);
}

void route_office_cabinets(struct request *request)
{
	respond_json(request, books_cabinets(request->sql, true));
}

void route_office_events(struct request *request)
{
	respond_json(request, events_list(request->sql, true));
}

static bool read_cabinet(struct request *request, int *cabinet)
{
	const char *text = request_argument(request, "cabinet");
	struct cause cause;

	*cabinet = 0;
	return !text || parse_number(text, 1, 1000000, NULL, cabinet, &cause) ||
	       refuse(request, WEB_BAD_ARGUMENT, "cabinet: %s", cause.text);
}

void route_faults(struct request *request)
{
	int cabinet;

	if (read_cabinet(request, &cabinet))
		respond_json(request, books_faults(request->sql, cabinet));
}

static bool read_date(struct request *request, const char *name, int32_t *date)
{
	const char *text = request_argument(request, name);
	struct cause cause;

	return !text || date_parse(text, date, &cause) ||
	       refuse(request, WEB_BAD_ARGUMENT, "%s: %s", name, cause.text);
}

static bool read_range(struct request *request, struct books_range *range)
{
	range->to = tables_now(request->sql).today;
	if (!read_date(request, "to", &range->to))
		return false;
	range->from = range->to - USUAL_DAYS + 1;
	return read_date(request, "from", &range->from) && read_cabinet(request, &range->cabinet) &&
	       (range->from <= range->to ||
		refuse(request, WEB_BAD_ARGUMENT, "the first date is after the last"));
}

void route_takings(struct request *request)
{
	struct books_range range;

	if (!read_range(request, &range))
		return;
	/* Its three lists must agree, though coins come in between them. */
	sql_run(request->sql, "BEGIN");

	cJSON *takings = books_takings(request->sql, range);

	sql_end(request->sql);
	respond_json(request, takings);
}

void route_takings_csv(struct request *request)
{
	struct books_range range;
	char name[96];

	if (!read_range(request, &range))
		return;

	FILE *stream = tmpfile();

	if (stream)
		books_write_csv(request->sql, range, stream);

	int fd = stream && fflush(stream) == 0 && !ferror(stream) && !request->sql->failure
			 ? fcntl(fileno(stream), F_DUPFD_CLOEXEC, 0)
			 : -1;

	snprintf(name, sizeof(name), "takings-%s-%s.csv", date_format(range.from).text,
		 date_format(range.to).text);
	if (fd >= 0)
		respond_download(request, "text/csv; charset=utf-8", name, fd);
	else if (!refuse_if_failed(request))
		refuse(request, WEB_FAILED, "cannot write the file: %s", strerror(errno));
	if (stream)
		fclose(stream);
}

void route_games(struct request *request)
{
	const char *before = request_argument(request, "before");
	const char *hidden = request_argument(request, "hidden");
	struct game_filter filter = { request_argument(request, "mode"),
				      request_argument(request, "initials") };
	struct cause cause;

	if (before && !intake_id(before, &filter.before))
		refuse(request, WEB_BAD_ARGUMENT, "before: it takes a game's id");
	else if (hidden && !parse_switch(hidden, &filter.only_hidden, &cause))
		refuse(request, WEB_BAD_ARGUMENT, "hidden: %s", cause.text);
	else
		respond_json(request, tables_games(request->sql, &filter));
}
