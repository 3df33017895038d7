/* The languages and themes that the operator menu can choose from. The daemon finds them. */
#pragma once

#include "settings/settings.h"

#define LOOKS_MAX 32

struct looks {
	int language_count, theme_count;
	struct language_choice {
		char code[SETTING_LANGUAGE_MAX];
		char name[48]; /* in itself */
	} languages[LOOKS_MAX];
	char themes[LOOKS_MAX][SETTING_NAME_MAX]; /* the default is first */
};
