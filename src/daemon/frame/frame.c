#include "daemon/frame/frame.h"

#include <stdlib.h>
#include <time.h>

#include "base/date.h"
#include "daemon/commands/dispatch.h"
#include "daemon/health.h"
#include "linux/clock.h"
#include "linux/display/console.h"
#include "linux/log.h"
#include "linux/notify.h"

#define HEALTH_EVERY_TICKS 15

struct moment moment_now(void)
{
	time_t now = time(NULL);

	return (struct moment){ clock_now_ns(), now, clock_local_minute(now) };
}

int32_t moment_date(struct moment moment, const struct settings *settings)
{
	return (int32_t)((moment.local_minute - settings->scores.day_starts) / MINUTES_PER_DAY);
}

static void adopt_menu_changes(struct config *config, const struct menu_changes *changes)
{
	struct cause cause;

	for (int i = 0; i < changes->count; i++)
		if (!settings_layers_set(&config->layers, changes->list[i].key,
					 changes->list[i].value, &cause))
			log_error("a change in the menu was refused: %s", cause.text);
	if (changes->count > 0)
		config_apply(config);
}

static void follow_exits(struct daemon *daemon)
{
	if (cabinet_requested(&daemon->cabinet, REQUEST_POWER_OFF)) {
		log_info("powering off, as the operator asked");
		daemon_quit(daemon, EXIT_POWER_OFF);
	} else if (cabinet_requested(&daemon->cabinet, REQUEST_LEAVE)) {
		log_info("leaving to the console, as the operator asked");
		daemon_quit(daemon, EXIT_LEAVE_TO_CONSOLE);
	}
}

static void tick(struct daemon *daemon, struct moment now)
{
	struct cabinet *cabinet = &daemon->cabinet;
	struct cabinet_input input = {
		.display_connected = display_info(daemon->monitor.display)->connected,
		.time = now.time,
		.date = moment_date(now, &cabinet->settings),
		.local_minute = now.local_minute,
		.clock_change = clock_next_change(now.time),
	};

	panel_take(&daemon->devices.panel, now.ns, cabinet_seated(cabinet), &input.panel);
	commands_before_tick(daemon->commands, &input);
	cabinet_tick(cabinet, &input);
	timing_note_tick(&daemon->monitor.frame.timing);
	daemon->monitor.frame.picture_stale = true;
	if (input.panel.escape && daemon->options.quit_key)
		daemon_quit(daemon, EXIT_SUCCESS);
}

static void carry_out_effects(struct daemon *daemon)
{
	struct cabinet *cabinet = &daemon->cabinet;

	audio_lock(daemon->devices.audio);
	sound_follow(&daemon->devices.sound, cabinet);
	jukebox_follow(&daemon->devices.jukebox);
	audio_unlock(daemon->devices.audio);
	adopt_menu_changes(&daemon->config, &cabinet->effects.changes);
	config_follow_cabinet(&daemon->config);
	if (contests_follow_menu(daemon->persist.store, cabinet))
		config_apply(&daemon->config);
	devices_follow_cabinet(&daemon->devices, cabinet,
			       display_info(daemon->monitor.display)->asleep);
	persist_follow_cabinet(&daemon->persist, &daemon->devices.panel);
	moderator_follow(&daemon->moderator);
	machine_reader_follow(&daemon->machine_reader);
	image_reader_follow(&daemon->image_reader);
	follow_exits(daemon);
	usb_link_follow(&daemon->usb_link, cabinet->menu.open);
	fonts_follow_view(&daemon->monitor.fonts);
	world_worker_follow_view(&daemon->monitor.worlds);
	if (cabinet->tick % HEALTH_EVERY_TICKS == 0) {
		health_update(&cabinet->health, daemon);
		fault_log_follow(&daemon->fault_log, &cabinet->health, &cabinet->records,
				 clock_now_ns());
	}
	commands_after_tick(daemon->commands);
}

void frame_tick(struct daemon *daemon, struct moment now)
{
	tick(daemon, now);
	carry_out_effects(daemon);
}

