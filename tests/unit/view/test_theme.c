/* A theme's backdrops, slides, logo and colours, as the view shows them. */
#include "unit/unit.h"

#include <stdlib.h>
#include <string.h>

#include "scenes.h"
#include "studio.h"
#include "theme_scenes.h"
#include "view/render/theme_colours.h"
#include "view/view.h"
#include "world_scenes.h"

#define WIDTH 426
#define HEIGHT 240

static int readings;

/* A file's name is its colour. */
static bool read_colour(const char *path, const struct picture_order *order, uint32_t *pixels)
{
	readings++;
	fill_run(pixels, 0, order->width * order->height, OPAQUE(strtoul(path, NULL, 16)));
	return strcmp(path, "damaged") != 0;
}

static struct view *themed_view(void)
{
	struct view *view = view_create();

	view_paint_worlds_by_jobs(view);
	view_read_pictures_with(view, read_colour);
	assert_true(view_resize(view, WIDTH, HEIGHT, 1, 1));
	readings = 0;
	return view;
}

/* Returns the most pixels that one of the frames damaged. */
static int show(struct rig *rig, struct view *view, int ticks)
{
	int most = 0;

	for (int tick = 0; tick < ticks; tick++) {
		struct damage damage;
		int pixels = 0;

		rig_run(rig, 1);
		view_draw(view, &rig->cabinet, &damage);
		for (int i = 0; i < damage.count; i++)
			pixels += damage.rects[i].width * damage.rects[i].height;
		most = max_int(most, pixels);
		paint_wanted_world(view);
	}
	return most;
}

static int count_of(const struct view *view, uint32_t colour)
{
	int count = 0;

	for (int i = 0; i < WIDTH * HEIGHT; i++)
		count += pixel_at(view_picture(view), i % WIDTH, i / WIDTH) == colour;
	return count;
}

static void turn_page(struct rig *rig, struct view *view)
{
	rig->cabinet.attract.page_ticks = rig->cabinet.attract.page_length;
	show(rig, view, CHANGE_OF_VISTA_TICKS + 5);
}

static int dearest_frame_of_a_change_of_world(void)
{
	struct rig *rig = scene_open(scene_named("marathon"));
	struct view *view = themed_view();

	rig->hands_off = true;
	show(rig, view, CHANGE_OF_VISTA_TICKS + 5);
	rig->cabinet.games.live[0].match.wells[0].level++;

	int pixels = show(rig, view, CHANGE_OF_VISTA_TICKS + 5);

	assert_true(pixels < WIDTH * HEIGHT * 3 / 4);
	view_destroy(view);
	rig_destroy(rig);
	return pixels;
}

static void a_backdrop_changes_with_the_level_over_many_frames(UNUSED void **state)
{
	int limit = dearest_frame_of_a_change_of_world();
	struct rig *rig = scene_open(scene_named("marathon"));
	struct view *view = themed_view();

	rig->hands_off = true;
	rig->cabinet.looks.artwork.backdrops =
		(struct picture_files){ 2, { { "401010", 1 }, { "104010", 2 } } };
	show(rig, view, CHANGE_OF_VISTA_TICKS + 5);
	assert_true(count_of(view, 0x401010) > WIDTH * HEIGHT / 3);
	assert_int_equal(readings, 2);
	rig->cabinet.games.live[0].match.wells[0].level++;
	assert_in_range(show(rig, view, CHANGE_OF_VISTA_TICKS + 5), 1, limit);
	assert_int_equal(count_of(view, 0x401010), 0);
	assert_true(count_of(view, 0x104010) > WIDTH * HEIGHT / 3);
	assert_int_equal(readings, 2);
	assert_int_equal(view_pictures_shown(view), 2);
	view_destroy(view);
	rig_destroy(rig);
}

