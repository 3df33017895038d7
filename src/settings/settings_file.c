#include "settings/settings_file.h"

#include <string.h>

#include "base/conf.h"
#include "base/spelling.h"
#include "settings/price.h"
#include "settings/type.h"

struct parser {
	struct settings_file *file;
	const struct extra_section *extra; /* or NULL */
	int unrelated_to_price;            /* problems that cannot have been meant for [coins] */
};

static bool read_section(void *data, const struct conf_line *line, struct cause *cause)
{
	const struct extra_section *extra = ((struct parser *)data)->extra;
	const char *const sections[] = { "cabinet",
					 "display",
					 "coins",
					 "game",
					 "controls",
					 "outputs",
					 "sound",
					 "attract",
					 "scores",
					 "schedule",
					 extra ? extra->name : NULL,
					 NULL };

	if (spelling_find(line->section, sections, "section", cause) < 0)
		return false;
	if (line->title[0])
		return cause_set(cause, "write [%s] with nothing after the name", line->section);
	return true;
}

/* Searches the cause too, since it suggests the key that a misspelt one was meant to be. */
static bool may_concern_price(const struct conf_line *line, const struct cause *cause)
{
	static const char *const words[] = { "coins", "credit", "free", "price" };

	for (size_t i = 0; i < ARRAY_LENGTH(words); i++)
		if (strcasestr(line->section, words[i]) || strcasestr(cause->text, words[i]))
			return true;
	return false;
}

/* Where a comment starts depends on the type: text may hold # and ;, and a list may hold ;. */
static const char *value_for(enum setting key, const struct conf_line *line)
{
	const struct setting_type *type = setting_info(key)->type;

	if (type == &type_modes || type == &type_chord || type == &type_initials ||
	    type == &type_weekdays)
		return line->list;
	return type == &type_text ? line->text : line->value;
}

static bool read_key(void *data, const struct conf_line *line, struct cause *cause)
{
	struct parser *parser = data;
	char name[CAUSE_MAX];
	enum setting key;

	if (parser->extra && strcmp(line->section, parser->extra->name) == 0 &&
	    !strchr(line->key, '.'))
		return parser->extra->read_key(parser->extra->data, line, cause);
	/* A line from a Pi's config.txt, or a whole name as `get` prints it, is good anywhere. */
	if (strcmp(line->key, "hdmi_timings") == 0 || strcmp(line->key, "dpi_timings") == 0)
		COPY_TEXT(name, setting_info(SETTING_MODELINE)->name);
	else if (strchr(line->key, '.') || !line->section[0])
		COPY_TEXT(name, line->key);
	else
		snprintf(name, sizeof(name), "%s.%s", line->section, line->key);
	key = setting_find(name, cause);
	if (key != SETTING_NONE &&
	    settings_change(&parser->file->values, key, value_for(key, line), cause)) {
		parser->file->lines[key] = line->number;
		return true;
	}
	parser->unrelated_to_price += !may_concern_price(line, cause);
	return false;
}

/* A line as cvt prints it and xorg.conf holds it: Modeline "name" 6.7 320 ... */
static bool read_bare_modeline(void *data, const struct conf_line *line, struct cause *cause)
{
	struct conf_line keyed = *line;

	keyed.key = setting_info(SETTING_MODELINE)->name;
	return strncasecmp(line->value, "modeline ", strlen("modeline ")) == 0 &&
	       read_key(data, &keyed, cause);
}

static void start_file(struct settings_file *file)
{
	memset(file, 0, sizeof(*file));
	settings_defaults(&file->values);
}

bool settings_file_parse(struct settings_file *file, const char *text, size_t size)
{
	return settings_file_parse_with(file, text, size, NULL);
}

bool settings_file_parse_with(struct settings_file *file, const char *text, size_t size,
			      const struct extra_section *extra)
{
	static const struct conf_handler handler = { read_section, read_key, read_bare_modeline };
	struct parser parser = { file, extra };
	struct cause cause;
	bool good;

	start_file(file);
	good = conf_read(text, size, &handler, &parser, &file->problems);
	/* The currency may stand below the value. */
	if (!price_check_value(&file->values, &cause))
		good = problems_add(&file->problems, file->lines[SETTING_COIN_VALUE], "%s",
				    cause.text);
	/* After very many problems, the rest of the file may not have been read. */
	file->price_in_doubt = problems_total(&file->problems) > parser.unrelated_to_price ||
			       file->problems.left_out > 0;
	return good;
}

void settings_file_unreadable(struct settings_file *file, const char *why)
{
	start_file(file);
	problems_add(&file->problems, 1, "cannot read the file: %s", why);
	file->price_in_doubt = true;
}

static bool check_mode(const char *mode, const char *const *names, int count, struct cause *cause)
{
	struct spelling spelling = { .word = mode };

	for (int i = 0; i < count; i++)
		if (spelling_offer(&spelling, names[i]))
			return true;
	cause_set(cause, "game.modes: unknown mode \"%s\"", mode);
	return spelling_suggest(&spelling, cause);
}

bool settings_file_check_modes(struct settings_file *file, const char *const *names, int count)
{
	const struct mode_list *modes = &file->values.game.modes;
	struct cause cause;
	bool good = true;

	for (int i = 0; i < modes->count; i++) {
		if (check_mode(modes->names[i], names, count, &cause))
			continue;
		problems_add(&file->problems, file->lines[SETTING_MODES], "%s", cause.text);
		good = false;
	}
	return good;
}

bool settings_check_modes(const struct settings *settings, const char *const *names, int count,
			  struct cause *cause)
{
	for (int i = 0; i < settings->game.modes.count; i++)
		if (!check_mode(settings->game.modes.names[i], names, count, cause))
			return false;
	return true;
}
