/* The languages' ways, and that the menu can be translated. test_same_words.c has the scenes. */
#include "unit/unit.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "languages.h"
#include "phrases/dates.h"
#include "phrases/faults.h"
#include "scenes.h"
#include "studio.h"
#include "view/screens/screens.h"

static struct translations *blanked;
static struct studio *studio;

static int set_up(UNUSED void **state)
{
	blanked = language_blanked();
	studio = studio_create(640, 480, 1);
	return !blanked;
}

static int tear_down(UNUSED void **state)
{
	free(blanked);
	studio_destroy(studio);
	return 0;
}

static bool has_word(const char *text, const char *word)
{
	for (const char *at = text; (at = strstr(at, word)); at++)
		if ((at == text || !isalpha((unsigned char)at[-1])) &&
		    !isalpha((unsigned char)at[strlen(word)]))
			return true;
	return false;
}

struct finding {
	const struct cabinet *cabinet;
	int lines, faults;
};

static bool is_an_event(const struct contest_list *contests, const char *line)
{
	for (int i = 0; i < contests->count; i++)
		if (strcmp(contests->list[i].title, line) == 0 ||
		    strcmp(contests->list[i].name, line) == 0)
			return true;
	return false;
}

/* The rig's initials, and the name of the theme. */
static bool is_expected(const struct cabinet *cabinet, const char *word)
{
	return has_word("ACE MAX ZOE KIT BOB IVY SAM WWW AAA default", word) ||
	       has_word(cabinet->settings.scores.blocked_initials, word);
}

static void find_words(void *context, const char *text, UNUSED struct rect box,
		       UNUSED struct rect ink, UNUSED int cap)
{
	struct finding *finding = context;

	finding->lines++;
	if (is_an_event(&finding->cabinet->catalog.contests, text))
		return;
	for (const char *at = text; *at;) {
		int length = 0;

		while (isalpha((unsigned char)at[length]))
			length++;
		if (length > 1 &&
		    !is_expected(finding->cabinet, verbatim("%.*s", length, at).text)) {
			print_error("\"%s\" is not in the template\n", text);
			finding->faults++;
			return;
		}
		at += max_int(length, 1);
	}
}

static void search_screen(struct rig *rig, void *context)
{
	struct finding *finding = context;
	struct text_watch watch = { find_words, finding };

	finding->cabinet = &rig->cabinet;
	studio->list.count = 0;
	studio->canvas.tick = (uint64_t)rig->cabinet.tick;
	studio->canvas.watch = &watch;
	draw_scene(&studio->canvas, &rig->cabinet);
	studio->canvas.watch = NULL;
}

static void every_word_of_the_menu_is_a_phrase(UNUSED void **state)
{
	struct finding finding = { 0 };
	struct rig *rigs[] = { rig_create(), scene_open(scene_named("event-coming")) };

	for (size_t i = 0; i < ARRAY_LENGTH(rigs); i++) {
		rig_set_language(rigs[i], &blanked->language);
		rig_walk_menu(rigs[i], search_screen, &finding);
		rig_destroy(rigs[i]);
	}
	assert_true(finding.lines > 500);
	assert_int_equal(finding.faults, 0);
}

static void every_shipped_stage_has_a_phrase_for_its_title(UNUSED void **state)
{
	struct rig *rig = rig_create();
	const struct stage_set *set = &rig->cabinet.catalog.stages;

	assert_true(set->count > 1);
	for (int i = 0; i < set->count; i++)
		assert_string_not_equal(translate(&blanked->language, set->stages[i].title),
					set->stages[i].title);
	rig_destroy(rig);
}

static void each_language_has_its_own_numbers_dates_and_plurals(UNUSED void **state)
{
	static const char *const expected[SHIPPED_LANGUAGES] = {
		"1.234.567|1:01,50|2.|25. Dez.|0 REIHEN|1 REIHE",
		"1.234.567|1:01,50|2.º|25 dic|0 LÍNEAS|1 LÍNEA",
		"1\u00a0234\u00a0567|1:01,50|2e|25 déc.|0 LIGNE|1 LIGNE",
		"1,234,567|1:01.50|2位|12月25日|0ライン|1ライン",
		"1.234.567|1:01,50|2º|25 dez|0 LINHAS|1 LINHA",
		"1,234,567|1:01.50|第2名|12月25日|0行|1行",
	};

	for (int i = 0; i < SHIPPED_LANGUAGES; i++) {
		struct translations *translations = language_read(shipped_languages[i]);
		const struct language *language = &translations->language;

		assert_string_equal(
			verbatim("%s|%s|%s|%s|%s|%s", say_number(language, 1234567).text,
				 say_time(language, SECONDS(61) + 30, true).text,
				 say_ordinal(language, 2).text, say_date(language, 20812).text,
				 say_plural(language, 0, "%d LINE", "%d LINES", 0).text,
				 say_plural(language, 1, "%d LINE", "%d LINES", 1).text)
				.text,
			expected[i]);
		free(translations);
	}
}

