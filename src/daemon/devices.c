#include "daemon/devices.h"

#include <string.h>

#include "linux/log.h"
#include "linux/notify.h"

static void fill_audio(void *data, int16_t *samples, int frames)
{
	sound_render(data, samples, frames);
}

static struct audio_request make_audio_request(const struct settings *settings)
{
	struct audio_request request;

	memset(&request, 0, sizeof(request));
	COPY_TEXT(request.card, settings->sound.card);
	request.buffer_ms = settings->sound.buffer_ms;
	request.shared = !notify_is_service();
	return request;
}

const char *pin_lamp_name(enum lamp lamp)
{
	static const char *const names[LAMP_COUNT] = { "pin-start1_lamp", "pin-start2_lamp",
						       "pin-coin_meter", "pin-lockout" };

	return names[lamp];
}

static void name_outputs(struct devices *devices, const struct settings *settings)
{
	const char *names[LAMP_COUNT] = {
		[LAMP_START1] = settings->outputs.start_lamp[0],
		[LAMP_START2] = settings->outputs.start_lamp[1],
		[LAMP_COIN_METER] = settings->outputs.coin_meter,
		[LAMP_LOCKOUT] = settings->outputs.lockout,
	};

	for (int lamp = 0; lamp < LAMP_COUNT; lamp++) {
		bool on_pin = !names[lamp][0] && devices->pin_lamps >> lamp & 1;

		outputs_set_name(devices->outputs, lamp,
				 on_pin ? pin_lamp_name(lamp) : names[lamp]);
	}
}

void devices_follow_settings(struct devices *devices, const struct settings *settings)
{
	struct audio_request request = make_audio_request(settings);
	struct panel_options options = {
		.debounce_ms = settings->controls.debounce_ms,
		.min_pulse_ms = settings->coins.min_pulse_ms,
		.jam_ms = settings->coins.jam_ms,
		.normally_closed = { settings->coins.normally_closed[0],
				     settings->coins.normally_closed[1] },
		.chord = settings->controls.operator_chord,
		.no_keyboard_door = !settings->controls.keyboard_coin_door,
	};

	panel_set_options(&devices->panel, &options);
	if (devices->audio)
		audio_set_request(devices->audio, &request);
	if (devices->outputs)
		name_outputs(devices, settings);
}

void devices_follow_profiles(struct devices *devices)
{
	if (!devices->input)
		return;
	for (int slot = 0; slot < INPUT_DEVICES_MAX; slot++)
		if (!panel_uses(&devices->panel, slot))
			input_release(devices->input, slot);
	input_rescan(devices->input);
}

void devices_forget_controls(struct devices *devices)
{
	devices->controls_changed = true;
	panel_forget_learned(&devices->panel);
	panel_forget_players(&devices->panel);
	devices_follow_profiles(devices);
	log_info("forgot the learned controls and the players' ports");
}

void devices_follow_cabinet(struct devices *devices, const struct cabinet *cabinet,
			    bool display_asleep)
{
	devices->controls_changed |= cabinet->setup.status.phase == SETUP_FINISHED;
	if (cabinet_requested(cabinet, REQUEST_BEGIN_SETUP))
		panel_setup_begin(&devices->panel);
	if (cabinet_requested(cabinet, REQUEST_CANCEL_SETUP))
		panel_setup_cancel(&devices->panel);
	if (cabinet_requested(cabinet, REQUEST_FORGET_CONTROLS))
		devices_forget_controls(devices);
	/* HDMI has no sound until the monitor is awake, and another card would be taken. */
	if (devices->audio)
		audio_set_paused(devices->audio, cabinet->asleep || display_asleep);
	for (int lamp = 0; devices->outputs && lamp < LAMP_COUNT; lamp++)
		outputs_set(devices->outputs, lamp, cabinet->effects.lamps >> lamp & 1);
}

bool devices_start(struct devices *devices, struct loop *loop, const struct options *options,
		   const struct settings *settings, const struct input_listener *listener)
{
	struct audio_request request = make_audio_request(settings);

	if (!options->headless || options->sound)
		devices->audio = audio_create(loop, &request, fill_audio, &devices->sound);
	devices->jukebox.audio = devices->audio;
	if (options->headless)
		return true;
	devices->input = input_create(loop, listener);
	devices->outputs = outputs_create(loop);
	if (!devices->input || !devices->outputs)
		return false;
	name_outputs(devices, settings);
	return true;
}
