/* Money, as the books show it. `currency` is "" if the cabinet has none. */
#pragma once

#include "ctl/ctl.h"

/* A field in minor units, as 12.50. */
struct phrase phrase_money(const cJSON *figures, const char *field, const char *currency);

/* What `takings` leaves out: coins with no value, and other currencies. */
struct phrase phrase_takings_notes(const cJSON *figures);

ctl_show_fn show_audit_range;
void show_cash_box(const cJSON *box, const char *currency);
