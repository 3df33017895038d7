#include "store/survey.h"

#include <stdlib.h>
#include <string.h>

#include "store/folder.h"

/* The copy is older than the damage, so its open games may have been played to their end. */
static void tell_of_copy(struct survey *survey)
{
	struct records *records = &survey->image->records;
	char notice[STORE_TEXT_SIZE];
	int games = 0;

	for (int slot = 0; slot < PLAYER_COUNT; slot++)
		games += records->open_games[slot].id != 0;
	memset(records->open_games, 0, sizeof(records->open_games));
	snprintf(notice, sizeof(notice),
		 "The database was %s; the last good copy is restored. The latest coins and scores "
		 "may be lost%s%s.",
		 survey->database == IMAGE_MISSING ? "missing" : "damaged and is set aside",
		 records->wallet.credits ? ", the credits shown may have been spent" : "",
		 games ? ", and a game that was open in the copy is dropped" : "");
	documents_put(&survey->image->documents, NOTICE_DOCUMENT, notice);
}

bool survey_is_new(const struct survey *survey)
{
	return survey->database == IMAGE_MISSING && survey->copy == IMAGE_MISSING;
}

static bool fail(struct survey *survey, const char *cause)
{
	COPY_TEXT(survey->cause, cause);
	return false;
}

bool survey_take(struct survey *survey, const char *folder)
{
	struct image *image = calloc(1, sizeof(*image));

	*survey = (struct survey){ .image = image };
	if (!image)
		return fail(survey, "memory has run out");
	survey->database = image_from_file(image, path_in(folder, DATABASE_FILE).text);
	if (survey->database == IMAGE_GOOD)
		return true;
	if (survey->database == IMAGE_UNUSABLE)
		return fail(survey, image->sql.cause);
	COPY_TEXT(survey->cause, image->sql.cause);
	survey->copy = image_from_file(image, path_in(folder, COPY_FILE).text);
	if (survey->copy == IMAGE_GOOD) {
		tell_of_copy(survey);
		return true;
	}
	if (survey->copy == IMAGE_UNUSABLE || !image_empty(image))
		return fail(survey, image->sql.cause);
	if (!survey_is_new(survey))
		documents_put(
			&image->documents, NOTICE_DOCUMENT,
			"The database was damaged or missing, and there is no good copy. What "
			"was left is set aside; scores, books and settings start afresh.");
	return true;
}
