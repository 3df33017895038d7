/* Which names beside the configuration are a part of the cabinet. */
#pragma once

#include <stdbool.h>

#define OWNER_PATH_MAX 240 /* bytes */
#define OWNER_DEPTH_MAX 8
#define TIME_ZONE_NAME "timezone.txt"

/* Whether a path stays below its folder, on Linux and on Windows, and is within the limits. */
bool path_is_plain(const char *path);

/* Whether it is or lies in something that a desktop leaves about, such as .DS_Store. */
bool path_is_litter(const char *path);

/* Whether the image lets somebody log in by a file of this name. */
bool name_gives_access(const char *name);

/* Whether `name`, in `folder`, looks like settings that the owner would miss. */
bool name_is_other_config(const char *folder, const char *name);

/* Whether `name`, in `folder`, is one of the owner's folders, such as modes.d. */
bool name_is_owner_folder(const char *folder, const char *name);

/* Whether a restore may write this path, which is relative to `folder`. */
bool path_is_owners(const char *folder, const char *path);
