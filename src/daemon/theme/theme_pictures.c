#include "daemon/theme/theme_pictures.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/hash.h"
#include "daemon/theme/theme_parts.h"
#include "linux/alloc.h"
#include "linux/file.h"

#define FOLDER_ENTRIES_MAX 1024

static const char *const no_more[] = { NULL };

static void read_style(struct theme *theme)
{
	char path[PATH_MAX];
	struct file_text file;
	struct problems problems = { 0 };

	if (!theme_find(theme, "theme.conf", path))
		return;
	if (file_read_text(path, CONFIG_FILE_MAX, &file) < 0)
		problems_add(&problems, 1, "%s", file.cause);
	else
		theme_file_parse(&theme->looks.artwork.style, file.text, file.size, &problems);
	for (int i = 0; i < problems.count; i++)
		theme_complain(theme, path, problems.list[i].line, "%s",
			       problems.list[i].cause.text);
	free(file.text);
}

static bool is_named_as_picture(const char *name)
{
	const char *ending = strrchr(name, '.');

	return ending && (strcasecmp(ending, ".png") == 0 || strcasecmp(ending, ".jpg") == 0 ||
			  strcasecmp(ending, ".jpeg") == 0);
}

/* A Mac keeps a folder's own icon in a file whose name ends with a carriage return. */
static bool is_stray(const char *name)
{
	return !is_named_as_picture(name) && (theme_is_stray(name) || strcmp(name, "Icon\r") == 0);
}

static uint32_t stamp_of(const char *path)
{
	uint64_t hash = hash_bytes(HASH_START, path, strlen(path));
	struct stat status = { 0 };

	stat(path, &status);
	hash = hash_number(hash_number(hash, (uint64_t)status.st_size), status.st_ino);
	hash = hash_bytes(hash, &status.st_ctim, sizeof(status.st_ctim));
	return (uint32_t)(hash ^ hash >> 32);
}

static bool take_logo(struct logo *logo, const struct child_result *result)
{
	const struct logo_header *header = result->output;

	if (result->size < sizeof(*header) || header->width < 1 || header->height < 1)
		return false;

	const uint32_t *pixels = (const uint32_t *)(header + 1);
	size_t left = (result->size - sizeof(*header)) / sizeof(*pixels);
	int width = header->width, height = header->height;

	for (int size = 0; size < LOGO_SIZES; size++) {
		size_t count = (size_t)width * (size_t)height;

		if (count > left)
			return false;
		logo->sizes[size] = (struct logo_size){ pixels, width, height };
		pixels += count;
		left -= count;
		width = (width + 1) / 2;
		height = (height + 1) / 2;
	}
	logo->is_dark = header->is_dark;
	return true;
}

/* The last in order wins, so .png over .jpg. Another kind is taken only to be complained of. */
static const char *choose_logo(const struct file_list *list)
{
	const char *chosen = NULL;

	for (int i = 0; i < list->count; i++) {
		const char *name = list->names[i];

		if (strncasecmp(name, "logo.", 5) == 0 && !is_stray(name) &&
		    (!chosen || is_named_as_picture(name)))
			chosen = name;
	}
	return chosen;
}

static void decode_logo(struct theme *theme, const char *folder, const char *name)
{
	struct child_result *result = theme->pictures.logo = alloc_zeroed(sizeof(*result));
	char path[PATH_MAX];

	snprintf(path, sizeof(path), "%s/%s", folder, name);

	struct logo logo = { .present = true, .stamp = stamp_of(path) };

	if (result && theme_decode(theme, "logo", path, no_more, result) &&
	    take_logo(&logo, result))
		theme->looks.artwork.logo = logo;
}

static void read_logo(struct theme *theme)
{
	struct file_list list;

	if (file_list_read(theme->folder, "", FOLDER_ENTRIES_MAX, &list) < 0)
		theme_complain(theme, theme->folder, 1, "%s", list.cause);
	if (choose_logo(&list))
		decode_logo(theme, theme->folder, choose_logo(&list));
	file_list_finish(&list);
}

/* Returns whether there is one, even if it cannot be shown. */
static bool read_uploaded_logo(struct theme *theme)
{
	const char *folder = theme->request.state_dir;
	char path[PATH_MAX];

	if (!folder)
		return false;
	snprintf(path, sizeof(path), "%s/" UPLOADED_LOGO, folder);
	if (access(path, F_OK) < 0)
		return false;
	decode_logo(theme, folder, UPLOADED_LOGO);
	return true;
}

