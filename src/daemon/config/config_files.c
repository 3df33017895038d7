#include "daemon/config/config_files.h"

#include <errno.h>
#include <libgen.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/language.h"
#include "base/lines.h"
#include "base/text.h"
#include "linux/file.h"
#include "settings/contest_file.h"
#include "settings/mode_file.h"
#include "settings/stage_file.h"

#define SUFFIX ".conf"
#define FOLDER_FILES_MAX 256
#define OTHER_FILES_MAX 4096

struct reader {
	struct config_files *config;
	struct text skipped;
	int own_stages;
	char stage_names[STAGES_MAX][NAME_MAX + 1];
	/* Includes modes whose files are bad, so that game.modes is not blamed for them too. */
	int name_count;
	char names[RULES_BUILTIN_COUNT + FOLDER_FILES_MAX][NAME_MAX + 1];
};

typedef void file_parser(struct reader *reader, const char *name, const struct file_text *file,
			 struct problems *problems);

static void report(struct text *text, const char *path, const struct problems *problems)
{
	char clean_path[PATH_MAX];

	COPY_TEXT(clean_path, path);
	text_clean(clean_path);
	for (int i = 0; i < problems->count; i++)
		text_add(text, "%s:%d: %s\n", clean_path, problems->list[i].line,
			 problems->list[i].cause.text);
	if (problems->left_out > 0)
		text_add(text, "%s:%d: and %d more faults\n", clean_path,
			 problems->list[problems->count - 1].line, problems->left_out);
}

static void parse_mode(struct reader *reader, const char *name, const struct file_text *file,
		       struct problems *problems)
{
	struct catalog *catalog = &reader->config->catalog;
	struct rules rules;

	if (reader->name_count < (int)ARRAY_LENGTH(reader->names)) {
		COPY_TEXT(reader->names[reader->name_count], name);
		text_lower(reader->names[reader->name_count++]);
	}
	if (!mode_file_parse(&rules, name, file->text, file->size, problems) ||
	    catalog_add(catalog, &rules))
		return;
	if (catalog_find(catalog, rules.name) < 0)
		problems_add(problems, 1, "there is room for only %d modes of your own",
			     OWN_MODES_MAX);
	else
		problems_add(problems, 1, "another file already names the mode \"%s\"", rules.name);
}

static void insert_stage(struct reader *reader, const char *name, const struct stage *stage)
{
	struct stage_set *set = &reader->config->catalog.stages;
	int place = reader->own_stages;

	for (; place > 0 && file_names_compare(name, reader->stage_names[place - 1]) < 0; place--) {
		set->stages[place] = set->stages[place - 1];
		memcpy(reader->stage_names[place], reader->stage_names[place - 1],
		       sizeof(reader->stage_names[0]));
	}
	set->stages[place] = *stage;
	COPY_TEXT(reader->stage_names[place], name);
	set->count = ++reader->own_stages;
}

/* The usual blurb counts the worlds of the built-in stages. */
static void describe_own_stages(struct catalog *catalog)
{
	for (int i = 0; i < catalog->count; i++)
		if (catalog->modes[i].staged && !catalog->own[i])
			COPY_TEXT(catalog->modes[i].blurb, N_("A journey, stage by stage"));
}

/* The owner's stages take the place of the built-in ones, if any of them is good. */
static void parse_stage(struct reader *reader, const char *name, const struct file_text *file,
			struct problems *problems)
{
	struct stage stage;

	if (reader->own_stages == STAGES_MAX) {
		problems_add(problems, 1, "there is room for only %d stages", STAGES_MAX);
	} else if (stage_file_parse(&stage, name, file->text, file->size, problems)) {
		insert_stage(reader, name, &stage);
		describe_own_stages(&reader->config->catalog);
	}
}

static void parse_contest(struct reader *reader, const char *name, const struct file_text *file,
			  struct problems *problems)
{
	struct contest_draft draft;
	struct cause cause;

	if (contest_file_parse(&draft, name, file->text, file->size, problems) &&
	    !catalog_add_contest(&reader->config->catalog, &draft.contest, &cause))
		problems_add(problems, draft.lines[CONTEST_MODE], "%s", cause.text);
}

static void parse_profile(struct reader *reader, const char *name, const struct file_text *file,
			  struct problems *problems)
{
	struct config_files *config = reader->config;

	if (config->profile_count == PANEL_PROFILES_MAX)
		problems_add(problems, 1, "there is room for only %d profiles", PANEL_PROFILES_MAX);
	else if (profile_parse(&config->profiles[config->profile_count], name, file->text,
			       file->size, problems))
		config->profile_count++;
}

static void insert_schedule(struct schedules *schedules, const struct schedule *schedule)
{
	int place = schedules->count++;

	for (; place > 0 && strcasecmp(schedule->name, schedules->list[place - 1].name) < 0;
	     place--)
		schedules->list[place] = schedules->list[place - 1];
	schedules->list[place] = *schedule;
}