static void slides_take_turns_and_go_at_once_for_a_player(UNUSED void **state)
{
	struct rig *rig = rig_create();
	struct view *view = themed_view();
	struct artwork *artwork = &rig->cabinet.looks.artwork;

	artwork->style.colours[THEME_BACKGROUND] = OPAQUE(0x102030);
	artwork->slides = (struct picture_files){
		4, { { "ffff01", 1 }, { "ffff02", 2 }, { "ffff03", 3 }, { "ffff04", 4 } }
	};
	show(rig, view, CHANGE_OF_VISTA_TICKS + 5);
	for (uint32_t slide = 1; slide <= 3; slide++) {
		turn_page(rig, view);
		assert_true(count_of(view, 0xffff00 + slide) > WIDTH * HEIGHT * 9 / 10);
	}
	turn_page(rig, view);
	assert_int_not_equal(rig->cabinet.attract.page, ATTRACT_SLIDE);
	attract_begin(&rig->cabinet.attract);
	turn_page(rig, view);
	assert_true(count_of(view, 0xffff04) > WIDTH * HEIGHT * 9 / 10);
	rig_tap(rig, 0, BUTTON_START);
	show(rig, view, 1);
	assert_int_equal(count_of(view, 0xffff04), 0);
	view_destroy(view);
	rig_destroy(rig);
}

static void a_file_that_fails_is_not_read_again_and_again(UNUSED void **state)
{
	struct rig *rig = rig_create();
	struct view *view = themed_view();
	struct picture_files *backdrops = &rig->cabinet.looks.artwork.backdrops;

	*backdrops = (struct picture_files){ 1, { { "damaged", 1 } } };
	show(rig, view, 20);
	assert_int_equal(readings, 1);
	assert_int_equal(view_pictures_shown(view), 0);
	backdrops->list[0] = (struct picture_file){ "401010", 2 };
	show(rig, view, 2);
	assert_int_equal(view_pictures_shown(view), 1);
	view_destroy(view);
	rig_destroy(rig);
}

static void a_theme_may_go_while_its_pictures_are_being_painted(UNUSED void **state)
{
	struct rig *rig = rig_create();
	struct view *view = themed_view();
	struct artwork *artwork = &rig->cabinet.looks.artwork;
	char *path = strdup("401010");
	struct damage damage;

	give_logo(rig);
	artwork->backdrops = (struct picture_files){ 1, { { path, 1 } } };
	view_begin(view, &rig->cabinet);
	*artwork = (struct artwork){ 0 };
	free(path);
	while (view_draw_step(view, &damage))
		continue;
	view_run_job(view_take_job(view));
	view_finish_job(view);
	assert_int_equal(readings, 1);
	show(rig, view, CHANGE_OF_VISTA_TICKS + 5);
	assert_int_equal(view_pictures_shown(view), 0);
	view_destroy(view);
	rig_destroy(rig);
}

static void any_colours_leave_words_and_pieces_legible(UNUSED void **state)
{
	struct artwork artwork;

	for (uint32_t digits = 0; digits <= 0xfff; digits++) {
		for (int which = 0; which < THEME_COLOUR_COUNT; which++)
			artwork.style.colours[which] = OPAQUE(
				((digits & 0xf00) << 8 | (digits & 0xf0) << 4 | (digits & 0xf)) *
				0x11);
		assert_true(pixel_brightness(theme_colour(&artwork, THEME_ACCENT, 0)) >= 120);
		assert_true(pixel_brightness(theme_colour(&artwork, THEME_PIECES, 0)) >= 65);
		assert_true(pixel_brightness(theme_colour(&artwork, THEME_PANELS, 0)) <= 50);
		assert_true(pixel_brightness(theme_colour(&artwork, THEME_BACKGROUND, 0)) <= 100);
	}
	artwork.style.colours[THEME_ACCENT] = OPAQUE(0xe8a23c);
	assert_int_equal(theme_colour(&artwork, THEME_ACCENT, 0), OPAQUE(0xe8a23c));
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_backdrop_changes_with_the_level_over_many_frames),
		cmocka_unit_test(slides_take_turns_and_go_at_once_for_a_player),
		cmocka_unit_test(a_file_that_fails_is_not_read_again_and_again),
		cmocka_unit_test(a_theme_may_go_while_its_pictures_are_being_painted),
		cmocka_unit_test(any_colours_leave_words_and_pieces_legible),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
