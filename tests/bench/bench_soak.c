/*
 * Thirty days in a bar, on a simulated clock: the real daemon, store and view, headless, with two
 * simulated encoders. Visitors put in coins and press at random, pull plugs and wander through the
 * operator menu; the file is edited and reloaded. `bench_soak DAYS` runs another length.
 */
#include <dirent.h>
#include <fcntl.h>
#include <ftw.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "daemon/commands/dispatch.h"
#include "daemon/frame/frame.h"
#include "linux/loop.h"

#define DAY_SECONDS 86400
#define FIRST_DATE 20000
#define VISITS_PER_DAY 40
#define VISIT_TICKS SECONDS(90)
#define DRAW_EVERY_TICKS 31
#define MEMORY_GROWTH_MAX_KB 1024
#define DISK_SLACK_KB 1024 /* the log comes and goes */
#define DISK_KB_PER_PLAY 1 /* in the database and its copy together */

struct soak {
	struct daemon *daemon;
	struct random random;
	char folder[64], config[128], socket[128], state[128];
	int64_t ticks, coins_sent, replugs, reloads;
	int64_t longest_return; /* from the last press to attract, in ticks */
	unsigned screens;
};

struct footprint {
	long memory_kb, descriptors, disk_kb, plays;
};

static void require(bool condition, const char *what)
{
	if (condition)
		return;
	fprintf(stderr, "FAILED: %s\n", what);
	exit(EXIT_FAILURE);
}

static int64_t now_ns(const struct soak *soak)
{
	return NS_PER_SECOND + soak->ticks * (NS_PER_SECOND / TICKS_PER_SECOND);
}

static void run(struct soak *soak, int64_t ticks)
{
	struct daemon *daemon = soak->daemon;
	const struct records *records = &daemon->cabinet.records;

	for (int64_t i = 0; i < ticks; i++) {
		int64_t time = (int64_t)FIRST_DATE * DAY_SECONDS + ++soak->ticks / TICKS_PER_SECOND;

		frame_tick(daemon, (struct moment){ now_ns(soak), time, time / 60 });
		soak->screens |= 1U << daemon->cabinet.screen;
		for (int set = 0; set < BOOK_SETS; set++)
			require(books_credits_in(&records->books[set]) ==
					records->books[set].credits_spent + records->wallet.credits,
				"the books balance");
		if (soak->ticks % (daemon->cabinet.asleep ? SECONDS(60) : DRAW_EVERY_TICKS) == 0) {
			frame_present(daemon);
			loop_dispatch(daemon->loop, 0);
		}
	}
}

static void plug(struct soak *soak, int slot)
{
	struct input_device device = { .bus = 3, .vendor = 0x79, .product = 6, .order = slot };

	COPY_TEXT(device.name, "DragonRise Inc.   Generic   USB  Joystick  ");
	snprintf(device.port, sizeof(device.port), "usb-1.%d", slot + 1);
	for (int code = BTN_TRIGGER; code <= BTN_BASE6; code++)
		key_bit_set(device.keys, (unsigned)code, true);
	device.axes[ABS_X] = (struct input_axis){ true, 0, 255, 15, 0, 127 };
	device.axes[ABS_Y] = device.axes[ABS_X];
	require(panel_add(&soak->daemon->devices.panel, slot, &device), "the encoder is wanted");
}

static void feed(struct soak *soak, int slot, int type, int code, int value)
{
	const struct raw_event event = { now_ns(soak), (uint16_t)type, (uint16_t)code, value };
	const struct raw_event end = { now_ns(soak), EV_SYN, SYN_REPORT, 0 };

	panel_handle_event(&soak->daemon->devices.panel, slot, &event);
	panel_handle_event(&soak->daemon->devices.panel, slot, &end);
}

static void tap(struct soak *soak, int slot, int code)
{
	feed(soak, slot, EV_KEY, code, 1);
	run(soak, 4);
	feed(soak, slot, EV_KEY, code, 0);
	run(soak, 4);
}

