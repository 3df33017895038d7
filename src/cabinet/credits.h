/* Money. Only these functions move credits, and each does so with a row of the history. */
#pragma once

#include "cabinet/records.h"
#include "settings/settings.h"

/*
 * Takes coins, and buys what they and those that wait are good for at the price now in force.
 * `count` may be 0, since the price may have fallen. Returns how many credits it bought.
 */
int credits_add_coins(struct records *records, const struct settings *settings, int slot,
		      int count);

/* In coins. A credit that is partly paid keeps its price when a schedule raises it. */
int credits_next_price(const struct wallet *wallet, const struct settings *settings);

/* Call it before a schedule changes the settings. */
void credits_hold_price(struct wallet *wallet, const struct settings *settings);

/* The coins that fell since the last collection. */
struct takings credits_cash_box(const struct records *records);

/* Notes that the cash box was emptied. `note` may be "". */
void credits_collect(struct records *records, const char *note);

void credits_add_service(struct records *records, int count);

/* Books one play, and takes a credit for it if `paid`. */
void credits_book_play(struct records *records, const char *mode, bool paid);

/* Returns the credit of a game that was cut off. */
void credits_refund(struct records *records, int64_t game);

void credits_clear(struct records *records);

/* After a merge, credits may have been spent twice. Tops the wallet up to `set_aside`. */
void credits_cover(struct records *records, int set_aside);
