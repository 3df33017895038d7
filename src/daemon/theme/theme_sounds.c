#include "daemon/theme/theme_sounds.h"

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

#include "daemon/theme/theme_parts.h"
#include "linux/alloc.h"
#include "linux/file.h"

#define ENTRIES_MAX 256
#define EFFECTS_SECONDS_MAX 60

/* It stands for whichever of the four clears has no file of its own. */
#define ANY_CLEAR "clear"

typedef void (*file_reader)(struct theme *theme, const char *path);

/* "Hard Drop.WAV" and "hard_drop.wav.wav" both give "hard-drop". */
static void name_of(const char *path, char name[NAME_MAX + 1])
{
	snprintf(name, NAME_MAX + 1, "%.*s", (int)strcspn(path_name(path), "."), path_name(path));
	text_lower(name);
	for (char *at = name; (at = strpbrk(at, " _"));)
		*at = '-';
}

static enum jingle_id effect_named(const char *name)
{
	for (enum jingle_id id = JINGLE_NONE + 1; id < JINGLE_COUNT; id++)
		if (strcmp(jingle_get(id)->name, name) == 0)
			return id;
	return JINGLE_NONE;
}

static size_t effects_size(const struct theme_sounds *sounds)
{
	size_t size = 0;

	for (int id = 0; id < JINGLE_COUNT; id++)
		size += sounds->mappings[id].size;
	return size;
}

/* Returns whether it was taken. */
static bool take_effect(struct theme *theme, const char *path, enum jingle_id id)
{
	struct theme_sounds *sounds = theme->sounds;
	struct child_result result;
	char lufs[16];

	snprintf(lufs, sizeof(lufs), "%d", recording_lufs(id));
	if (!theme_decode(theme, "effect", path, (const char *const[]){ lufs, NULL }, &result))
		return false;
	if (effects_size(sounds) + result.size > EFFECTS_SECONDS_MAX * SOUND_RATE * FRAME_BYTES) {
		theme_complain(theme, path, 1, "the effects together may last %d seconds at most",
			       EFFECTS_SECONDS_MAX);
		child_result_finish(&result);
		return false;
	}
	sounds->mappings[id].bytes = result.output;
	sounds->mappings[id].size = result.size;
	sounds->recordings.effects[id] =
		(struct recording){ result.output, (int)(result.size / FRAME_BYTES) };
	return true;
}

static void read_effect(struct theme *theme, const char *path)
{
	char name[NAME_MAX + 1];

	name_of(path, name);

	enum jingle_id id = effect_named(name);

	if (id == JINGLE_NONE && strcmp(name, ANY_CLEAR) != 0)
		theme_complain(theme, path, 1,
			       "no effect has this name; some are coin, start, move, turn, lock, "
			       "clear and game-over, and themes.md lists them all");
	else if (id != JINGLE_NONE && theme->sounds->recordings.effects[id].stereo)
		theme_complain(theme, path, 1, "another file is the effect \"%s\" already", name);
	else if (id != JINGLE_NONE)
		take_effect(theme, path, id);
}

static void read_any_clear(struct theme *theme, const char *path)
{
	char name[NAME_MAX + 1];

	name_of(path, name);
	if (strcmp(name, ANY_CLEAR) != 0)
		return;
	for (enum jingle_id id = JINGLE_SINGLE; id <= JINGLE_QUAD; id++)
		if (!theme->sounds->recordings.effects[id].stereo && !take_effect(theme, path, id))
			return;
}

/* "Attract 2.ogg" and "attract (2).ogg" give "attract", and "sprint40.ogg" stays "sprint40". */
static void place_of(const char *path, char place[TRACK_PLACE_SIZE])
{
	char name[NAME_MAX + 1];

	name_of(path, name);

	const char *number = strrchr(name, '-');
	size_t length = number && !number[1 + strspn(number + 1, "(0123456789)")]
				? (size_t)(number - name)
				: strlen(name);

	snprintf(place, TRACK_PLACE_SIZE, "%.*s", (int)length, name);
}

static void read_track(struct theme *theme, const char *path)
{
	struct theme_sounds *sounds = theme->sounds;
	int track = sounds->recordings.track_count;
	struct child_result result;

	if (track == TRACKS_MAX) {
		theme_complain(theme, path, 1, "there is room for only %d pieces of music",
			       TRACKS_MAX);
		return;
	}
	if (!theme_decode(theme, "check-track", path, (const char *const[]){ NULL }, &result))
		return;
	child_result_finish(&result);
	COPY_TEXT(sounds->track_names[track], path_name(path));
	place_of(path, sounds->recordings.track_places[track]);
	sounds->recordings.track_count++;
}

/* An album comes with its cover and its playlist. A song may have "licence" in its title. */
static bool is_stray(const char *name)
{
	const char *ending = strrchr(name, '.');
	char word[NAME_MAX + 3];

	snprintf(word, sizeof(word), "%s ", ending ? ending : "?");
	if (strcasestr(".ogg .oga .opus .flac .mp3 .wav ", word))
		return false;
	return strcasestr(".m3u .m3u8 .cue .log .nfo ", word) || theme_is_stray(name) ||
	       (strcasestr(".jpg .jpeg .png ", word) &&
		(strcasestr(name, "cover") || strcasestr(name, "folder") ||
		 strcasestr(name, "albumart")));
}

static void read_each(struct theme *theme, const char *folder, const struct file_list *list,
		      file_reader read)
{
	char path[PATH_MAX];

	for (int i = 0; i < list->count; i++) {
		snprintf(path, sizeof(path), "%s/%s", folder, list->names[i]);
		if (!is_stray(list->names[i]) && strcmp(list->names[i], "__MACOSX") != 0)
			read(theme, path);
	}
}

static void refuse_folder(struct theme *theme, const char *path)
{
	theme_complain(theme, path, 1, "a folder here is not read, so move its files up out of it");
}

/* `readers` ends with NULL. Each in turn is given every file. */
static void read_folder(struct theme *theme, const char *folder, const file_reader *readers)
{
	struct file_list list;

	if (file_list_read(folder, "", ENTRIES_MAX, &list) < 0)
		theme_complain(theme, folder, 1, "%s", list.cause);
	for (; *readers; readers++)
		read_each(theme, folder, &list, *readers);
	file_list_finish(&list);
	file_list_folders(folder, ENTRIES_MAX, &list);
	read_each(theme, folder, &list, refuse_folder);
	file_list_finish(&list);
}

void theme_read_sounds(struct theme *theme)
{
	char effects[PATH_MAX], music[PATH_MAX];
	bool has_effects = theme_find(theme, "sounds", effects);
	bool has_music = theme_find(theme, "music", music);

	theme->sounds = has_effects || has_music ? alloc_zeroed(sizeof(*theme->sounds)) : NULL;
	if (!theme->sounds)
		return;
	if (theme->request.hasty) {
		theme->unchecked = true;
		theme->sounds->music_unread = has_music;
		return;
	}
	if (has_effects)
		read_folder(theme, effects, (file_reader[]){ read_effect, read_any_clear, NULL });
	if (has_music) {
		COPY_TEXT(theme->sounds->music_folder, music);
		read_folder(theme, music, (file_reader[]){ read_track, NULL });
	}
}

void theme_sounds_destroy(struct theme_sounds *sounds)
{
	for (int id = 0; sounds && id < JINGLE_COUNT; id++)
		if (sounds->mappings[id].bytes)
			munmap(sounds->mappings[id].bytes, sounds->mappings[id].size);
	free(sounds);
}