static void push_stick(struct soak *soak, int slot)
{
	int axis = random_below(&soak->random, 2) ? ABS_X : ABS_Y;

	feed(soak, slot, EV_ABS, axis, 255 * random_below(&soak->random, 2));
	run(soak, 2 + random_below(&soak->random, 20));
	feed(soak, slot, EV_ABS, axis, 127);
	run(soak, 4);
}

static void write_config(struct soak *soak, bool good)
{
	FILE *file = fopen(soak->config, "w");

	require(file != NULL, "the configuration can be written");
	fprintf(file, "[coins]\nfree_play = no\ncoins_per_credit = %d\n[display]\nrotate = %d\n%s",
		1 + random_below(&soak->random, 2), 90 * random_below(&soak->random, 4),
		good ? "" : "rotat = 1\n");
	fclose(file);
}

static void act(struct soak *soak)
{
	int slot = random_below(&soak->random, 2);
	int dice = random_below(&soak->random, 2000);

	if (dice < 1000) {
		push_stick(soak, slot);
	} else if (dice < 1900) {
		tap(soak, slot, BTN_TRIGGER + random_below(&soak->random, 4));
	} else if (dice < 1970) {
		tap(soak, slot, BTN_BASE4);
	} else if (dice < 1992) {
		tap(soak, slot, BTN_BASE3);
		soak->coins_sent++;
	} else if (dice < 1996) {
		panel_remove(&soak->daemon->devices.panel, slot);
		run(soak, 1 + random_below(&soak->random, SECONDS(40)));
		plug(soak, slot);
		run(soak, SECONDS(1));
		soak->replugs++;
	} else if (dice < 1999) {
		write_config(soak, dice != 1996);
		soak->reloads += commands_reload(soak->daemon->commands);
	} else if (soak->daemon->cabinet.screen == SCREEN_ATTRACT) {
		cabinet_open_menu(&soak->daemon->cabinet);
	}
}

/* Undoes those of the menu's changes that would stop coins from counting, or the night's sleep. */
static void tidy(struct soak *soak)
{
	static const char *const values[][2] = {
		{ "display.sleep_after", "1" },
		{ "coins.slot1_normally_closed", "no" },
		{ "coins.slot2_normally_closed", "no" },
	};
	struct daemon *daemon = soak->daemon;
	struct cause cause;

	for (size_t i = 0; i < ARRAY_LENGTH(values); i++)
		require(settings_layers_set(&daemon->config.layers,
					    setting_find(values[i][0], &cause), values[i][1],
					    &cause),
			"a setting is taken");
	config_apply(&daemon->config);
}

static void visit(struct soak *soak)
{
	const struct cabinet *cabinet = &soak->daemon->cabinet;
	const struct books *books = &cabinet->records.books[BOOKS_LIFETIME];
	int64_t end = soak->ticks + VISIT_TICKS;
	int64_t left_at;

	while (soak->ticks < end) {
		int64_t coins = books_coins(books), sent = soak->coins_sent;
		/* In the menu a visitor can rewire the slots, or teach the panel other ones. */
		bool tampered = cabinet->menu.open;

		act(soak);
		require(tampered || books_coins(books) - coins == soak->coins_sent - sent,
			"each coin counts once");
		if (cabinet->menu.open)
			tidy(soak);
		if (cabinet->setup.open)
			panel_setup_cancel(&soak->daemon->devices.panel);
	}
	for (left_at = soak->ticks; cabinet->screen != SCREEN_ATTRACT; run(soak, 1))
		require(soak->ticks - left_at < SECONDS(30 * 60), "attract returns");
	if (soak->ticks - left_at > soak->longest_return)
		soak->longest_return = soak->ticks - left_at;
}

static long folder_total(const char *path, bool bytes)
{
	DIR *folder = opendir(path);
	const struct dirent *entry;
	struct stat status;
	long total = 0;

	require(folder != NULL, "a folder can be listed");
	while ((entry = readdir(folder)))
		if (fstatat(dirfd(folder), entry->d_name, &status, AT_SYMLINK_NOFOLLOW) == 0)
			total += bytes ? status.st_size : 1;
	closedir(folder);
	return total;
}

