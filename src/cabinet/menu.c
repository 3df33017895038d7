/* Moving through the operator menu. The pages below the first are in the other menu files. */
#include <string.h>

#include "cabinet/menu_page.h"

#define LEAVE_SWITCH_TEST_TICKS SECONDS(3)

static const char *describe_faults(const struct cabinet *cabinet, struct menu_row *row)
{
	if (cabinet->health.fault_count > 0)
		menu_row_set(row, "%d", cabinet->health.fault_count);
	return NULL;
}

static const struct menu_item root_items[] = {
	MENU_LINK(N_("Price"), menu_price,
		  N_("Free play, coins for a credit, bonuses and the limit.")),
	MENU_LINK(N_("Game"), menu_game,
		  N_("The modes on offer, the difficulty and blocked initials.")),
	MENU_LINK(N_("Events"), menu_contests, N_("League nights and contests.")),
	MENU_LINK(N_("Sound"), menu_sound, N_("Volumes.")),
	MENU_LINK(N_("Attract"), menu_attract, N_("What the cabinet does while nobody plays.")),
	MENU_LINK(N_("Picture"), menu_picture, N_("Rotation and margins, over a test grid.")),
	/* TRANSLATORS: keep the English word beside yours, for someone who cannot read it. */
	MENU_LINK(N_("Language"), menu_language, N_("The language of every screen.")),
	MENU_LINK(N_("Controls"), menu_controls, N_("Set up a panel, and how the stick behaves.")),
	MENU_LINK(N_("Tests"), menu_tests, N_("Switches, colours, sound, lamps and timing.")),
	{ N_("Faults"), N_("What is wrong now."), MENU_ROW_PAGE, .page = &menu_faults,
	  .describe = describe_faults },
	MENU_LINK(N_("Schedules"), menu_schedules,
		  N_("A happy hour, and other changes by the clock.")),
	{ N_("Collect"), N_("What should be in the cash box."), MENU_ROW_PAGE,
	  .page = &menu_collect, .describe = menu_describe_cash_box },
	MENU_LINK(N_("Books"), menu_books, N_("Takings, plays and time on.")),
	MENU_LINK(N_("USB stick"), menu_usb, N_("Save a backup and the books, or restore.")),
	MENU_LINK(N_("Scores"), menu_scores, N_("Hide, bring back or rename a game.")),
	MENU_LINK(N_("Resets"), menu_resets,
		  N_("Clear the period's books, the scores or the credits.")),
	MENU_LINK(N_("About"), menu_about,
		  N_("Name, clock, addresses, free space and temperature.")),
	{ N_("Leave to the console"), N_("Stop the game and show the login prompt."),
	  MENU_ROW_ACTION, .act = menu_act_request, .argument = REQUEST_LEAVE,
	  .question =
		  N_("The game stays off until the next boot, or: systemctl start tetrominos") },
	{ N_("Power off"), N_("Shut the machine down."), MENU_ROW_ACTION, .act = menu_act_request,
	  .argument = REQUEST_POWER_OFF, .question = N_("Shut the machine down now?") },
};

static const struct menu_page root_page = MENU_PAGE(N_("Operator"), MENU_LOOK_LIST, root_items);

static void go_back(struct menu *menu)
{
	menu->confirming = NULL;
	menu->lamps_flipped = 0;
	menu->test_tune = 0;
	if (menu->depth == 0)
		menu->open = false;
	else
		menu->depth--;
}

static void act_back(const struct menu_parts *parts, UNUSED const struct menu_row *row,
		     UNUSED int step)
{
	go_back(parts->menu);
}

static void act_confirmed(const struct menu_parts *parts, UNUSED const struct menu_row *row,
			  int step)
{
	struct menu_row asked = { .item = parts->menu->confirming };

	go_back(parts->menu);
	asked.item->act(parts, &asked, step);
}

static const struct menu_item back_item = { N_("Back"), N_("Go up one page."), MENU_ROW_ACTION,
					    .act = act_back };

static const struct menu_item exit_item = { N_("Back to the game"),
					    N_("The test switch also closes this menu."),
					    MENU_ROW_ACTION, .act = act_back };

static const struct menu_item question_items[] = {
	{ N_("No"), NULL, MENU_ROW_ACTION, .act = act_back },
	{ N_("Yes"), NULL, MENU_ROW_ACTION, .act = act_confirmed },
};

static const struct menu_page question_page = MENU_PAGE("", MENU_LOOK_LIST, question_items);

static bool has_rows(const struct menu_page *page)
{
	return page->look == MENU_LOOK_LIST || page->look == MENU_LOOK_GRID;
}

static void add_row(struct menu *menu, const struct cabinet *cabinet, const struct menu_item *item,
		    int number)
{
	struct menu_row *row = &menu->rows[menu->row_count];
	const char *help = NULL;

	*row = (struct menu_row){
		.kind = item->kind, .language = cabinet->language, .item = item, .number = number
	};
	COPY_TEXT(row->label, item->label ? item->label : "");
	if (item->describe)
		help = item->describe(cabinet, row);
	if (!help)
		help = item->help;
	if (help && menu->row_count == menu->cursor)
		COPY_TEXT(menu->help, help);
	menu->row_count++;
}

static void add_rows(struct menu *menu, const struct cabinet *cabinet, const struct menu_page *page)
{
	for (int i = 0; i < page->item_count; i++) {
		const struct menu_item *item = &page->items[i];
		int count = item->count ? item->count(cabinet) : max_int(item->rows, 1);

		for (int number = 0; number < count && menu->row_count < MENU_ROWS_MAX - 1;
		     number++)
			add_row(menu, cabinet, item, number);
	}
	if (page != &question_page)
		add_row(menu, cabinet, menu->depth == 0 ? &exit_item : &back_item, 0);
}

