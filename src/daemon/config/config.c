#include "daemon/config/config.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "cabinet/credits.h"
#include "linux/log.h"

static int line_length(const char *text)
{
	return (int)strcspn(text, "\n");
}

static void note_faults(struct config *config, const struct config_files *files)
{
	const char *line = files->faults;

	log_error_lines(files->faults);
	log_error_lines(files->skipped);
	for (size_t i = 0; i < ARRAY_LENGTH(config->faults); i++) {
		int length = line_length(line);

		snprintf(config->faults[i], sizeof(config->faults[i]), "%.*s", length, line);
		line += length + (line[length] == '\n');
	}
	snprintf(config->skipped_file, sizeof(config->skipped_file), "%.*s",
		 line_length(files->skipped), files->skipped);
}

bool config_modes_exist(const struct config *config, const struct settings *settings,
			struct cause *cause)
{
	const struct catalog *catalog = &config->cabinet->catalog;
	const char *names[CATALOG_MODES_MAX];

	for (int i = 0; i < catalog->count; i++)
		names[i] = catalog->modes[i].name;
	return settings_check_modes(settings, names, catalog_plain_count(catalog), cause);
}

/* game.modes may have been set from the menu, and a mode's file deleted since. */
static void note_missing_mode(struct config *config)
{
	struct cause cause = { "" };

	if (settings_layers_source(&config->layers, SETTING_MODES, NULL) != SETTING_FROM_FILE &&
	    !config_modes_exist(config, &config->layers.current, &cause)) {
		cause_set(&cause, "%s (put its file back in modes.d, or choose the modes again)",
			  cause.text);
		if (strcmp(cause.text, config->missing_mode.text) != 0)
			log_warning("%s", cause.text);
	}
	config->missing_mode = cause;
}

void config_apply(struct config *config)
{
	scheduler_follow(&config->scheduler, &config->layers, config->cabinet, config->store);
	price_text_follow(&config->layers, config->cabinet, config->store);
	note_missing_mode(config);
	contests_load(config->store, &config->cabinet->catalog, &config->broken_contest);
	cabinet_configure(config->cabinet, &config->layers.current, NULL);
	monitor_follow_settings(config->monitor, &config->layers.current);
	themes_follow_settings(&config->themes, false);
	fonts_follow_texts(&config->monitor->fonts);
	devices_follow_settings(config->devices, &config->layers.current);
	if (config->layers.unsaved) {
		char text[SETTINGS_CHANGES_TEXT_MAX];

		settings_layers_save_changes(&config->layers, text);
		store_put_document(config->store, DOCUMENT_SETTINGS, text);
	}
}

void config_follow_cabinet(struct config *config)
{
	struct cabinet *cabinet = config->cabinet;

	if (cabinet_requested(cabinet, REQUEST_KEEP_PRICE_TEXT)) {
		price_text_confirm(config->store);
		config_apply(config);
	}
	if (cabinet_requested(cabinet, REQUEST_TRUST_CLOCK) &&
	    scheduler_trust_clock(cabinet, config->store))
		config_apply(config);
	if (cabinet->local_minute != config->scheduler.minute &&
	    scheduler_follow(&config->scheduler, &config->layers, cabinet, config->store)) {
		credits_hold_price(&cabinet->records.wallet, &cabinet->settings);
		config_apply(config);
	}
}

/* Stored as the keys that it sets, since the file itself may be in any encoding. */
static void keep_as_last_good(struct config *config, const struct settings_file *file)
{
	char text[SETTINGS_CHANGES_TEXT_MAX];

	settings_file_format(file, text);
	store_put_document(config->store, DOCUMENT_LAST_GOOD_CONFIG, text);
}

static void apply_file(struct config *config)
{
	const char *last_good = store_document(config->store, DOCUMENT_LAST_GOOD_CONFIG);

	if (config->file_state == CONFIG_GOOD) {
		settings_layers_use_file(&config->layers, &config->file);
		keep_as_last_good(config, &config->file);
	} else if (config->file_state == CONFIG_BAD || last_good[0]) {
		settings_layers_use_bad_file(&config->layers, &config->file,
					     last_good[0] ? last_good : NULL, strlen(last_good));
	}
}

/* A power cut or a failed copy can empty the file, which must not cost a cabinet its price. */
static void refuse_if_emptied(const struct config *config, struct config_files *files)
{
	const char *last_good = store_document(config->store, DOCUMENT_LAST_GOOD_CONFIG);
	struct settings_file before;
	bool had_keys = false;

	if (!files->blank || !settings_file_parse(&before, last_good, strlen(last_good)))
		return;
	for (int key = 0; key < SETTING_COUNT; key++)
		had_keys |= before.lines[key] != 0;
	if (!had_keys || (before.values.coins.free_play && config->layers.usual.coins.free_play))
		return;
	files->good = false;
	snprintf(files->faults, sizeof(files->faults),
		 "%s:1: the file is empty, so the last good one applies\n",
		 config->options->config);
}

