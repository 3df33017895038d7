/* Starting and stopping, and passing on what one part reports to those that need it. */
#include "daemon/daemon.h"

#include <signal.h>
#include <stdlib.h>

#include "cabinet/recovery.h"
#include "daemon/commands/dispatch.h"
#include "daemon/frame/frame.h"
#include "daemon/health.h"
#include "linux/alloc.h"
#include "linux/display/console.h"
#include "linux/log.h"
#include "linux/notify.h"
#include "linux/worker.h"

/* With the wait in persist_stop(), these stay well inside the unit's TimeoutStopSec=. */
#define FILES_STOP_MS 3000
#define STORE_STOP_MS 7000

static void on_signal(void *data, int number)
{
	struct daemon *daemon = data;

	if (number == SIGHUP)
		commands_reload(daemon->commands);
	else
		daemon_quit(daemon, EXIT_SUCCESS);
}

static void on_records_reloaded(void *data, const struct records *records)
{
	struct daemon *daemon = data;

	recovery_take_records(&daemon->cabinet, records);
	persist_save(&daemon->persist);
}

static void on_store_merged(void *data)
{
	struct daemon *daemon = data;

	config_follow_merge(&daemon->config);
	moderator_check_again(&daemon->moderator);
	persist_save(&daemon->persist);
}

static bool on_control_added(void *data, int slot, const struct input_device *device)
{
	struct daemon *daemon = data;
	struct panel_listing listing;

	if (!panel_add(&daemon->devices.panel, slot, device))
		return false;
	if (panel_describe(&daemon->devices.panel, slot, &listing))
		log_info("control added: %s (%s) on %s, profile %s", listing.name, listing.id,
			 listing.node, listing.profile);
	return true;
}

static void on_control_event(void *data, int slot, const struct raw_event *event)
{
	struct daemon *daemon = data;
	struct panel_meaning meaning = panel_handle_event(&daemon->devices.panel, slot, event);

	if (meaning.pressed & BUTTON_CONTROLS)
		frame_note_press(&daemon->monitor.frame, &daemon->cabinet, event->time_ns);
	commands_note_event(daemon->commands, slot, event, meaning);
}

static void on_control_removed(void *data, int slot)
{
	struct daemon *daemon = data;
	struct panel_listing listing;

	if (panel_describe(&daemon->devices.panel, slot, &listing))
		log_info("control removed: %s on %s", listing.name, listing.node);
	panel_remove(&daemon->devices.panel, slot);
}

static bool start_core(struct daemon *daemon)
{
	struct store_callbacks callbacks = { on_records_reloaded, on_store_merged, daemon };

	daemon->loop = loop_create();
	if (!daemon->loop || loop_catch_signals(daemon->loop, on_signal, daemon) < 0)
		return false;
	daemon->usb_link = (struct usb_link){ &daemon->cabinet.usb, daemon->loop };
	daemon->worker = worker_create(daemon->loop, "files");
	if (!daemon->worker)
		return false;
	daemon->moderator.persist = &daemon->persist;
	daemon->machine_reader = (struct machine_reader){ &daemon->cabinet, daemon->worker,
							  daemon->options.state_dir };
	image_reader_start(&daemon->image_reader, &daemon->cabinet, &daemon->devices,
			   daemon->worker);
	/* First, so that a second daemon leaves before it touches the first one's state. */
	daemon->commands =
		commands_create(daemon->loop, daemon->options.socket,
				&(struct command_parts){ .cabinet = &daemon->cabinet,
							 .monitor = &daemon->monitor,
							 .daemon = daemon,
							 .health = &daemon->cabinet.health,
							 .frame = &daemon->monitor.frame,
							 .config = &daemon->config,
							 .devices = &daemon->devices,
							 .persist = &daemon->persist,
							 .moderator = &daemon->moderator,
							 .worker = daemon->worker });
	return daemon->commands && persist_start(&daemon->persist, &daemon->cabinet, daemon->loop,
						 daemon->options.state_dir, &callbacks);
}

static bool start_parts(struct daemon *daemon)
{
	struct input_listener listener = { on_control_added, on_control_event, on_control_removed,
					   daemon };

	daemon->config = (struct config){ &daemon->options,
					  daemon->persist.store,
					  &daemon->cabinet,
					  &daemon->monitor,
					  &daemon->devices,
					  { &daemon->cabinet, &daemon->monitor.fonts,
					    daemon->worker, &daemon->devices.jukebox } };
	daemon->devices.jukebox = (struct jukebox){ daemon->loop, &daemon->devices.sound };
	if (!config_start(&daemon->config) || !frame_start(daemon) ||
	    !devices_start(&daemon->devices, daemon->loop, &daemon->options,
			   &daemon->config.layers.current, &listener))
		return false;
	if (daemon->devices.input)
		input_set_grab(daemon->devices.input,
			       display_info(daemon->monitor.display)->connected);
	return true;
}

static bool finish_with_disk(struct daemon *daemon)
{
	bool idle = !daemon->worker || worker_wait(daemon->worker, FILES_STOP_MS);

	if (!idle)
		log_error("the disk does not answer, so a reload is left unfinished");
	return store_close(daemon->persist.store, STORE_STOP_MS) && idle;
}

static bool release(struct daemon *daemon)
{
	child_stop_all();
	outputs_destroy(daemon->devices.outputs);
	daemon->devices.outputs = NULL;

	bool finished = finish_with_disk(daemon);

	jukebox_finish(&daemon->devices.jukebox);
	audio_destroy(daemon->devices.audio);
	input_destroy(daemon->devices.input);
	display_destroy(daemon->monitor.display);
	console_destroy(daemon->monitor.console);
	/* A thread that hangs may yet wake, and use the rest. */
	if (!finished)
		return false;
	worker_destroy(daemon->worker);
	commands_destroy(daemon->commands);
	usb_link_finish(&daemon->usb_link);
	world_worker_finish(&daemon->monitor.worlds);
	view_destroy(daemon->monitor.view);
	themes_finish(&daemon->config.themes);
	fonts_finish(&daemon->monitor.fonts);
	loop_timer_destroy(daemon->timer);
	loop_destroy(daemon->loop);
	free(daemon);
	return true;
}

struct daemon *daemon_create(const struct options *options)
{
	struct daemon *daemon = alloc_zeroed(sizeof(*daemon));
	struct moment now = moment_now();

	if (!daemon)
		return NULL;
	daemon->options = *options;
	cabinet_init(&daemon->cabinet, options->seed);
	daemon->cabinet.time = now.time;
	daemon->cabinet.date = moment_date(now, &daemon->cabinet.settings);
	daemon->cabinet.local_minute = now.local_minute;
	panel_init(&daemon->devices.panel);
	sound_init(&daemon->devices.sound);
	if (!start_core(daemon) || !start_parts(daemon)) {
		release(daemon);
		return NULL;
	}
	persist_correct_date(&daemon->persist, moment_date(now, &daemon->cabinet.settings));
	persist_resume_games(&daemon->persist, &daemon->devices.panel);
	health_update(&daemon->cabinet.health, daemon);
	sd_notify(0, "READY=1");
	log_info("Tetrominos " VERSION " is running");
	return daemon;
}

bool daemon_destroy(struct daemon *daemon)
{
	sd_notify(0, "STOPPING=1");
	persist_stop(&daemon->persist);
	return release(daemon);
}
