/* Text in other scripts, with the installed Noto fonts. */
#include "unit/unit.h"

#include <string.h>

#include "studio.h"
#include "view/parts/widget.h"

#define ARABIC "\u0645\u0631\u062d\u0628\u0627 \u0628\u0643\u0645"
#define THAI "\u0e22\u0e34\u0e19\u0e14\u0e35\u0e15\u0e49\u0e2d\u0e19\u0e23\u0e31\u0e1a"
#define JAPANESE "ようこそ、コインを入れてください。「スタート」で始まります。"

static const char *const samples[] = {
	ARABIC,     THAI,         JAPANESE,        "\u05e9\u05dc\u05d5\u05dd 12",
	"欢迎光临", "환영합니다", "Chào mừng bạn", "\u0928\u092e\u0938\u094d\u0924\u0947",
	"★ ₹50",    "Cafe\u0301", "★\ufe0f",       "Spiel\u00adautomat",
};

static struct studio *studio;
static struct typefaces *typefaces;

static int set_up(UNUSED void **state)
{
	static struct typeface_request request = { .own_count = 1, .language = "ja" };

	studio = studio_create(320, 240, 1);
	for (size_t i = 0; i < ARRAY_LENGTH(samples); i++)
		lettering_want(studio->canvas.lettering, samples[i]);
	request.own[0] = font_built_in();
	request.wanted = lettering_wanted(studio->canvas.lettering)->set;
	typefaces = typefaces_open(&request);
	lettering_use_typefaces(studio->canvas.lettering, typefaces);
	return !typefaces;
}

static int tear_down(UNUSED void **state)
{
	studio_destroy(studio);
	typefaces->close(typefaces);
	return 0;
}

static const struct lettered_text *lettered(const char *text)
{
	return letter_text(studio->canvas.lettering, text);
}

static void every_sample_is_drawn_without_a_box(UNUSED void **state)
{
	for (size_t i = 0; i < ARRAY_LENGTH(samples); i++) {
		const struct lettered_text *text = lettered(samples[i]);

		assert_in_range(text->count, 1, strlen(samples[i]));
		for (int at = 0; at < text->count; at++)
			assert_int_not_equal(text->glyphs[at].glyph.index, 0);
		assert_int_equal(lettering_want(studio->canvas.lettering, samples[i]), 0);
	}
	assert_int_equal(lettering_want(studio->canvas.lettering, "★ \U0003fffd"), 0x3fffd);
	assert_int_equal(lettered("★\ufe0f")->count, 1);
	assert_int_equal(lettered("a\u00adb")->count, 2);
}

static void a_loose_accent_gives_the_accented_letter(UNUSED void **state)
{
	struct glyph whole = lettered("é")->glyphs[0].glyph;
	const struct lettered_text *loose = lettered("e\u0301");

	assert_int_equal(loose->count, 1);
	assert_int_equal(loose->glyphs[0].glyph.face, whole.face);
	assert_int_equal(loose->glyphs[0].glyph.index, whole.index);
}

static void hebrew_runs_leftwards_and_its_numbers_do_not(UNUSED void **state)
{
	static const int bytes[] = { 9, 10, 8, 6, 4, 2, 0 };
	const struct lettered_text *text = lettered("\u05e9\u05dc\u05d5\u05dd 12");

	assert_int_equal(text->count, ARRAY_LENGTH(bytes));
	for (int i = 0; i < text->count; i++)
		assert_int_equal(text->glyphs[i].byte, bytes[i]);
}

/* Three of one letter take three forms, and one stroke runs through them at every size. */
static void arabic_letters_join(UNUSED void **state)
{
	const char *word = "\u0633\u0633\u0633";
	const struct lettered_glyph *forms = lettered(word)->glyphs;

	assert_int_not_equal(forms[0].glyph.index, forms[1].glyph.index);
	assert_int_not_equal(forms[1].glyph.index, forms[2].glyph.index);
	for (int size = 7; size < 40; size++) {
		studio_clear(studio);
		draw_text(&studio->canvas, studio->canvas.safe,
			  (struct text_style){ (float)size, ink_flat(WHITE), FACE_LABEL }, word);
		assert_int_equal(studio->list.count, 4);
		for (const struct item *item = &studio->list.items[1];
		     item < &studio->list.items[3]; item++)
			assert_true(item->shape.x + item->shape.width >= item[1].shape.x);
	}
}

