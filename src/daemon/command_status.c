/* The cabinet's state, and that of the machine that it runs on. */
#include "daemon/command.h"
#include "linux/clock.h"

#define NS_PER_US 1000

static void describe_display(cJSON *status, const struct daemon *daemon)
{
	static const struct display_info nothing;
	const struct display_info *info = display_info(daemon->display);
	const struct display_info *mode = info->connected ? info : &nothing;
	cJSON *display = cJSON_AddObjectToObject(status, "display");

	add_flag(display, "connected", info->connected);
	add_number(display, "width", mode->width);
	add_number(display, "height", mode->height);
	add_number(display, "rotation", daemon->rotation);
	add_number(display, "refresh_mhz", mode->refresh_mhz);
	add_flag(display, "interlaced", mode->interlaced);
	add_flag(display, "vblank", mode->has_vblank);
	add_text(display, "connector", mode->connector);
	add_text(display, "card", mode->card);
	add_flag(display, "atomic", mode->atomic);
	add_text(display, "format", mode->format == PIXEL_RGB565 ? "RGB565" : "XRGB8888");
	add_flag(display, "asleep", info->asleep);
	add_text(display, "problem", info->problem);
}

static void describe_sound(cJSON *status, const struct daemon *daemon)
{
	static const struct audio_info unused = { .problem = "headless" };
	const struct audio_info *info = daemon->audio ? audio_info(daemon->audio) : &unused;
	cJSON *sound = cJSON_AddObjectToObject(status, "sound");

	add_flag(sound, "playing", info->playing);
	add_text(sound, "device", info->device);
	add_number(sound, "buffer_ms", info->buffer_ms);
	add_number(sound, "underruns", info->underruns);
	add_text(sound, "problem", info->problem);
}

static void describe_histogram(cJSON *timing, const char *name, const struct histogram *histogram)
{
	cJSON *figures = cJSON_AddObjectToObject(timing, name);

	add_number(figures, "count", histogram->count);
	add_number(figures, "mean_us", histogram_mean(histogram) / NS_PER_US);
	add_number(figures, "p99_us", histogram_percentile(histogram, 99) / NS_PER_US);
	add_number(figures, "max_us", histogram->max_ns / NS_PER_US);
}

static cJSON *describe_status(const struct call *call)
{
	struct daemon *daemon = call->daemon;
	cJSON *status = cJSON_CreateObject();

	health_update(daemon);
	describe_cabinet(status, &daemon->cabinet);
	describe_display(status, daemon);
	describe_sound(status, daemon);

	cJSON *timing = cJSON_AddObjectToObject(status, "timing");

	add_number(timing, "frames", daemon->timing.frame.count);
	add_number(timing, "missed_frames", daemon->pacer.missed);
	describe_histogram(timing, "latency", &daemon->timing.latency);
	describe_histogram(timing, "frame_cost", &daemon->timing.frame);
	add_number(status, "clients", server_client_count(call->commands->server));
	add_number(status, "uptime_seconds",
		   (clock_now_ns() - call->commands->started_ns) / NS_PER_SECOND);
	add_text(status, "version", VERSION);
	return status;
}

void command_status(const struct call *call)
{
	caller_reply(call->caller, describe_status(call));
}

void command_scene(const struct call *call)
{
	cJSON *scene = cJSON_CreateObject();

	describe_cabinet(scene, &call->daemon->cabinet);
	describe_scene(scene, &call->daemon->cabinet);
	caller_reply(call->caller, scene);
}