static void parse_schedule(struct reader *reader, const char *name, const struct file_text *file,
			   struct problems *problems)
{
	const char *modes[ARRAY_LENGTH(reader->names)];
	struct schedule schedule;

	for (int i = 0; i < reader->name_count; i++)
		modes[i] = reader->names[i];
	if (reader->config->schedules.count == SCHEDULE_FILES_MAX)
		problems_add(problems, 1, "there is room for only %d schedules",
			     SCHEDULE_FILES_MAX);
	else if (schedule_file_parse(&schedule, name, file->text, file->size, modes,
				     reader->name_count, problems))
		insert_schedule(&reader->config->schedules, &schedule);
}

static void report_skipped(struct reader *reader, const char *path, const char *cause)
{
	struct problems problems = { 0 };

	problems_add(&problems, 1, "%s", cause);
	report(&reader->skipped, path, &problems);
}

static bool has_ending(const char *name, const char *ending)
{
	return strlen(name) >= strlen(ending) &&
	       strcasecmp(name + strlen(name) - strlen(ending), ending) == 0;
}

/* Whether a file was probably meant to be read. Backups such as .bak and plain notes were not. */
static bool is_misnamed(const char *path)
{
	static const char *const endings[] = { SUFFIX, ".conf.", ".conf ", ".txt",    ".text",
					       ".ini", ".cfg",   ".cnf",   ".config", ".rtf",
					       ".doc", ".docx",  ".odt",   ".md",     ".cof",
					       ".con", ".confg" };
	const char *name = path_name(path);
	bool suspect = !strchr(name, '.');
	struct file_text file;

	for (size_t i = 0; i < ARRAY_LENGTH(endings); i++)
		suspect |= has_ending(name, endings[i]);
	if (!suspect || strcasestr(name, "readme") || strcasecmp(name, "desktop.ini") == 0 ||
	    strcasestr(name, "gamecontrollerdb"))
		return false;
	if (strcasestr(name, SUFFIX))
		return true;
	suspect =
		file_read_text(path, (size_t)CONFIG_FILE_MAX, &file) == 0 && strchr(file.text, '=');
	free(file.text);
	return suspect;
}

static void report_if_misnamed(struct reader *reader, const char *path, const char *right_name)
{
	struct cause cause;

	if (!is_misnamed(path))
		return;
	cause_set(&cause, "this file is not read; to use it, save it as plain text named \"%s\"",
		  right_name);
	report_skipped(reader, path, cause.text);
}

static void read_entry(struct reader *reader, const char *path, const char *ending,
		       file_parser *parse)
{
	const char *entry = path_name(path);
	struct problems problems = { 0 };
	char name[NAME_MAX + 1];
	struct file_text file;

	snprintf(name, sizeof(name), "%.*s", (int)(strlen(entry) - strlen(ending)), entry);
	if (file_read_text(path, (size_t)CONFIG_FILE_MAX, &file) < 0) {
		report_skipped(reader, path, file.cause);
		return;
	}
	parse(reader, name, &file, &problems);
	free(file.text);
	report(&reader->skipped, path, &problems);
}

/* Notepad's NAME.conf.txt is read unless there is a NAME.conf too. */
static void read_other_entry(struct reader *reader, const char *folder, const char *entry,
			     file_parser *parse)
{
	char path[PATH_MAX], right[PATH_MAX], found[PATH_MAX];

	snprintf(path, sizeof(path), "%s/%s", folder, entry);
	snprintf(right, sizeof(right), "%s/%.*s" SUFFIX, folder, (int)strcspn(entry, "."), entry);
	if (has_ending(entry, SUFFIX ".txt")) {
		snprintf(right, sizeof(right), "%.*s", (int)(strlen(path) - strlen(".txt")), path);
		file_find(right, found);
		if (strcmp(found, path) == 0) {
			read_entry(reader, path, SUFFIX ".txt", parse);
			return;
		}
	}
	report_if_misnamed(reader, path, path_name(right));
}

static void find_folder(const char *config_path, const char *name, char folder[PATH_MAX])
{
	char path[PATH_MAX];

	snprintf(path, sizeof(path), "%.*s%s", (int)(path_name(config_path) - config_path),
		 config_path, name);
	file_find(path, folder);
}

static void read_folder(struct reader *reader, const char *config_path, const char *name,
			file_parser *parse)
{
	char path[PATH_MAX], folder[PATH_MAX];
	struct file_list list;

	find_folder(config_path, name, folder);
	if (file_list_read(folder, SUFFIX, FOLDER_FILES_MAX, &list) < 0) {
		report_skipped(reader, folder, list.cause);
		return;
	}
	for (int i = 0; i < list.count; i++) {
		snprintf(path, sizeof(path), "%s/%s", folder, list.names[i]);
		read_entry(reader, path, SUFFIX, parse);
	}
	file_list_finish(&list);
	if (file_list_read(folder, "", OTHER_FILES_MAX, &list) < 0)
		report_skipped(reader, folder, list.cause);
	for (int i = 0; i < list.count; i++)
		if (!has_ending(list.names[i], SUFFIX))
			read_other_entry(reader, folder, list.names[i], parse);
	file_list_finish(&list);
}

