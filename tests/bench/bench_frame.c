/*
 * The cost of a frame (the cabinet's tick, the drawing, and the copy to one of two scan-out
 * buffers) against one full-frame memcpy, in CPU time. Bots stand in for the players; their
 * thinking is not counted, but that of the cabinet's own bots is.
 */
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "linux/display/swapchain.h"
#include "rig.h"
#include "verdict.h"
#include "view/view.h"
#include "world_scenes.h"

#define TICKS_PER_GAME SECONDS(40)
#define GAMES 6
#define COPIES 101

struct bench {
	struct rig *rig;
	struct view *view;
	struct swapchain chain;
	int rotation;
};

static double cpu_microseconds(void)
{
	struct timespec now;

	clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
	return (double)now.tv_sec * 1e6 + (double)now.tv_nsec / 1e3;
}

static int compare_costs(const void *a, const void *b)
{
	return (*(const double *)a > *(const double *)b) -
	       (*(const double *)a < *(const double *)b);
}

static double percentile(double *costs, int count, int percent)
{
	qsort(costs, (size_t)count, sizeof(*costs), compare_costs);
	return costs[count * percent / 100];
}

static double frame(struct bench *bench)
{
	struct damage damage;

	rig_think(bench->rig);
	paint_wanted_world(bench->view);
	double start = cpu_microseconds();

	rig_step(bench->rig);
	view_draw(bench->view, &bench->rig->cabinet, &damage);
	swapchain_damage(&bench->chain, &damage, bench->rotation);
	swapchain_paint(&bench->chain, view_picture(bench->view));
	swapchain_swap(&bench->chain);
	return cpu_microseconds() - start;
}

/* A cabinet and a view that have shown only the title, so no other screen's sprites are cached. */
static void restart(struct bench *bench)
{
	const struct surface *surface = &bench->chain.surfaces[0];
	bool swap = rotation_swaps_sides(bench->rotation);

	rig_destroy(bench->rig);
	view_destroy(bench->view);
	bench->rig = rig_create();
	bench->view = view_create();
	if (!bench->view || !view_resize(bench->view, swap ? surface->height : surface->width,
					 swap ? surface->width : surface->height, 1, 1)) {
		fputs("out of memory\n", stderr);
		exit(EXIT_FAILURE);
	}
	view_paint_worlds_by_jobs(bench->view);
	frame(bench);
	frame(bench);
}

static double measure_memcpy(struct bench *bench)
{
	const struct surface *surfaces = bench->chain.surfaces;
	double costs[COPIES];

	for (int i = 0; i < COPIES; i++) {
		double start = cpu_microseconds();

		memcpy(surfaces[i % 2].pixels, view_picture(bench->view)->pixels,
		       (size_t)surfaces[0].pitch * (size_t)surfaces[0].height);
		costs[i] = cpu_microseconds() - start;
	}
	return percentile(costs, COPIES, 50);
}

static void measure_play(struct bench *bench, double *mean, double *p99)
{
	static const struct {
		const char *mode;
		int players;
	} games[GAMES] = { { "original", 1 }, { "brick", 1 },    { "marathon", 1 },
			   { "classic", 1 },  { "marathon", 2 }, { "versus", 1 } };
	static double costs[GAMES * TICKS_PER_GAME];
	double total = 0;
	int count = 0;

	for (int game = 0; game < GAMES; game++) {
		restart(bench);
		rig_start(bench->rig, games[game].mode, games[game].players);
		for (int tick = 0; tick < READY_TICKS; tick++)
			frame(bench);
		for (int tick = 0; tick < TICKS_PER_GAME; tick++) {
			costs[count] = frame(bench);
			total += costs[count++];
		}
	}
	*mean = total / count;
	*p99 = percentile(costs, count, 99);
}

static void report(const char *figure, double cost, double copy, double target)
{
	printf("  %-16s %7.0f us  %5.2fx memcpy  target %.1fx  %s\n", figure, cost, cost / copy,
	       target, verdict(cost / copy <= target));
}

static void run(int width, int height, int rotation)
{
	size_t bytes = (size_t)width * (size_t)height * 4;
	char *memory = aligned_alloc(4096, 2 * bytes);
	struct surface front = { memory, width, height, width * 4, PIXEL_XRGB8888 };
	struct surface back = front;
	struct bench bench = { .rotation = rotation };
	double mean, p99;

	if (!memory)
		exit(EXIT_FAILURE);
	back.pixels = memory + bytes;
	swapchain_init(&bench.chain, front, back);
	measure_play(&bench, &mean, &p99);
	double copy = measure_memcpy(&bench);

	printf("%dx%d turned %d degrees: baseline, one full-frame memcpy, %.0f us\n", width, height,
	       rotation, copy);
	report("play, mean", mean, copy, 0.5);
	report("play, 99th", p99, copy, 2);
	rig_destroy(bench.rig);
	view_destroy(bench.view);
	free(memory);
}

int main(void)
{
	for (int scale = 1; scale <= 2; scale++)
		for (int rotation = 0; rotation <= 90; rotation += 90)
			run(1920 * scale, 1080 * scale, rotation);
	return targets_missed > 0;
}
