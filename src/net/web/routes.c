#include "net/web/routes.h"

#include <string.h>

#define OPERATOR "/api/operator"

static const struct route routes[] = {
	{ "GET", "/api/changes", route_changes },
	{ "GET", "/api/info", route_info, ROUTE_CACHED },
	{ "GET", "/api/cabinets", route_cabinets, ROUTE_CACHED },
	{ "GET", "/api/modes", route_modes, ROUTE_CACHED },
	{ "GET", "/api/scores", route_scores, ROUTE_CACHED },
	{ "GET", "/api/recent", route_recent, ROUTE_CACHED },
	{ "GET", "/api/events", route_events, ROUTE_CACHED },
	{ "GET", "/api/standings", route_standings, ROUTE_CACHED, .stamp = stamp_standings },
	{ "GET", "/api/games/*", route_game },
	{ "GET", "/api/games/*/replay", route_replay },

	{ "POST", OPERATOR "/login", route_login, ROUTE_OPEN },
	{ "POST", OPERATOR "/logout", route_logout },
	{ "GET", OPERATOR "/session", route_session },
	{ "GET", OPERATOR "/cabinets", route_office_cabinets },
	{ "GET", OPERATOR "/faults", route_faults, ROUTE_OFFICE },
	{ "GET", OPERATOR "/takings", route_takings, ROUTE_OFFICE },
	{ "GET", OPERATOR "/takings.csv", route_takings_csv, ROUTE_OFFICE },
	{ "GET", OPERATOR "/games", route_games, ROUTE_OFFICE },
	{ "POST", OPERATOR "/games/*/hide", route_hide, ROUTE_OFFICE },
	{ "POST", OPERATOR "/games/*/unhide", route_unhide, ROUTE_OFFICE },
	{ "POST", OPERATOR "/games/*/rename", route_rename, ROUTE_OFFICE },
	{ "GET", OPERATOR "/events", route_office_events },
	{ "POST", OPERATOR "/events", route_create_event, ROUTE_OFFICE },
	{ "POST", OPERATOR "/events/*/end", route_end_event, ROUTE_OFFICE },
	{ "POST", OPERATOR "/events/*/remove", route_remove_event, ROUTE_OFFICE },
	{ "GET", OPERATOR "/picture", route_picture, ROUTE_OFFICE },
	{ "GET", OPERATOR "/settings", route_settings, ROUTE_OFFICE },
	{ "POST", OPERATOR "/settings", route_set, ROUTE_OFFICE },
	{ "POST", OPERATOR "/logo", route_logo, ROUTE_OFFICE, LOGO_BYTES_MAX },
	{ "DELETE", OPERATOR "/logo", route_logo, ROUTE_OFFICE },
	{ "GET", OPERATOR "/backup", route_backup },

	{ "GET", "/", route_index },
	{ "GET", "/game/*", route_game_page },
	{ "GET", "/static/*", route_file },
	{ "GET", "/*", route_file },
};

static bool matches(const char *pattern, const char *path, char *name, size_t size)
{
	const char *star = strchr(pattern, '*');

	if (!star)
		return strcmp(pattern, path) == 0;
	if (strncmp(pattern, path, star - pattern) != 0)
		return false;
	path += star - pattern;

	int length = (int)strcspn(path, "/");

	if (length == 0 || length >= (int)size || strcmp(star + 1, path + length) != 0)
		return false;
	snprintf(name, size, "%.*s", length, path);
	return true;
}

bool routes_admit(struct request *request, const char *method, const char *path)
{
	const struct route *route = NULL, *other = NULL;

	method = strcmp(method, "HEAD") == 0 ? "GET" : method;
	for (size_t i = 0; i < ARRAY_LENGTH(routes) && !route; i++)
		if (matches(routes[i].pattern, path, request->name, sizeof(request->name)))
			*(strcmp(routes[i].method, method) == 0 ? &route : &other) = &routes[i];

	/* By the path and not the route, so that no new route can forget it. */
	if (strncmp(path, OPERATOR, strlen(OPERATOR)) == 0) {
		if (!login_is_same_site(request))
			return false;
		if (!(route && route->flags & ROUTE_OPEN) && !login_check(request))
			return false;
	}
	request->route = route;
	if (route)
		return true;
	if (!other)
		return refuse(request, WEB_NOT_FOUND, "there is nothing at that address");
	refuse(request, WEB_BAD_METHOD, "that address takes %s", other->method);
	respond_header(request, "Allow", "%s", other->method);
	return false;
}

void routes_run(struct request *request)
{
	const struct route *route = request->route;

	if (request->body_size > 0 && !route->body_max) {
		request->json = cJSON_ParseWithLength(request->body, request->body_size);
		if (!cJSON_IsObject(request->json)) {
			refuse(request, WEB_BAD_ARGUMENT, "the body is not a JSON object");
			return;
		}
	}
	if (route->flags & ROUTE_OFFICE)
		request_defer(request, request->web->office, route->run, NULL);
	else if (route->flags & ROUTE_CACHED)
		live_run_cached(request);
	else
		route->run(request);
}
