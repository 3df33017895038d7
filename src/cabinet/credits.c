#include "cabinet/credits.h"

#define BOOK(records, field, amount)                                                               \
	((records)->books[BOOKS_LIFETIME].field += (amount),                                       \
	 (records)->books[BOOKS_PERIOD].field += (amount))

static void announce(struct cabinet *cabinet, bool whole_credit)
{
	cabinet->credited_at = cabinet->tick;
	cabinet_cue(cabinet, CUE_COIN);
	if (whole_credit)
		cabinet_cue(cabinet, CUE_CREDIT);
	cabinet_request(cabinet, REQUEST_SAVE);
}

static void buy_credit(struct cabinet *cabinet)
{
	struct records *records = &cabinet->records;
	int every = cabinet->settings.coins.bonus_every;
	int bonus = cabinet->settings.coins.bonus_credits;

	records->wallet.credits++;
	BOOK(records, credits_bought, 1);
	if (every == 0 || ++records->wallet.toward_bonus < every)
		return;
	records->wallet.toward_bonus = 0;
	records->wallet.credits += bonus;
	BOOK(records, bonus_credits, bonus);
}

int credits_convert(struct cabinet *cabinet)
{
	struct wallet *wallet = &cabinet->records.wallet;
	int price = cabinet->settings.coins.coins_per_credit;
	int count = wallet->part / price;

	wallet->part %= price;
	for (int i = 0; i < count; i++)
		buy_credit(cabinet);
	return count;
}

/* The credit limit only works the lockout: a coin that is in the box is always honoured. */
void credits_add_coin(struct cabinet *cabinet, int slot)
{
	struct records *records = &cabinet->records;
	int worth = cabinet->settings.coins.slot_worth[slot];

	BOOK(records, coins[slot], 1);
	records_day(records, cabinet->date)->coins++;
	meter_add(&cabinet->meter, worth);
	records->wallet.part += worth;
	announce(cabinet, credits_convert(cabinet) > 0);
}

void credits_add_service(struct cabinet *cabinet)
{
	cabinet->records.wallet.credits++;
	BOOK(&cabinet->records, service_credits, 1);
	announce(cabinet, true);
}

void credits_book_play(struct cabinet *cabinet, const struct rules *rules, bool paid)
{
	struct records *records = &cabinet->records;
	struct mode_record *mode = records_mode(records, rules->name);

	BOOK(records, plays, 1);
	BOOK(mode, plays, 1);
	records_day(records, cabinet->date)->plays++;
	if (!paid)
		return;
	records->wallet.credits--;
	records->wallet.toward_bonus = 0;
	BOOK(records, credits_spent, 1);
}

void credits_return(struct cabinet *cabinet, int count)
{
	cabinet->records.wallet.credits += count;
	BOOK(&cabinet->records, credits_returned, count);
}

void credits_clear(struct cabinet *cabinet)
{
	struct records *records = &cabinet->records;

	BOOK(records, credits_spent, records->wallet.credits);
	BOOK(records, credits_cleared, records->wallet.credits);
	records->wallet = (struct wallet){ 0 };
	cabinet_request(cabinet, REQUEST_SAVE);
}

int cabinet_credits(const struct cabinet *cabinet)
{
	int credits = cabinet->records.wallet.credits;

	for (int player = 0; player < PLAYER_COUNT; player++)
		credits -= cabinet->seats[player].owes;
	return credits;
}
