#include "helpers.h"
#include "settings/layers.h"

#define PAID "[coins]\nfree_play = no\ncoins_per_credit = 2\n"

static struct settings_layers layers;
static struct settings_file file;
static struct cause cause;

/* Through the stored text, as the daemon does. A NULL file cannot be read. */
static void boot(const char *text, const char *last_good)
{
	static char stored[SETTINGS_CHANGES_TEXT_MAX];
	struct problems problems = { 0 };
	size_t size = settings_layers_save_changes(&layers, stored);

	settings_layers_init(&layers);
	assert_true(settings_layers_load_changes(&layers, stored, size, &problems));
	if (!text)
		settings_file_unreadable(&file, "Permission denied");
	if (text && settings_file_parse(&file, text, strlen(text)))
		settings_layers_use_file(&layers, &file);
	else
		settings_layers_use_bad_file(&layers, &file, last_good,
					     last_good ? strlen(last_good) : 0);
}

static void first_boot(const char *text, const char *last_good)
{
	settings_layers_init(&layers);
	boot(text, last_good);
}

static const char *source(enum setting key)
{
	return setting_source_name(settings_layers_source(&layers, key, NULL));
}

static void a_change_outlasts_boots_and_edits_of_other_keys(UNUSED void **state)
{
	int line;

	first_boot("[sound]\nvolume = 50", NULL);
	assert_int_equal(settings_layers_source(&layers, SETTING_VOLUME, &line), SETTING_FROM_FILE);
	assert_int_equal(line, 2);
	assert_string_equal(source(SETTING_DAS), "default");
	assert_true(settings_layers_set(&layers, SETTING_VOLUME, "20", &cause));
	assert_false(settings_layers_set(&layers, SETTING_VOLUME, "loud", &cause));
	assert_true(layers.unsaved);
	boot("[sound]\nattract = never\nVOLUME = 50% # the same", NULL);
	assert_int_equal(layers.current.sound.volume, 20);
	assert_string_equal(source(SETTING_VOLUME), "changed");
	assert_false(layers.unsaved);
	settings_layers_forget(&layers, SETTING_VOLUME);
	assert_int_equal(layers.current.sound.volume, 50);
}

static void a_later_edit_wins_for_good(UNUSED void **state)
{
	first_boot("[sound]\nvolume = 50", NULL);
	assert_true(settings_layers_set(&layers, SETTING_VOLUME, "20", &cause));
	boot("[sound]\nvolume = 60", NULL);
	assert_int_equal(layers.current.sound.volume, 60);
	assert_true(layers.unsaved);
	boot("[sound]\nvolume = 50", NULL);
	assert_int_equal(layers.current.sound.volume, 50);
}

static void adding_a_line_is_an_edit_even_with_the_default(UNUSED void **state)
{
	first_boot("", NULL);
	assert_true(settings_layers_set(&layers, SETTING_VOLUME, "20", &cause));
	boot("[sound]\nvolume = 80", NULL);
	assert_int_equal(layers.current.sound.volume, 80);
}

static void any_text_survives_storage(UNUSED void **state)
{
	char text[SETTING_LINE_MAX] = "";

	memset(text, '"', sizeof(text) - 1);
	text[5] = text[7] = ' ';
	text[6] = '#';
	first_boot("", NULL);
	for (int key = SETTING_LINE1; key <= SETTING_LINE4; key++)
		assert_true(settings_layers_set(&layers, key, text, &cause));
	boot("", NULL);
	assert_string_equal(layers.current.attract.lines[3], text);
}

static void changes_from_a_newer_release_are_refused(UNUSED void **state)
{
	static const char text[] = "version = 2\n[changes]\nsound.volume = 5\n";
	struct problems problems = { 0 };

	settings_layers_init(&layers);
	assert_false(settings_layers_load_changes(&layers, text, strlen(text), &problems));
	assert_int_equal(layers.current.sound.volume, 80);
	assert_false(layers.unsaved);
}

static void a_bad_file_never_makes_a_paid_cabinet_free(UNUSED void **state)
{
	static const char *const bad_files[] = {
		"[coins]\nfree_play = nno",       "[coins]\nfre_play = no",
		"[cions]\nfree_play = no",        "[coins\nfree_play = no",
		"[sound]\nfree_play = no",        "free_play = no",
		"[coins]\nfree_play no",          "[coins]\nfree_play = \"no",
		"version = 2\n[sound]\nvolume=1", "[coins]\nfree_play = yes\nfree_play = noo",
		"[sound]\ncoins]\nvolume = 5",    NULL,
	};

	for (size_t i = 0; i < ARRAY_LENGTH(bad_files); i++) {
		first_boot(bad_files[i], PAID);
		assert_false(layers.current.coins.free_play);
		assert_int_equal(layers.current.coins.coins_per_credit, 2);
		assert_string_equal(source(SETTING_FREE_PLAY), "last-good-file");
		first_boot(bad_files[i], NULL);
		assert_false(layers.current.coins.free_play);
		assert_string_equal(source(SETTING_FREE_PLAY), "caution");
	}
}

static void a_slip_elsewhere_leaves_a_free_cabinet_free(UNUSED void **state)
{
	first_boot("[sound]\nvolume = loud\n[display]\nrotate = 90", NULL);
	assert_true(layers.current.coins.free_play);
	assert_int_equal(layers.current.display.rotate, 90);
	first_boot(NULL, "[coins]\nfree_play = yes");
	assert_true(layers.current.coins.free_play);
	first_boot("[coins]\nfree_play = no\n[sond]", "");
	assert_false(layers.current.coins.free_play);
}

static void a_bad_line_keeps_its_last_good_value(UNUSED void **state)
{
	first_boot("[display]\nmode = 640x\nrotate = 90", "[display]\nmode = 320x240\nrotate = 0");
	assert_int_equal(layers.current.display.mode.width, 320);
	assert_int_equal(layers.current.display.rotate, 90);
}

static void a_price_set_in_the_menu_outlasts_a_bad_file(UNUSED void **state)
{
	static const char good[] = "[coins]\nfree_play = yes";

	first_boot(good, NULL);
	assert_true(settings_layers_set(&layers, SETTING_FREE_PLAY, "no", &cause));
	boot("[coins", NULL);
	boot("[coins", good);
	assert_false(layers.current.coins.free_play);
	boot(good, good);
	assert_false(layers.current.coins.free_play);
}

static void a_price_set_during_a_bad_file_outlasts_its_repair(UNUSED void **state)
{
	first_boot("[coins\nfree_play = yes", NULL);
	assert_true(settings_layers_set(&layers, SETTING_COINS_PER_CREDIT, "4", &cause));
	boot("[coins]\nfree_play = no", NULL);
	assert_int_equal(layers.current.coins.coins_per_credit, 4);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_change_outlasts_boots_and_edits_of_other_keys),
		cmocka_unit_test(a_later_edit_wins_for_good),
		cmocka_unit_test(adding_a_line_is_an_edit_even_with_the_default),
		cmocka_unit_test(any_text_survives_storage),
		cmocka_unit_test(changes_from_a_newer_release_are_refused),
		cmocka_unit_test(a_bad_file_never_makes_a_paid_cabinet_free),
		cmocka_unit_test(a_slip_elsewhere_leaves_a_free_cabinet_free),
		cmocka_unit_test(a_bad_line_keeps_its_last_good_value),
		cmocka_unit_test(a_price_set_in_the_menu_outlasts_a_bad_file),
		cmocka_unit_test(a_price_set_during_a_bad_file_outlasts_its_repair),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
