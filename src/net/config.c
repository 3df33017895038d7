#include "net/config.h"

#include <arpa/inet.h>
#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/conf.h"
#include "base/scan.h"
#include "base/spelling.h"
#include "control/protocol.h"
#include "linux/file.h"
#include "linux/log.h"

#define DEFAULT_PORT 8080
#define MQTT_PORT 1883
#define MQTT_TLS_PORT 8883
#define MQTT_NAME_MAX 64 /* escaped, it still fits a level of a topic */
#define HOST_LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-_:"

enum key_type {
	KEY_TEXT,
	KEY_FILE,
	KEY_SWITCH,
	KEY_NUMBER,
	KEY_LISTEN,
	KEY_SERVER,
	KEY_URL,
};

/* NOLINTBEGIN(bugprone-macro-parentheses): they name a member */
/* clang-format off */
#define KEY(section, name, ...) \
	{ #section, #name, offsetof(struct net_config, section.name), __VA_ARGS__ }
/* clang-format on */
/* NOLINTEND(bugprone-macro-parentheses) */

static const struct key {
	const char *section, *name;
	size_t offset;
	enum key_type type;
	int most;
} keys[] = {
	KEY(web, listen, KEY_LISTEN),
	KEY(web, address, KEY_URL),
	KEY(web, certificate, KEY_FILE),
	KEY(web, key, KEY_FILE),
	KEY(web, requests_per_second, KEY_NUMBER, 100000),
	KEY(web, session_minutes, KEY_NUMBER, 43200),
	KEY(mqtt, broker, KEY_SERVER),
	KEY(mqtt, venue, KEY_TEXT),
	KEY(mqtt, username, KEY_TEXT),
	KEY(mqtt, password, KEY_TEXT),
	KEY(mqtt, ca_file, KEY_FILE),
	KEY(mqtt, tls, KEY_SWITCH),
	KEY(mqtt, home_assistant, KEY_SWITCH),
};

static const struct net_config defaults = {
	.web = { { "127.0.0.1", DEFAULT_PORT },
		 "auto",
		 .requests_per_second = 200,
		 .session_minutes = 720 },
	.mqtt = { .home_assistant = true },
};

struct reading {
	struct net_config *config;
	int lines[ARRAY_LENGTH(keys)];
};

static bool means_none(const char *text)
{
	return !*text || strcasecmp(text, "none") == 0 || strcasecmp(text, "off") == 0;
}

/* HOST, HOST:PORT or [IPV6]:PORT. */
static bool parse_endpoint(const char *text, struct endpoint *endpoint, struct cause *cause)
{
	bool bracketed = *text == '[';
	const char *host = text + bracketed;
	size_t length = strcspn(host, bracketed ? "]" : ":");
	const char *rest = host + length + (bracketed && host[length]);

	*endpoint = (struct endpoint){ "" };
	if (means_none(text))
		return true;
	if (length == 0 || length >= sizeof(endpoint->host) ||
	    strspn(host, HOST_LETTERS) < length || (*rest && *rest != ':') || strchr(text, '/'))
		return cause_set(cause, "\"%.60s\" is not an address and a port, as in %s", text,
				 "192.168.1.5:8080");
	memcpy(endpoint->host, host, length);
	return !*rest || parse_number(rest + 1, 1, UINT16_MAX, NULL, &endpoint->port, cause);
}

static bool parse_listen(const char *text, struct endpoint *endpoint, struct cause *cause)
{
	struct in6_addr address;

	if (!parse_endpoint(text, endpoint, cause))
		return false;
	if (strcasecmp(endpoint->host, "localhost") == 0)
		COPY_TEXT(endpoint->host, "127.0.0.1");
	endpoint->port = endpoint->port ? endpoint->port : DEFAULT_PORT;
	return !endpoint->host[0] || inet_pton(AF_INET, endpoint->host, &address) == 1 ||
	       inet_pton(AF_INET6, endpoint->host, &address) == 1 ||
	       cause_set(cause, "\"%.60s\" is not an IP address; 0.0.0.0:8080 serves every network",
			 text);
}

static bool parse_url(const char *text, char *url, struct cause *cause)
{
	if (means_none(text) || strcasecmp(text, "auto") == 0)
		return parse_text(means_none(text) ? "" : "auto", url, NET_TEXT_SIZE, cause);
	if ((strncasecmp(text, "http://", 7) != 0 && strncasecmp(text, "https://", 8) != 0) ||
	    text[strspn(text, HOST_LETTERS "/[]")] || !strstr(text, "//")[2] ||
	    strstr(text, ":///"))
		return cause_set(cause, "it takes auto, none, or an address such as %s",
				 "http://cabinet.local:8080");
	if (!parse_text(text, url, WEB_ADDRESS_MAX + 1, cause))
		return false;
	/* A phone's keyboard writes "Http", which the cabinet would refuse. */
	for (char *letter = url; *letter != ':'; letter++)
		*letter = (char)tolower((unsigned char)*letter);
	if (url[strlen(url) - 1] == '/')
		url[strlen(url) - 1] = '\0';
	return true;
}

static bool parse_value(const struct key *key, const struct conf_line *line, void *field,
			struct cause *cause)
{
	switch (key->type) {
	case KEY_SWITCH:
		return parse_switch(line->value, field, cause);
	case KEY_NUMBER:
		return parse_number(line->value, 1, key->most, NULL, field, cause);
	case KEY_LISTEN:
		return parse_listen(line->value, field, cause);
	case KEY_SERVER:
		return parse_endpoint(line->value, field, cause);
	case KEY_URL:
		return parse_url(line->value, field, cause);
	default:
		return parse_text(line->text, field, NET_TEXT_SIZE, cause);
	}
}

static bool read_section(UNUSED void *data, const struct conf_line *line, struct cause *cause)
{
	static const char *const sections[] = { "web", "mqtt", NULL };

	return spelling_find(line->section, sections, "section", cause) >= 0;
}

static bool read_key(void *data, const struct conf_line *line, struct cause *cause)
{
	struct reading *reading = data;
	struct spelling spelling = { .word = line->key };
	struct cause why;

	for (size_t i = 0; i < ARRAY_LENGTH(keys); i++) {
		const struct key *key = &keys[i];

		if (!spelling_offer(&spelling, key->name))
			continue;
		if (strcmp(key->section, line->section) != 0)
			return cause_set(cause, "%s belongs under [%s]", key->name, key->section);
		if (reading->lines[i])
			return cause_set(cause, "%s is already set on line %d", key->name,
					 reading->lines[i]);
		reading->lines[i] = line->number;
		return parse_value(key, line, (char *)reading->config + key->offset, &why) ||
		       cause_set(cause, "%s: %s", key->name, why.text);
	}
	cause_set(cause, "unknown key \"%.40s\"", line->key);
	return spelling_suggest(&spelling, cause);
}

static int line_of(const struct reading *reading, const char *name)
{
	for (size_t i = 0; i < ARRAY_LENGTH(keys); i++)
		if (strcmp(keys[i].name, name) == 0)
			return reading->lines[i];
	return 0;
}

/* A certificate, or the port for TLS, is a sign that the owner expects it. */
static void check_mqtt(const struct reading *reading, struct problems *problems)
{
	struct mqtt_config *mqtt = &reading->config->mqtt;

	if (!line_of(reading, "tls"))
		mqtt->tls = mqtt->ca_file[0] || mqtt->broker.port == MQTT_TLS_PORT;
	if (mqtt->broker.port == 0)
		mqtt->broker.port = mqtt->tls ? MQTT_TLS_PORT : MQTT_PORT;
	if (mqtt->broker.host[0] && !mqtt->venue[0])
		problems_add(problems, line_of(reading, "broker"),
			     "a broker needs a venue, such as: venue = my-bar");
	if (strlen(mqtt->venue) > MQTT_NAME_MAX)
		problems_add(problems, line_of(reading, "venue"), "venue: it has at most %d bytes",
			     MQTT_NAME_MAX);
	if (strlen(mqtt->username) > MQTT_NAME_MAX)
		problems_add(problems, line_of(reading, "username"),
			     "username: it has at most %d bytes", MQTT_NAME_MAX);
	if (mqtt->password[0] && !mqtt->username[0])
		problems_add(problems, line_of(reading, "password"), "a password needs a username");
}

bool net_config_parse(struct net_config *config, const char *text, size_t size,
		      struct problems *problems)
{
	static const struct conf_handler handler = { read_section, read_key };
	struct reading reading = { config };

	*config = defaults;
	conf_read(text, size, &handler, &reading, problems);
	if (!config->web.certificate[0] != !config->web.key[0])
		problems_add(problems,
			     line_of(&reading, config->web.key[0] ? "key" : "certificate"),
			     "HTTPS needs both a certificate and a key");
	check_mqtt(&reading, problems);
	return problems_total(problems) == 0;
}

static void anchor_files(struct net_config *config, const char *path)
{
	for (size_t i = 0; i < ARRAY_LENGTH(keys); i++) {
		char *file = (char *)config + keys[i].offset, whole[NET_TEXT_SIZE];

		if (keys[i].type != KEY_FILE || !*file || *file == '/')
			continue;
		snprintf(whole, sizeof(whole), "%.*s%s", (int)(path_name(path) - path), path, file);
		memcpy(file, whole, sizeof(whole));
	}
}

bool net_config_read(struct net_config *config, const char *path, bool must_exist)
{
	struct problems problems = { 0 };
	struct file_text file;
	char found[PATH_MAX];

	*config = defaults;
	file_find(path, found);

	int error = file_read_text(found, CONFIG_FILE_MAX, &file);

	if (error == -ENOENT && !must_exist)
		return true;
	if (error)
		problems_add(&problems, 1, "%s", file.cause);
	else
		net_config_parse(config, file.text, file.size, &problems);
	free(file.text);
	anchor_files(config, found);
	for (int i = 0; i < problems.count; i++)
		log_error("%s:%d: %s", found, problems.list[i].line, problems.list[i].cause.text);
	return problems.count == 0;
}
