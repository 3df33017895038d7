/* The settings as a complete backup carries them: `setup` gives and `use-setup` takes them. */
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "control/json.h"
#include "daemon/commands/call.h"
#include "daemon/config/contests.h"
#include "daemon/health.h"
#include "linux/worker.h"
#include "settings/contest_file.h"

#define SETUP_SIZE_MAX (256 << 10)

/* A call of use-setup. It may outlive its client. */
struct setup_use {
	const struct command_parts *parts;
	struct caller caller;
	bool keeps_name;
	cJSON *setup, *result, *warnings;
	struct config_files *files;
};

static void add_setting(cJSON *object, const struct settings *settings, enum setting key)
{
	char value[SETTING_TEXT_MAX];

	settings_format(settings, key, value, sizeof(value));
	add_text(object, setting_info(key)->name, value);
}

void command_setup(const struct call *call)
{
	const struct config *config = call->parts->config;
	const struct settings_layers *layers = &config->layers;
	const char *named = config->options->config;
	char path[PATH_MAX] = "";
	cJSON *setup = cJSON_CreateObject();

	if (named[0] != '/' && !getcwd(path, sizeof(path)))
		path[0] = '\0';
	snprintf(path + strlen(path), sizeof(path) - strlen(path), "%s%s", *path ? "/" : "", named);
	add_text(setup, "config", path);
	add_text(setup, "name", cabinet_name(config->cabinet));
	add_flag(setup, "file_in_use", config->file_state == CONFIG_GOOD);
	cJSON_AddStringToObject(setup, "events", store_document(config->store, DOCUMENT_EVENTS));
	add_text(setup, "price_text_for", store_document(config->store, DOCUMENT_PRICE_TEXT));

	cJSON *file = cJSON_AddObjectToObject(setup, "file");
	cJSON *changed = cJSON_AddObjectToObject(setup, "changed");

	for (int key = 0; key < SETTING_COUNT; key++) {
		add_setting(file, &layers->file, key);
		if (layers->changed[key])
			add_setting(changed, &layers->changes, key);
	}
	caller_reply(call->caller, setup);
}

/* With `only_others`, a value that the file gives already does not become a change. */
static void set_all(struct setup_use *use, const cJSON *values, bool only_others)
{
	struct settings_layers *layers = &use->parts->config->layers;

	JSON_EACH (value, cJSON_IsObject(values) ? values : NULL) {
		struct settings wanted = layers->file;
		struct cause cause;
		enum setting key = setting_find(value->string, &cause);

		if (key == SETTING_NONE ||
		    !settings_set(&wanted, key, json_text(value, ""), &cause))
			append_text(use->warnings, cause.text);
		else if (!only_others || !settings_same(&wanted, &layers->file, key))
			settings_layers_adopt(layers, key, &wanted);
	}
}

static void keep_name(struct settings_layers *layers, const struct settings *before)
{
	settings_layers_forget(layers, SETTING_CABINET_NAME);
	if (!settings_same(before, &layers->file, SETTING_CABINET_NAME))
		settings_layers_adopt(layers, SETTING_CABINET_NAME, before);
}

/* A cabinet that went by its host name keeps that name on a card with another. */
static void take_name(struct setup_use *use)
{
	struct config *config = use->parts->config;
	const char *name = json_text(use->setup, "name");
	struct cause cause;

	if (*name && !config->layers.usual.cabinet.name[0] &&
	    strcmp(name, config->cabinet->health.host_name) != 0 &&
	    !settings_layers_set(&config->layers, SETTING_CABINET_NAME, name, &cause))
		append_text(use->warnings, cause.text);
}

/* All in one step, so that no tick sees the new file without the new changes. */
static void take_settings(struct setup_use *use)
{
	struct settings_layers *layers = &use->parts->config->layers;
	struct settings before = layers->usual;

	if (use->files->good)
		settings_layers_use_file(layers, &use->files->file);
	for (int key = 0; key < SETTING_COUNT; key++)
		settings_layers_forget(layers, key);
	if (!use->files->good || !json_true(use->setup, "file_in_use"))
		set_all(use, json_item(use->setup, "file"), true);
	set_all(use, json_item(use->setup, "changed"), false);
	store_put_document(use->parts->config->store, DOCUMENT_PRICE_TEXT,
			   json_text(use->setup, "price_text_for"));
	if (use->keeps_name)
		keep_name(layers, &before);
	else
		take_name(use);
}

