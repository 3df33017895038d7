#include "backup/names.h"

#include <fnmatch.h>
#include <string.h>

#include "backup/job.h"
#include "base/text.h"
#include "linux/file.h"

static bool matches_any(const char *name, const char *const *patterns)
{
	while (*patterns && fnmatch(*patterns, name, FNM_CASEFOLD) != 0)
		patterns++;
	return *patterns;
}

bool path_is_plain(const char *path)
{
	int depth = 0;

	if (strlen(path) > OWNER_PATH_MAX || !text_is_clean(path) || strchr(path, '\\'))
		return false;
	for (const char *part = path;; part++) {
		size_t length = strcspn(part, "/");

		/* FAT ignores dots and blanks at the end of a name. */
		if (strspn(part, ". ") >= length || ++depth > OWNER_DEPTH_MAX)
			return false;
		part += length;
		if (!*part)
			return true;
	}
}

bool path_is_litter(const char *path)
{
	return matches_any(path, WORDS(".*", "*/.*", "__MACOSX/*")) ||
	       matches_any(path_name(path), WORDS("Thumbs.db", "desktop.ini"));
}

bool name_gives_access(const char *name)
{
	return matches_any(name, WORDS("password*", "web-password*", "authorized_keys*", "*.pub"));
}

/* A configuration file may lie in a shared folder such as /etc, whose cron.d is not ours. */
static bool is_shared(const char *folder)
{
	return strcmp(path_name(folder), "tetrominos") != 0;
}

bool name_is_other_config(const char *folder, const char *name)
{
	return !is_shared(folder) && matches_any(name, WORDS("[!.]*.conf"));
}

bool name_is_owner_folder(const char *folder, const char *name)
{
	if (is_shared(folder))
		return matches_any(name, WORDS("modes.d", "controls.d", "stages.d", "themes.d",
					       "events.d", "schedule.d"));
	return matches_any(name, WORDS("[!.]*.d")) && !name_gives_access(name) &&
	       !matches_any(name, WORDS("timezone*", "reset-controls*"));
}

bool path_is_owners(const char *folder, const char *path)
{
	const char *slash = strchr(path, '/');
	char top[OWNER_PATH_MAX + 1];

	if (!path_is_plain(path))
		return false;
	if (!slash)
		return strcmp(path, CONFIG_NAME) == 0 || strcmp(path, TIME_ZONE_NAME) == 0;
	snprintf(top, sizeof(top), "%.*s", (int)(slash - path), path);
	return name_is_owner_folder(folder, top);
}
