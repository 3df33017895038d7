/* The operator menu's pages for checking the hardware. */
#include <inttypes.h>

#include "cabinet/menu_page.h"
#include "cabinet/setup.h"

static void begin_setup(struct cabinet *cabinet, UNUSED const struct menu_row *row, UNUSED int step)
{
	setup_open(cabinet);
}

static const struct menu_page switches = {
	.title = "Switch test",
	.look = MENU_LOOK_SWITCHES,
	.help = "Hold a button for three seconds to go back. Coins still count.",
};

static const struct menu_item controls_items[] = {
	{ .kind = MENU_ROW_ACTION,
	  .label = "Set up the panel",
	  .act = begin_setup,
	  .help = "Press each control as it is asked for." },
	MENU_LINK("Switch test", switches, "Each control lights up while it is held."),
	MENU_SETTING(SETTING_UP_DROPS),
	MENU_SETTING(SETTING_OPPOSITE),
	MENU_SETTING(SETTING_DAS),
	MENU_SETTING(SETTING_ARR),
	MENU_SETTING(SETTING_DEBOUNCE_MS),
};

const struct menu_page menu_controls = MENU_PAGE("Controls", MENU_LOOK_LIST, controls_items);

static void play_effect(struct cabinet *cabinet, UNUSED const struct menu_row *row, UNUSED int step)
{
	cabinet->menu.test_effect++;
	cabinet->effects.cues = 1U << CUE_TEST_EFFECT;
}

static const char *describe_tune(const struct cabinet *cabinet, struct menu_row *row)
{
	if (cabinet->menu.test_tune == 0)
		menu_row_set(row, "off");
	else
		menu_row_set(row, "%d", cabinet->menu.test_tune);
	return NULL;
}

static void step_tune(struct cabinet *cabinet, UNUSED const struct menu_row *row, int step)
{
	cabinet->menu.test_tune = wrap_int(cabinet->menu.test_tune + step, TEST_TUNES + 1);
}

static const char *describe_card(const struct cabinet *cabinet, struct menu_row *row)
{
	COPY_TEXT(row->value, cabinet->health.sound);
	return NULL;
}

static const struct menu_item sound_items[] = {
	{ .kind = MENU_ROW_ACTION,
	  .label = "Next effect",
	  .act = play_effect,
	  .help = "Plays each sound effect in turn." },
	{ .kind = MENU_ROW_VALUE,
	  .label = "Tune",
	  .describe = describe_tune,
	  .act = step_tune,
	  .help = "Plays the music." },
	MENU_SETTING(SETTING_VOLUME),
	{ .kind = MENU_ROW_FACT,
	  .label = "Card",
	  .describe = describe_card,
	  .help = "sound.card in the configuration file chooses another." },
};

static const struct menu_page sound_test = MENU_PAGE("Sound test", MENU_LOOK_LIST, sound_items);

static const char *describe_lamp(const struct cabinet *cabinet, struct menu_row *row)
{
	menu_row_set(row, cabinet->effects.lamps >> row->item->argument & 1 ? "on" : "off");
	return "Needs its LED's name under [outputs] in the configuration file.";
}

static void switch_lamp(struct cabinet *cabinet, const struct menu_row *row, UNUSED int step)
{
	cabinet->menu.lamps_flipped ^= 1U << row->item->argument;
}

/* One pulse, as a meter's coil burns out if it is left on. */
static void pulse_meter(struct cabinet *cabinet, UNUSED const struct menu_row *row, UNUSED int step)
{
	meter_add(&cabinet->meter, 1);
}

#define LAMP_ITEM(lamp_label, lamp)                                                                \
	{                                                                                          \
		.kind = MENU_ROW_VALUE, .label = (lamp_label), .argument = (lamp),                 \
		.describe = describe_lamp, .act = switch_lamp                                      \
	}

static const struct menu_item lamp_items[] = {
	LAMP_ITEM("Start lamp 1", LAMP_START1),
	LAMP_ITEM("Start lamp 2", LAMP_START2),
	LAMP_ITEM("Lockout coil", LAMP_LOCKOUT),
	{ .kind = MENU_ROW_ACTION,
	  .label = "Pulse the meter",
	  .act = pulse_meter,
	  .help = "Moves the coin meter on by one. The books do not change." },
};