static void a_word_is_in_one_face(UNUSED void **state)
{
	const struct lettered_text *text = lettered("mừng");

	for (int i = 1; i < text->count; i++)
		assert_int_equal(text->glyphs[i].glyph.face, text->glyphs[0].glyph.face);
}

static void see_line(void *context, const char *text, UNUSED struct rect box,
		     UNUSED struct rect ink, UNUSED int cap)
{
	size_t length = strlen(context);

	snprintf((char *)context + length, 512 - length, "%s|", text);
}

static void break_into_lines(const char *text, float width, char lines[512])
{
	struct text_watch watch = { see_line, lines };

	lines[0] = '\0';
	studio->canvas.watch = &watch;
	studio_clear(studio);
	draw_paragraph(&studio->canvas, (struct box){ 0, 0, width, 230 }, style_plain(10, WHITE),
		       text);
	studio->canvas.watch = NULL;
}

static void lines_break_where_the_language_allows(UNUSED void **state)
{
	static const char *const never[] = { "|、", "|。", "|」", "「|" };
	char lines[512];

	for (int width = 50; width < 300; width += 5) {
		break_into_lines(JAPANESE, (float)width, lines);
		assert_true(strlen(lines) > strlen(JAPANESE "|"));
		for (size_t i = 0; i < ARRAY_LENGTH(never); i++)
			assert_null(strstr(lines, never[i]));
	}
	/* A word stays whole where it can, though these scripts allow a break within one. */
	break_into_lines("コインを入れてスタート", 125, lines);
	assert_string_equal(lines, "コインを入れて|スタート|");
	break_into_lines("欢迎光临欢迎。欢迎", 110, lines);
	assert_string_equal(lines, "欢迎光临欢迎。|欢迎|");
	/* "Welcome" is two words in Thai, with no space between them. */
	break_into_lines(THAI, 55, lines);
	assert_string_equal(lines, "\u0e22\u0e34\u0e19\u0e14\u0e35|"
				   "\u0e15\u0e49\u0e2d\u0e19\u0e23\u0e31\u0e1a|");
}

static void mixed_and_broken_text_stays_in_its_box(UNUSED void **state)
{
	static const char *const scraps[] = { "\xff", "\xe2\x82", "\x01", " ", "7", "\u0301", "(" };
	struct canvas *canvas = &studio->canvas;
	struct random random = { 1 };

	/* More texts than are remembered at once. */
	for (int round = 0; round < 400; round++) {
		struct box box = box_centred(canvas->safe, (float)(30 + random_below(&random, 190)),
					     (float)(10 + random_below(&random, 80)));
		struct text_style style = { (float)(4 + random_below(&random, 50)), ink_flat(WHITE),
					    random_below(&random, 4), random_below(&random, 3) };
		char text[2048] = "";

		for (int i = random_below(&random, round % 50 ? 4 : 120); i >= 0; i--)
			snprintf(text + strlen(text), sizeof(text) - strlen(text), "%s%s",
				 scraps[random_below(&random, ARRAY_LENGTH(scraps))],
				 samples[random_below(&random, ARRAY_LENGTH(samples))]);
		studio_clear(studio);
		(round % 4 ? draw_text : draw_paragraph)(canvas, box, style, text);
		for (int i = 1; i < studio->list.count; i++)
			assert_true(rect_holds(canvas_pixels(canvas, box),
					       area_rect(studio->list.items[i].shape)));
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(every_sample_is_drawn_without_a_box),
		cmocka_unit_test(a_loose_accent_gives_the_accented_letter),
		cmocka_unit_test(hebrew_runs_leftwards_and_its_numbers_do_not),
		cmocka_unit_test(arabic_letters_join),
		cmocka_unit_test(a_word_is_in_one_face),
		cmocka_unit_test(lines_break_where_the_language_allows),
		cmocka_unit_test(mixed_and_broken_text_stays_in_its_box),
	};

	return cmocka_run_group_tests(tests, set_up, tear_down);
}
