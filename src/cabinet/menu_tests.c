/* The operator menu's pages for checking the hardware. */
#include <inttypes.h>

#include "cabinet/menu_page.h"

static const struct menu_page switches = {
	.title = N_("Switch test"),
	.look = MENU_LOOK_SWITCHES,
	.help = N_("Hold a button for three seconds to go back. Coins still count."),
};

static const struct menu_item controls_items[] = {
	{ N_("Set up the panel"), N_("Press each control as it is asked for."), MENU_ROW_ACTION,
	  REQUEST_BEGIN_SETUP, .act = menu_act_request },
	MENU_LINK(N_("Switch test"), switches, N_("Each control lights up while it is held.")),
	MENU_SETTING(SETTING_UP_DROPS),
	MENU_SETTING(SETTING_OPPOSITE),
	MENU_SETTING(SETTING_DAS),
	MENU_SETTING(SETTING_ARR),
	MENU_SETTING(SETTING_DEBOUNCE_MS),
};

const struct menu_page menu_controls = MENU_PAGE(N_("Controls"), MENU_LOOK_LIST, controls_items);

static void play_effect(const struct menu_parts *parts, UNUSED const struct menu_row *row,
			UNUSED int step)
{
	parts->menu->test_effect++;
	parts->effects->cues = 1U << CUE_TEST_EFFECT;
}

static const char *describe_tune(const struct cabinet *cabinet, struct menu_row *row)
{
	if (cabinet->menu.test_tune == 0)
		menu_row_set(row, N_("off"));
	else
		menu_row_set(row, "%d", cabinet->menu.test_tune);
	return NULL;
}

static void step_tune(const struct menu_parts *parts, UNUSED const struct menu_row *row, int step)
{
	parts->menu->test_tune = wrap_int(parts->menu->test_tune + step, TEST_TUNES + 1);
}

static const char *describe_card(const struct cabinet *cabinet, struct menu_row *row)
{
	COPY_TEXT(row->value, cabinet->health.sound);
	return NULL;
}

static const struct menu_item sound_items[] = {
	{ N_("Next effect"), N_("Plays each sound effect in turn."), MENU_ROW_ACTION,
	  .act = play_effect },
	{ N_("Tune"), N_("Plays the music."), MENU_ROW_VALUE, .describe = describe_tune,
	  .act = step_tune },
	MENU_SETTING(SETTING_VOLUME),
	{ N_("Card"), N_("sound.card in the configuration file chooses another."), MENU_ROW_FACT,
	  .describe = describe_card },
};

static const struct menu_page sound_test = MENU_PAGE(N_("Sound test"), MENU_LOOK_LIST, sound_items);

static const char *describe_lamp(const struct cabinet *cabinet, struct menu_row *row)
{
	menu_row_set(row, cabinet->effects.lamps >> row->item->argument & 1 ? N_("on") : N_("off"));
	return N_("Needs its LED's name under [outputs] in the configuration file.");
}

static void switch_lamp(const struct menu_parts *parts, const struct menu_row *row, UNUSED int step)
{
	parts->menu->lamps_flipped ^= 1U << row->item->argument;
}

/* One pulse, as a meter's coil burns out if it is left on. */
static void pulse_meter(const struct menu_parts *parts, UNUSED const struct menu_row *row,
			UNUSED int step)
{
	meter_add(parts->meter, 1);
}

static const struct menu_item lamp_items[] = {
	{ N_("Start lamp 1"), NULL, MENU_ROW_VALUE, LAMP_START1, .describe = describe_lamp,
	  .act = switch_lamp },
	{ N_("Start lamp 2"), NULL, MENU_ROW_VALUE, LAMP_START2, .describe = describe_lamp,
	  .act = switch_lamp },
	{ N_("Lockout coil"), NULL, MENU_ROW_VALUE, LAMP_LOCKOUT, .describe = describe_lamp,
	  .act = switch_lamp },
	{ N_("Pulse the meter"), N_("Moves the coin meter on by one. The books do not change."),
	  MENU_ROW_ACTION, .act = pulse_meter },
};

static const struct menu_page lamp_test = MENU_PAGE(N_("Lamp test"), MENU_LOOK_LIST, lamp_items);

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
		menu_row_set(row, N_("%d.%d / %d.%d ms"), mean_us / 1000, mean_us / 100 % 10,
			     p99_us / 1000, p99_us / 100 % 10);
}

static const char *describe_figure(const struct cabinet *cabinet, struct menu_row *row)
{
	const struct health *health = &cabinet->health;

	switch (row->item->argument) {
	case FIGURE_DISPLAY:
		COPY_TEXT(row->value, health->display);
		COPY_TEXT(row->translated, health->display_translated);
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

static const struct menu_item timing_items[] = {
	{ N_("Display"), N_("The mode in use."), MENU_ROW_FACT, FIGURE_DISPLAY,
	  .describe = describe_figure },
	{ N_("Press to picture"), N_("Mean and 99th percentile, without the monitor's own delay."),
	  MENU_ROW_FACT, FIGURE_LATENCY, .describe = describe_figure },
	{ N_("Frame cost"), N_("Mean and 99th percentile, out of 16.7 ms."), MENU_ROW_FACT,
	  FIGURE_FRAME, .describe = describe_figure },
	{ N_("Missed frames"), N_("Since the game was started."), MENU_ROW_FACT, FIGURE_MISSED,
	  .describe = describe_figure },
	{ N_("Version"), N_("Of Tetrominos."), MENU_ROW_FACT, FIGURE_VERSION,
	  .describe = describe_figure },
};

static const struct menu_page timing = MENU_PAGE(N_("Timing"), MENU_LOOK_LIST, timing_items);
static const struct menu_page colour_bars = {
	.title = N_("Colour bars"),
	.look = MENU_LOOK_COLOUR_BARS,
	.help = N_("Press a button to go back."),
};

static const struct menu_item tests_items[] = {
	MENU_LINK(N_("Switch test"), switches, N_("Each control lights up while it is held.")),
	MENU_LINK(N_("Colour bars"), colour_bars,
		  N_("For setting the monitor's brightness and colour.")),
	MENU_LINK(N_("Sound test"), sound_test, N_("Effects and music.")),
	MENU_LINK(N_("Lamp test"), lamp_test, N_("Start lamps, the lockout and the coin meter.")),
	MENU_LINK(N_("Timing"), timing, N_("How fast this machine answers a press.")),
};

const struct menu_page menu_tests = MENU_PAGE(N_("Tests"), MENU_LOOK_LIST, tests_items);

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
	{ N_("No faults"), N_("All is well."), MENU_ROW_FACT, .count = count_faults,
	  .describe = describe_fault },
	{ N_("Dismiss notices"),
	  N_("Clears the notice of a damaged database. Faults clear when they are mended."),
	  MENU_ROW_ACTION, .act = menu_act_request, .argument = REQUEST_DISMISS_NOTICE },
};

const struct menu_page menu_faults = MENU_PAGE(N_("Faults"), MENU_LOOK_LIST, fault_items);
