#include "drive/machine_file.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "base/scan.h"
#include "base/spelling.h"

#define NAME_LETTERS "abcdefghijklmnopqrstuvwxyz0123456789-"
#define PASSWORD_MIN 8

static const struct {
	const char *section, *name;
} keys[MACHINE_KEY_COUNT] = {
	[MACHINE_WIRED] = { "network", "wired" },
	[MACHINE_HOST_NAME] = { "network", "host_name" },
	[MACHINE_TIME_SERVER] = { "network", "time_server" },
	[MACHINE_WIFI_NAME] = { "wifi", "name" },
	[MACHINE_WIFI_PASSWORD] = { "wifi", "password" },
	[MACHINE_WIFI_COUNTRY] = { "wifi", "country" },
	[MACHINE_WIFI_HIDDEN] = { "wifi", "hidden" },
};

struct reading {
	struct machine_file *file;
	bool wifi_spoiled;
};

void cause_drop_quotation(struct cause *cause)
{
	char whole[CAUSE_MAX];

	COPY_TEXT(whole, cause->text);

	const char *suggestion = strstr(whole, "; did you mean \"");
	size_t length = suggestion ? (size_t)(suggestion - whole) : strlen(whole);
	const char *first = memchr(whole, '"', length), *last = memrchr(whole, '"', length);

	if (first)
		cause_set(cause, "%.*s\"...\"%s", (int)(first - whole), whole,
			  last == first ? "" : last + 1);
}

void host_name_from(const char *name, char host_name[HOST_NAME_SIZE])
{
	size_t length = 0;

	for (; *name && length < HOST_NAME_SIZE - 1; name++) {
		char letter = (char)tolower((unsigned char)*name);

		if (letter != '-' && strchr(NAME_LETTERS, letter))
			host_name[length++] = letter;
		else if (letter != '\'' && length > 0 && host_name[length - 1] != '-')
			host_name[length++] = '-';
	}
	host_name[length - (length > 0 && host_name[length - 1] == '-')] = '\0';
}

static bool parse_host_name(const char *value, char *host_name, struct cause *cause)
{
	char lower[HOST_NAME_SIZE + sizeof(".local")], plain[HOST_NAME_SIZE];

	if (!*value || strcasecmp(value, "auto") == 0)
		return true;
	COPY_TEXT(lower, value);
	text_lower(lower);

	char *ending = strrchr(lower, '.');

	if (ending && strcmp(ending, ".local") == 0)
		*ending = '\0';
	host_name_from(lower, plain);
	if (!*plain || strcmp(plain, lower) != 0)
		return cause_set(cause, "it takes up to 63 letters and digits, with single hyphens "
					"between them, as in window-seat");
	return parse_text(plain, host_name, HOST_NAME_SIZE, cause);
}

static bool parse_time_server(const char *value, struct machine_file *file, struct cause *cause)
{
	char lower[sizeof(file->time_server)];
	struct cause unused;
	bool on = strcasecmp(value, "none") != 0;

	if (!on || !*value || strcasecmp(value, "auto") == 0 || parse_switch(value, &on, &unused)) {
		file->no_time_sync = !on;
		return true;
	}
	if (!parse_text(value, lower, sizeof(lower), cause))
		return false;
	text_lower(lower);
	if (lower[strspn(lower, NAME_LETTERS ".:")])
		return cause_set(cause, "it takes auto, none, or one server, as in 192.168.1.1");
	COPY_TEXT(file->time_server, lower);
	return true;
}

/* In `Bar #1`, the end may be a comment or a part of the name, and a wrong guess fails silently. */
static bool check_whole(const struct conf_line *line, struct cause *cause)
{
	const char *raw = line->raw + strspn(line->raw, " ");
	size_t length = strlen(line->text);

	if (strncmp(raw, line->text, length) != 0 || (length == 0 && quote_at(raw)) ||
	    scan_at_end(raw + length))
		return true;
	return cause_set(cause, "put it in quotes, since a # or ; may start a comment");
}

static bool is_raw_key(const char *password)
{
	return strspn(password, "0123456789abcdefABCDEF") == WIFI_KEY_DIGITS &&
	       !password[WIFI_KEY_DIGITS];
}

/* wpa_supplicant cannot escape a quotation mark, and takes a # outside a pair for a comment. */
static bool has_hash_after_quote(const char *password)
{
	bool closed = false;

	for (; *password && !(closed && *password == '#'); password++)
		closed ^= *password == '"';
	return *password;
}

static bool parse_password(const char *text, struct wifi *wifi, struct cause *cause)
{
	size_t length = strlen(text);

	if (length > 0 && (length < PASSWORD_MIN || length >= WIFI_KEY_DIGITS) && !is_raw_key(text))
		return cause_set(cause, "it takes 8 to 63 characters, or none for an open network");
	if (has_hash_after_quote(text))
		return cause_set(cause, "a quotation mark before a # cannot be used; change the "
					"router's password, or give its 64-digit key");
	COPY_TEXT(wifi->password, text);
	return true;
}

static bool parse_country(const char *value, struct wifi *wifi, struct cause *cause)
{
	if (*value && (strlen(value) != 2 || !isalpha((unsigned char)value[0]) ||
		       !isalpha((unsigned char)value[1])))
		return cause_set(cause, "it takes two letters, such as US, GB, DE or JP");
	COPY_TEXT(wifi->country, strcasecmp(value, "UK") == 0 ? "GB" : value);
	text_upper(wifi->country);
	return true;
}