static const struct box readout_box = { 10, 10, 90, 30 };

static struct draw_list *list_readout(const struct shown_well *well, const char *value)
{
	struct readout readout = { .value = verbatim("%s", value), .meter = -1 };

	studio->list.count = 0;
	draw_readout(&studio->canvas, well, readout_box, &readout, WHITE, true);
	return &studio->list;
}

static bool look_alike(const struct shown_well *well, const char *one, const char *other)
{
	static struct draw_list first;

	first = *list_readout(well, one);

	const struct draw_list *second = list_readout(well, other);
	bool alike = first.count == second->count;

	for (int i = 0; i < first.count && alike; i++)
		alike = memcmp(&first.items[i].shape, &second->items[i].shape,
			       sizeof(first.items[i].shape)) == 0;
	return alike;
}

static void digit_displays_take_any_languages_marks(UNUSED void **state)
{
	static const char *const scenes[] = { "ready-brick", "classic" };

	for (size_t i = 0; i < ARRAY_LENGTH(scenes); i++) {
		struct rig *rig = scene_open(scene_named(scenes[i]));
		struct shown_wells shown;

		shown_wells_get(&rig->cabinet, &shown);
		assert_true(look_alike(shown.wells, "1,234", "1234"));
		assert_true(look_alike(shown.wells, "1.234", "1234"));
		assert_true(look_alike(shown.wells, "1\u00a0234", "1234"));
		assert_true(look_alike(shown.wells, "1:02,50", "1:02.50"));
		assert_false(look_alike(shown.wells, "1:02,50", "1:0250"));
		rig_destroy(rig);
	}
}

/* The leader of a race that nobody has finished has a count of lines, and not a time. */
static void digit_displays_spell_out_words_inside_their_panels(UNUSED void **state)
{
	static const char *const scenes[] = { "ready-brick", "classic" };
	struct rect panel = canvas_pixels(&studio->canvas, readout_box);

	for (size_t i = 0; i < ARRAY_LENGTH(scenes); i++) {
		struct rig *rig = scene_open(scene_named(scenes[i]));
		struct shown_wells shown;
		int letters = 0;

		shown_wells_get(&rig->cabinet, &shown);

		const struct draw_list *list = list_readout(shown.wells, "12 LINES");

		for (const struct item *item = list->items; item < list->items + list->count;
		     item++) {
			assert_true(rect_holds(panel, area_rect(item->bounds)));
			letters += item->sprite.kind == SPRITE_GLYPH;
		}
		assert_int_equal(letters, strlen("12LINES"));
		rig_destroy(rig);
	}
}

static void a_fault_is_explained_and_keeps_its_details_for_the_operator(UNUSED void **state)
{
	struct translations *german = language_read("de");
	const struct fault fault = { "No sound", "hw:0 is busy" };
	char text[PHRASE_SIZE];

	fault_in_brief(NULL, &fault, text, sizeof(text));
	assert_string_equal(text, "hw:0 is busy");
	fault_in_full(NULL, &fault, text, sizeof(text));
	assert_string_equal(text, "hw:0 is busy");
	fault_in_brief(&german->language, &fault, text, sizeof(text));
	assert_string_equal(text, "Die Soundkarte ist nicht nutzbar.");
	fault_in_full(&german->language, &fault, text, sizeof(text));
	assert_string_equal(text, "Die Soundkarte ist nicht nutzbar. (hw:0 is busy)");
	free(german);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(every_word_of_the_menu_is_a_phrase),
		cmocka_unit_test(every_shipped_stage_has_a_phrase_for_its_title),
		cmocka_unit_test(each_language_has_its_own_numbers_dates_and_plurals),
		cmocka_unit_test(digit_displays_take_any_languages_marks),
		cmocka_unit_test(digit_displays_spell_out_words_inside_their_panels),
		cmocka_unit_test(a_fault_is_explained_and_keeps_its_details_for_the_operator),
	};

	return cmocka_run_group_tests(tests, set_up, tear_down);
}
