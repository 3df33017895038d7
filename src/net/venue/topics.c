#include "net/venue/topics.h"

#include <string.h>

#include "base/text.h"

#define PREFIX "tetrominos/" TOPICS_VERSION "/"

static const char *const kind_words[TOPIC_KINDS] = { "status", "state", "modes",
						     "rows",   "ask",   "decided" };

void topic_level(char level[TOPIC_LEVEL_SIZE], const char *text)
{
	struct text out = text_start(level, TOPIC_LEVEL_SIZE);

	for (const unsigned char *byte = (const unsigned char *)text; *byte; byte++)
		if (*byte < ' ' || *byte > '~' || strchr("/+#%$", *byte))
			text_add(&out, "%%%02X", *byte);
		else
			text_add(&out, "%c", *byte);
}

struct topic_text topic_format(const char *venue, const char *member, enum topic_kind kind,
			       const char *rest)
{
	struct topic_text topic;

	snprintf(topic.text, sizeof(topic.text), PREFIX "%s/%s/%s%s%s", venue, member,
		 kind_words[kind], rest ? "/" : "", rest ? rest : "");
	return topic;
}

/* Steps over the level, and the slash after it. */
static bool take_level(const char **text, const char *level)
{
	size_t length = strlen(level);

	if (strncmp(*text, level, length) != 0 || ((*text)[length] && (*text)[length] != '/'))
		return false;
	*text += length + ((*text)[length] == '/');
	return true;
}

static bool take_member(const char **text, char member[MEMBER_SIZE])
{
	size_t login = strcspn(*text, "/+#");

	if (login == 0 || login >= TOPIC_LEVEL_SIZE || (*text)[login] != '/' ||
	    strspn(*text + login + 1, "0123456789abcdef") != UNIT_DIGITS)
		return false;
	snprintf(member, MEMBER_SIZE, "%.*s", (int)(login + 1 + UNIT_DIGITS), *text);
	return text_is_clean(member) && take_level(text, member);
}

bool topic_parse(const char *text, const char *venue, struct topic *topic)
{
	if (!take_level(&text, "tetrominos/" TOPICS_VERSION) || !take_level(&text, venue) ||
	    !take_member(&text, topic->member))
		return false;
	for (topic->kind = 0; topic->kind < TOPIC_KINDS; topic->kind++)
		if (take_level(&text, kind_words[topic->kind]))
			break;
	topic->rest = text;
	return topic->kind < TOPIC_KINDS;
}
