/* The scenes of events, and of a player whom the cabinet knows. */
#pragma once

#include "rig.h"

/* The subject is the page's name in `status`. */
void scene_contest_page(struct rig *rig, const char *page);
void scene_venue_standings(struct rig *rig, const char *page);
void scene_venue_scores(struct rig *rig, const char *mode);
void scene_contest_choice(struct rig *rig, const char *unused);
void scene_contest_results(struct rig *rig, const char *unused);
void scene_regular(struct rig *rig, const char *mode);
void scene_personal_best(struct rig *rig, const char *mode);
