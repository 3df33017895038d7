#include "settings/layers.h"

#include <string.h>

#include "base/conf.h"
#include "base/spelling.h"

static bool in_file(const struct settings_layers *layers, enum setting key)
{
	return layers->file_sources[key] == SETTING_FROM_FILE ||
	       layers->file_sources[key] == SETTING_FROM_LAST_GOOD_FILE;
}

static void combine(struct settings_layers *layers)
{
	layers->usual = layers->file;
	for (int key = 0; key < SETTING_COUNT; key++)
		if (layers->changed[key])
			settings_copy(&layers->usual, &layers->changes, key);
	layers->current = layers->usual;
	for (int key = 0; key < SETTING_COUNT; key++)
		if (layers->is_scheduled[key])
			settings_copy(&layers->current, &layers->scheduled, key);
	layers->current.coins.free_play &= !layers->free_play_withheld;
}

static void clear_file(struct settings_layers *layers)
{
	settings_defaults(&layers->file);
	for (int key = 0; key < SETTING_COUNT; key++) {
		layers->file_sources[key] = SETTING_FROM_DEFAULT;
		layers->file_lines[key] = 0;
	}
}

void settings_layers_init(struct settings_layers *layers)
{
	memset(layers, 0, sizeof(*layers));
	clear_file(layers);
	combine(layers);
}

static void take_key(struct settings_layers *layers, const struct settings_file *file,
		     enum setting key, enum setting_source source)
{
	if (file->lines[key] == 0)
		return;
	settings_copy(&layers->file, &file->values, key);
	layers->file_sources[key] = source;
	layers->file_lines[key] = source == SETTING_FROM_FILE ? file->lines[key] : 0;
}

static bool edited_since_change(const struct settings_layers *layers, enum setting key)
{
	if (in_file(layers, key) != layers->in_file_at_change[key])
		return true;
	return in_file(layers, key) && !settings_same(&layers->file, &layers->file_at_change, key);
}

void settings_layers_use_file(struct settings_layers *layers, const struct settings_file *file)
{
	clear_file(layers);
	for (int key = 0; key < SETTING_COUNT; key++) {
		take_key(layers, file, key, SETTING_FROM_FILE);
		if (layers->changed[key] && edited_since_change(layers, key)) {
			layers->changed[key] = false;
			layers->unsaved = true;
		}
	}
	combine(layers);
}

void settings_layers_use_bad_file(struct settings_layers *layers, const struct settings_file *bad,
				  const char *last_good, size_t size)
{
	struct settings_file good;
	bool have_good = last_good && settings_file_parse(&good, last_good, size);
	bool charged = have_good && !good.values.coins.free_play;

	clear_file(layers);
	for (int key = 0; key < SETTING_COUNT; key++) {
		if (have_good)
			take_key(layers, &good, key, SETTING_FROM_LAST_GOOD_FILE);
		if (key != SETTING_FREE_PLAY || !charged || !bad->values.coins.free_play)
			take_key(layers, bad, key, SETTING_FROM_FILE);
	}
	if (!have_good && bad->price_in_doubt && layers->file.coins.free_play) {
		layers->file.coins.free_play = false;
		layers->file_sources[SETTING_FREE_PLAY] = SETTING_FROM_CAUTION;
		layers->file_lines[SETTING_FREE_PLAY] = 0;
	}
	combine(layers);
}

void settings_layers_adopt(struct settings_layers *layers, enum setting key,
			   const struct settings *settings)
{
	settings_copy(&layers->changes, settings, key);
	settings_copy(&layers->file_at_change, &layers->file, key);
	layers->in_file_at_change[key] = in_file(layers, key);
	layers->changed[key] = true;
	layers->unsaved = true;
	combine(layers);
}

bool settings_layers_set(struct settings_layers *layers, enum setting key, const char *text,
			 struct cause *cause)
{
	if (!settings_change(&layers->usual, key, text, cause))
		return false;
	settings_layers_adopt(layers, key, &layers->usual);
	return true;
}

