#include "window/feed.h"

#include <sys/mman.h>
#include <sys/stat.h>

#include "base/util.h"
#include "control/json.h"

#define SIDE_MAX 16384

static size_t picture_bytes(const struct picture *picture)
{
	return (size_t)picture->stride * (size_t)picture->height * sizeof(uint32_t);
}

static void unmap_picture(struct feed *feed)
{
	if (feed->picture.pixels)
		munmap(feed->picture.pixels, picture_bytes(&feed->picture));
	feed->picture = (struct picture){ 0 };
}

static bool map_picture(struct feed *feed, const struct reply *reply)
{
	int width = clamp_int(json_int(reply->result, "width"), 1, SIDE_MAX);
	int height = clamp_int(json_int(reply->result, "height"), 1, SIDE_MAX);
	struct picture picture = { .width = width, .height = height, .stride = width };
	size_t size = picture_bytes(&picture);
	struct stat file;

	unmap_picture(feed);
	if (fstat(reply->fd, &file) == 0 && (size_t)file.st_size >= size)
		picture.pixels = mmap(NULL, size, PROT_READ, MAP_SHARED, reply->fd, 0);
	if (!picture.pixels || picture.pixels == MAP_FAILED) {
		COPY_TEXT(feed->client.error,
			  "cannot map the memory that holds the daemon's picture");
		return false;
	}
	feed->picture = picture;
	return true;
}

static struct rect read_changed(const cJSON *area, const struct picture *picture)
{
	int x = clamp_int(json_int(area, "x"), 0, picture->width);
	int y = clamp_int(json_int(area, "y"), 0, picture->height);

	return (struct rect){ x, y, clamp_int(json_int(area, "width"), 0, picture->width - x),
			      clamp_int(json_int(area, "height"), 0, picture->height - y) };
}

bool feed_pull(struct feed *feed)
{
	struct reply reply;

	if (!client_call(&feed->client, WORDS("frame"), &reply))
		return false;

	bool good = reply.fd < 0 || map_picture(feed, &reply);

	feed->changed = read_changed(json_item(reply.result, "changed"), &feed->picture);
	reply_finish(&reply);
	return good;
}

static int feed_run(void *data)
{
	struct feed *feed = data;

	do {
		SDL_PushEvent(&(SDL_Event){ .type = FEED_FRAME });
		SDL_SemWait(feed->taken);
		if (SDL_AtomicGet(&feed->stopping))
			return 0;
	} while (feed_pull(feed));
	SDL_PushEvent(&(SDL_Event){ .type = FEED_ENDED });
	return 0;
}

bool feed_start(struct feed *feed)
{
	feed->taken = SDL_CreateSemaphore(0);
	if (feed->taken)
		feed->thread = SDL_CreateThread(feed_run, "feed", feed);
	return feed->thread != NULL;
}

void feed_continue(struct feed *feed)
{
	SDL_SemPost(feed->taken);
}

void feed_finish(struct feed *feed)
{
	if (feed->thread) {
		SDL_AtomicSet(&feed->stopping, 1);
		feed_continue(feed);
		SDL_WaitThread(feed->thread, NULL);
	}
	SDL_DestroySemaphore(feed->taken);
	unmap_picture(feed);
	client_close(&feed->client);
}
