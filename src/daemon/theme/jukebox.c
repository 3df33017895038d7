/*
 * tetrominos-decode writes a track into a pipe, and waits while that is full. A thread here moves
 * it to the deck, so that neither the loop nor the mixer waits for a process or a disk.
 */
#include "daemon/theme/jukebox.h"

#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/eventfd.h>
#include <unistd.h>

#include "daemon/theme/theme_parts.h"
#include "linux/alloc.h"
#include "linux/log.h"
#include "linux/worker.h"

#define CHUNK_FRAMES 4096
#define FULL_DECK_WAIT_MS 250
#define STALL_MS 20000

struct feeder {
	struct audio *audio;
	struct worker *worker;
	int wake_fd;
	unsigned order_told; /* the loop's own */

	/* The thread's own. */
	struct child_stream stream;
	unsigned order;
	char path[PATH_MAX];
	size_t size;
	int16_t samples[2 * CHUNK_FRAMES];

	/* Under the audio's lock. */
	const struct theme_sounds *sounds;
	bool quit;
	char fault[sizeof(((struct jukebox *)0)->warning)];
	struct deck deck;
};

/* `cause` is NULL if the track was read to its end. */
static void end_track(struct feeder *feeder, const char *cause)
{
	audio_lock(feeder->audio);
	if (feeder->deck.order == feeder->order) {
		deck_end_track(&feeder->deck, cause != NULL);
		if (cause)
			snprintf(feeder->fault, sizeof(feeder->fault), "%s:1: %s", feeder->path,
				 cause);
	}
	audio_unlock(feeder->audio);
}

static void close_stream(struct feeder *feeder, int timeout_ms)
{
	struct child_result result;
	int status = child_stream_close(&feeder->stream, timeout_ms, &result);
	char *cause = strchr(result.errors, ' ');

	if (status == 0)
		end_track(feeder, NULL);
	else if (status == -ETIMEDOUT)
		end_track(feeder, "reading it has stalled");
	else
		end_track(feeder, cause ? text_trim(strtok_r(cause, "\n", &cause))
					: "it is damaged, or needs too much memory");
}

static void open_stream(struct feeder *feeder)
{
	char decoder[PATH_MAX], lufs[16];

	find_decoder(decoder);
	snprintf(lufs, sizeof(lufs), "%.1f", TRACK_LUFS);
	feeder->size = 0;

	int error = child_stream_open(
		(const char *const[]){ decoder, "track", feeder->path, lufs, NULL },
		&feeder->stream);

	if (error < 0)
		end_track(feeder, strerror(-error));
}

/* A read may end within a frame, and the rest is then kept for the next. */
static void read_stream(struct feeder *feeder)
{
	char *bytes = (char *)feeder->samples;
	ssize_t count = read(feeder->stream.output, bytes + feeder->size,
			     sizeof(feeder->samples) - feeder->size);

	if (count <= 0) {
		close_stream(feeder, STALL_MS);
		return;
	}

	size_t frames = (feeder->size + count) / FRAME_BYTES;

	audio_lock(feeder->audio);
	if (feeder->deck.order == feeder->order)
		deck_supply(&feeder->deck, feeder->samples, (int)frames);
	audio_unlock(feeder->audio);
	feeder->size = (feeder->size + count) % FRAME_BYTES;
	memmove(bytes, bytes + frames * FRAME_BYTES, feeder->size);
}

static void wait_and_read(struct feeder *feeder, bool has_room)
{
	bool is_open = feeder->stream.pid != 0;
	struct pollfd ready[] = { { feeder->wake_fd, POLLIN },
				  { is_open && has_room ? feeder->stream.output : -1, POLLIN } };
	int count = poll(ready, 2, !is_open ? -1 : has_room ? STALL_MS : FULL_DECK_WAIT_MS);
	eventfd_t ignored;

	if (ready[0].revents)
		eventfd_read(feeder->wake_fd, &ignored);
	else if (ready[1].revents)
		read_stream(feeder);
	else if (count == 0 && has_room)
		close_stream(feeder, 0);
}

