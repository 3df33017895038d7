/* What the contact sheet and the film share. Any failure ends the program with a message. */
#pragma once

#include <stddef.h>

#include "view/view.h"

_Noreturn void fail(const char *what, const char *cause);

/* `size` is WIDTHxHEIGHT, or WIDTHxHEIGHT@X:Y with the shape of a pixel. */
struct view *open_view(const char *size);

/* A black image of three bytes a pixel. */
uint8_t *allocate(int width, int height);

/* Each pixel of the copy is the mean of `shrink` by `shrink` of the picture's. */
void copy_small(uint8_t *to, size_t pitch, const struct picture *picture, int shrink);

/* Also prints the path. */
void save_png(const char *path, const uint8_t *rgb, int width, int height);