static void fill_chart(struct menu *menu, const struct records *records, int32_t today)
{
	int32_t first = today - (MENU_CHART_DAYS - 1);

	for (int i = 0; i < MENU_CHART_DAYS; i++)
		menu->chart[i] = (struct day_books){ .date = first + i };
	for (int i = 0; i < records->day_count; i++)
		if (records->days[i].date >= first && records->days[i].date <= today)
			menu->chart[records->days[i].date - first] = records->days[i];
}

/* Rows are made afresh on every tick, so that their values are live. */
static void build(struct menu *menu, const struct cabinet *cabinet)
{
	struct menu_place *place = &menu->path[menu->depth];
	const struct menu_page *page = place->page;
	const struct menu_item *asked = menu->confirming;

	menu->look = page->look;
	COPY_TEXT(menu->title, asked ? asked->label : page->title);
	COPY_TEXT(menu->help, asked ? asked->question : page->help ? page->help : "");
	menu->row_count = 0;
	menu->cursor = place->cursor;
	if (has_rows(page))
		add_rows(menu, cabinet, page);
	if (page->look == MENU_LOOK_CHART)
		fill_chart(menu, &cabinet->records, cabinet->date);
	place->cursor = max_int(0, min_int(place->cursor, menu->row_count - 1));
	menu->cursor = place->cursor;
}

static void enter(struct menu *menu, const struct menu_page *page)
{
	if (menu->depth + 1 < MENU_DEPTH_MAX)
		menu->path[++menu->depth] = (struct menu_place){ .page = page };
	menu->hold_ticks = 0;
}

void menu_open(struct menu *menu, const struct cabinet *cabinet)
{
	memset(menu, 0, sizeof(*menu));
	menu->open = true;
	menu->path[0].page = &root_page;
	COPY_TEXT(menu->letters, "AAA");
	build(menu, cabinet);
}

void menu_close(struct menu *menu)
{
	menu->open = false;
	menu->lamps_flipped = 0;
	menu->test_tune = 0;
}

static void choose(const struct menu_parts *parts, const struct menu_row *row)
{
	const struct menu_item *item = row->item;

	if (row->kind == MENU_ROW_FACT)
		return;
	effects_cue(parts->effects, CUE_CONFIRM);
	if (item->page) {
		enter(parts->menu, item->page);
		if (item->act)
			item->act(parts, row, 1);
	} else if (item->question) {
		enter(parts->menu, &question_page);
		parts->menu->confirming = item;
	} else {
		item->act(parts, row, 1);
	}
}

static void press_in_list(const struct menu_parts *parts, enum button button, bool repeat)
{
	struct menu *menu = parts->menu;
	const struct menu_row *row = &menu->rows[menu->cursor];

	if (button == BUTTON_UP || button == BUTTON_DOWN) {
		menu->path[menu->depth].cursor =
			wrap_int(menu->cursor + (button == BUTTON_UP ? -1 : 1), menu->row_count);
		effects_cue(parts->effects, CUE_MOVE);
	} else if (button == BUTTON_HOLD) {
		go_back(menu);
	} else if (button_confirms(button)) {
		choose(parts, row);
	} else if (row->kind == MENU_ROW_VALUE && (row->repeats || !repeat)) {
		effects_cue(parts->effects, CUE_MOVE);
		row->item->act(parts, row, button == BUTTON_LEFT ? -1 : 1);
	}
}

static void press(const struct menu_parts *parts, const struct cabinet *cabinet, int player,
		  enum button button)
{
	struct menu *menu = parts->menu;
	bool repeat = cabinet->pressed_at[control_of(player, button)] != cabinet->tick;
	bool is_button = button_confirms(button) || button == BUTTON_HOLD;

	if (menu->row_count > 0)
		press_in_list(parts, button, repeat);
	else if (is_button && menu->look == MENU_LOOK_SWITCHES)
		menu->hold_ticks = 1;
	else if (is_button)
		go_back(menu);
	build(menu, cabinet);
}

/* In the switch test a press must not go back, so holding a button does. */
static void follow_switch_test(struct menu *menu, unsigned held)
{
	unsigned buttons = (1U << BUTTON_COUNT) - BUTTON_BIT(BUTTON_CW);

	if (!(held & (buttons | buttons << BUTTON_COUNT)))
		menu->hold_ticks = 0;
	else if (menu->hold_ticks > 0 && ++menu->hold_ticks > LEAVE_SWITCH_TEST_TICKS)
		go_back(menu);
}

void menu_tick(const struct menu_parts *parts, const struct cabinet *cabinet,
	       const struct tick_input inputs[PLAYER_COUNT])
{
	struct menu *menu = parts->menu;

	for (int player = 0; player < PLAYER_COUNT; player++)
		for (int i = 0; i < inputs[player].count && menu->open &&
				!cabinet_requested(cabinet, REQUEST_BEGIN_SETUP);
		     i++)
			if (inputs[player].edges[i].down)
				press(parts, cabinet, player, inputs[player].edges[i].button);
	if (menu->look == MENU_LOOK_SWITCHES)
		follow_switch_test(menu, cabinet->held);
	/* By real presses, so that the repeats of a stuck stick cannot keep the menu open. */
	menu->idle_ticks = cabinet->usb.busy ? 0 : menu->idle_ticks + 1;
	for (int control = 0; control < CONTROL_COUNT; control++)
		if (cabinet->pressed_at[control] == cabinet->tick)
			menu->idle_ticks = 0;
	if (menu->idle_ticks >= MENU_IDLE_TICKS)
		menu_close(menu);
	build(menu, cabinet);
}
