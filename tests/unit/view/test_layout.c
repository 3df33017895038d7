#include "unit/unit.h"

#include <stdlib.h>
#include <string.h>

#include "languages.h"
#include "scenes.h"
#include "studio.h"
#include "view/screens/screens.h"

#define LINES_MAX 256

static const struct size {
	int width, height;
	float aspect;
} sizes[] = {
	{ 320, 240, 1 },   { 240, 320, 1 },   { 640, 240, 0.5F },  { 2560, 240, 0.125F },
	{ 384, 288, 1 },   { 640, 480, 1 },   { 720, 480, 0.89F }, { 1024, 1024, 1 },
	{ 1280, 1024, 1 }, { 1280, 800, 1 },  { 1920, 1080, 1 },   { 1080, 1920, 1 },
	{ 1024, 1280, 1 }, { 2560, 1080, 1 }, { 3840, 2160, 1 },
};

struct inspection {
	const char *scene;
	struct rect safe;
	int least_cap;
	int count, faults;
	struct rect inks[LINES_MAX];
	char all[8192];
};

static void inspect(void *context, const char *text, struct rect box, struct rect ink, int cap)
{
	struct inspection *seen = context;
	const char *fault = NULL;
	size_t length = strlen(seen->all);

	snprintf(seen->all + length, sizeof(seen->all) - length, "%s|", text);
	for (int i = 0; i < seen->count; i++)
		if (!rect_is_empty(rect_overlap(seen->inks[i], ink)))
			fault = "lies on other text";
	if (!rect_holds(box, ink))
		fault = "leaves its box";
	if (!rect_holds(seen->safe, ink))
		fault = "passes the margins";
	if (cap < seen->least_cap)
		fault = "is too small";
	if (fault) {
		print_error("%s at %dx%d: \"%s\" %s (%d pixels high)\n", seen->scene,
			    seen->safe.width, seen->safe.height, text, fault, cap);
		seen->faults++;
	}
	assert_true(seen->count < LINES_MAX);
	seen->inks[seen->count++] = ink;
}

static void list_scene(struct studio *studio, const struct cabinet *cabinet,
		       struct inspection *seen)
{
	struct text_watch watch = { inspect, seen };

	studio->list.count = 0;
	studio->canvas.tick = (uint64_t)cabinet->tick;
	studio->canvas.watch = &watch;
	draw_scene(&studio->canvas, cabinet);
	studio->canvas.watch = NULL;
	assert_in_range(studio->list.count, 1, ITEMS_MAX - 1);
}

static void repeat(char *text, size_t size, const char *word)
{
	size_t length = 0;

	while (length + strlen(word) < size)
		length += (size_t)snprintf(text + length, size - length, "%s", word);
}

/* Every text as long, and every number as large, as it can be. */
static void exaggerate(struct cabinet *cabinet)
{
	static const char word[] = "W\xc3\x85ge \xd0\x96\xd1\x83\xd0\xba \xe9\x81\x8a ";
	struct shown_wells shown;

	for (int i = 0; i < ATTRACT_LINES; i++)
		repeat(cabinet->settings.attract.lines[i], SETTING_LINE_MAX, word);
	repeat(cabinet->settings.coins.price_text, SETTING_LINE_MAX, word);
	repeat(cabinet->menu.help, sizeof(cabinet->menu.help), word);
	repeat(cabinet->health.faults[0].text, sizeof(cabinet->health.faults[0].text), word);
	repeat(cabinet->health.faults[0].title, sizeof(cabinet->health.faults[0].title), word);
	cabinet->health.faults[0].on_screen = true;
	cabinet->health.fault_count = 1;
	cabinet->records.wallet = (struct wallet){ 999, 98, 0 };
	for (int i = 0; i < cabinet->catalog.count; i++) {
		repeat(cabinet->catalog.modes[i].title, RULES_TITLE_SIZE, word);
		repeat(cabinet->catalog.modes[i].blurb, RULES_BLURB_SIZE, word);
		cabinet->records.modes[i].all_time.scores[0].score = SCORE_MAX;
	}
	shown_wells_get(cabinet, &shown);
	for (int i = 0; i < shown.count; i++) {
		struct game *game = (struct game *)shown.wells[i].game;

		repeat(game->rules.title, RULES_TITLE_SIZE, word);
		game->score = SCORE_MAX;
		game->lines = game->pieces = 99999;
		game->ticks = SECONDS(100 * 60);
		cabinet->records.open_games[0].standing[i].score = SCORE_MAX;
		cabinet->games.seats[i].result.score.score = SCORE_MAX;
	}
}

