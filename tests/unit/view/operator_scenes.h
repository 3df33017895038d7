/* The scenes of the operator menu and of control set-up. */
#pragma once

#include "rig.h"

/* A path is the beginnings of the rows to open, parted by slashes. */
void scene_menu(struct rig *rig, const char *path);
void scene_languages(struct rig *rig, const char *path);
void scene_about(struct rig *rig, const char *path);
void scene_grid(struct rig *rig, const char *path);
void scene_switches(struct rig *rig, const char *path);

/* Stays on the title if the path is NULL. */
void scene_money(struct rig *rig, const char *path);

/* The subject is the task that has just ended. */
void scene_usb(struct rig *rig, const char *task);

/* The subject is the word with which the installer ended. */
void scene_update(struct rig *rig, const char *result);

/* The subject is the control that is asked for, or empty once set-up is done. */
void scene_setup(struct rig *rig, const char *control);
