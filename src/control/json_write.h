/* Building replies. docs/protocol.md lists their fields. */
#pragma once

#include <cjson/cJSON.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

/* Counters are 64 bits wide, and a JSON number holds all that they can reach. */
static inline void add_number(cJSON *object, const char *name, int64_t number)
{
	cJSON_AddNumberToObject(object, name, (double)number);
}

/* A NULL text gives null. */
static inline void add_text(cJSON *object, const char *name, const char *text)
{
	cJSON_AddItemToObject(object, name, text ? cJSON_CreateString(text) : cJSON_CreateNull());
}

/* A row's id has more digits than a JSON number keeps. */
static inline void add_id(cJSON *object, const char *name, int64_t id)
{
	char text[24];

	snprintf(text, sizeof(text), "%lld", (long long)id);
	add_text(object, name, text);
}

static inline void add_flag(cJSON *object, const char *name, bool flag)
{
	cJSON_AddBoolToObject(object, name, flag);
}

static inline void append_text(cJSON *list, const char *text)
{
	cJSON_AddItemToArray(list, cJSON_CreateString(text));
}

static inline cJSON *append_object(cJSON *list)
{
	cJSON *object = cJSON_CreateObject();

	if (cJSON_AddItemToArray(list, object))
		return object;
	cJSON_Delete(object);
	return NULL;
}
