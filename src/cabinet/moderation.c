#include "cabinet/moderation.h"

#include <string.h>

#include "base/text.h"
#include "cabinet/seat.h"

bool initials_are_blocked(const struct settings *settings, const char *initials)
{
	return strcmp(initials, INITIALS_NONE) != 0 && settings_blocks_initials(settings, initials);
}

static void add_hiding(struct records *records, int64_t game, bool hidden, const char *reason)
{
	struct history_row row = { .kind = ROW_HIDDEN, .subject = game, .amount = hidden };

	COPY_TEXT(row.text, reason);
	records_add(records, row);
	/* Only the store knows the next best. */
	records->outdated = true;
}

void moderation_follow_block(struct records *records, int64_t game, bool hidden)
{
	add_hiding(records, game, hidden, HIDDEN_BY_BLOCK);
}

bool moderation_hide(struct records *records, const struct settings *settings,
		     struct listed_game *game, bool hidden, struct cause *cause)
{
	if (!hidden && initials_are_blocked(settings, game->score.initials))
		return cause_set(cause,
				 "%s is in scores.blocked_initials; rename the game, or allow them",
				 game->score.initials);
	add_hiding(records, game->score.game, hidden, "");
	game->hidden = hidden;
	game->by_block = false;
	return true;
}

bool moderation_rename(struct records *records, const struct settings *settings,
		       struct listed_game *game, const char *initials, struct cause *cause)
{
	struct history_row row = { .kind = ROW_INITIALS, .subject = game->score.game };
	char *letters = row.score.initials;

	COPY_TEXT(row.score.initials, initials);
	text_upper(letters);
	if (strlen(initials) != INITIALS_LENGTH ||
	    (strspn(letters, INITIALS_ALPHABET) != INITIALS_LENGTH &&
	     strcmp(letters, INITIALS_NONE) != 0))
		return cause_set(cause,
				 "\"%.40s\" is not three of A to Z, 0 to 9 and the full stop, or "
				 "--- for none",
				 initials);
	if (initials_are_blocked(settings, letters))
		return cause_set(cause, "%s is in scores.blocked_initials", letters);
	records_add(records, row);
	COPY_TEXT(game->score.initials, letters);
	if (game->by_block) {
		moderation_follow_block(records, game->score.game, false);
		game->hidden = game->by_block = false;
	}
	return true;
}
