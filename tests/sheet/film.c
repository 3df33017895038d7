/* Plays a game through the real cabinet and view, and writes the frames round one of its events. */
#include <getopt.h>
#include <stdlib.h>
#include <string.h>

#include "image.h"
#include "moments.h"
#include "scenes.h"

#define GUTTER 4
#define PATIENCE SECONDS(15 * 60)

struct script {
	const char *output, *subject, *size, *event;
	int players, strength, wait, before, frames, every, columns, shrink, decoration;
	bool staged, calm, patterns;
};

static void usage(void)
{
	fputs("usage: film [OPTION...] OUTPUT MODE|SCENE\n"
	      "Bots play a mode, or carry on from a scene of the contact sheet. OUTPUT is a PNG\n"
	      "strip of frames, or - for a stream of PPM pictures.\n"
	      "  --at EVENT       now, drop, clear, combo, quad, spin, all-clear, level, attack,\n"
	      "                   rise or over, in any well (now)\n"
	      "  --staged         set the board up for a quad, a spin or an all-clear\n"
	      "  --wait TICKS     play for so long first (0)\n"
	      "  --before TICKS   begin so long before the event (2)\n"
	      "  --frames N       (16)\n"
	      "  --every TICKS    from one frame to the next (3)\n"
	      "  --size SIZE      WIDTHxHEIGHT[@X:Y] (640x360)\n"
	      "  --shrink N       write the frames N times smaller (1)\n"
	      "  --columns N      of the strip (4)\n"
	      "  --players N      (1)\n"
	      "  --strength N     of the bots, from 1 to 8\n"
	      "  --decoration N   0 full, 1 reduced, 2 minimal (0)\n"
	      "  --calm           reduce motion\n"
	      "  --patterns       mark the pieces\n",
	      stderr);
	exit(2);
}

static int number(const char *text, int least, int most)
{
	char *rest;
	long value = strtol(text, &rest, 10);

	if (rest == text || *rest || value < least || value > most)
		fail(text, "not a number that this option takes");
	return (int)value;
}

static struct script read_script(int argc, char **argv)
{
	static const struct option options[] = {
		{ "at", 1, NULL, 'a' },
		{ "staged", 0, NULL, 'S' },
		{ "wait", 1, NULL, 'w' },
		{ "before", 1, NULL, 'b' },
		{ "frames", 1, NULL, 'f' },
		{ "every", 1, NULL, 'e' },
		{ "size", 1, NULL, 's' },
		{ "shrink", 1, NULL, 'k' },
		{ "columns", 1, NULL, 'c' },
		{ "players", 1, NULL, 'p' },
		{ "strength", 1, NULL, 't' },
		{ "decoration", 1, NULL, 'd' },
		{ "calm", 0, NULL, 'C' },
		{ "patterns", 0, NULL, 'P' },
		{ 0 },
	};
	struct script script = { .size = "640x360",
				 .event = "now",
				 .players = 1,
				 .before = 2,
				 .frames = 16,
				 .every = 3,
				 .columns = 4,
				 .shrink = 1 };
	const struct {
		int key, *value, least, most;
	} numbers[] = {
		{ 'w', &script.wait, 0, PATIENCE },
		{ 'b', &script.before, 0, PATIENCE },
		{ 'f', &script.frames, 1, 3600 },
		{ 'e', &script.every, 1, 3600 },
		{ 'k', &script.shrink, 1, 16 },
		{ 'c', &script.columns, 1, 60 },
		{ 'p', &script.players, 1, PLAYER_COUNT },
		{ 't', &script.strength, 1, BOT_STRENGTH_MAX },
		{ 'd', &script.decoration, DECORATION_FULL, DECORATION_MINIMAL },
	};

