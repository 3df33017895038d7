/* The operator menu. Its messages stand in its pages' tables, in cabinet/menu_*.c. */
#include <string.h>

#include "phrases/dates.h"
#include "phrases/faults.h"
#include "phrases/phrases.h"

#define SWITCH_LIT_TICKS 12

static void add_help(const struct cabinet *cabinet, struct menu_phrases *phrases)
{
	const struct health *health = &cabinet->health;

	COPY_TEXT(phrases->help, translate(cabinet->language, cabinet->menu.help));
	for (int i = 0; i < health->fault_count; i++)
		if (strcmp(cabinet->menu.help, health->faults[i].text) == 0)
			fault_in_full(cabinet->language, &health->faults[i], phrases->help,
				      sizeof(phrases->help));
}

struct menu_phrases menu_phrases_of(const struct cabinet *cabinet)
{
	const struct language *language = cabinet->language;
	const struct menu *menu = &cabinet->menu;
	struct menu_phrases phrases = { translate(language, menu->title) };
	int64_t coins = 0, plays = 0;

	add_help(cabinet, &phrases);
	for (int i = 0; i < menu->row_count; i++) {
		const struct menu_row *row = &menu->rows[i];

		phrases.rows[i].label = row->translated_label[0] ? row->translated_label
					: row->is_name           ? row->label
								 : translate(language, row->label);
		phrases.rows[i].value =
			row->translated[0] ? row->translated : translate(language, row->value);
	}
	if (menu->look != MENU_LOOK_CHART)
		return phrases;
	for (int i = 0; i < MENU_CHART_DAYS; i++) {
		coins += menu->chart[i].worth;
		plays += menu->chart[i].plays;
	}
	phrases.coins = say(language, "COINS %s", say_number(language, coins).text);
	phrases.plays = say(language, "PLAYS %s", say_number(language, plays).text);
	phrases.dates = say(language, "%s to %s", say_date(language, menu->chart[0].date).text,
			    say_date(language, menu->chart[MENU_CHART_DAYS - 1].date).text);
	return phrases;
}

struct phrase say_player(const struct language *language, int player)
{
	return say(language, "PLAYER %d", player + 1);
}

/* A coin's pulse is over in a frame or two, so each press stays lit for a moment. */
unsigned switches_lit(const struct cabinet *cabinet)
{
	unsigned lit = cabinet->held;

	for (int control = 0; control < CONTROL_COUNT; control++)
		if (cabinet->pressed_at[control] > 0 &&
		    cabinet->tick - cabinet->pressed_at[control] < SWITCH_LIT_TICKS)
			lit |= 1U << control;
	return lit;
}

const char *control_short_label(const struct language *language, enum control control)
{
	if (control_is_button(control) && control_button(control) == BUTTON_CCW)
		return translate(language, "TURN L");
	if (control_is_button(control) && control_button(control) == BUTTON_CW)
		return translate(language, "TURN R");
	return translate(language, control_label(control));
}
