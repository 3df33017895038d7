/* The operator menu's page about the machine. */
#include "base/date.h"
#include "cabinet/menu_page.h"

static const char *describe_name(const struct cabinet *cabinet, struct menu_row *row)
{
	menu_row_set(row, "%s", cabinet_name(cabinet));
	return NULL;
}

static const char *describe_version(const struct cabinet *cabinet, struct menu_row *row)
{
	menu_row_set(row, "%s", cabinet->health.version);
	return NULL;
}

static const char *describe_clock(const struct cabinet *cabinet, struct menu_row *row)
{
	menu_row_set_time(row, cabinet->local_minute, cabinet->health.machine.time_zone);
	return NULL;
}

static int count_addresses(const struct cabinet *cabinet)
{
	return max_int(cabinet->health.machine.address_count, 1);
}

static const char *describe_address(const struct cabinet *cabinet, struct menu_row *row)
{
	const struct machine *machine = &cabinet->health.machine;

	if (machine->address_count == 0) {
		menu_row_set(row, N_("no network"));
		return N_("The game needs no network.");
	}
	COPY_TEXT(row->label, machine->addresses[row->number].interface);
	row->is_name = true;
	menu_row_set(row, "%s", machine->addresses[row->number].text);
	return NULL;
}

static const char *describe_space(const struct cabinet *cabinet, struct menu_row *row)
{
	const struct machine *machine = &cabinet->health.machine;
	int64_t megabytes = machine->free_bytes / 1000000;

	if (machine->total_bytes == 0)
		menu_row_set(row, N_("unknown"));
	else if (megabytes < 10000)
		menu_row_set(row, N_("%d MB"), (int)megabytes);
	else
		menu_row_set(row, N_("%d GB"), (int)(megabytes / 1000));
	return NULL;
}

static const char *describe_temperature(const struct cabinet *cabinet, struct menu_row *row)
{
	int millicelsius = cabinet->health.machine.millicelsius;

	if (millicelsius == 0)
		menu_row_set(row, N_("no sensor"));
	else
		menu_row_set(row, "%d °C", (millicelsius + 500) / 1000);
	return NULL;
}

static const struct menu_item about_items[] = {
	{ N_("Name"), N_("What this cabinet is called in its books and backups."), MENU_ROW_FACT,
	  .describe = describe_name },
	{ N_("Version"), N_("Of Tetrominos."), MENU_ROW_FACT, .describe = describe_version },
	{ N_("Date and time"), N_("The books, events and schedules go by this clock."),
	  MENU_ROW_FACT, .describe = describe_clock },
	{ N_("Address"), N_("This machine's address on the network."), MENU_ROW_FACT,
	  .count = count_addresses, .describe = describe_address },
	{ N_("Free space"), N_("On the disk that keeps the scores and books."), MENU_ROW_FACT,
	  .describe = describe_space },
	{ N_("Temperature"), N_("The hottest sensor of the processor and the board."),
	  MENU_ROW_FACT, .describe = describe_temperature },
};

const struct menu_page menu_about = MENU_PAGE(N_("About"), MENU_LOOK_LIST, about_items);