/* A studio for each size, and each shipped language with its fonts. */
struct proofs {
	struct studio *studios[ARRAY_LENGTH(sizes)];
	struct proof_language {
		struct translations *translations;
		struct lettering *lettering;
		struct typefaces *fonts;
	} languages[SHIPPED_LANGUAGES];
	size_t size_count; /* the first of `sizes` are the tightest */
	const char *scene;
	int faults;
};

static int open_proofs(void **state)
{
	struct proofs *proofs = *state = calloc(1, sizeof(*proofs));

	for (size_t i = 0; i < ARRAY_LENGTH(sizes); i++)
		proofs->studios[i] =
			studio_create(sizes[i].width, sizes[i].height, sizes[i].aspect);
	for (int i = 0; i < SHIPPED_LANGUAGES; i++) {
		struct proof_language *language = &proofs->languages[i];

		language->translations = language_read(shipped_languages[i]);
		language->lettering = lettering_create();
		language->fonts = language_open_fonts(shipped_languages[i], language->translations,
						      language->lettering);
	}
	proofs->size_count = ARRAY_LENGTH(sizes);
	return 0;
}

static int close_proofs(void **state)
{
	struct proofs *proofs = *state;

	for (size_t i = 0; i < ARRAY_LENGTH(sizes); i++)
		studio_destroy(proofs->studios[i]);
	for (int i = 0; i < SHIPPED_LANGUAGES; i++) {
		lettering_destroy(proofs->languages[i].lettering);
		proofs->languages[i].fonts->close(proofs->languages[i].fonts);
		free(proofs->languages[i].translations);
	}
	free(proofs);
	return 0;
}

/* `lettering` is NULL for the built-in font alone. */
static void proof_sizes(struct proofs *proofs, const struct cabinet *cabinet, const char *code,
			struct lettering *lettering, int least_cap)
{
	struct phrase name = verbatim("%s in %s", proofs->scene, code);

	for (size_t i = 0; i < proofs->size_count; i++) {
		struct canvas *canvas = &proofs->studios[i]->canvas;
		struct lettering *own = canvas->lettering;
		struct inspection seen = { name.text, canvas->clip, least_cap };

		canvas->lettering = lettering ? lettering : own;
		list_scene(proofs->studios[i], cabinet, &seen);
		canvas->lettering = own;
		assert_true(seen.count > 0);
		proofs->faults += seen.faults;
	}
}

static void proof_languages(struct rig *rig, void *context)
{
	struct proofs *proofs = context;

	proof_sizes(proofs, &rig->cabinet, "en", NULL, 6);
	for (int i = 0; i < SHIPPED_LANGUAGES; i++) {
		rig_set_language(rig, &proofs->languages[i].translations->language);
		proof_sizes(proofs, &rig->cabinet, shipped_languages[i],
			    proofs->languages[i].lettering, 6);
	}
	rig_set_language(rig, NULL);
}

static void text_is_whole_apart_and_legible(void **state)
{
	struct proofs *proofs = *state;

	for (int index = 0; scene_at(index); index++) {
		struct rig *rig = scene_open(scene_at(index));

		proofs->scene = scene_at(index)->name;
		proof_languages(rig, proofs);
		exaggerate(&rig->cabinet);
		proof_sizes(proofs, &rig->cabinet, "the longest words", NULL, 1);
		rig_destroy(rig);
	}
	assert_int_equal(proofs->faults, 0);
}

static void so_is_every_row_of_the_menu_on_the_smallest_screens(void **state)
{
	struct proofs *proofs = *state;
	struct rig *rig = rig_create();

	proofs->scene = "the menu";
	proofs->size_count = 2;
	rig_walk_menu(rig, proof_languages, proofs);
	rig_destroy(rig);
	assert_int_equal(proofs->faults, 0);
}

/* As on a 240-line tube that hides a twentieth of each side. */
static void text_keeps_inside_the_margins(UNUSED void **state)
{
	struct studio *studio = studio_create(320, 240, 1);
	struct rect safe = { 16, 12, 288, 216 };

	canvas_fit(&studio->canvas, 320, 240, safe, 1);
	for (int index = 0; scene_at(index); index++) {
		struct rig *rig = scene_open(scene_at(index));
		struct inspection seen = { scene_at(index)->name, safe, 5 };

		list_scene(studio, &rig->cabinet, &seen);
		assert_int_equal(seen.faults, 0);
		rig_destroy(rig);
	}
	studio_destroy(studio);
}

