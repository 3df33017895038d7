/* The pictures of `tetrominoctl play`, drawn from the daemon's reply to "scene". */
#pragma once

#include "control/json.h"
#include "ctl/terminal.h"

/* `room` is the terminal without the line of keys at its foot. */
void play_draw_screen(const cJSON *scene, struct size room);
void play_draw_wells(const cJSON *scene, struct size room);