bool theme_check_logo(const char *path, struct cause *cause)
{
	struct theme *scratch = alloc_zeroed(sizeof(*scratch));
	struct child_result result;

	if (!scratch)
		return cause_set(cause, "out of memory");
	scratch->report = text_start(scratch->report_bytes, sizeof(scratch->report_bytes));

	bool good = theme_decode(scratch, "logo", path, no_more, &result);
	const char *why = strstr(scratch->report_bytes, ": ");

	if (good)
		child_result_finish(&result);
	else
		cause_set(cause, "the cabinet cannot use that file%.*s",
			  why ? (int)strcspn(why, "\n") : 0, why ? why : "");
	free(scratch);
	return good;
}

static bool may_be_shown(struct theme *theme, const char *path, uint32_t stamp)
{
	const struct good_pictures *known = &theme->request.good_pictures;
	struct child_result result;

	theme->unchecked |= theme->request.hasty;
	for (int i = 0; i < known->count; i++)
		if (known->stamps[i] == stamp)
			return true;
	return theme->request.hasty || theme_decode(theme, "check-picture", path, no_more, &result);
}

static void add_file(struct theme *theme, struct picture_files *files, const char *path)
{
	uint32_t stamp = stamp_of(path);
	char *kept = may_be_shown(theme, path, stamp) ? strdup(path) : NULL;

	if (!kept)
		return;
	theme->pictures.paths[theme->pictures.path_count++] = kept;
	files->list[files->count++] = (struct picture_file){ kept, stamp };
}

static int compare_names(const void *a, const void *b)
{
	return file_names_compare(*(char *const *)a, *(char *const *)b);
}

static void read_folder(struct theme *theme, const char *name, struct picture_files *files)
{
	char folder[PATH_MAX], path[PATH_MAX];
	struct file_list list;

	if (!theme_find(theme, name, folder))
		return;
	if (file_list_read(folder, "", FOLDER_ENTRIES_MAX, &list) < 0)
		theme_complain(theme, folder, 1, "%s", list.cause);
	if (list.count > 1)
		qsort(list.names, (size_t)list.count, sizeof(*list.names), compare_names);
	for (int i = 0; i < list.count; i++) {
		if (is_stray(list.names[i]))
			continue;
		snprintf(path, sizeof(path), "%s/%s", folder, list.names[i]);
		if (files->count == THEME_PICTURES_MAX) {
			theme_complain(theme, path, 1,
				       "there is room for only %d %s, so this and any after it are "
				       "left out",
				       THEME_PICTURES_MAX, name);
			break;
		}
		add_file(theme, files, path);
	}
	file_list_finish(&list);
}

void theme_read_pictures(struct theme *theme)
{
	bool uploaded = read_uploaded_logo(theme);

	if (!theme->folder[0])
		return;
	read_style(theme);
	if (!uploaded)
		read_logo(theme);
	read_folder(theme, "backdrops", &theme->looks.artwork.backdrops);
	read_folder(theme, "slides", &theme->looks.artwork.slides);
}

void theme_pictures_finish(struct theme_pictures *pictures)
{
	if (pictures->logo)
		child_result_finish(pictures->logo);
	free(pictures->logo);
	for (int i = 0; i < pictures->path_count; i++)
		free(pictures->paths[i]);
}

static void add_stamps(struct good_pictures *good, const struct picture_files *files)
{
	for (int i = 0; i < files->count; i++)
		good->stamps[good->count++] = files->list[i].stamp;
}

struct good_pictures theme_good_pictures(const struct theme *theme)
{
	struct good_pictures good = { 0 };

	if (theme->unchecked)
		return good;
	add_stamps(&good, &theme->looks.artwork.backdrops);
	add_stamps(&good, &theme->looks.artwork.slides);
	return good;
}

bool theme_fit_picture(const char *path, const struct picture_order *order, uint32_t *pixels)
{
	/* Only for its report: the theme that named the file may be gone by now. */
	struct theme *scratch = alloc_zeroed(sizeof(*scratch));
	size_t size = (size_t)order->width * (size_t)order->height * sizeof(*pixels);
	struct child_result result;
	char wanted[96];

	if (!scratch)
		return false;
	scratch->report = text_start(scratch->report_bytes, sizeof(scratch->report_bytes));
	snprintf(wanted, sizeof(wanted), "%d %d %d %d %d %d %d", order->width, order->height,
		 (int)(order->aspect * 1000), order->frame.x, order->frame.y, order->frame.width,
		 order->frame.height);

	bool decoded = theme_decode(scratch, "picture", path, (const char *const[]){ wanted, NULL },
				    &result) &&
		       result.size == size;

	if (decoded)
		memcpy(pixels, result.output, size);
	child_result_finish(&result);
	log_error_lines(scratch->report_bytes);
	free(scratch);
	return decoded;
}
