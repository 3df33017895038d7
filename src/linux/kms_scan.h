/* Looking through every card for the monitor to use. It blocks, so it runs on a worker. */
#pragma once

#include <xf86drmMode.h>

#include "linux/display.h"

/* A monitor, and how to drive it. */
struct kms_target {
	int fd; /* DRM master; -1 if there is no monitor, and info.problem then says why */
	char path[32];
	uint32_t connector;
	drmModeModeInfo mode;
	drmModeModeInfo
		smaller_mode; /* to try if the card refuses `mode`; its clock is 0 if none */
	bool link_is_bad;
	struct display_info info; /* the fields that do not depend on the modeset */
};

/*
 * The caller closes the result's fd. `current` is the target in use, or NULL; it is kept while it
 * is as good as any. Without `probe`, only the kernel's last word on that one card is read, which
 * is quick and cannot make a monitor flicker.
 */
struct kms_target kms_scan(const struct display_request *request, const struct kms_target *current,
			   bool probe);

/* Whether a picture on `current` can stay as it is. */
bool kms_target_is_same(const struct kms_target *found, const struct kms_target *current);

void kms_target_close(struct kms_target *target);