static bool parse_value(struct machine_file *file, enum machine_key key,
			const struct conf_line *line, struct cause *cause)
{
	struct wifi *wifi = &file->wifi;

	switch (key) {
	case MACHINE_WIRED:
		return parse_switch(line->value, &file->wired, cause);
	case MACHINE_HOST_NAME:
		return parse_host_name(line->value, file->host_name, cause);
	case MACHINE_TIME_SERVER:
		return parse_time_server(line->value, file, cause);
	case MACHINE_WIFI_NAME:
		return check_whole(line, cause) &&
		       parse_text(line->text, wifi->name, sizeof(wifi->name), cause);
	case MACHINE_WIFI_PASSWORD:
		return check_whole(line, cause) && parse_password(line->text, wifi, cause);
	case MACHINE_WIFI_COUNTRY:
		return parse_country(line->value, wifi, cause);
	default:
		return parse_switch(line->value, &wifi->hidden, cause);
	}
}

static const char *section_of(const struct conf_line *line)
{
	return strcmp(line->section, "wi_fi") == 0 ? "wifi" : line->section;
}

static bool read_section(UNUSED void *data, const struct conf_line *line, struct cause *cause)
{
	static const char *const sections[] = { "network", "wifi", NULL };

	return spelling_find(section_of(line), sections, "section", cause) >= 0;
}

static bool set_key(struct machine_file *file, const struct conf_line *line, struct cause *cause)
{
	struct spelling spelling = { .word = strcmp(line->key, "ssid") == 0 ? "name" : line->key };
	struct cause why;

	for (int key = 0; key < MACHINE_KEY_COUNT; key++) {
		if (!spelling_offer(&spelling, keys[key].name))
			continue;
		if (strcmp(keys[key].section, section_of(line)) != 0)
			return cause_set(cause, "%s belongs under [%s]", keys[key].name,
					 keys[key].section);
		if (file->lines[key])
			return cause_set(cause, "%s is already set on line %d", keys[key].name,
					 file->lines[key]);
		file->lines[key] = line->number;
		return parse_value(file, key, line, &why) ||
		       cause_set(cause, "%s: %s", keys[key].name, why.text);
	}
	cause_set(cause, "unknown key");
	return spelling_suggest(&spelling, cause);
}

static bool read_key(void *data, const struct conf_line *line, struct cause *cause)
{
	struct reading *reading = data;
	bool good = set_key(reading->file, line, cause);

	reading->wifi_spoiled |= !good && strcmp(section_of(line), "wifi") == 0;
	return good;
}

static bool read_bare(void *data, const struct conf_line *line, struct cause *cause)
{
	struct reading *reading = data;

	reading->wifi_spoiled |= strcmp(section_of(line), "wifi") == 0;
	return cause_set(cause, "this line lacks its =");
}

static bool check_wifi(const struct machine_file *file, struct problems *problems)
{
	const struct wifi *wifi = &file->wifi;
	const int *lines = file->lines;

	if (!wifi->name[0] && wifi->password[0])
		return problems_add(problems, lines[MACHINE_WIFI_PASSWORD],
				    "the Wi-Fi has a password, but no name");
	if (wifi->name[0] && !wifi->country[0])
		return problems_add(problems,
				    lines[lines[MACHINE_WIFI_COUNTRY] ? MACHINE_WIFI_COUNTRY
								      : MACHINE_WIFI_NAME],
				    "Wi-Fi needs a country, as in country = US");
	return true;
}

bool machine_file_parse(struct machine_file *file, const char *text, size_t size,
			struct problems *problems)
{
	static const struct conf_handler handler = { read_section, read_key, read_bare };
	struct reading reading = { file };

	*file = (struct machine_file){ 0 };

	bool good = conf_read(text, size, &handler, &reading, problems);
	/* A password whose line was refused must not leave the cabinet joining an open namesake. */
	bool may_lack_password = !good && !file->wifi.password[0];

	if (reading.wifi_spoiled || (good && !check_wifi(file, problems)) || may_lack_password ||
	    !file->wifi.country[0])
		file->wifi = (struct wifi){ "" };
	for (int i = 0; i < problems->count; i++)
		cause_drop_quotation(&problems->list[i].cause);
	return problems_total(problems) == 0;
}

static void add_hex(struct text *text, const char *key, const char *value)
{
	text_add(text, "\t%s=", key);
	for (; *value; value++)
		text_add(text, "%02x", (unsigned char)*value);
	text_add(text, "\n");
}

static void begin_network(const struct wifi *wifi, struct text *text)
{
	text_add(text, "network={\n");
	add_hex(text, "ssid", wifi->name);
	text_add(text, "\tscan_ssid=%d\n", wifi->hidden);
}

/* WPA2 comes first where both are offered, since a Pi's chip can fail at WPA3. */
void wifi_write(const struct wifi *wifi, struct text *text)
{
	const char *quote = is_raw_key(wifi->password) ? "" : "\"";

	text_add(text, "ctrl_interface=/run/wpa_supplicant\ncountry=%s\nsae_pwe=2\n",
		 wifi->country);
	begin_network(wifi, text);
	if (!wifi->password[0]) {
		text_add(text, "\tkey_mgmt=NONE\n}\n");
		return;
	}
	text_add(text, "\tkey_mgmt=WPA-PSK WPA-PSK-SHA256\n\tieee80211w=1\n\tpriority=1\n");
	text_add(text, "\tpsk=%s%s%s\n}\n", quote, wifi->password, quote);
	if (!*quote)
		return;
	begin_network(wifi, text);
	text_add(text, "\tkey_mgmt=SAE\n\tieee80211w=2\n");
	add_hex(text, "sae_password", wifi->password);
	text_add(text, "}\n");
}
