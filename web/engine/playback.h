/* What the game's page calls in engine.wasm. An instance plays one replay at a time. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#define EXPORT __attribute__((visibility("default")))

/* Where to put a replay of this size; NULL if none is so large. */
EXPORT uint8_t *playback_buffer(size_t size);

/* Checks it by playing it through. Returns replay_status_name(); the calls below need "ok". */
EXPORT const char *playback_open(size_t size);

EXPORT int playback_length(void);

/* Goes to a tick, forwards or back. */
EXPORT void playback_seek(int tick);

/* Of the match as it stands, in hexadecimal. */
EXPORT const char *playback_hash(void);

/* The match as JSON: the type Scene in engine.js. */
EXPORT const char *playback_scene(void);

/* One of a scene's blocks, as rows of RGBA without premultiplication. NULL for too large a side. */
EXPORT const uint8_t *playback_block(uint32_t block, int side);