static struct footprint measure(struct soak *soak)
{
	FILE *file = fopen("/proc/self/statm", "r");
	char line[128] = "";

	require(store_flush(soak->daemon->persist.store, 10000), "the store saves");
	require(file && fgets(line, sizeof(line), file), "the memory can be read");
	fclose(file);
	return (struct footprint){
		.memory_kb = strtol(strchr(line, ' '), NULL, 10) * (sysconf(_SC_PAGESIZE) / 1024),
		.descriptors = folder_total("/proc/self/fd", false),
		.disk_kb = folder_total(soak->state, true) / 1024,
		.plays = soak->daemon->cabinet.records.books[BOOKS_LIFETIME].plays,
	};
}

static void start(struct soak *soak)
{
	struct options options = {
		.config = soak->config,
		.state_dir = soak->state,
		.socket = soak->socket,
		.config_named = true,
		.headless = true,
		.width = 320,
		.height = 240,
		.speed = 1,
	};

	COPY_TEXT(soak->folder, "/tmp/tetrominos-soak-XXXXXX");
	require(mkdtemp(soak->folder) != NULL, "a folder can be made");
	snprintf(soak->config, sizeof(soak->config), "%s/tetrominos.conf", soak->folder);
	snprintf(soak->socket, sizeof(soak->socket), "%s/control", soak->folder);
	snprintf(soak->state, sizeof(soak->state), "%s/state", soak->folder);
	write_config(soak, true);
	soak->daemon = daemon_create(&options);
	require(soak->daemon != NULL, "the daemon starts");
	loop_timer_cancel(soak->daemon->timer);
	plug(soak, 0);
	plug(soak, 1);
	tidy(soak);
}

static int remove_entry(const char *path, UNUSED const struct stat *status, UNUSED int type,
			UNUSED struct FTW *walk)
{
	return remove(path);
}

int main(int count, char **arguments)
{
	static struct soak soak;
	int days = count > 1 ? clamp_int((int)strtol(arguments[1], NULL, 10), 2, 3650) : 30;
	struct footprint middle = { 0 }, last = { 0 };

	start(&soak);
	for (int day = 1; day <= days; day++) {
		for (int i = 0; i < VISITS_PER_DAY; i++) {
			visit(&soak);
			run(&soak, random_below(&soak.random, SECONDS(300)));
		}
		run(&soak, (int64_t)day * SECONDS(DAY_SECONDS) - soak.ticks);
		last = measure(&soak);
		if (day == days / 2)
			middle = last;
		printf("day %2d: %6ld KB resident, %3ld descriptors, %6ld KB on disk, %" PRId64
		       " plays\n",
		       day, last.memory_kb, last.descriptors, last.disk_kb,
		       soak.daemon->cabinet.records.books[BOOKS_LIFETIME].plays);
		fflush(stdout);
	}
	printf("%" PRId64 " coins, %" PRId64 " replugs, %" PRId64
	       " reloads; the books balanced on every tick;"
	       " attract was back at most %" PRId64 " s after the last press\n",
	       soak.coins_sent, soak.replugs, soak.reloads, soak.longest_return / TICKS_PER_SECOND);
	daemon_destroy(soak.daemon);
	nftw(soak.folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
	require((soak.screens | 1U << SCREEN_SETUP) == (2U << SCREEN_SETUP) - 1,
		"each screen was reached");
	require(last.memory_kb - middle.memory_kb <= MEMORY_GROWTH_MAX_KB, "memory stays flat");
	require(last.descriptors == middle.descriptors, "descriptors stay flat");
	require(last.disk_kb - middle.disk_kb <=
			DISK_SLACK_KB + DISK_KB_PER_PLAY * (last.plays - middle.plays),
		"the disk grows only by the history");
	puts("memory and descriptors flat over the second half, and the disk within 1 KB a play: "
	     "met");
	return 0;
}
