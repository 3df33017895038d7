/* Renders the screens to PNG files: one contact sheet for each size, or single pictures. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "image.h"
#include "languages.h"
#include "scenes.h"
#include "view/view.h"

#define GUTTER 8
#define THUMB_SIDE_MAX 960

struct size {
	int width, height;
};

/* NULL for English. */
static const char *language_code;
static struct translations *translations;

static void usage(void)
{
	fputs("usage: sheet [--language CODE] FOLDER [WIDTHxHEIGHT[@X:Y] [SCREEN...]]\n"
	      "Writes a contact sheet for each size, or a full-size picture of each SCREEN.\n"
	      "X:Y is the shape of a pixel. The screens are:\n",
	      stderr);
	for (int i = 0; scene_at(i); i++)
		fprintf(stderr, "%s%c", scene_at(i)->name,
			i % 8 == 7 || !scene_at(i + 1) ? '\n' : ' ');
	exit(2);
}

static void save(const char *folder, const char *name, struct size size, const uint8_t *rgb,
		 int width, int height)
{
	char path[4096];

	snprintf(path, sizeof(path), "%s/%s-%dx%d.png", folder, name, size.width, size.height);
	save_png(path, rgb, width, height);
}

static const struct picture *render(struct view *view, const struct scene *scene)
{
	struct rig *rig = scene_open(scene);
	struct damage damage;

	if (translations)
		rig_set_language(rig, &translations->language);
	view_draw(view, &rig->cabinet, &damage);
	rig_destroy(rig);
	return view_picture(view);
}

static void write_screen(struct view *view, const char *folder, struct size size, const char *name)
{
	const struct scene *scene = scene_named(name);

	if (!scene)
		usage();
	uint8_t *rgb = allocate(size.width, size.height);

	copy_small(rgb, (size_t)size.width * 3, render(view, scene), 1);
	save(folder, name, size, rgb, size.width, size.height);
	free(rgb);
}

static void write_sheet(struct view *view, const char *folder, struct size size)
{
	int shrink = (max_int(size.width, size.height) + THUMB_SIDE_MAX - 1) / THUMB_SIDE_MAX;
	int across = size.width / shrink + GUTTER;
	int down = size.height / shrink + GUTTER;
	int columns = size.width < size.height ? 10 : 5;
	int count = 0;

	while (scene_at(count))
		count++;
	int width = columns * across;
	int height = (count + columns - 1) / columns * down;
	size_t pitch = (size_t)width * 3;
	uint8_t *rgb = allocate(width, height);

	for (int i = 0; i < count; i++)
		copy_small(rgb + (size_t)(i / columns * down + GUTTER / 2) * pitch +
				   (size_t)(i % columns * across + GUTTER / 2) * 3,
			   pitch, render(view, scene_at(i)), shrink);
	save(folder, "sheet", size, rgb, width, height);
	free(rgb);
}

static void write_size(const char *folder, const char *text, char **screens)
{
	struct view *view = open_view(text);
	struct size size = { view_picture(view)->width, view_picture(view)->height };
	struct typefaces *fonts = translations ? language_open_fonts(language_code, translations,
								     view_lettering(view))
					       : NULL;

	if (!*screens)
		write_sheet(view, folder, size);
	for (; *screens; screens++)
		write_screen(view, folder, size, *screens);
	view_destroy(view);
	if (fonts)
		fonts->close(fonts);
}

int main(int argc, char **argv)
{
	static const char *const sizes[] = { "320x240", "640x480", "1920x1080", "1080x1920" };

	if (argc > 2 && strcmp(argv[1], "--language") == 0) {
		language_code = argv[2];
		translations = language_read(language_code);
		argc -= 2;
		argv += 2;
	}
	if (argc < 2 || argv[1][0] == '-')
		usage();
	if (mkdir(argv[1], 0777) < 0 && errno != EEXIST)
		fail(argv[1], strerror(errno));
	if (argc > 2)
		write_size(argv[1], argv[2], argv + 3);
	for (size_t i = 0; argc == 2 && i < ARRAY_LENGTH(sizes); i++)
		write_size(argv[1], sizes[i], argv + argc);
	return 0;
}