static void screens_say_what_they_must(UNUSED void **state)
{
	static const char *const expected[][2] = {
		{ "title", "PRESS START|" },
		{ "warning", "CREDITS 1/2|" },
		{ "warning", "Cannot read the controls|" },
		{ "demo", "DEMO|" },
		{ "record", "RECORD: ACE|" },
		{ "message", "Tournament every Thursday at nine|" },
		{ "scores", "ACE|" },
		{ "choice", "START LEVEL|" },
		{ "quad", "QUAD!|" },
		{ "give-up", "GIVE UP?|" },
		{ "game-over", "GAME OVER|SCORE|0|" },
		{ "results", "PIECES/SEC|" },
		{ "results", "3RD OF ALL TIME|" },
		{ "results", " behind 2ND|" },
		{ "results-graded", "QUAD RATE|" },
		{ "results-graded", "800|1:17|" },
		{ "results-trivial", " short of a place|" },
		{ "scores-par", "HOUSE PAR|" },
		{ "ready", "TURN|DROP|HOLD|DROP|FALL FASTER|MOVE|MOVE|" },
		{ "ready-brick", "|TURN|TURN|FALL FASTER|MOVE|MOVE|" },
		{ "arcade-retry", "TURN|DROP|HOLD|DROP|FALL FASTER|MOVE|MOVE|" },
		{ "free-restart", "This one is free|" },
		{ "give-up-held", "Keep holding Start|" },
		{ "last-minute", "0:59|" },
		{ "setup", "Press|UP|for player 2|" },
		{ "setup", "usbhid.quirks=0x16c0:0x05e1:0x040|" },
		{ "menu-chart", "|24|25|" },
		{ "menu-chart", "|12 Dec to 25 Dec|" },
	};
	struct studio *studio = studio_create(640, 480, 1);

	for (size_t i = 0; i < ARRAY_LENGTH(expected); i++) {
		struct rig *rig = scene_open(scene_named(expected[i][0]));
		struct inspection seen = { expected[i][0], studio->canvas.clip };

		list_scene(studio, &rig->cabinet, &seen);
		if (!strstr(seen.all, expected[i][1]))
			fail_msg("%s lacks %s in %s", expected[i][0], expected[i][1], seen.all);
		rig_destroy(rig);
	}
	studio_destroy(studio);
}

static void the_choice_shows_every_mode_at_every_size(UNUSED void **state)
{
	struct rig *rig = scene_open(scene_named("choice-many"));
	const struct catalog *catalog = &rig->cabinet.catalog;

	for (size_t i = 0; i < ARRAY_LENGTH(sizes); i++) {
		struct studio *studio =
			studio_create(sizes[i].width, sizes[i].height, sizes[i].aspect);
		struct inspection seen = { "choice-many", studio->canvas.clip };

		list_scene(studio, &rig->cabinet, &seen);
		for (int mode = 0; mode < catalog->count; mode++)
			assert_non_null(strstr(seen.all,
					       verbatim("|%s|", catalog->modes[mode].title).text));
		studio_destroy(studio);
	}
	rig_destroy(rig);
}

/* Where the last "NEXT" is drawn: that of player 2. */
static struct rect last_next(struct studio *studio, const struct cabinet *cabinet)
{
	struct inspection seen = { "beside-a-game", studio->canvas.clip };
	struct rect found = { 0 };
	const char *text = seen.all;

	list_scene(studio, cabinet, &seen);
	for (int i = 0; i < seen.count; i++, text = strchr(text, '|') + 1)
		if (strncmp(text, "NEXT|", strlen("NEXT|")) == 0)
			found = seen.inks[i];
	assert_true(found.width > 0);
	return found;
}

static void a_well_stays_where_it_is_when_the_other_player_leaves(UNUSED void **state)
{
	struct rig *rig = scene_open(scene_named("beside-a-game"));
	struct studio *studio = studio_create(640, 480, 1);
	struct rect before = last_next(studio, &rig->cabinet);

	games_leave(&rig->cabinet.games, 0);

	struct rect after = last_next(studio, &rig->cabinet);

	assert_memory_equal(&before, &after, sizeof(before));
	studio_destroy(studio);
	rig_destroy(rig);
}

static struct rect frame_of(const struct canvas *canvas, const struct well_layout *layout)
{
	return canvas_pixels(canvas, box_inset(layout->grid.box, -WELL_FRAME, -WELL_FRAME));
}

static void a_well_fills_the_height_of_a_landscape_screen(UNUSED void **state)
{
	for (size_t i = 0; i < ARRAY_LENGTH(sizes); i++) {
		struct canvas canvas;
		struct rules rules;

		canvas_fit(&canvas, sizes[i].width, sizes[i].height,
			   (struct rect){ 0, 0, sizes[i].width, sizes[i].height }, sizes[i].aspect);
		for (int mode = 0;
		     canvas.safe.width > canvas.safe.height && rules_builtin(&rules, mode);
		     mode++) {
			struct box room = canvas.safe;
			int count = rules.versus ? 2 : 1;
			struct layout_wishes wishes = { 4, true, rules.versus };

			box_take_bottom(&room, CREDIT_LINE_HEIGHT);
			struct well_layout layout =
				layout_fit(&canvas, &rules, side_of_room(room, 0, count), wishes);

			if (frame_of(&canvas, &layout).height * 100 < sizes[i].height * 85)
				fail_msg("%s at %dx%d: %d pixels", rules.name, sizes[i].width,
					 sizes[i].height, frame_of(&canvas, &layout).height);
		}
	}
}

