/* A theme's colours, each made as much lighter or darker as it takes to keep the game legible. */
#pragma once

#include "cabinet/looks.h"

/* Gives `usual` if the theme leaves that colour alone, or if `artwork` is NULL. */
uint32_t theme_colour(const struct artwork *artwork, enum theme_colour which, uint32_t usual);
