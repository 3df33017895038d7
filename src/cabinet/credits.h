/* Money. Only these functions move credits, and each keeps the books in balance. */
#pragma once

#include "cabinet/cabinet.h"

void credits_add_coin(struct cabinet *cabinet, int slot);
void credits_add_service(struct cabinet *cabinet);

/* Turns coins into credits at the price now in force. Returns how many it made. */
int credits_convert(struct cabinet *cabinet);

/* Books one play, and takes a credit for it if `paid`. */
void credits_book_play(struct cabinet *cabinet, const struct rules *rules, bool paid);

void credits_return(struct cabinet *cabinet, int count);
void credits_clear(struct cabinet *cabinet);
