#include "cabinet/menu_page.h"

static const char *describe_faults(const struct cabinet *cabinet, struct menu_row *row)
{
	if (cabinet->health.fault_count > 0)
		menu_row_set(row, "%d", cabinet->health.fault_count);
	return NULL;
}

void menu_act_request(struct cabinet *cabinet, const struct menu_row *row, UNUSED int step)
{
	cabinet_request(cabinet, row->item->argument);
}

static const struct menu_item root_items[] = {
	MENU_LINK("Price", menu_price, "Free play, coins for a credit, bonuses and the limit."),
	MENU_LINK("Game", menu_game, "The modes on offer, the difficulty and blocked initials."),
	MENU_LINK("Sound", menu_sound, "Volumes."),
	MENU_LINK("Attract", menu_attract, "What the cabinet does while nobody plays."),
	MENU_LINK("Picture", menu_picture, "Rotation and margins, over a test grid."),
	MENU_LINK("Controls", menu_controls, "Set up a panel, and how the stick behaves."),
	MENU_LINK("Tests", menu_tests, "Switches, colours, sound, lamps and timing."),
	{ .kind = MENU_ROW_PAGE,
	  .label = "Faults",
	  .page = &menu_faults,
	  .describe = describe_faults,
	  .help = "What is wrong now." },
	MENU_LINK("Books", menu_books, "Coins, plays and time on."),
	MENU_LINK("Resets", menu_resets, "Clear the period's books, the scores or the credits."),
	{ .kind = MENU_ROW_ACTION,
	  .label = "Leave to the console",
	  .act = menu_act_request,
	  .argument = REQUEST_LEAVE,
	  .help = "Stop the game and show the login prompt.",
	  .question = "The game stays off until the next boot, or: systemctl start tetrominos" },
	{ .kind = MENU_ROW_ACTION,
	  .label = "Power off",
	  .act = menu_act_request,
	  .argument = REQUEST_POWER_OFF,
	  .help = "Shut the machine down.",
	  .question = "Shut the machine down now?" },
};

const struct menu_page menu_root = MENU_PAGE("Operator", MENU_LOOK_LIST, root_items);
