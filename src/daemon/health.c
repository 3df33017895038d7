#include "daemon/health.h"

#include <unistd.h>

#include "base/text.h"
#include "cabinet/shown_wells.h"
#include "daemon/daemon.h"
#include "linux/log.h"
#include "linux/notify.h"
#include "settings/price.h"

#define STATUS_LINE_MAX 512

/* `text` is NULL or "" when all is well. Each title has a row in phrases/faults.c. */
static void add_fault(struct health *health, const char *title, const char *text, bool on_screen)
{
	struct fault *fault = &health->faults[health->fault_count];

	if (!text || !text[0] || health->fault_count == FAULTS_MAX)
		return;
	COPY_TEXT(fault->title, title);
	COPY_TEXT(fault->text, text);
	text_clean(fault->text);
	fault->on_screen = on_screen;
	health->fault_count++;
}

/* The screen has its own words for a jam, as for an unknown panel. */
static void add_jams(struct health *health, const struct daemon *daemon)
{
	for (int slot = 0; slot < COIN_SLOTS; slot++) {
		bool jammed = daemon->cabinet.jammed[slot];
		char text[64];

		snprintf(text, sizeof(text), "coin slot %d is jammed: its switch stays closed",
			 slot + 1);
		if (jammed)
			add_fault(health, "Coin jam", text, false);
		if (jammed && !health->jam_logged[slot])
			log_warning("%s", text);
		health->jam_logged[slot] = jammed;
	}
}

static const char *margin_problem(const struct daemon *daemon)
{
	struct rect inside;

	if (settings_inside_margins(&daemon->config.layers.current, daemon->monitor.shape.width,
				    daemon->monitor.shape.height, &inside))
		return NULL;
	return N_("the margins leave too little picture on this monitor, so narrower ones apply");
}

/* Not for the public screen, which must not advertise a way to free games. */
static void add_coin_faults(struct health *health, const struct daemon *daemon)
{
	struct panel_faults faults;

	panel_describe_faults(&daemon->devices.panel, &faults);
	add_fault(health, "Coins not counted", faults.short_pulses, false);
	if (!cabinet_is_always_free(&daemon->cabinet))
		add_fault(health, "Coin input guessed", faults.guessed_coin, false);
}

/* A cabinet that only sells by card needs no coin value. */
static bool took_unvalued_coins_today(const struct cabinet *cabinet)
{
	const struct records *records = &cabinet->records;

	for (int i = 0; i < records->day_count; i++)
		if (records->days[i].date == cabinet->date)
			return takings_unvalued(&records->days[i].takings) > 0;
	return false;
}

static void add_price_faults(struct health *health, const struct daemon *daemon)
{
	const struct cabinet *cabinet = &daemon->cabinet;
	struct cause cause;

	if (cabinet->price_text_outdated)
		add_fault(health, "Price text", PRICE_TEXT_WARNING, false);
	if (!(took_unvalued_coins_today(cabinet) ? price_check
						 : price_check_value)(&cabinet->settings, &cause)) {
		cause_set(&cause, "%s, so coins are booked with no value", cause.text);
		add_fault(health, "Coins with no value", cause.text, false);
	}
	if (cabinet->timetable.clock_doubted)
		add_fault(health, "Clock", daemon->config.scheduler.fault.text, false);
}

static void add_image_faults(struct health *health, const struct image_facts *facts)
{
	char text[96];

	for (int i = 0; i < facts->fault_count; i++)
		add_fault(health, facts->faults[i].of_wifi ? "Wi-Fi" : "Configuration fault",
			  facts->faults[i].text, true);
	snprintf(text, sizeof(text), "version %s did not start, so the update was undone",
		 facts->last_update.version);
	if (facts->last_update.undone)
		add_fault(health, "Update", text, false);
}

