/*
 * Press to vblank, and missed frames, over ten minutes at 1920x1080. The cabinet, the view, the
 * copy and the pacer are real. The display and the clock are simulated: the clock is charged each
 * frame's measured CPU time. Bots play, and each of their presses is given a time drawn evenly
 * from the wait before its tick. The baseline ticks and draws as soon as the last flip is done.
 */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "daemon/frame/monitor.h"
#include "linux/clock.h"
#include "linux/display/swapchain.h"
#include "rig.h"
#include "verdict.h"
#include "world_scenes.h"

#define WIDTH 1920
#define HEIGHT 1080
#define RUN_NS (600 * NS_PER_SECOND)
#define IN_TIME_NS (3 * NS_PER_MS)
#define WAKE_DELAY_NS 100000 /* from the timer to the thread */
#define GAME_TICKS SECONDS(50)
#define ATTRACT_TICKS SECONDS(10)

struct run {
	struct rig *rig;
	struct view *view;
	struct swapchain chain;
	struct pacer pacer;
	struct timing timing;
	struct random random;
	bool latch_late;
	int64_t vblank_ns, now, last_wake;
	int64_t flip_at, last_flip; /* flip_at is 0 with none in flight */
	int64_t presses_in_time, presses_on_next, uneven;
	int games;
};

static int64_t next_vblank(const struct run *run, int64_t time)
{
	return (time / run->vblank_ns + 1) * run->vblank_ns;
}

static void tap(struct run *run, int player, enum button button)
{
	tick_input_add(&run->rig->input.panel.players[player], button, true);
	tick_input_add(&run->rig->input.panel.players[player], button, false);
}

/* Works the screens between games, so that every mode and change of screen is in the run. */
static void direct(struct run *run)
{
	const struct cabinet *cabinet = &run->rig->cabinet;
	int64_t on_screen = cabinet->tick - cabinet->screen_began;
	bool beat = on_screen % 30 == 29;
	bool begin = cabinet->screen == SCREEN_ATTRACT && on_screen == ATTRACT_TICKS;
	bool give_up = cabinet->screen == SCREEN_PLAY && on_screen > GAME_TICKS && beat;

	if (begin || give_up) {
		tap(run, 0, BUTTON_START);
	} else if (cabinet->screen == SCREEN_SELECT && beat) {
		bool there = cabinet->choice.cursor == run->games % cabinet->catalog.offer.count;

		tap(run, 0, there ? BUTTON_START : BUTTON_RIGHT);
		run->games += there;
	} else if (cabinet->screen == SCREEN_INITIALS && beat) {
		tap(run, 0, BUTTON_CW);
	}
}

static void time_presses(struct run *run)
{
	const struct tick_input *input = &run->rig->input.panel.players[0];
	int wait = (int)(run->now - run->last_wake);

	for (int i = 0; i < input->count && frame_pace(&run->rig->cabinet) == PACE_TIGHT; i++)
		if (input->edges[i].down)
			timing_note_press(&run->timing,
					  run->now - random_below(&run->random, wait));
	run->last_wake = run->now;
}

static void finish_flip(struct run *run)
{
	for (int i = 0; i < run->timing.in_flight; i++) {
		int64_t press = run->timing.presses[i];
		int64_t next = next_vblank(run, press);

		run->presses_in_time += next - press >= IN_TIME_NS;
		run->presses_on_next += next - press >= IN_TIME_NS && next == run->flip_at;
	}
	timing_note_flip(&run->timing, run->flip_at);
	pacer_flipped(&run->pacer, run->flip_at);
	if (run->last_flip)
		run->uneven += (run->flip_at - run->last_flip) / run->vblank_ns - 1;
	run->last_flip = run->flip_at;
	run->flip_at = 0;
}

static int64_t wake_time(struct run *run)
{
	if (!run->latch_late)
		return run->flip_at ? run->flip_at : run->now;
	return pacer_wake_time(&run->pacer, frame_pace(&run->rig->cabinet));
}

static void copy(struct run *run, const struct damage *damage)
{
	swapchain_damage(&run->chain, damage, 0);
	swapchain_paint(&run->chain, view_picture(run->view));
}

static void draw_ahead(struct run *run)
{
	int64_t cpu = clock_thread_cpu_ns();
	struct damage damage;

	view_begin(run->view, &run->rig->cabinet);
	run->now += clock_thread_cpu_ns() - cpu;
	for (bool more = true; more;) {
		int64_t began = run->now;

		cpu = clock_thread_cpu_ns();
		more = view_draw_step(run->view, &damage);
		copy(run, &damage);
		run->now += clock_thread_cpu_ns() - cpu;
		more &= pacer_note_ahead(&run->pacer, began, run->now);
	}
}

