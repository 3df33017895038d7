/* The pages that a theme's logo and title change. */
#pragma once

#include "rig.h"

/* A dark ring, 96 by 48. */
void give_logo(struct rig *rig);

/* The subject has "logo", "title" or both, and "message" for that page and not the title's. */
void scene_brand(struct rig *rig, const char *subject);
