#include "daemon/frame/monitor.h"

#include <string.h>

#include "daemon/frame/pixel_aspect.h"
#include "linux/clock.h"
#include "linux/display/console.h"
#include "linux/log.h"

static struct display_request make_request(const struct settings *settings)
{
	struct display_request request;

	memset(&request, 0, sizeof(request));
	COPY_TEXT(request.connector, settings->display.connector);
	request.width = settings->display.mode.width;
	request.height = settings->display.mode.height;
	request.refresh_mhz = settings->display.mode.refresh_millihertz;
	request.interlaced = settings->display.mode.interlaced;
	request.has_modeline = settings->display.modeline.clock_khz != 0;
	request.modeline = settings->display.modeline;
	return request;
}

static void fit_view(struct monitor *monitor, const struct settings *settings)
{
	const struct display_info *info = display_info(monitor->display);
	struct ratio aspect = pixel_aspect_choose(settings, info);
	struct view_shape shape = { info->width, info->height, aspect.width, aspect.height };
	int rotation = settings->display.rotate;

	if (rotation == SETTING_AUTO)
		rotation = info->connected ? info->orientation : 0;
	if (rotation_swaps_sides(rotation))
		shape = (struct view_shape){ info->height, info->width, aspect.height,
					     aspect.width };
	if (rotation != monitor->rotation)
		view_invalidate(monitor->view);
	monitor->rotation = rotation;
	if (!info->connected || memcmp(&shape, &monitor->shape, sizeof(shape)) == 0)
		return;
	monitor->shape = shape;
	monitor->frame.is_drawn_ahead = false;
	monitor->frame.shedding = (struct shedding){ 0 };
	if (!view_resize(monitor->view, shape.width, shape.height, shape.aspect_x, shape.aspect_y))
		log_error("no memory for a picture of %dx%d", shape.width, shape.height);
}

void monitor_follow_display(struct monitor *monitor, const struct settings *settings)
{
	struct frame_state *frame = &monitor->frame;
	const struct display_info *info = display_info(monitor->display);
	/* An interlaced mode may flip on every field or on every second one. */
	bool steady = info->connected && info->has_vblank && !info->interlaced;

	pacer_set_display(&frame->pacer, steady ? info->refresh_mhz : 0);
	timing_forget_presses(&frame->timing);
	fit_view(monitor, settings);
	frame->display_is_new = frame->picture_stale = true;
}

static bool can_draw(const struct monitor *monitor, const struct cabinet *cabinet)
{
	return !cabinet->asleep && view_picture(monitor->view)->pixels &&
	       display_can_present(monitor->display);
}

/*
 * In play, the last tick's scene is painted while there is time, so that the next tick has only
 * its pieces to paint, and can come late.
 */
static void draw_ahead(struct monitor *monitor, const struct cabinet *cabinet)
{
	struct frame_state *frame = &monitor->frame;
	const struct picture *picture = view_picture(monitor->view);
	int64_t began = clock_now_ns();
	struct damage damage;

	view_begin(monitor->view, cabinet);
	dirty_init(&frame->drawn_ahead, picture->width, picture->height);
	for (bool more = true; more;) {
		int64_t step_began = clock_now_ns();

		frame->is_unfinished = view_draw_step(monitor->view, &damage);
		display_prepare(monitor->display, picture, &damage, monitor->rotation);
		dirty_add_damage(&frame->drawn_ahead, &damage);
		more = pacer_note_ahead(&frame->pacer, step_began, clock_now_ns()) &&
		       frame->is_unfinished;
	}
	frame->cost_ns += clock_now_ns() - began;
	frame->is_drawn_ahead = true;
}

void monitor_note_flip(struct monitor *monitor, const struct cabinet *cabinet, int64_t time)
{
	struct frame_state *frame = &monitor->frame;

	pacer_flipped(&frame->pacer, time);
	timing_note_flip(&frame->timing, time);
	if (pacer_in_haste(&frame->pacer) && can_draw(monitor, cabinet))
		draw_ahead(monitor, cabinet);
}

/* Returns the vblank that the picture is meant for, or 0. */
static int64_t flip(struct monitor *monitor, struct audio *audio, const struct damage *damage)
{
	struct frame_state *frame = &monitor->frame;

	/* While locked, even an unchanged frame is flipped: its timestamp keeps the phase. */
	if (damage->count == 0 && !frame->display_is_new && !frame->pacer.locked) {
		timing_forget_presses(&frame->timing);
		return 0;
	}
	if (!display_present(monitor->display, view_picture(monitor->view), damage,
			     monitor->rotation))
		return 0;
	/* HDMI has sound only with a picture, and opening it sooner would delay that. */
	if (frame->display_is_new && audio)
		audio_retry(audio);
	frame->display_is_new = false;
	timing_note_present(&frame->timing);
	return pacer_presented(&frame->pacer, clock_now_ns());
}

bool monitor_present(struct monitor *monitor, const struct cabinet *cabinet, struct audio *audio,
		     struct damage *damage, int64_t *vblank)
{
	struct frame_state *frame = &monitor->frame;
	int64_t began = clock_now_ns();

	display_set_asleep(monitor->display, cabinet->asleep);
	if (cabinet->asleep || !display_info(monitor->display)->connected)
		timing_forget_presses(&frame->timing);
	if (!frame->picture_stale || !can_draw(monitor, cabinet))
		return false;
	if (frame->is_drawn_ahead && pacer_in_haste(&frame->pacer))
		view_draw_pieces(monitor->view, cabinet, damage);
	else
		view_draw(monitor->view, cabinet, damage);
	*vblank = flip(monitor, audio, damage);
	frame->cost_ns += clock_now_ns() - began;
	histogram_add(&frame->timing.frame, frame->cost_ns);
	shedding_note_frame(&frame->shedding, frame->cost_ns, frame->is_unfinished);
	if (frame->is_drawn_ahead) {
		dirty_add_damage(&frame->drawn_ahead, damage);
		dirty_to_damage(&frame->drawn_ahead, damage);
	}
	frame->picture_stale = frame->is_drawn_ahead = frame->is_unfinished = false;
	frame->cost_ns = 0;
	return true;
}

void monitor_follow_settings(struct monitor *monitor, const struct settings *settings)
{
	struct display_request request = make_request(settings);

	if (!monitor->display)
		return;
	display_set_request(monitor->display, &request);
	fit_view(monitor, settings);
}

bool monitor_start(struct monitor *monitor, struct loop *loop, const struct options *options,
		   const struct settings *settings, const struct display_listener *listener)
{
	struct display_request request = make_request(settings);

	monitor->view = view_create();
	if (!monitor->view) {
		log_error("no memory for the picture");
		return false;
	}
	view_read_pictures_with(monitor->view, theme_fit_picture);
	world_worker_start(&monitor->worlds, monitor->view, loop, !options->headless);
	if (options->headless) {
		monitor->display = display_create_headless(loop, options->width, options->height,
							   options->refresh_mhz, listener);
	} else {
		monitor->console = console_create(loop);
		monitor->display = display_create_kms(loop, &request, listener);
	}
	return monitor->display != NULL;
}
