/* Draws every scene on the monitor and on a terminal, and compares the words of the two. */
#include "unit/unit.h"

#include <ctype.h>
#include <locale.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "ctl/play_screen.h"
#include "ctl/print.h"
#include "daemon/commands/call.h"
#include "languages.h"
#include "scenes.h"
#include "studio.h"
#include "view/screens/screens.h"

/* Each line that was drawn, with a space before and after it. */
struct page {
	char text[16384];
};

static struct page terminal;
static int cut_lines;

static void page_add(struct page *page, const char *line)
{
	size_t length = strlen(page->text);

	assert_true(length + strlen(line) + 3 < sizeof(page->text));
	snprintf(page->text + length, sizeof(page->text) - length, " %s ", line);
}

/* These four stand in for ncurses. */
void terminal_text(UNUSED int x, UNUSED int y, struct field_style style, const char *format, ...)
{
	va_list arguments;
	char line[512];

	va_start(arguments, format);
	vsnprintf(line, sizeof(line), format, arguments);
	va_end(arguments);
	if (strcmp(line, " ") != 0 && print_width(line) > style.width) {
		print_error("the terminal cuts \"%s\"\n", line);
		cut_lines++;
	}
	page_add(&terminal, line);
}

void terminal_tile(UNUSED int x, UNUSED int y, UNUSED int scale, UNUSED enum tile tile,
		   UNUSED int ink, UNUSED int paper)
{
}

void terminal_halves(UNUSED int x, UNUSED int y, UNUSED int upper, UNUSED int lower,
		     UNUSED int paper)
{
}

void terminal_frame(UNUSED int x, UNUSED int y, UNUSED struct size inside, UNUSED int ink)
{
}

static void draw_terminal(const struct cabinet *cabinet, int columns, int rows)
{
	cJSON *scene = cJSON_CreateObject();

	describe_cabinet(scene, cabinet);
	describe_scene(scene, cabinet);
	terminal.text[0] = '\0';
	play_draw_screen(scene, (struct size){ columns, rows });
	cJSON_Delete(scene);
}

static void on_text(void *page, const char *text, UNUSED struct rect box, UNUSED struct rect ink,
		    UNUSED int cap)
{
	page_add(page, text);
}

static void draw_monitor(const struct cabinet *cabinet, int width, int height, struct page *page)
{
	struct studio *studio = studio_create(width, height, 1);
	struct text_watch watch = { on_text, page };

	studio->canvas.tick = (uint64_t)cabinet->tick;
	studio->canvas.calm = true;
	studio->canvas.watch = &watch;
	draw_scene(&studio->canvas, cabinet);
	studio_destroy(studio);
}

/* Counts and prints the words of `text`, two letters or more, that `other` and `excused` lack. */
static int words_missing(const char *scene, const char *fault, const char *text, const char *other,
			 const char *excused)
{
	int missing = 0;

	for (; *text; text += strspn(text, " ")) {
		int length = (int)strcspn(text, " "), letters = 0;
		struct phrase word = verbatim(" %.*s ", length, text);

		for (int i = 0; i < length; i++)
			letters += isalpha((unsigned char)text[i]) != 0;
		if (letters >= 2 && !strstr(other, word.text) && !strstr(excused, word.text)) {
			print_error("%s:%s%s\n", scene, word.text, fault);
			missing++;
		}
		text += length;
	}
	return missing;
}

