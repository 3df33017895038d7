/*
 * tetrominos-decode turns one of a theme's files into plain bytes for the daemon. It is a process
 * of its own so that no file can crash the cabinet or take its memory, and so that the daemon need
 * not load the libraries.
 *
 * Each kind writes its result to `out`, and its faults to `problems`. It returns whether there is a
 * result.
 */
#pragma once

#include <stdio.h>

#include "base/problem.h"

/* Gives what base/translations.h takes. With a template, messages that it lacks are faults. */
bool decode_language(const char *path, const char *template, FILE *out, struct problems *problems);

/* Reads a whole picture, and has no result but whether that went well. */
bool check_picture(const char *path, struct problems *problems);

/* Gives a struct logo_header, and what follows it. */
bool decode_logo(const char *path, FILE *out, struct problems *problems);

/* `wanted` has the seven numbers of a struct picture_order, with the aspect in thousandths. */
bool decode_picture(const char *path, char *wanted, FILE *out, struct problems *problems);

enum sound_use {
	SOUND_EFFECT,      /* `lufs` is for its loudest 400 ms */
	SOUND_TRACK,       /* written as it is read, at whatever pace `out` takes it */
	SOUND_TRACK_CHECK, /* gives nothing */
};

/* Gives 16-bit stereo at AUDIO_RATE, as loud as `lufs`. */
bool decode_sound(enum sound_use use, const char *path, double lufs, FILE *out,
		  struct problems *problems);

/* Evaluates gettext's plural expression for `n`. Returns false if it is no such expression. */
bool plural_form(const char *expression, unsigned long n, unsigned long *form);
