/* Puts the configuration into effect: at boot, on reload, and after a change. */
#include <stdlib.h>
#include <string.h>

#include "daemon/config.h"
#include "daemon/daemon.h"
#include "linux/log.h"
#include "linux/notify.h"
#include "linux/worker.h"

struct reload {
	struct daemon *daemon;
	struct config *config;
	reload_done_fn *done;
	void *data;
};

static int line_length(const char *text)
{
	return (int)strcspn(text, "\n");
}

static void log_report(const char *report)
{
	while (*report) {
		int length = line_length(report);

		log_error("%.*s", length, report);
		report += length + (report[length] == '\n');
	}
}

static void note_faults(struct daemon *daemon, const struct config *config)
{
	log_report(config->faults);
	log_report(config->skipped);
	snprintf(daemon->config_fault, sizeof(daemon->config_fault), "%.*s",
		 line_length(config->faults), config->faults);
	snprintf(daemon->skipped_file, sizeof(daemon->skipped_file), "%.*s",
		 line_length(config->skipped), config->skipped);
}

void configure_apply(struct daemon *daemon)
{
	cabinet_configure(&daemon->cabinet, &daemon->layers.current, NULL);
	screen_follow_settings(daemon);
	devices_follow_settings(daemon);
	if (daemon->layers.unsaved) {
		char text[SETTINGS_CHANGES_TEXT_MAX];

		settings_layers_save_changes(&daemon->layers, text);
		store_put_document(daemon->store, DOCUMENT_SETTINGS, text);
	}
}

/* Stored as the keys that it sets, since the file itself may be in any encoding. */
static void keep_as_last_good(struct daemon *daemon, const struct settings_file *file)
{
	char text[SETTINGS_CHANGES_TEXT_MAX];

	settings_file_format(file, text);
	store_put_document(daemon->store, DOCUMENT_LAST_GOOD_CONFIG, text);
}

static void lay_settings(struct daemon *daemon, const struct config *config)
{
	const char *last_good = store_document(daemon->store, DOCUMENT_LAST_GOOD_CONFIG);

	if (config->good) {
		settings_layers_use_file(&daemon->layers, &config->file);
		keep_as_last_good(daemon, &config->file);
	} else {
		settings_layers_use_bad_file(&daemon->layers, &config->file,
					     last_good[0] ? last_good : NULL, strlen(last_good));
	}
}

static void use_config(struct daemon *daemon, const struct config *config)
{
	cabinet_configure(&daemon->cabinet, &daemon->layers.current, &config->catalog);
	panel_set_profiles(&daemon->panel, config->profiles, config->profile_count);
	devices_follow_profiles(daemon);
	configure_apply(daemon);
}

static void load_documents(struct daemon *daemon)
{
	const char *changes = store_document(daemon->store, DOCUMENT_SETTINGS);
	const char *controls = store_document(daemon->store, DOCUMENT_CONTROLS);
	struct problems problems = { 0 };

	settings_layers_load_changes(&daemon->layers, changes, strlen(changes), &problems);
	if (controls[0])
		panel_memory_load(&daemon->panel, controls, strlen(controls), &problems);
	for (int i = 0; i < problems.count; i++)
		log_warning("a stored setting was left out: %s", problems.list[i].cause.text);
}

void configure_follow_store(struct daemon *daemon)
{
	load_documents(daemon);
	configure_apply(daemon);
}

/* A power cut can leave a file empty, and an empty file would mean free play. */
static void distrust_if_emptied(struct config *config, const char *path, const char *last_good)
{
	struct settings_file before;

	if (!config->good || config->size > 0 ||
	    !settings_file_parse(&before, last_good, strlen(last_good)) ||
	    before.values.coins.free_play)
		return;
	config->good = false;
	snprintf(config->faults, sizeof(config->faults),
		 "%s:1: the file is empty, so the last good one applies\n", path);
}

bool configure_start(struct daemon *daemon)
{
	struct config *config = config_read(daemon->options.config);
	const char *last_good = store_document(daemon->store, DOCUMENT_LAST_GOOD_CONFIG);

	if (!config) {
		log_error("out of memory");
		return false;
	}
	settings_layers_init(&daemon->layers);
	load_documents(daemon);
	/* Only a cabinet that never had a file may go without: a lost one may have held a price. */
	if (config->missing && !daemon->options.config_named && !last_good[0]) {
		log_info("there is no %s, so the defaults apply", daemon->options.config);
		config->faults[0] = '\0';
	} else {
		distrust_if_emptied(config, daemon->options.config, last_good);
		lay_settings(daemon, config);
	}
	use_config(daemon, config);
	note_faults(daemon, config);
	config_destroy(config);
	return true;
}

static void read_config(void *data)
{
	struct reload *reload = data;

	reload->config = config_read(reload->daemon->options.config);
}

static void finish_reload(void *data)
{
	struct reload *reload = data;
	const struct config *config = reload->config;
	bool ok = config && config->good;
	const char *report = "out of memory\n";

	if (config) {
		note_faults(reload->daemon, config);
		report = ok ? config->skipped : config->faults;
	}
	if (ok) {
		lay_settings(reload->daemon, config);
		use_config(reload->daemon, config);
		log_info("reloaded the configuration");
	} else {
		log_error("the reload failed, and the running settings stay");
	}
	health_update(reload->daemon);
	notify_ready();
	if (reload->done)
		reload->done(reload->data, ok, report);
	config_destroy(reload->config);
	free(reload);
}

bool configure_reload(struct daemon *daemon, reload_done_fn *done, void *data)
{
	struct reload *reload = malloc(sizeof(*reload));

	if (!reload)
		return false;
	*reload = (struct reload){ .daemon = daemon, .done = done, .data = data };
	if (!worker_submit(daemon->worker, read_config, finish_reload, reload)) {
		free(reload);
		return false;
	}
	notify_reloading();
	return true;
}
