/* Makes the masks that are not glyphs: rounded boxes, lights, icons and paths. */
#pragma once

#include <ft2build.h>
#include FT_FREETYPE_H

#include "view/render/sprite.h"

void mask_render(FT_Library library, const struct sprite_key *key, const struct mask *mask);

/*
 * The outline is in 64ths of a pixel, y up from the mask's lower left corner. A negative stride has
 * y run down from the upper left one.
 */
void mask_fill_outline(FT_Library library, FT_Outline *outline, const struct mask *mask);