/* A browser saves a second download as "gamecontrollerdb (1).txt", and folders get mixed up. */
static void report_misnamed_mappings(struct reader *reader, const char *folder, const char *used)
{
	char path[PATH_MAX];
	struct file_list list;

	if (file_list_read(folder, "", OTHER_FILES_MAX, &list) < 0)
		return;
	for (int i = 0; i < list.count; i++) {
		const char *name = list.names[i];

		snprintf(path, sizeof(path), "%s/%s", folder, name);
		if (strcasestr(name, "gamecontrollerdb") && strcmp(path, used) != 0 &&
		    (has_ending(name, ".txt") || !strchr(name, '.')))
			report_skipped(reader, path,
				       "this file is not read; to use it, put it in controls.d as "
				       "\"" SDL_FILE_NAME "\"");
	}
	file_list_finish(&list);
}

static void read_mappings(struct reader *reader, const char *config_path)
{
	char folder[PATH_MAX], path[PATH_MAX], found[PATH_MAX];
	struct problems problems = { 0 };
	struct file_text file;
	int error;

	find_folder(config_path, "controls.d", folder);
	snprintf(path, sizeof(path), "%s/" SDL_FILE_NAME, folder);
	file_find(path, found);
	report_misnamed_mappings(reader, folder, found);
	find_folder(config_path, "modes.d", folder);
	report_misnamed_mappings(reader, folder, found);
	COPY_TEXT(folder, config_path);
	report_misnamed_mappings(reader, dirname(folder), found);
	error = file_read_text(found, SDL_FILE_MAX, &file);
	if (error == 0) {
		sdl_mappings_parse(&reader->config->mappings, file.text, file.size, &problems);
		free(file.text);
		report(&reader->skipped, found, &problems);
	} else if (error != -ENOENT && error != -ENOTDIR) {
		report_skipped(reader, found, file.cause);
	}
}

/* "Save as" leaves the owner's edit beside the file that is read, under a name like its own. */
static void report_copies(struct reader *reader, const char *path, const char *used)
{
	const char *name = path_name(path);
	size_t stem = strcspn(name, ".") + 1;
	int folder_length = (int)(name - path);
	char other[PATH_MAX];
	struct file_list list;

	snprintf(other, sizeof(other), "%.*s.", folder_length, path);
	if (!has_ending(name, SUFFIX) || file_list_read(other, "", OTHER_FILES_MAX, &list) < 0)
		return;
	for (int i = 0; i < list.count; i++) {
		const char *entry = list.names[i];
		bool alike = strncasecmp(entry, name, strlen(name)) == 0 ||
			     (strncasecmp(entry, name, stem) == 0 && !strchr(entry + stem, '.')) ||
			     (strncasecmp(entry, name, stem - 1) == 0 &&
			      strncmp(entry + stem - 1, " (", 2) == 0);

		snprintf(other, sizeof(other), "%.*s%s", folder_length, path, entry);
		if (alike && strcmp(other, used) != 0)
			report_if_misnamed(reader, other, name);
	}
	file_list_finish(&list);
}

static void read_settings(struct reader *reader, const char *path)
{
	struct config_files *config = reader->config;
	struct text faults = text_start(config->faults, sizeof(config->faults));
	const char *names[ARRAY_LENGTH(reader->names)];
	char found[PATH_MAX];
	struct file_text file;
	int error;

	file_find(path, found);
	report_copies(reader, path, found);
	error = file_read_text(found, (size_t)CONFIG_FILE_MAX, &file);
	if (error == 0) {
		config->blank = lines_are_blank(file.text, file.size);
		for (int i = 0; i < reader->name_count; i++)
			names[i] = reader->names[i];
		settings_file_parse(&config->file, file.text, file.size);
		settings_file_check_modes(&config->file, names, reader->name_count);
		free(file.text);
	} else {
		config->missing = error == -ENOENT;
		settings_file_unreadable(&config->file, file.cause);
	}
	config->good = config->file.problems.count == 0;
	report(&faults, found, &config->file.problems);
}

struct config_files *config_files_read(const char *path)
{
	struct config_files *config = calloc(1, sizeof(*config));
	struct reader reader = { .config = config };

	if (!config)
		return NULL;
	reader.skipped = text_start(config->skipped, sizeof(config->skipped));
	catalog_init(&config->catalog);
	for (; reader.name_count < config->catalog.count; reader.name_count++)
		COPY_TEXT(reader.names[reader.name_count], rules_builtin_name(reader.name_count));
	read_folder(&reader, path, "modes.d", parse_mode);
	read_folder(&reader, path, "stages.d", parse_stage);
	read_folder(&reader, path, "events.d", parse_contest);
	read_folder(&reader, path, "controls.d", parse_profile);
	read_mappings(&reader, path);
	read_folder(&reader, path, "schedule.d", parse_schedule);
	read_settings(&reader, path);
	return config;
}
