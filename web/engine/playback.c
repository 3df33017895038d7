/* Plays a replay from any tick. The engine only runs forwards, so copies are kept along the way. */
#include "playback.h"

#include "scene.h"
#include "view/render/sprite.h"

#define BOOKMARKS 64
#define BLOCK_SIDE_MAX 256

static uint8_t bytes[REPLAY_SIZE_MAX];
static size_t byte_count;
static struct place now, bookmarks[BOOKMARKS];
static int bookmark_count, bookmark_ticks;

uint8_t *playback_buffer(size_t size)
{
	return size <= sizeof(bytes) ? bytes : NULL;
}

static bool step(void)
{
	const struct match *match = &now.player.match;

	if (!replay_player_step(&now.player, bytes, byte_count))
		return false;
	recent_events_note(now.recent, match, match->ticks);
	return true;
}

const char *playback_open(size_t size)
{
	enum replay_status status = replay_player_start(&now.player, bytes, size);

	if (status != REPLAY_OK)
		return replay_status_name(status);
	byte_count = size;
	bookmark_count = 0;
	bookmark_ticks = playback_length() / BOOKMARKS + 1;
	recent_events_clear(now.recent);
	do {
		if (bookmark_count < BOOKMARKS &&
		    now.player.match.ticks == bookmark_count * bookmark_ticks)
			bookmarks[bookmark_count++] = now;
	} while (step());
	return replay_status_name(now.player.status);
}

int playback_length(void)
{
	return now.player.expected.ticks;
}

void playback_seek(int tick)
{
	const struct match *match = &now.player.match;
	const struct place *bookmark =
		&bookmarks[clamp_int(tick / bookmark_ticks, 0, bookmark_count - 1)];

	if (tick < match->ticks || bookmark->player.match.ticks > match->ticks)
		now = *bookmark;
	/* Giving up takes effect in one more step, after the last tick. */
	while ((match->ticks < tick || tick >= playback_length()) && step())
		continue;
}

const char *playback_hash(void)
{
	static char text[17];

	snprintf(text, sizeof(text), "%016llx", (unsigned long long)match_hash(&now.player.match));
	return text;
}

const char *playback_scene(void)
{
	return scene_describe(&now);
}

const uint8_t *playback_block(uint32_t block, int side)
{
	static uint32_t pixels[BLOCK_SIDE_MAX * BLOCK_SIDE_MAX];
	struct sprite_key key = scene_block_key(block);

	if (side < 1 || side > BLOCK_SIDE_MAX)
		return NULL;
	fill_run(pixels, 0, side * side, 0);
	block_render(&key, &(struct picture){ pixels, side, side, side });
	for (uint32_t *pixel = pixels; pixel < pixels + side * side; pixel++) {
		uint32_t alpha = *pixel >> 24, plain = alpha << 24;

		for (int i = 0; i < 3 && alpha > 0; i++)
			plain |= (*pixel >> (16 - 8 * i) & 0xff) * 255 / alpha << 8 * i;
		*pixel = plain;
	}
	return (const uint8_t *)pixels;
}