/* Those made in the menu. They need their modes, so they come after the files. */
static void take_events(struct setup_use *use)
{
	struct config *config = use->parts->config;
	const char *text = json_text(use->setup, "events");
	struct problems problems = { 0 };
	struct contest_list events;
	struct cause cause;

	contest_list_parse(&events, text, strlen(text), &problems);
	for (int i = 0; i < problems.count; i++) {
		cause_set(&cause, "an event: %s", problems.list[i].cause.text);
		append_text(use->warnings, cause.text);
	}
	for (int i = 0; i < events.count; i++) {
		if (!contests_create(config->store, &config->cabinet->catalog, &events.list[i],
				     &cause)) {
			cause_set(&cause, "the event %s: %s", events.list[i].name, cause.text);
			append_text(use->warnings, cause.text);
		}
	}
	config_apply(config);
}

static void end(struct setup_use *use)
{
	cJSON_Delete(use->setup);
	cJSON_Delete(use->result);
	free(use->files);
	free(use);
}

static void on_saved(void *data, struct store_answer *answer)
{
	struct setup_use *use = data;

	if (answer->error[0]) {
		caller_refuse(use->caller, REFUSAL_FAILED,
			      "the settings are in use, but not saved yet: %s", answer->error);
	} else {
		caller_reply(use->caller, use->result);
		use->result = NULL;
	}
	end(use);
}

static void refuse_as_busy(struct setup_use *use)
{
	caller_refuse(use->caller, REFUSAL_BUSY, "the disk has too much to do; try again");
	end(use);
}

static void on_theme_read(void *data)
{
	struct setup_use *use = data;
	const struct command_parts *parts = use->parts;

	append_report(use->warnings, parts->config->themes.current->report_bytes);
	health_update(parts->health, parts->daemon);
	if (!store_confirm_saved(parts->persist->store, on_saved, use))
		refuse_as_busy(use);
}

static void on_files_read(void *data)
{
	struct setup_use *use = data;
	struct config *config = use->parts->config;

	if (!use->files) {
		refuse_as_busy(use);
		return;
	}
	/* It was put there on purpose, and not emptied by a power cut. */
	use->files->blank = false;
	if (use->files->good) {
		take_settings(use);
		config_take_reload(config, use->files);
	} else {
		config_take_faulty(config, use->files);
		take_settings(use);
		config_apply(config);
		themes_follow_settings(&config->themes, true);
		append_report(use->warnings, use->files->faults);
	}
	take_events(use);
	append_report(use->warnings, use->files->skipped);
	if (!worker_submit(use->parts->worker, NULL, on_theme_read, use))
		on_theme_read(use);
}

static void read_files(void *data)
{
	struct setup_use *use = data;

	use->files = config_files_read(use->parts->config->options->config);
}

void command_use_setup(const struct call *call)
{
	bool keeps_name = call->argument_count > 0;

	if (keeps_name && strcmp(call->arguments[0], "keep-name") != 0) {
		caller_refuse(call->caller, REFUSAL_BAD_ARGUMENT, "use-setup takes only keep-name");
		return;
	}

	cJSON *setup = call->payload_size <= SETUP_SIZE_MAX
			       ? cJSON_ParseWithLength(call->payload, call->payload_size)
			       : NULL;

	if (!cJSON_IsObject(json_item(setup, "changed"))) {
		caller_refuse(call->caller, REFUSAL_BAD_ARGUMENT,
			      "the payload must be a result of `setup`, of at most %d KB",
			      SETUP_SIZE_MAX >> 10);
		cJSON_Delete(setup);
		return;
	}

	struct setup_use *use = malloc(sizeof(*use));

	if (!use) {
		caller_refuse(call->caller, REFUSAL_FAILED, "out of memory");
		cJSON_Delete(setup);
		return;
	}
	*use = (struct setup_use){ call->parts, call->caller, keeps_name, setup,
				   cJSON_CreateObject() };
	use->warnings = cJSON_AddArrayToObject(use->result, "warnings");
	if (!worker_submit(call->parts->worker, read_files, on_files_read, use))
		refuse_as_busy(use);
}