	for (int key; (key = getopt_long(argc, argv, "", options, NULL)) != -1;) {
		if (key == '?')
			usage();
		for (size_t i = 0; i < ARRAY_LENGTH(numbers); i++)
			if (numbers[i].key == key)
				*numbers[i].value =
					number(optarg, numbers[i].least, numbers[i].most);
		script.event = key == 'a' ? optarg : script.event;
		script.size = key == 's' ? optarg : script.size;
		script.staged |= key == 'S';
		script.calm |= key == 'C';
		script.patterns |= key == 'P';
	}
	if (argc - optind != 2)
		usage();
	script.output = argv[optind];
	script.subject = argv[optind + 1];
	return script;
}

/* Always the same game for one script. */
static struct rig *begin(const struct script *script)
{
	struct rig *rig = rig_create();
	const struct scene *scene = scene_named(script->subject);

	if (catalog_find(&rig->cabinet.catalog, script->subject) >= 0) {
		rig_start(rig, script->subject, script->players);
		rig_run(rig, READY_TICKS);
	} else if (scene) {
		scene->play(rig, scene->subject);
	} else {
		fail(script->subject, "there is no such mode or scene");
	}
	for (int i = 0; i < PLAYER_COUNT && script->strength > 0; i++)
		bot_start(&rig->bots[i], script->strength, (uint64_t)i + 1);
	rig_run(rig, script->wait);
	if (script->staged && !moment_set_up(rig, script->event))
		fail(script->event, "cannot be staged here");
	rig->cabinet.settings.display.reduce_motion |= script->calm;
	rig->cabinet.settings.display.patterns |= script->patterns;
	rig->cabinet.health.decoration = (enum decoration)script->decoration;
	return rig;
}

static int ticks_until_event(const struct script *script)
{
	struct rig *rig = begin(script);
	int ticks = 0;

	if (strcmp(script->event, "now") != 0 && !moment_exists(script->event))
		usage();
	for (; moment_exists(script->event) && !moment_is_now(&rig->cabinet, script->event);
	     ticks++) {
		if (ticks == PATIENCE)
			fail(script->event, "did not happen in a quarter of an hour");
		rig_run(rig, 1);
	}
	rig_destroy(rig);
	return ticks;
}

static const struct picture *shoot(struct view *view, struct rig *rig, int ticks_after)
{
	struct damage damage;

	view_draw(view, &rig->cabinet, &damage);
	rig_run(rig, ticks_after);
	return view_picture(view);
}

static void write_stream(struct view *view, struct rig *rig, const struct script *script)
{
	int width = view_picture(view)->width / script->shrink;
	int height = view_picture(view)->height / script->shrink;
	uint8_t *rgb = allocate(width, height);

	for (int i = 0; i < script->frames; i++) {
		copy_small(rgb, (size_t)width * 3, shoot(view, rig, script->every), script->shrink);
		printf("P6\n%d %d\n255\n", width, height);
		if (fwrite(rgb, (size_t)width * 3, (size_t)height, stdout) != (size_t)height)
			fail("standard output", "cannot write");
	}
	free(rgb);
}

static void write_strip(struct view *view, struct rig *rig, const struct script *script)
{
	int across = view_picture(view)->width / script->shrink + GUTTER;
	int down = view_picture(view)->height / script->shrink + GUTTER;
	int columns = min_int(script->columns, script->frames);
	int width = columns * across - GUTTER;
	int height = (script->frames + columns - 1) / columns * down - GUTTER;
	size_t pitch = (size_t)width * 3;
	uint8_t *rgb = allocate(width, height);

	for (int i = 0; i < script->frames; i++)
		copy_small(rgb + (size_t)(i / columns * down) * pitch +
				   (size_t)(i % columns * across) * 3,
			   pitch, shoot(view, rig, script->every), script->shrink);
	save_png(script->output, rgb, width, height);
	free(rgb);
}

int main(int argc, char **argv)
{
	struct script script = read_script(argc, argv);
	struct view *view = open_view(script.size);
	int lead_in = ticks_until_event(&script) - script.before;
	struct rig *rig = begin(&script);

	rig_run(rig, lead_in);
	if (strcmp(script.output, "-") == 0)
		write_stream(view, rig, &script);
	else
		write_strip(view, rig, &script);
	rig_destroy(rig);
	view_destroy(view);
	return 0;
}