/* A missing file is a fault if the cabinet ever had one, since it may have held a price. */
static enum config_state file_state_of(const struct config *config, struct config_files *files)
{
	refuse_if_emptied(config, files);
	if (!files->missing || config->options->config_named ||
	    store_document(config->store, DOCUMENT_LAST_GOOD_CONFIG)[0])
		return files->good ? CONFIG_GOOD : CONFIG_BAD;
	log_info("there is no %s, so the defaults apply", config->options->config);
	files->faults[0] = '\0';
	return CONFIG_ABSENT;
}

static void use_config(struct config *config, struct config_files *files, enum config_state state)
{
	config->file = files->file;
	config->file_state = state;
	scheduler_take_files(&config->scheduler, &files->schedules);
	apply_file(config);
	contests_load(config->store, &files->catalog, &config->broken_contest);
	cabinet_configure(config->cabinet, &config->layers.current, &files->catalog);
	panel_set_profiles(&config->devices->panel, files->profiles, files->profile_count,
			   &files->mappings);
	devices_follow_profiles(config->devices);
	config_apply(config);
}

static void load_documents(struct config *config)
{
	const char *changes = store_document(config->store, DOCUMENT_SETTINGS);
	const char *controls = store_document(config->store, DOCUMENT_CONTROLS);
	struct problems problems = { 0 };

	settings_layers_load_changes(&config->layers, changes, strlen(changes), &problems);
	if (controls[0])
		panel_memory_load(&config->devices->panel, controls, strlen(controls), &problems);
	for (int i = 0; i < problems.count; i++)
		log_warning("a stored setting was left out: %s", problems.list[i].cause.text);
	devices_follow_profiles(config->devices);
}

static void use_earlier_document(struct config *config, const char *name)
{
	const char *earlier = store_found_document(config->store, name);

	if (earlier[0])
		store_put_document(config->store, name, earlier);
}

void config_follow_restore(struct config *config)
{
	struct settings before = config->layers.usual;

	store_put_document(config->store, DOCUMENT_SETTINGS,
			   store_found_document(config->store, DOCUMENT_SETTINGS));
	store_put_document(config->store, DOCUMENT_CONTROLS,
			   store_found_document(config->store, DOCUMENT_CONTROLS));
	contests_add_found(config->store);
	use_earlier_document(config, DOCUMENT_PRICE_TEXT);
	load_documents(config);
	apply_file(config);
	if (!before.coins.free_play && config->layers.usual.coins.free_play) {
		log_warning("the backup was on free play, but this cabinet goes on charging");
		settings_layers_adopt(&config->layers, SETTING_FREE_PLAY, &before);
	}
	config_apply(config);
}

void config_follow_merge(struct config *config)
{
	struct settings_layers meanwhile = config->layers;

	use_earlier_document(config, DOCUMENT_SETTINGS);
	/* Ports saved automatically in this run must not replace an earlier set-up. */
	if (!config->devices->controls_changed)
		use_earlier_document(config, DOCUMENT_CONTROLS);
	contests_add_found(config->store);
	load_documents(config);
	apply_file(config);
	for (int key = 0; key < SETTING_COUNT; key++)
		if (meanwhile.changed[key])
			settings_layers_adopt(&config->layers, key, &meanwhile.changes);
	config_apply(config);
}

bool config_start(struct config *config)
{
	struct config_files *files = config_files_read(config->options->config);

	if (!files) {
		log_error("out of memory");
		return false;
	}
	settings_layers_init(&config->layers);
	load_documents(config);
	use_config(config, files, file_state_of(config, files));
	note_faults(config, files);
	free(files);
	config->themes.state_dir = config->options->state_dir;
	return themes_start(&config->themes, config->options->config);
}

void config_take_faulty(struct config *config, struct config_files *files)
{
	note_faults(config, files);
	use_config(config, files, CONFIG_BAD);
}

bool config_take_reload(struct config *config, struct config_files *files)
{
	enum config_state state = files ? file_state_of(config, files) : CONFIG_BAD;

	if (files)
		note_faults(config, files);
	if (state == CONFIG_BAD) {
		log_error("the reload failed, and the running settings stay");
		return false;
	}
	use_config(config, files, state);
	themes_follow_settings(&config->themes, true);
	log_info("reloaded the configuration");

	struct text report = { files->skipped, sizeof(files->skipped), strlen(files->skipped) };

	if (config->missing_mode.text[0])
		text_add(&report, "%s\n", config->missing_mode.text);
	return true;
}
