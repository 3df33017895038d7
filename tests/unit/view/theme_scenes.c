#include "theme_scenes.h"

#include <string.h>

#define LOGO_WIDTH 96

void give_logo(struct rig *rig)
{
	static uint32_t pixels[LOGO_SIZES][LOGO_WIDTH * LOGO_WIDTH / 2];
	struct logo *logo = &rig->cabinet.looks.artwork.logo;
	int width = LOGO_WIDTH, height = LOGO_WIDTH / 2;

	*logo = (struct logo){ .present = true, .is_dark = true };
	for (int size = 0; size < LOGO_SIZES; size++) {
		for (int i = 0; i < width * height; i++) {
			int x = i % width * 200 / width - 100, y = i / width * 200 / height - 100;

			pixels[size][i] = (x * x + y * y) / 5000 == 1 ? 0xff301060 : 0;
		}
		logo->sizes[size] = (struct logo_size){ pixels[size], width, height };
		width = (width + 1) / 2;
		height = (height + 1) / 2;
	}
}

/* It is as long as a title may be. */
static void give_title(struct rig *rig)
{
	COPY_TEXT(rig->cabinet.looks.artwork.style.title,
		  "The Crown and Anchor, Lower Whittingham.");
}

void scene_brand(struct rig *rig, const char *subject)
{
	if (strstr(subject, "logo"))
		give_logo(rig);
	if (strstr(subject, "title"))
		give_title(rig);
	rig->cabinet.settings.coins.free_play = false;
	if (strstr(subject, "message"))
		rig_turn_to(rig, ATTRACT_MESSAGE, 0);
	rig_run(rig, 100);
}
