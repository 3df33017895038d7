/* Dates, as each language writes them. */
#pragma once

#include <stdint.h>

#include "base/language.h"

/* As in "3 Dec". */
struct phrase say_date(const struct language *language, int32_t date);
