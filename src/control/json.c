#include "control/json.h"

#include <string.h>

static const cJSON *member(const cJSON *object, const char *name, size_t length)
{
	if (!cJSON_IsObject(object))
		return NULL;
	JSON_EACH (item, object) {
		if (strncmp(item->string, name, length) == 0 && item->string[length] == '\0')
			return item;
	}
	return NULL;
}

const cJSON *json_item(const cJSON *object, const char *path)
{
	while (object && *path) {
		size_t length = strcspn(path, ".");

		object = member(object, path, length);
		path += length + (path[length] == '.');
	}
	return object;
}

const char *json_text(const cJSON *object, const char *path)
{
	const cJSON *item = json_item(object, path);

	return cJSON_IsString(item) ? item->valuestring : "";
}

double json_number(const cJSON *object, const char *path)
{
	const cJSON *item = json_item(object, path);

	return cJSON_IsNumber(item) ? item->valuedouble : 0;
}

int json_int(const cJSON *object, const char *path)
{
	const cJSON *item = json_item(object, path);

	return cJSON_IsNumber(item) ? item->valueint : 0;
}

bool json_true(const cJSON *object, const char *path)
{
	return cJSON_IsTrue(json_item(object, path));
}

bool json_is(const cJSON *object, const char *path, const char *text)
{
	return strcmp(json_text(object, path), text) == 0;
}

const char *json_text_at(const cJSON *list, int index)
{
	return json_text(cJSON_GetArrayItem(list, index), "");
}

int json_int_at(const cJSON *list, int index)
{
	return json_int(cJSON_GetArrayItem(list, index), "");
}