int64_t frame_present(struct daemon *daemon)
{
	struct damage damage;
	int64_t vblank = 0;

	if (monitor_present(&daemon->monitor, &daemon->cabinet, daemon->devices.audio, &damage,
			    &vblank))
		commands_after_draw(daemon->commands, &damage);
	return vblank;
}

/* Sets the timer for the next tick, by what the pacer knows now. */
static void schedule(struct daemon *daemon)
{
	loop_timer_set_at(daemon->timer, pacer_wake_time(&daemon->monitor.frame.pacer,
							 frame_pace(&daemon->cabinet)));
}

/*
 * The effects wait for the vblank, which is a millisecond or two away. They wake other threads,
 * which on one processor would keep the kernel from sending the picture in time.
 */
static void tick_in_haste(struct daemon *daemon, struct moment now)
{
	tick(daemon, now);
	daemon->monitor.frame.cost_ns += clock_now_ns() - now.ns;
	clock_sleep_until(frame_present(daemon));
	carry_out_effects(daemon);
}

static void feed_watchdog(struct daemon *daemon, int64_t now)
{
	int64_t period = notify_watchdog_period_ns();

	if (period == 0 || now < daemon->watchdog_due)
		return;
	sd_notify(0, "WATCHDOG=1");
	daemon->watchdog_due = now + period;
}

static void on_timer(void *data)
{
	struct daemon *daemon = data;
	/* Before the drain: with a later time, a pulse that is too short could count as a coin. */
	struct moment moment = moment_now();
	int64_t began = moment.ns;
	int ticks = pacer_take_ticks(&daemon->monitor.frame.pacer, began) * daemon->options.speed;

	if (daemon->devices.input)
		input_drain(daemon->devices.input);
	for (int i = 1; i < ticks; i++)
		frame_tick(daemon, moment);
	if (pacer_in_haste(&daemon->monitor.frame.pacer)) {
		tick_in_haste(daemon, moment);
	} else {
		frame_tick(daemon, moment);
		daemon->monitor.frame.cost_ns = clock_now_ns() - began;
		frame_present(daemon);
	}
	feed_watchdog(daemon, began);
	if (!display_info(daemon->monitor.display)->has_vblank)
		pacer_note_load(&daemon->monitor.frame.pacer, began, clock_process_cpu_ns());
	schedule(daemon);
}

static void on_display_changed(void *data)
{
	struct daemon *daemon = data;
	const struct display_info *info = display_info(daemon->monitor.display);

	monitor_follow_display(&daemon->monitor, &daemon->config.layers.current);
	frame_present(daemon);
	console_set_problem(daemon->monitor.console, info->connected ? "" : info->problem);
	if (daemon->devices.input)
		input_set_grab(daemon->devices.input, info->connected);
}

static void on_flipped(void *data, int64_t time)
{
	struct daemon *daemon = data;

	monitor_note_flip(&daemon->monitor, &daemon->cabinet, time);
	/* While locked, presenting now would leave every later frame one vblank behind. */
	if (daemon->monitor.frame.pacer.locked)
		schedule(daemon);
	else
		frame_present(daemon);
}

bool frame_start(struct daemon *daemon)
{
	struct display_listener listener = { on_display_changed, on_flipped, daemon };

	timing_init(&daemon->monitor.frame.timing);
	pacer_init(&daemon->monitor.frame.pacer, clock_now_ns());
	daemon->timer = loop_timer_create(daemon->loop, on_timer, daemon);
	if (!daemon->timer)
		return false;
	schedule(daemon);
	if (!monitor_start(&daemon->monitor, daemon->loop, &daemon->options,
			   &daemon->config.layers.current, &listener))
		return false;
	fonts_start(
		&daemon->monitor.fonts, daemon->monitor.view, daemon->worker,
		(struct owner_texts){ &daemon->config.layers.current, &daemon->cabinet.catalog });
	on_display_changed(daemon);
	return true;
}
