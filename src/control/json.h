/*
 * Reading replies. A path is names joined by dots, as in "display.width". What is missing or of
 * another type reads as NULL, "", 0 or false, so that a reply from another release does no harm.
 */
#pragma once

#include <cjson/cJSON.h>
#include <stdbool.h>

const cJSON *json_item(const cJSON *object, const char *path);
const char *json_text(const cJSON *object, const char *path);
double json_number(const cJSON *object, const char *path);
int json_int(const cJSON *object, const char *path);
bool json_true(const cJSON *object, const char *path);

/* Whether the text at `path` is `text`. */
bool json_is(const cJSON *object, const char *path, const char *text);

/* The same for the elements of a list. */
const char *json_text_at(const cJSON *list, int index);
int json_int_at(const cJSON *list, int index);

#define JSON_EACH(element, list)                                                                   \
	for (const cJSON *(element) = cJSON_GetArrayItem(list, 0); element;                        \
	     (element) = (element)->next)