/* Words that one of the two leaves out for want of room, or draws as a picture. */
static const char *left_out(const char *scene)
{
	static const char *const list[][2] = {
		/* The terminal leaves out the pictures of the controls, and always has room for
		   groups. */
		{ "how-to", " MOVE FALL FASTER DROP TURN HOLD " },
		{ "first-piece", " MOVE FALL FASTER DROP TURN HOLD " },
		{ "setup", " TURN DROP HOLD START SERVICE TEST " },
		{ "choice-many",
		  " START HERE TOGETHER AGAINST THE CLOCK FOR EXPERTS HOUSE SPECIALS " },
		/* The monitor drops readouts beside two wells, and shortens PLAYER 1 to 1P. */
		{ "two-", " TIME BEST PLAYER " },
		{ "versus", " BEST PLAYER " },
		{ "record-versus", " RECORD " },
		{ "sudden-death", " BEST PLAYER " },
		{ "verdict", " BEST " },
		{ "drawn-round", " BEST " },
		{ "beside-a-game", " BEST " },
		{ "results-link", " PLAYER SCAN FOR REPLAY " },
		{ "results", " PLAYER " },
		{ "initials", " PLAYER " },
		/* The terminal keeps the well behind the ending. */
		{ "arcade-ending", " Arcade PLAYER HOLD SCORE STAGE BONUS PAR NEXT " },
		/* It opens the results after a moment, draws the stick, and fills itself with bars.
		 */
		{ "game-over", " LINES PIECES/SEC QUAD RATE COMBO behind 10TH AGAIN? " },
		{ "menu-switches", " LEFT RIGHT UP DOWN " },
		{ "menu-bars", " Colour bars " },
	};

	for (size_t i = 0; i < ARRAY_LENGTH(list); i++)
		if (strncmp(scene, list[i][0], strlen(list[i][0])) == 0)
			return list[i][1];
	return "";
}

static void the_monitor_and_the_terminal_say_the_same(UNUSED void **state)
{
	int faults = 0;

	for (int index = 0; scene_at(index); index++) {
		const char *name = scene_at(index)->name;
		struct rig *rig = scene_open(scene_at(index));
		struct page monitor = { "" };

		draw_terminal(&rig->cabinet, 160, 50);
		draw_monitor(&rig->cabinet, 1024, 768, &monitor);
		/* A terminal has the banners, but no counters beside them. */
		faults += words_missing(name, "is only on the monitor", monitor.text, terminal.text,
					verbatim("%s B2B READY COMBO ", left_out(name)).text);
		/* No one shape of monitor has room for all that a terminal shows. */
		draw_monitor(&rig->cabinet, 1920, 1080, &monitor);
		draw_monitor(&rig->cabinet, 1080, 1920, &monitor);
		faults += words_missing(name, "is only on the terminal", terminal.text,
					monitor.text, left_out(name));
		draw_terminal(&rig->cabinet, 80, 23);
		rig_destroy(rig);
	}
	assert_int_equal(faults, 0);
	assert_int_equal(cut_lines, 0);
}

static void a_record_in_versus_names_its_holder_and_the_rival(UNUSED void **state)
{
	struct rig *rig = scene_open(scene_named("record-versus"));

	draw_terminal(&rig->cabinet, 160, 50);
	assert_non_null(strstr(terminal.text, " RECORD: ACE "));
	assert_non_null(strstr(terminal.text, " PIP "));
	rig_destroy(rig);
}

static int count_of(const char *text, const char *phrase)
{
	int count = 0;

	for (; (text = strstr(text, phrase)); text++)
		count++;
	return count;
}

static void both_players_read_the_verdict_of_a_round(UNUSED void **state)
{
	static const struct {
		const char *scene, *phrase;
		int count;
	} cases[] = { { "drawn-round", " DRAW ", 2 },
		      { "drawn-round", " LOSE ", 0 },
		      { "verdict", " WIN! ", 1 },
		      { "verdict", " LOSE ", 1 },
		      { "verdict", " 0 - 1 ", 1 } };

	for (size_t i = 0; i < ARRAY_LENGTH(cases); i++) {
		struct rig *rig = scene_open(scene_named(cases[i].scene));
		struct page monitor = { "" };

		draw_terminal(&rig->cabinet, 80, 23);
		draw_monitor(&rig->cabinet, 640, 480, &monitor);
		assert_int_equal(count_of(terminal.text, cases[i].phrase), cases[i].count);
		assert_int_equal(count_of(monitor.text, cases[i].phrase), cases[i].count);
		rig_destroy(rig);
	}
}

