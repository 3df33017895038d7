/* Who may use the operator's routes. */
#include <arpa/inet.h>
#include <string.h>
#include <strings.h>

#include "linux/clock.h"
#include "linux/log.h"
#include "net/web/routes.h"

static const struct rate from_one = { 60 * NS_PER_SECOND, 5 };
static const struct rate from_all = { 2 * NS_PER_SECOND, 30 };

struct cookie_name {
	char text[24];
};

/* Browsers share cookies between the ports of a host. */
static struct cookie_name cookie_name(const struct web *web)
{
	struct cookie_name name;

	snprintf(name.text, sizeof(name.text), "tetrominos-%d", web->config->web.listen.port);
	return name;
}

static void respond_with_cookie(struct request *request, const char *token, int seconds)
{
	respond_json(request, cJSON_CreateObject());
	respond_header(request, "Set-Cookie",
		       "%s=%s; Max-Age=%d; Path=/; HttpOnly; SameSite=Strict%s",
		       cookie_name(request->web).text, token, seconds,
		       request->web->certificate ? "; Secure" : "");
}

static bool is_own_address(const char *url, const char *host)
{
	const char *rest = strstr(url, "://");

	return rest && host && strcspn(rest + 3, "/") == strlen(host) &&
	       strncasecmp(rest + 3, host, strlen(host)) == 0;
}

/* A script sends none of these headers. On plain HTTP a browser sends only the last two. */
bool login_is_same_site(struct request *request)
{
	const char *site = request_header(request, "Sec-Fetch-Site");
	const char *origin = request_header(request, "Origin");
	const char *source = origin ? origin : request_header(request, "Referer");

	if ((site && strcmp(site, "same-origin") != 0 && strcmp(site, "none") != 0) ||
	    (source && !is_own_address(source, request_header(request, "Host"))))
		return refuse(request, WEB_OTHER_SITE,
			      "another site may not use the operator's pages");
	return true;
}

static bool read_password(struct request *request)
{
	return password_read(request->web->options->state_dir, &request->password) ||
	       refuse(request, WEB_NO_PASSWORD,
		      "no password is set; run `sudo tetrominos-net --set-password`");
}

bool login_check(struct request *request)
{
	struct web *web = request->web;
	const char *token = MHD_lookup_connection_value(request->connection, MHD_COOKIE_KIND,
							cookie_name(web).text);

	if (!read_password(request))
		return false;
	request->session = sessions_find(&web->sessions, token, &request->password, clock_now_ns());
	return request->session || refuse(request, WEB_LOGIN, "log in first");
}

static void check_password(struct request *request)
{
	request->password_matches =
		password_matches(&request->password, json_text(request->json, "password"));
}

static void finish_login(struct request *request)
{
	struct web *web = request->web;
	int seconds = web->config->web.session_minutes * 60;
	char peer[INET6_ADDRSTRLEN];

	if (IN6_IS_ADDR_V4MAPPED(&request->peer))
		inet_ntop(AF_INET, &request->peer.s6_addr[12], peer, sizeof(peer));
	else
		inet_ntop(AF_INET6, &request->peer, peer, sizeof(peer));
	if (!request->password_matches) {
		log_warning("a wrong password came from %s", peer);
		refuse(request, WEB_WRONG_PASSWORD, "that is not the password");
		return;
	}
	log_info("the operator logged in from %s", peer);
	limiter_bucket(&web->logins, &request->peer)->full_at_ns -= from_one.every_ns;
	web->all_logins.full_at_ns -= from_all.every_ns;
	request->session = sessions_open(&web->sessions, &request->password,
					 clock_now_ns() + seconds * NS_PER_SECOND);
	respond_with_cookie(request, request->session->token, seconds);
}

/* An attempt is counted before it is judged, and given back if it was right. */
void route_login(struct request *request)
{
	struct web *web = request->web;
	int64_t now = clock_now_ns();

	if (!read_password(request))
		return;

	int wait = bucket_take(limiter_bucket(&web->logins, &request->peer), from_one, now);

	wait = wait ? wait : bucket_take(&web->all_logins, from_all, now);
	if (wait) {
		refuse(request, WEB_TOO_MANY, "too many wrong passwords; wait %d s", wait);
		respond_header(request, "Retry-After", "%d", wait);
	} else {
		request_defer(request, web->slow, check_password, finish_login);
	}
}

void route_logout(struct request *request)
{
	request->session->ends_ns = 0;
	respond_with_cookie(request, "", 0);
}
