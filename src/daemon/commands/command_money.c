/* Giving and selling credits, and emptying the cash box. */
#include <stdlib.h>
#include <string.h>

#include "base/scan.h"
#include "base/text.h"
#include "cabinet/credits.h"
#include "daemon/commands/pending.h"
#include "daemon/commands/takings_json.h"

#define CREDITS_AT_ONCE_MAX 999

static bool read_text(const char *text, const char *noun, char to[ROW_TEXT_SIZE],
		      struct cause *cause)
{
	char copy[REQUEST_LINE_MAX];

	COPY_TEXT(copy, text);
	text = text_trim(copy);
	if (strlen(text) >= ROW_TEXT_SIZE || !text_is_clean(text))
		return cause_set(cause, "the %s must be one line of at most %d bytes", noun,
				 ROW_TEXT_SIZE - 1);
	memcpy(to, text, strlen(text) + 1);
	return true;
}

static bool read_sale(const struct call *call, struct history_row *sale, struct cause *cause)
{
	const char *currency = call->parts->cabinet->settings.coins.currency;
	struct amount amount;

	if (!currency[0])
		return cause_set(cause, "a sale needs a currency; set coins.currency first");
	if (!amount_parse(call->arguments[1], &amount, cause) ||
	    !amount_to_money(&amount, currency, &sale->money, cause) ||
	    (call->argument_count > 2 &&
	     !read_text(call->arguments[2], "reference", sale->text, cause)))
		return false;
	COPY_TEXT(sale->currency, currency);
	return sale->text[0] ||
	       cause_set(cause, "a sale needs a reference, so that it is booked only once");
}

static cJSON *describe_credits(int64_t added, const struct cabinet *cabinet)
{
	cJSON *result = cJSON_CreateObject();

	add_number(result, "added", added);
	add_number(result, "credits", cabinet_credits(cabinet));
	return result;
}

static cJSON *describe_sale(const struct store_answer *answer, const struct cabinet *cabinet)
{
	const struct history_row *sale = &answer->sale;
	cJSON *result = describe_credits(answer->repeated ? 0 : sale->credits, cabinet);

	add_number(result, "paid", sale->money);
	add_text(result, "currency", sale->currency);
	add_text(result, "reference", sale->text);
	add_number(result, "time", sale->time);
	add_flag(result, "repeated", answer->repeated);
	return result;
}

static bool is_same_sale(const struct history_row *a, const struct history_row *b)
{
	return a->credits == b->credits && a->money == b->money &&
	       strcmp(a->currency, b->currency) == 0;
}

static void on_sale(void *data, struct store_answer *answer)
{
	struct pending_call *pending = data;
	struct cabinet *cabinet = pending->parts->persist->cabinet;
	const struct history_row *sale = &answer->sale;

	if (answer->error[0]) {
		caller_refuse(pending->caller, REFUSAL_FAILED,
			      "the sale is not booked, and no credit was given: %s", answer->error);
	} else if (!is_same_sale(sale, pending->data)) {
		caller_refuse(pending->caller, REFUSAL_BAD_ARGUMENT,
			      "\"%s\" is already the reference of another sale (credits: %lld, "
			      "paid: %s %s), so nothing was booked",
			      sale->text, (long long)sale->credits,
			      money_format(sale->money, sale->currency).text, sale->currency);
	} else {
		cabinet->credits_granted |= !answer->repeated;
		caller_reply(pending->caller, describe_sale(answer, cabinet));
	}
	pending_end(pending);
}

static void sell(const struct call *call, int count)
{
	struct records *records = &call->parts->persist->cabinet->records;
	struct history_row sale = { records_new_id(records), ROW_SALE,    records->date,
				    records->time,           .amount = 1, .credits = count };
	struct cause cause;

	if (!read_sale(call, &sale, &cause)) {
		caller_refuse(call->caller, REFUSAL_BAD_ARGUMENT, "%s", cause.text);
		return;
	}

	struct pending_call *pending = pending_begin_with(call, &sale, sizeof(sale));

	if (pending && !store_book_sale(call->parts->persist->store, &sale, on_sale, pending))
		pending_refuse(pending);
}

static void save_and_reply(const struct call *call, cJSON *result)
{
	persist_save(call->parts->persist);
	add_store_warning(result, call->parts);
	call_reply_after_tick(call, result);
}

void command_credit(const struct call *call)
{
	struct cabinet *cabinet = call->parts->persist->cabinet;
	struct cause cause;
	int count;

	if (!parse_number(call->arguments[0], 1, CREDITS_AT_ONCE_MAX, NULL, &count, &cause)) {
		caller_refuse(call->caller, REFUSAL_BAD_ARGUMENT, "credits: %s", cause.text);
	} else if (call->argument_count > 1) {
		sell(call, count);
	} else {
		credits_add_service(&cabinet->records, count);
		cabinet->credits_granted = true;
		save_and_reply(call, describe_credits(count, cabinet));
	}
}

void command_collect(const struct call *call)
{
	struct cabinet *cabinet = call->parts->persist->cabinet;
	char note[ROW_TEXT_SIZE] = "";
	struct cause cause;

	if (call->argument_count > 0 && !read_text(call->arguments[0], "note", note, &cause)) {
		caller_refuse(call->caller, REFUSAL_BAD_ARGUMENT, "%s", cause.text);
		return;
	}

	cJSON *result = cJSON_CreateObject();

	describe_bookkeeper(result, cabinet, cabinet_currency(cabinet));
	describe_cash_box(result, cabinet);
	credits_collect(&cabinet->records, note);
	save_and_reply(call, result);
}
