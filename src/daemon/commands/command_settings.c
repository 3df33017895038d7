/* Reading and changing the settings, and the modes that they offer. */
#include <string.h>

#include "cabinet/guide.h"
#include "daemon/commands/call.h"
#include "linux/log.h"
#include "settings/mode_file.h"
#include "settings/type.h"

/* What a form needs in order to ask for a value. */
static void describe_input(cJSON *setting, const struct setting_info *info)
{
	static const char *const yes_or_no[] = { "yes", "no", NULL };
	const char *const *choices = info->type == &type_switch ? yes_or_no : info->choices;
	cJSON *list = choices ? cJSON_AddArrayToObject(setting, "choices") : NULL;

	add_text(setting, "label", info->label);
	if (info->unit)
		add_text(setting, "unit", info->unit);
	while (choices && *choices)
		append_text(list, *choices++);
}

static cJSON *describe_setting(const struct config *config, enum setting key)
{
	const struct settings_layers *layers = &config->layers;
	const char *schedule = timetable_setter(&config->cabinet->timetable, key);
	const struct setting_info *info = setting_info(key);
	cJSON *setting = cJSON_CreateObject();
	char value[SETTING_TEXT_MAX];
	int line;

	settings_format(&layers->current, key, value, sizeof(value));
	add_text(setting, "key", info->name);
	add_text(setting, "value", value);
	add_text(setting, "source",
		 setting_source_name(settings_layers_source(layers, key, &line)));
	if (line > 0)
		add_number(setting, "line", line);
	if (schedule) {
		add_text(setting, "schedule", schedule);
		settings_format(&layers->usual, key, value, sizeof(value));
		add_text(setting, "usual", value);
	}
	add_text(setting, "default", info->default_text);
	add_text(setting, "help", info->help);
	describe_input(setting, info);
	return setting;
}

static enum setting read_key(const struct call *call)
{
	struct cause cause;
	enum setting key = setting_find(call->arguments[0], &cause);

	if (key == SETTING_NONE)
		caller_refuse(call->caller, REFUSAL_NOT_FOUND, "%s (`tetrominoctl get` lists them)",
			      cause.text);
	return key;
}

static bool is_in_section(enum setting key, const char *section)
{
	const char *name = setting_info(key)->name;
	size_t length = strlen(section);

	return strncasecmp(name, section, length) == 0 && name[length] == '.';
}

void command_get(const struct call *call)
{
	const struct config *config = call->parts->config;
	cJSON *list = cJSON_CreateArray();

	for (int key = 0; key < SETTING_COUNT; key++) {
		if (call->argument_count == 0 || is_in_section(key, call->arguments[0]))
			cJSON_AddItemToArray(list, describe_setting(config, key));
	}
	if (call->argument_count == 0 || cJSON_GetArraySize(list) > 0) {
		caller_reply(call->caller, list);
		return;
	}
	cJSON_Delete(list);

	enum setting key = read_key(call);

	if (key != SETTING_NONE)
		caller_reply(call->caller, describe_setting(config, key));
}

static void apply_change(const struct call *call, enum setting key)
{
	bool was_outdated = call->parts->cabinet->price_text_outdated;
	char value[SETTING_TEXT_MAX];

	settings_format(&call->parts->config->layers.usual, key, value, sizeof(value));
	log_info("%s is now \"%s\"", setting_info(key)->name, value);
	if (key == SETTING_PRICE_TEXT)
		price_text_confirm(call->parts->persist->store);
	config_apply(call->parts->config);

	cJSON *setting = describe_setting(call->parts->config, key);

	if (!was_outdated && call->parts->cabinet->price_text_outdated)
		add_text(setting, "price_warning", PRICE_TEXT_WARNING);
	add_store_warning(setting, call->parts);
	call_reply_after_change(call, setting, key);
}

static bool modes_exist(const struct config *config, const char *list, struct cause *cause)
{
	struct settings trial = config->layers.current;

	return settings_set(&trial, SETTING_MODES, list, cause) &&
	       config_modes_exist(config, &trial, cause);
}

void command_set(const struct call *call)
{
	const char *value = call->arguments[1];
	enum setting key = read_key(call);
	struct cause cause;

	if (key == SETTING_NONE)
		return;
	if ((key != SETTING_MODES || modes_exist(call->parts->config, value, &cause)) &&
	    settings_layers_set(&call->parts->config->layers, key, value, &cause))
		apply_change(call, key);
	else
		caller_refuse(call->caller, REFUSAL_BAD_ARGUMENT, "%s", cause.text);
}

void command_unset(const struct call *call)
{
	enum setting key = read_key(call);

	if (key == SETTING_NONE)
		return;
	settings_layers_forget(&call->parts->config->layers, key);
	apply_change(call, key);
}

void command_modes(const struct call *call)
{
	const struct cabinet *cabinet = call->parts->cabinet;
	cJSON *modes = cJSON_CreateArray();

	for (int i = 0; i < cabinet->catalog.count; i++) {
		const struct rules *rules = &cabinet->catalog.modes[i];

		if (i >= catalog_plain_count(&cabinet->catalog) &&
		    !catalog_offers(&cabinet->catalog, i))
			continue;

		cJSON *mode = append_object(modes);

		add_text(mode, "mode", rules->name);
		add_text(mode, "title", rules->title);
		add_text(mode, "ruleset", ruleset_name(rules->ruleset));
		add_number(mode, "width", rules->width);
		add_number(mode, "height", rules->visible_rows);
		add_flag(mode, "offered", catalog_offers(&cabinet->catalog, i));
		add_text(mode, "ranking", ranking_names[rules->ranking]);
		add_flag(mode, "graded", rules->graded);
		add_flag(mode, "staged", rules->staged);
		add_flag(mode, "for_two", mode_is_for_two(rules));
	}
	caller_reply(call->caller, modes);
}