static const struct menu_page lamp_test = MENU_PAGE("Lamp test", MENU_LOOK_LIST, lamp_items);

enum figure {
	FIGURE_DISPLAY,
	FIGURE_LATENCY,
	FIGURE_FRAME,
	FIGURE_MISSED,
	FIGURE_VERSION,
};

static void set_times(struct menu_row *row, int mean_us, int p99_us)
{
	if (mean_us == 0)
		menu_row_set(row, "-");
	else
		menu_row_set(row, "%d.%d / %d.%d ms", mean_us / 1000, mean_us / 100 % 10,
			     p99_us / 1000, p99_us / 100 % 10);
}

static const char *describe_figure(const struct cabinet *cabinet, struct menu_row *row)
{
	const struct health *health = &cabinet->health;

	switch (row->item->argument) {
	case FIGURE_DISPLAY:
		COPY_TEXT(row->value, health->display);
		break;
	case FIGURE_LATENCY:
		set_times(row, health->latency_us, health->latency_p99_us);
		break;
	case FIGURE_FRAME:
		set_times(row, health->frame_us, health->frame_p99_us);
		break;
	case FIGURE_MISSED:
		menu_row_set(row, "%" PRId64, health->missed_frames);
		break;
	default:
		COPY_TEXT(row->value, health->version);
	}
	return NULL;
}

#define FIGURE_ITEM(figure_label, figure, figure_help)                                             \
	{                                                                                          \
		.kind = MENU_ROW_FACT, .label = (figure_label), .argument = (figure),              \
		.describe = describe_figure, .help = (figure_help)                                 \
	}

static const struct menu_item timing_items[] = {
	FIGURE_ITEM("Display", FIGURE_DISPLAY, "The mode in use."),
	FIGURE_ITEM("Press to picture", FIGURE_LATENCY,
		    "Mean and 99th percentile, without the monitor's own delay."),
	FIGURE_ITEM("Frame cost", FIGURE_FRAME, "Mean and 99th percentile, out of 16.7 ms."),
	FIGURE_ITEM("Missed frames", FIGURE_MISSED, "Since the game was started."),
	FIGURE_ITEM("Version", FIGURE_VERSION, "Of Tetrominos."),
};

static const struct menu_page timing = MENU_PAGE("Timing", MENU_LOOK_LIST, timing_items);
static const struct menu_page colour_bars = {
	.title = "Colour bars",
	.look = MENU_LOOK_COLOUR_BARS,
	.help = "Press a button to go back.",
};

static const struct menu_item tests_items[] = {
	MENU_LINK("Switch test", switches, "Each control lights up while it is held."),
	MENU_LINK("Colour bars", colour_bars, "For setting the monitor's brightness and colour."),
	MENU_LINK("Sound test", sound_test, "Effects and music."),
	MENU_LINK("Lamp test", lamp_test, "Start lamps, the lockout and the coin meter."),
	MENU_LINK("Timing", timing, "How fast this machine answers a press."),
};

const struct menu_page menu_tests = MENU_PAGE("Tests", MENU_LOOK_LIST, tests_items);

static int count_faults(const struct cabinet *cabinet)
{
	return max_int(cabinet->health.fault_count, 1);
}

static const char *describe_fault(const struct cabinet *cabinet, struct menu_row *row)
{
	const struct fault *fault = &cabinet->health.faults[row->number];

	if (cabinet->health.fault_count == 0)
		return NULL;
	COPY_TEXT(row->label, fault->title);
	return fault->text;
}

static const struct menu_item fault_items[] = {
	{ .kind = MENU_ROW_FACT,
	  .label = "No faults",
	  .count = count_faults,
	  .describe = describe_fault,
	  .help = "All is well." },
	{ .kind = MENU_ROW_ACTION,
	  .label = "Dismiss notices",
	  .act = menu_act_request,
	  .argument = REQUEST_DISMISS_NOTICE,
	  .help = "Clears the notice of a damaged database. Faults clear when they are mended." },
};

const struct menu_page menu_faults = MENU_PAGE("Faults", MENU_LOOK_LIST, fault_items);