static void list_faults(struct health *health, const struct daemon *daemon)
{
	health->fault_count = 0;
	add_fault(health, "Display", display_info(daemon->monitor.display)->problem, false);
	add_fault(health, "Display", margin_problem(daemon), false);
	if (daemon->devices.input)
		add_fault(health, "Cannot read the controls", input_problem(daemon->devices.input),
			  true);
	add_jams(health, daemon);
	add_coin_faults(health, daemon);
	add_fault(health, "Not saving", store_warning(daemon->persist.store), true);
	add_fault(health, "Database damaged", store_notice(daemon->persist.store), true);
	for (size_t i = 0; i < ARRAY_LENGTH(daemon->config.faults); i++)
		add_fault(health, "Configuration fault", daemon->config.faults[i], true);
	add_image_faults(health, &daemon->image_reader.facts);
	add_fault(health, "File skipped", daemon->config.skipped_file, health->on_image);
	add_fault(health, "Theme", daemon->config.themes.warning, health->on_image);
	add_fault(health, "Theme", daemon->devices.jukebox.warning, false);
	add_fault(health, "Font missing", daemon->monitor.fonts.warning, false);
	add_fault(health, "Mode missing", daemon->config.missing_mode.text, false);
	add_fault(health, "Event cannot run", daemon->config.broken_contest.text, false);
	add_price_faults(health, daemon);
	if (daemon->cabinet.unknown_panel)
		add_fault(health, "Unknown panel",
			  "a panel has no known profile: run the control set-up", false);
	if (daemon->devices.outputs)
		add_fault(health, "Lamps", outputs_problem(daemon->devices.outputs), false);
	if (daemon->devices.audio)
		add_fault(health, "No sound", audio_info(daemon->devices.audio)->problem, false);
}

static struct phrase say_display(const struct language *language,
				 const struct display_info *display)
{
	int centihertz = (display->refresh_mhz + 5) / 10;

	if (!display->connected)
		return say(language, "no display");
	return say(language, "%dx%d%s at %d.%02d Hz", display->width, display->height,
		   display->interlaced ? "i" : "", centihertz / 100, centihertz % 100);
}

static void note_figures(struct health *health, const struct daemon *daemon)
{
	const struct display_info *display = display_info(daemon->monitor.display);
	const struct timing *timing = &daemon->monitor.frame.timing;
	bool playing = daemon->devices.audio && audio_info(daemon->devices.audio)->playing;

	COPY_TEXT(health->version, VERSION);
	gethostname(health->host_name, sizeof(health->host_name));
	text_clean(health->host_name);
	COPY_TEXT(health->sound, playing ? audio_info(daemon->devices.audio)->device : N_("none"));
	COPY_TEXT(health->display, say_display(NULL, display).text);
	COPY_TEXT(health->display_translated, say_display(daemon->cabinet.language, display).text);
	health->latency_us = (int)(histogram_mean(&timing->latency) / 1000);
	health->latency_p99_us = (int)(histogram_percentile(&timing->latency, 99) / 1000);
	health->frame_us = (int)(histogram_mean(&timing->frame) / 1000);
	health->frame_p99_us = (int)(histogram_percentile(&timing->frame, 99) / 1000);
	health->missed_frames = daemon->monitor.frame.pacer.missed;
}

static void note_decoration(struct health *health, enum decoration decoration)
{
	if (decoration > health->decoration)
		log_info("decoration is now %s, to keep up; a smaller display.mode costs less",
			 decoration_name(decoration));
	else if (decoration < health->decoration)
		log_info("decoration is %s again", decoration_name(decoration));
	health->decoration = decoration;
}

static int count_controls(const struct panel *panel)
{
	int count = 0;

	for (int slot = 0; slot < INPUT_DEVICES_MAX; slot++)
		count += panel_uses(panel, slot);
	return count;
}

static void tell_systemd(const struct daemon *daemon)
{
	const struct cabinet *cabinet = &daemon->cabinet;
	char bytes[STATUS_LINE_MAX];
	struct text line = text_start(bytes, sizeof(bytes));

	text_add(&line, "%s",
		 cabinet->asleep ? "attract, monitor asleep" : screen_name(cabinet->screen));
	if (cabinet->screen == SCREEN_PLAY)
		text_add(&line, " (%s)", shown_rules(cabinet)->name);
	text_add(&line, "; %s; controls: %d", cabinet->health.display,
		 count_controls(&daemon->devices.panel));
	if (cabinet->settings.coins.free_play)
		text_add(&line, "; free play");
	else
		text_add(&line, "; credits: %d", cabinet_credits(cabinet));
	if (cabinet->health.decoration != DECORATION_FULL)
		text_add(&line, "; decoration %s", decoration_name(cabinet->health.decoration));
	for (int i = 0; i < cabinet->health.fault_count; i++)
		text_add(&line, "; %s", cabinet->health.faults[i].text);
	text_clean(bytes);
	notify_status(bytes);
}

void health_update(struct health *health, const struct daemon *daemon)
{
	list_faults(health, daemon);
	note_figures(health, daemon);
	note_decoration(health, daemon->monitor.frame.shedding.decoration);
	tell_systemd(daemon);
}
