/* pins.conf: the switches and lamps on a Raspberry Pi's header, and the overlay that makes them. */
#pragma once

#include "base/button.h"
#include "base/conf.h"

#define PIN_OUTPUT_COUNT 4
#define PIN_USES (CONTROL_COUNT + PIN_OUTPUT_COUNT)

/* Each is indexed by enum control, and then by output. */
struct pins_file {
	int gpios[PIN_USES]; /* 0 for none; GPIO0 is never allowed */
	int lines[PIN_USES];
};

bool pins_file_parse(struct pins_file *file, const char *text, size_t size,
		     struct problems *problems);

/* 0 if no pin is in use. */
int pins_first_line(const struct pins_file *file);

/* Adds the source of a device tree overlay. */
void pins_write_overlay(const struct pins_file *file, struct text *text);