/* What players, the owner and the machine wrote, and grades. */
static void collect_untranslated(const struct cabinet *cabinet, struct page *page)
{
	for (int mode = 0; mode < cabinet->records.mode_count; mode++)
		for (int i = 0; i < SCORES_MAX; i++)
			page_add(page, cabinet->records.modes[mode].all_time.scores[i].initials);
	for (int i = 0; i < cabinet->regulars.recent.count; i++)
		page_add(page, verbatim("%s %s:", cabinet->regulars.recent.list[i],
					cabinet->regulars.recent.list[i])
				       .text);
	for (int i = 0; i < SCORES_MAX; i++)
		page_add(page, cabinet->attract.contests.boards[0].tonight.rows[i].result.initials);
	for (int i = 0; i < SCORES_MAX; i++) {
		const struct venue *venue = &cabinet->attract.contests.venue;

		page_add(page, venue->boards[0].cabinets[i]);
		page_add(page, venue->tables[0].cabinets[i]);
		page_add(page, venue->tables[0].best.scores[i].initials);
	}
	page_add(page, cabinet_name(cabinet));
	page_add(page, cabinet->catalog.contests.list[0].blurb);
	for (int i = RULES_BUILTIN_COUNT; i < cabinet->catalog.count; i++)
		page_add(page, cabinet->catalog.modes[i].title);
	page_add(page, cabinet->catalog.contests.list[0].title);
	for (int i = 0; i < cabinet->timetable.count; i++)
		page_add(page, cabinet->timetable.entries[i].name);
	for (int i = 0; i < cabinet->health.fault_count && cabinet->menu.open; i++)
		page_add(page, verbatim("(%s)", cabinet->health.faults[i].text).text);
	for (int i = 0; i < cabinet->health.machine.address_count; i++) {
		page_add(page, cabinet->health.machine.addresses[i].interface);
		page_add(page, cabinet->health.machine.addresses[i].text);
	}
	page_add(page, cabinet->health.machine.time_zone);
	page_add(page, cabinet_name(cabinet));
	page_add(page, cabinet->settings.coins.currency);
	page_add(page, cabinet->settings.display.theme);
	for (int i = 0; i < cabinet->usb.backup_count; i++)
		page_add(page, cabinet->usb.backups[i] + strlen("tetrominos-"));
	for (int i = 0; i < ATTRACT_LINES; i++)
		page_add(page, cabinet->settings.attract.lines[i]);
	page_add(page, cabinet->settings.coins.price_text);
	page_add(page, cabinet->looks.artwork.style.title);
	page_add(page, cabinet_name(cabinet));
	page_add(page, cabinet->health.machine.time_zone);
	for (int i = 0; i < cabinet->health.machine.address_count; i++) {
		page_add(page, cabinet->health.machine.addresses[i].interface);
		page_add(page, cabinet->health.machine.addresses[i].text);
	}
	page_add(page, cabinet->setup.status.quirk);
	for (int i = 0; i < cabinet->looks.language_count; i++) {
		page_add(page, cabinet->looks.languages[i].name);
		page_add(page, verbatim("%1$s %1$s,", cabinet->looks.languages[i].code).text);
	}
	page_add(page, master_grade_name(MASTER_GRADE_GM));
}

static void every_word_passes_through_the_language(UNUSED void **state)
{
	struct translations *blanked = language_blanked();
	int faults = 0;

	for (int index = 0; scene_at(index); index++) {
		const char *name = scene_at(index)->name;
		struct rig *rig = scene_open(scene_at(index));
		struct page monitor = { "" }, untranslated = { "" };

		rig->cabinet.language = &blanked->language;
		rig_run(rig, 1);
		collect_untranslated(&rig->cabinet, &untranslated);
		draw_terminal(&rig->cabinet, 160, 50);
		draw_monitor(&rig->cabinet, 1920, 1080, &monitor);
		draw_monitor(&rig->cabinet, 240, 320, &monitor);
		assert_true(strchr(monitor.text, '~') && strchr(terminal.text, '~'));
		faults += words_missing(name, "is English on the monitor", monitor.text, "",
					untranslated.text);
		faults += words_missing(name, "is English on the terminal", terminal.text, "",
					untranslated.text);
		rig_destroy(rig);
	}
	free(blanked);
	assert_int_equal(faults, 0);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(the_monitor_and_the_terminal_say_the_same),
		cmocka_unit_test(a_record_in_versus_names_its_holder_and_the_rival),
		cmocka_unit_test(both_players_read_the_verdict_of_a_round),
		cmocka_unit_test(every_word_passes_through_the_language),
	};

	setlocale(LC_CTYPE, "C.UTF-8");
	return cmocka_run_group_tests(tests, NULL, NULL);
}