static void check_board(const struct canvas *canvas, const struct rules *rules, int count,
			bool panel)
{
	struct layout_wishes wishes = { READOUTS_MAX, panel, count == 2, count == 2 };
	struct box room = canvas->safe;

	box_take_bottom(&room, CREDIT_LINE_HEIGHT);
	room = side_of_room(room, count - 1, count);
	struct well_layout layout = layout_fit(canvas, rules, room, wishes);
	const struct hand_layout *hands = layout.hands;
	struct box parts[11 + READOUTS_MAX] = {
		layout.grid.box,
		layout.banner,
		layout.streaks,
		layout.panel,
		layout.name_yields ? (struct box){ 0 } : layout.name,
		hands[0].tag,
		hands[0].hold,
		hands[0].next,
		hands[1].tag,
		hands[1].hold,
		hands[1].next,
	};

	memcpy(parts + 11, layout.readouts, sizeof(layout.readouts));
	assert_true(layout.readouts[0].width > 0);
	assert_true(layout.banner.width >= 40 && layout.banner.height >= 7);
	assert_true(layout.streaks.width >= 30 && layout.streaks.height >= 7);
	assert_true((layout.panel.width >= 30 && layout.panel.height >= 28) == panel);
	for (const struct hand_layout *hand = hands; hand < hands + rules->hands; hand++) {
		assert_true((hand->hold.width > 0) == rules->hold);
		assert_true((hand->next.width > 0 && hand->next.height > 14) ==
			    (rules->previews > 0));
		/* The hold is above the next pieces or level with them, never under them. */
		assert_true(rules->previews == 0 || hand->hold.y <= hand->next.y ||
			    hand->hold.x + hand->hold.width < layout.grid.box.x);
	}
	for (size_t i = 0; i < ARRAY_LENGTH(parts); i++) {
		struct rect part = canvas_pixels(canvas, parts[i]);

		if (parts[i].width > 0 &&
		    !rect_holds(canvas_pixels(canvas, box_inset(room, -1, -1)), part))
			fail_msg("%s, %dx%d in %.0fx%.0f: part %zu is outside", rules->name,
				 rules->width, rules->visible_rows, room.width, room.height, i);
		for (size_t other = 0; other < i; other++)
			if (!rect_is_empty(rect_overlap(part, canvas_pixels(canvas, parts[other]))))
				fail_msg("%s, %dx%d in %.0fx%.0f: part %zu lies on part %zu",
					 rules->name, rules->width, rules->visible_rows, room.width,
					 room.height, i, other);
	}
}

static void every_board_fits_beside_its_readouts(UNUSED void **state)
{
	struct random random = { 4 };
	struct canvas canvas;
	struct rules rules;

	for (int round = 0; round < 6000; round++) {
		const struct size *size = &sizes[random_below(&random, ARRAY_LENGTH(sizes))];

		canvas_fit(&canvas, size->width, size->height,
			   (struct rect){ 0, 0, size->width, size->height }, size->aspect);
		rules_builtin(&rules, random_below(&random, RULES_BUILTIN_COUNT));
		rules_set_board(&rules, BOARD_WIDTH_MIN + random_below(&random, 17),
				BOARD_VISIBLE_MIN + random_below(&random, 33));
		rules.previews = random_below(&random, PREVIEWS_MAX + 1);
		rules.hold = random_below(&random, 2);
		int count = rules.versus ? 2 : 1 + random_below(&random, 2);

		rules.hands = count == 1 ? 1 + random_below(&random, HANDS_MAX) : 1;
		check_board(&canvas, &rules, count, random_below(&random, 2));
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test_setup_teardown(text_is_whole_apart_and_legible, open_proofs,
						close_proofs),
		cmocka_unit_test_setup_teardown(so_is_every_row_of_the_menu_on_the_smallest_screens,
						open_proofs, close_proofs),
		cmocka_unit_test(text_keeps_inside_the_margins),
		cmocka_unit_test(screens_say_what_they_must),
		cmocka_unit_test(a_well_stays_where_it_is_when_the_other_player_leaves),
		cmocka_unit_test(the_choice_shows_every_mode_at_every_size),
		cmocka_unit_test(a_well_fills_the_height_of_a_landscape_screen),
		cmocka_unit_test(every_board_fits_beside_its_readouts),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