static void run_thread(void *data)
{
	struct feeder *feeder = data;
	const struct deck *deck = &feeder->deck;

	for (bool quit = false; !quit;) {
		audio_lock(feeder->audio);
		quit = feeder->quit;

		unsigned order = deck->order;
		bool is_new = quit || order != feeder->order;
		bool wanted = !quit && deck->track != NO_TRACK;
		bool has_room = deck_room(deck) >= CHUNK_FRAMES;

		if (is_new && wanted)
			snprintf(feeder->path, sizeof(feeder->path), "%s/%s",
				 feeder->sounds->music_folder,
				 feeder->sounds->track_names[deck->track]);
		audio_unlock(feeder->audio);

		if (is_new && feeder->stream.pid)
			close_stream(feeder, 0);
		feeder->order = order;
		if (!is_new)
			wait_and_read(feeder, has_room);
		else if (wanted)
			open_stream(feeder);
	}
}

static void feeder_destroy(struct feeder *feeder)
{
	audio_lock(feeder->audio);
	feeder->quit = true;
	deck_load(&feeder->deck, NULL);
	audio_unlock(feeder->audio);
	eventfd_write(feeder->wake_fd, 1);
	worker_destroy(feeder->worker);
	if (feeder->wake_fd >= 0)
		close(feeder->wake_fd);
	free(feeder);
}

static struct feeder *feeder_create(struct loop *loop, struct audio *audio)
{
	struct feeder *feeder = alloc_zeroed(sizeof(*feeder));

	if (!feeder)
		return NULL;
	feeder->audio = audio;
	deck_load(&feeder->deck, NULL);
	feeder->wake_fd = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
	if (feeder->wake_fd < 0)
		log_error("cannot create an eventfd: %m");
	else
		feeder->worker = worker_create(loop, "music");
	if (feeder->worker && worker_submit(feeder->worker, run_thread, NULL, feeder))
		return feeder;
	feeder_destroy(feeder);
	return NULL;
}

void jukebox_use(struct jukebox *jukebox, const struct theme_sounds *sounds)
{
	const struct recordings *recordings = sounds ? &sounds->recordings : NULL;
	struct sound *sound = jukebox->sound;

	if (!jukebox->feeder && jukebox->audio && recordings && recordings->track_count > 0)
		jukebox->feeder = feeder_create(jukebox->loop, jukebox->audio);

	struct feeder *feeder = jukebox->feeder;

	jukebox->warning[0] = '\0';
	audio_lock(jukebox->audio);
	jingle_player_load(&sound->jingles, recordings ? recordings->effects : NULL);
	sound->music_awaited = sounds && sounds->music_unread;
	if (feeder) {
		sound->deck = &feeder->deck;
		feeder->sounds = sounds;
		feeder->fault[0] = '\0';
		deck_load(&feeder->deck, recordings);
	}
	audio_unlock(jukebox->audio);
}

void jukebox_follow(struct jukebox *jukebox)
{
	struct feeder *feeder = jukebox->feeder;

	if (!feeder)
		return;
	if (feeder->order_told != feeder->deck.order)
		eventfd_write(feeder->wake_fd, 1);
	feeder->order_told = feeder->deck.order;
	if (feeder->fault[0]) {
		COPY_TEXT(jukebox->warning, feeder->fault);
		text_clean(jukebox->warning);
		log_warning("%s", jukebox->warning);
		feeder->fault[0] = '\0';
	}
}

void jukebox_finish(struct jukebox *jukebox)
{
	if (!jukebox->feeder)
		return;
	audio_lock(jukebox->audio);
	jukebox->sound->deck = NULL;
	audio_unlock(jukebox->audio);
	feeder_destroy(jukebox->feeder);
	jukebox->feeder = NULL;
}
