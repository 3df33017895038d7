/* The shipped languages, read as the daemon reads them. Any failure ends the program. */
#pragma once

#include "base/translations.h"
#include "rig.h"
#include "view/render/lettering.h"

#define SHIPPED_LANGUAGES 6

extern const char *const shipped_languages[SHIPPED_LANGUAGES];

/* The caller frees it. */
struct translations *language_read(const char *code);

/*
 * Turns each letter of every phrase in the template into a tilde, so a word that is left on a
 * screen cannot be translated, or data/languages/update was not run. The caller frees it.
 */
struct translations *language_blanked(void);

/* Gives the lettering the installed fonts that it needs. The caller closes the result. */
struct typefaces *language_open_fonts(const char *code, const struct translations *translations,
				      struct lettering *lettering);

void rig_set_language(struct rig *rig, const struct language *language);

/* Opens the operator menu, and stops on every row of every page and question. */
void rig_walk_menu(struct rig *rig, void (*visit)(struct rig *rig, void *context), void *context);
