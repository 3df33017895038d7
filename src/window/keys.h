/* The desktop's keyboard as the cabinet's controls. */
#pragma once

#include <SDL.h>

#include "control/client.h"

struct keys {
	struct client client;
	bool down[SDL_NUM_SCANCODES];
};

/* Sends the edge, if it is one. Of two keys for one control, neither releases the other's press. */
void keys_handle(struct keys *keys, SDL_Scancode key, bool down);
