#include "cabinet/menu_page.h"

#include <stdarg.h>

void menu_row_set(struct menu_row *row, const char *format, ...)
{
	va_list arguments;

	va_start(arguments, format);
	vsnprintf(row->value, sizeof(row->value), format, arguments);
	va_end(arguments);
	va_start(arguments, format);
	COPY_TEXT(row->translated, say_list(row->language, format, arguments).text);
	va_end(arguments);
}

void menu_row_set_money(struct menu_row *row, int64_t money, const char *currency)
{
	COPY_TEXT(row->value, say_money(NULL, money, currency).text);
	COPY_TEXT(row->translated, say_money(row->language, money, currency).text);
}

void menu_act_request(const struct menu_parts *parts, const struct menu_row *row, UNUSED int step)
{
	effects_request(parts->effects, row->item->argument);
}
