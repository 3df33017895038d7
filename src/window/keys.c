#include "window/keys.h"

#include "base/button.h"
#include "base/util.h"

#define PLAYER_2(button) (BUTTON_COUNT + (button))

/* The MAME layout, by the key's position, as the daemon reads a real keyboard. */
static const struct binding {
	SDL_Scancode key;
	int control;
} bindings[] = {
	{ SDL_SCANCODE_LEFT, BUTTON_LEFT },
	{ SDL_SCANCODE_RIGHT, BUTTON_RIGHT },
	{ SDL_SCANCODE_UP, BUTTON_UP },
	{ SDL_SCANCODE_DOWN, BUTTON_DOWN },
	{ SDL_SCANCODE_LCTRL, BUTTON_CCW },
	{ SDL_SCANCODE_LALT, BUTTON_CW },
	{ SDL_SCANCODE_SPACE, BUTTON_DROP },
	{ SDL_SCANCODE_LSHIFT, BUTTON_HOLD },
	{ SDL_SCANCODE_Z, BUTTON_CCW },
	{ SDL_SCANCODE_X, BUTTON_CW },
	{ SDL_SCANCODE_C, BUTTON_HOLD },
	{ SDL_SCANCODE_1, BUTTON_START },
	{ SDL_SCANCODE_RETURN, BUTTON_START },
	{ SDL_SCANCODE_D, PLAYER_2(BUTTON_LEFT) },
	{ SDL_SCANCODE_G, PLAYER_2(BUTTON_RIGHT) },
	{ SDL_SCANCODE_R, PLAYER_2(BUTTON_UP) },
	{ SDL_SCANCODE_F, PLAYER_2(BUTTON_DOWN) },
	{ SDL_SCANCODE_A, PLAYER_2(BUTTON_CCW) },
	{ SDL_SCANCODE_S, PLAYER_2(BUTTON_CW) },
	{ SDL_SCANCODE_Q, PLAYER_2(BUTTON_DROP) },
	{ SDL_SCANCODE_W, PLAYER_2(BUTTON_HOLD) },
	{ SDL_SCANCODE_I, PLAYER_2(BUTTON_CCW) },
	{ SDL_SCANCODE_K, PLAYER_2(BUTTON_CW) },
	{ SDL_SCANCODE_J, PLAYER_2(BUTTON_HOLD) },
	{ SDL_SCANCODE_2, PLAYER_2(BUTTON_START) },
	{ SDL_SCANCODE_5, CONTROL_COIN },
	{ SDL_SCANCODE_6, CONTROL_COIN2 },
	{ SDL_SCANCODE_9, CONTROL_SERVICE },
	{ SDL_SCANCODE_F2, CONTROL_TEST },
};

static enum control control_of_key(SDL_Scancode key)
{
	for (size_t i = 0; i < ARRAY_LENGTH(bindings); i++) {
		if (bindings[i].key == key)
			return (enum control)bindings[i].control;
	}
	return CONTROL_NONE;
}

static bool control_is_held(const struct keys *keys, enum control control)
{
	for (size_t i = 0; i < ARRAY_LENGTH(bindings); i++) {
		if (bindings[i].control == control && keys->down[bindings[i].key])
			return true;
	}
	return false;
}

void keys_handle(struct keys *keys, SDL_Scancode key, bool down)
{
	enum control control = control_of_key(key);

	if (control == CONTROL_NONE)
		return;

	bool was_held = control_is_held(keys, control);

	keys->down[key] = down;
	if (control_is_held(keys, control) == was_held)
		return;

	const char *const *words = WORDS(down ? "push" : "release", control_name(control));

	if (client_call(&keys->client, words, NULL))
		return;
	/* A crowded daemon drops idle connections, and this one is idle between keys. */
	client_close(&keys->client);
	client_call(&keys->client, words, NULL);
}
