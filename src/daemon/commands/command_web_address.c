/* Where the network service is, and from that the QR code for each game whose results show. */
#include <qrencode.h>
#include <string.h>

#include "daemon/commands/call.h"
#include "linux/clock.h"

/* A service that was killed cannot take its address back. */
#define ADDRESS_LASTS_NS INT64_C(60000000000)

static bool is_web_address(const char *text)
{
	size_t scheme = strncmp(text, "https://", 8) == 0  ? 8
			: strncmp(text, "http://", 7) == 0 ? 7
							   : 0;

	for (const unsigned char *at = (const unsigned char *)text; *at; at++)
		if (*at <= ' ' || *at > '~' || *at == '?' || *at == '#')
			return false;
	return scheme > 0 && text[scheme] && text[scheme] != '/' && strlen(text) <= WEB_ADDRESS_MAX;
}

void command_web_address(const struct call *call)
{
	struct web_address *address = &call->commands->web_address;
	char text[sizeof(address->text)];

	if (call->arguments[0][0] && !is_web_address(call->arguments[0])) {
		caller_refuse(
			call->caller, REFUSAL_BAD_ARGUMENT,
			"an address is http:// or https:// and a host, with no space, ? or #, "
			"in up to %d ASCII characters",
			WEB_ADDRESS_MAX);
		return;
	}
	COPY_TEXT(text, call->arguments[0]);
	if (text[0] && text[strlen(text) - 1] == '/')
		text[strlen(text) - 1] = '\0';
	address->changed |= strcmp(address->text, text) != 0;
	COPY_TEXT(address->text, text);
	address->lapses_ns = clock_now_ns() + ADDRESS_LASTS_NS;
	call_reply_after_tick(call, cJSON_CreateObject());
}

/* A screen is clean and flat, so the least error correction does, and gives the largest modules. */
static void encode(struct game_link *link, const char *address)
{
	char url[WEB_ADDRESS_MAX + 32];

	snprintf(url, sizeof(url), "%s/game/%lld", address, (long long)link->game);

	QRcode *code = QRcode_encodeString(url, 0, QR_ECLEVEL_L, QR_MODE_8, 1);

	if (!code)
		return;
	link->side = code->width <= GAME_LINK_SIDE_MAX ? code->width : 0;
	for (int y = 0; y < link->side; y++)
		for (int x = 0; x < link->side; x++)
			link->rows[y] |= (uint64_t)(code->data[y * code->width + x] & 1) << x;
	QRcode_free(code);
}

void web_address_after_tick(struct web_address *address, struct cabinet *cabinet, int64_t now_ns)
{
	if (address->text[0] && now_ns > address->lapses_ns)
		address->text[0] = '\0';
	for (int player = 0; player < PLAYER_COUNT; player++) {
		const struct seat *seat = &cabinet->games.seats[player];
		struct game_link *link = &cabinet->game_links[player];
		bool over = seat->phase == SEAT_RESULTS || seat->phase == SEAT_INITIALS;
		int64_t game = address->text[0] && over && !seat->result.cut_off
				       ? seat->result.score.game
				       : 0;

		if (game == link->game && !address->changed)
			continue;
		*link = (struct game_link){ .game = game };
		if (game)
			encode(link, address->text);
	}
	address->changed = false;
}
