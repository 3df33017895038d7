/* The jagged flash of a comic strip. The lint allows no path in a file that draws text. */
#pragma once

#include "view/render/canvas.h"

static inline void draw_starburst(struct canvas *canvas, struct box box, uint32_t rim,
				  uint32_t middle)
{
	static const char burst[] =
		"M50 0L58 18L73 4L73 23L93 16L83 35L100 42L84 53L98 70L78 69L82 92L63 80"
		"L54 100L44 81L26 95L26 74L4 77L17 58L0 46L19 38L8 18L30 23L32 3L43 19";

	draw_path(canvas, box, burst, false,
		  (struct ink){ colour_tint(rim, 0.2F), colour_shade(rim, 0.2F) });
	draw_path(canvas, box_inset(box, box.width * 0.08F, box.height * 0.08F), burst, false,
		  ink_bright(middle));
}