static bool in_haste(const struct run *run)
{
	return run->latch_late && pacer_in_haste(&run->pacer);
}

static void wait_for_timer(struct run *run)
{
	if (run->flip_at && run->flip_at <= wake_time(run)) {
		run->now = run->flip_at;
		finish_flip(run);
		if (in_haste(run))
			draw_ahead(run);
	}
	if (wake_time(run) > run->now)
		run->now = wake_time(run);
	run->now += WAKE_DELAY_NS;
}

static void frame(struct run *run)
{
	struct damage damage;
	int64_t began;
	int ticks;

	wait_for_timer(run);
	ticks = run->latch_late ? pacer_take_ticks(&run->pacer, run->now) : 1;
	direct(run);
	rig_think(run->rig);
	paint_wanted_world(run->view);
	time_presses(run);
	began = clock_thread_cpu_ns();
	for (int i = 0; i < ticks; i++)
		rig_step(run->rig);
	timing_note_tick(&run->timing);
	if (run->flip_at)
		return;
	if (in_haste(run))
		view_draw_pieces(run->view, &run->rig->cabinet, &damage);
	else
		view_draw(run->view, &run->rig->cabinet, &damage);
	copy(run, &damage);
	swapchain_swap(&run->chain);
	run->now += clock_thread_cpu_ns() - began;
	run->flip_at = next_vblank(run, run->now);
	pacer_presented(&run->pacer, run->now);
	timing_note_present(&run->timing);
}

static void play(struct run *run, int refresh_mhz, bool latch_late)
{
	static uint32_t pixels[2][WIDTH * HEIGHT];
	struct surface front = { pixels[0], WIDTH, HEIGHT, WIDTH * 4, PIXEL_XRGB8888 };
	struct surface back = { pixels[1], WIDTH, HEIGHT, WIDTH * 4, PIXEL_XRGB8888 };

	*run = (struct run){
		.rig = rig_create(),
		.view = view_create(),
		.latch_late = latch_late,
		.vblank_ns = NS_PER_SECOND * 1000 / refresh_mhz,
	};
	if (!run->view || !view_resize(run->view, WIDTH, HEIGHT, 1, 1)) {
		fputs("out of memory\n", stderr);
		exit(EXIT_FAILURE);
	}
	view_paint_worlds_by_jobs(run->view);
	memset(pixels, 0, sizeof(pixels));
	swapchain_init(&run->chain, front, back);
	timing_init(&run->timing);
	pacer_init(&run->pacer, 0);
	pacer_set_display(&run->pacer, refresh_mhz);
	/* The first second finds the phase of the vblank. */
	while (run->now < NS_PER_SECOND)
		frame(run);
	run->uneven = 0;
	while (run->now < NS_PER_SECOND + RUN_NS)
		frame(run);
	view_destroy(run->view);
	rig_destroy(run->rig);
}

static double share_on_next(const struct run *run)
{
	return 100.0 * (double)run->presses_on_next / (double)run->presses_in_time;
}

static double mean_ms(const struct run *run)
{
	return (double)histogram_mean(&run->timing.latency) / NS_PER_MS;
}

int main(void)
{
	static const int refreshes[] = { 60000, 59940 };
	static struct run run, baseline;

	for (size_t i = 0; i < ARRAY_LENGTH(refreshes); i++) {
		play(&run, refreshes[i], true);
		play(&baseline, refreshes[i], false);
		printf("%.2f Hz, simulated; %d games, %" PRId64 " presses\n", refreshes[i] / 1000.0,
		       run.games, run.timing.latency.count);
		printf("  on the next vblank  %6.2f %%   target 99 %%   baseline %.2f %%   %s\n",
		       share_on_next(&run), share_on_next(&baseline),
		       verdict(share_on_next(&run) >= 99));
		printf("  mean latency        %6.2f ms  target 10 ms  baseline %.2f ms  %s\n",
		       mean_ms(&run), mean_ms(&baseline), verdict(mean_ms(&run) <= 10));
		printf("  missed or doubled   %6" PRId64 "     target 0      baseline %" PRId64
		       "  %s\n",
		       run.uneven, baseline.uneven, verdict(run.uneven == 0));
	}
	return targets_missed > 0;
}