void settings_layers_forget(struct settings_layers *layers, enum setting key)
{
	layers->unsaved |= layers->changed[key];
	layers->changed[key] = false;
	combine(layers);
}

void settings_layers_schedule(struct settings_layers *layers, const struct settings *settings,
			      const struct timetable *timetable)
{
	layers->scheduled = *settings;
	for (int key = 0; key < SETTING_COUNT; key++)
		layers->is_scheduled[key] = timetable->set_by[key] != 0;
	layers->free_play_withheld = timetable->free_play_withheld;
	combine(layers);
}

enum setting_source settings_layers_source(const struct settings_layers *layers, enum setting key,
					   int *line)
{
	enum setting_source source =
		layers->changed[key] ? SETTING_FROM_CHANGE : layers->file_sources[key];

	if (layers->is_scheduled[key])
		source = SETTING_FROM_SCHEDULE;
	if (key == SETTING_FREE_PLAY && layers->free_play_withheld)
		source = SETTING_FROM_CAUTION;
	if (line)
		*line = source == SETTING_FROM_FILE ? layers->file_lines[key] : 0;
	return source;
}

const char *setting_source_name(enum setting_source source)
{
	static const char *const names[] = { "default", "file",    "last-good-file",
					     "caution", "changed", "schedule" };

	return names[source];
}

static void write_key(struct text *text, const struct settings *settings, enum setting key)
{
	char value[SETTING_TEXT_MAX];

	settings_format(settings, key, value, sizeof(value));
	conf_write(text, setting_info(key)->name, value);
}

size_t settings_layers_save_changes(struct settings_layers *layers,
				    char text[SETTINGS_CHANGES_TEXT_MAX])
{
	struct text out = text_start(text, SETTINGS_CHANGES_TEXT_MAX);

	text_add(&out, "version = %d\n[changes]\n", CONF_VERSION);
	for (int key = 0; key < SETTING_COUNT; key++)
		if (layers->changed[key])
			write_key(&out, &layers->changes, key);
	text_add(&out, "[file_said]\n");
	for (int key = 0; key < SETTING_COUNT; key++)
		if (layers->changed[key] && layers->in_file_at_change[key])
			write_key(&out, &layers->file_at_change, key);
	layers->unsaved = false;
	return out.length;
}

void settings_file_format(const struct settings_file *file, char text[SETTINGS_CHANGES_TEXT_MAX])
{
	struct text out = text_start(text, SETTINGS_CHANGES_TEXT_MAX);

	text_add(&out, "version = %d\n", CONF_VERSION);
	for (int key = 0; key < SETTING_COUNT; key++)
		if (file->lines[key] != 0)
			write_key(&out, &file->values, key);
}

static bool read_section(UNUSED void *data, const struct conf_line *line, struct cause *cause)
{
	static const char *const sections[] = { "changes", "file_said", NULL };

	return spelling_find(line->section, sections, "section", cause) >= 0;
}

static bool read_key(void *data, const struct conf_line *line, struct cause *cause)
{
	struct settings_layers *layers = data;
	bool is_change = strcmp(line->section, "changes") == 0;
	struct settings *into = is_change ? &layers->changes : &layers->file_at_change;
	enum setting key = setting_find(line->key, cause);

	if (key == SETTING_NONE || !settings_set(into, key, line->text, cause))
		return false;
	(is_change ? layers->changed : layers->in_file_at_change)[key] = true;
	return true;
}

bool settings_layers_load_changes(struct settings_layers *layers, const char *text, size_t size,
				  struct problems *problems)
{
	static const struct conf_handler handler = { read_section, read_key };
	bool good;

	memset(layers->changed, 0, sizeof(layers->changed));
	memset(layers->in_file_at_change, 0, sizeof(layers->in_file_at_change));
	good = conf_read(text, size, &handler, layers, problems);
	layers->unsaved = false;
	combine(layers);
	return good;
}
