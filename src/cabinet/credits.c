#include "cabinet/credits.h"

#include "settings/price.h"

static void add_bonus(struct records *records, const struct settings *settings, int bought)
{
	struct history_row bonus = { .kind = ROW_BONUS };

	for (int i = 0; i < bought && settings->coins.bonus_every > 0; i++) {
		if (++records->wallet.toward_bonus < settings->coins.bonus_every)
			continue;
		records->wallet.toward_bonus = 0;
		bonus.credits += settings->coins.bonus_credits;
	}
	if (bonus.credits > 0)
		records_add(records, bonus);
}

int credits_next_price(const struct wallet *wallet, const struct settings *settings)
{
	int price = settings->coins.coins_per_credit;

	return wallet->part > 0 && wallet->part_price > 0 ? min_int(wallet->part_price, price)
							  : price;
}

void credits_hold_price(struct wallet *wallet, const struct settings *settings)
{
	wallet->part_price = credits_next_price(wallet, settings);
}

/* The credit limit only works the lockout: a coin that is in the box is always honoured. */
int credits_add_coins(struct records *records, const struct settings *settings, int slot, int count)
{
	int worth = count * settings->coins.slot_worth[slot];
	int price = settings->coins.coins_per_credit;
	int discount = price - credits_next_price(&records->wallet, settings);
	int bought = (records->wallet.part + worth + discount) / price;

	if (count == 0 && bought == 0)
		return 0;

	struct history_row row = {
		.kind = count ? ROW_COIN : ROW_BOUGHT,
		.amount = count,
		.slot = count ? slot + 1 : 0,
		.worth = worth,
		.money = worth * price_of_coin(settings),
		.credits = bought,
		.part = worth - (bought > 0 ? bought * price - discount : 0),
	};

	if (row.money > 0)
		COPY_TEXT(row.currency, settings->coins.currency);
	if (bought > 0 || records->wallet.part == 0)
		records->wallet.part_price = 0;
	records_add(records, row);
	add_bonus(records, settings, bought);
	return bought;
}

struct takings credits_cash_box(const struct records *records)
{
	const struct books *books = &records->books[BOOKS_LIFETIME];

	return takings_left(&books->takings, &books->collected);
}

/* The rows say what was taken out, so the cash box is right in whatever order they are merged. */
void credits_collect(struct records *records, const char *note)
{
	struct takings box = credits_cash_box(records);
	int64_t first = records_new_id(records);
	struct history_row row = { .id = first, .kind = ROW_COLLECTED, .subject = first };

	COPY_TEXT(row.text, note);
	for (int i = 0; i <= TAKINGS_CURRENCIES_MAX; i++) {
		for (int slot = 0; slot < COIN_SLOTS; slot++) {
			if (box.lines[i].pulses[slot] == 0)
				continue;
			row.slot = slot + 1;
			row.amount = box.lines[i].pulses[slot];
			row.money = box.lines[i].coin_money[slot];
			COPY_TEXT(row.currency, box.lines[i].currency);
			records_add(records, row);
			row.id = 0;
		}
	}
	if (row.id == first)
		records_add(records, row);
}

void credits_add_service(struct records *records, int count)
{
	records_add(records, (struct history_row){ .kind = ROW_SERVICE, .credits = count });
}

void credits_book_play(struct records *records, const char *mode, bool paid)
{
	struct history_row play = { .kind = ROW_PLAY, .amount = 1, .credits = -paid };

	COPY_TEXT(play.mode, mode);
	records_add(records, play);
	if (paid)
		records->wallet.toward_bonus = 0;
}

void credits_refund(struct records *records, int64_t game)
{
	records_add(records,
		    (struct history_row){ .kind = ROW_REFUND, .credits = 1, .subject = game });
}

void credits_clear(struct records *records)
{
	records_add(records, (struct history_row){ .kind = ROW_CLEARED,
						   .credits = -records->wallet.credits,
						   .part = -records->wallet.part });
	records->wallet.toward_bonus = 0;
}

void credits_cover(struct records *records, int set_aside)
{
	struct history_row row = {
		.kind = ROW_CARRIED,
		.credits = max_int(set_aside - records->wallet.credits, 0),
		.part = max_int(-records->wallet.part, 0),
	};

	if (row.credits || row.part)
		records_add(records, row);
}
