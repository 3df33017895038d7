/* Reads a PNG or a JPEG, whatever its name says, and makes of it what the daemon asks for. */
#include "decode/picture.h"

#include <stdlib.h>
#include <string.h>

#include "decode/decode.h"
#include "linux/file.h"

#define FILE_BYTES_MAX ((size_t)64 * 1024 * 1024)
#define CHECKED_SIDE 16
#define LOGO_SIDE 2048

static bool starts_with(const struct file_text *file, const char *mark)
{
	return strncmp(file->text, mark, strlen(mark)) == 0;
}

static bool read_picture(const char *path, struct reducer *reducer, struct cause *cause)
{
	struct file_text file;
	bool read;

	if (file_read(path, FILE_BYTES_MAX, &file) < 0)
		return cause_set(cause, "%s", file.cause);
	if (starts_with(&file, "\x89PNG"))
		read = png_reduce((const uint8_t *)file.text, file.size, reducer, cause);
	else if (starts_with(&file, "\xff\xd8"))
		read = jpeg_reduce((const uint8_t *)file.text, file.size, reducer, cause);
	else
		read = cause_set(cause, file.size ? "this is not a PNG or a JPEG; save it as one"
						  : "the file is empty");
	free(file.text);
	return read;
}

static bool conclude(bool good, struct reducer *reducer, const struct cause *cause,
		     struct problems *problems)
{
	reducer_finish(reducer);
	return good || problems_add(problems, 1, "%s", cause->text);
}

bool check_picture(const char *path, struct problems *problems)
{
	struct reducer reducer = { CHECKED_SIDE, CHECKED_SIDE };
	struct cause cause;

	return conclude(read_picture(path, &reducer, &cause), &reducer, &cause, problems);
}

bool decode_logo(const char *path, FILE *out, struct problems *problems)
{
	struct reducer reducer = { LOGO_SIDE, LOGO_SIDE };
	struct cause cause;

	return conclude(read_picture(path, &reducer, &cause) &&
				write_logo(&reducer.picture, out, &cause),
			&reducer, &cause, problems);
}

static bool write_fitted(const struct picture *from, const struct picture_order *order, FILE *out,
			 struct cause *cause)
{
	struct picture to;

	if (!picture_create(&to, order->width, order->height, cause))
		return false;
	(rect_is_empty(order->frame) ? fit_backdrop : fit_slide)(from, order, &to);
	fwrite(to.pixels, sizeof(uint32_t), (size_t)to.width * (size_t)to.height, out);
	free(to.pixels);
	return true;
}

static struct picture_order parse_order(char *text)
{
	int numbers[7];

	for (size_t i = 0; i < ARRAY_LENGTH(numbers); i++)
		numbers[i] = (int)strtol(text, &text, 10);
	return (struct picture_order){ numbers[0],
				       numbers[1],
				       (float)numbers[2] / 1000,
				       { numbers[3], numbers[4], numbers[5], numbers[6] } };
}

bool decode_picture(const char *path, char *wanted, FILE *out, struct problems *problems)
{
	struct picture_order order = parse_order(wanted);
	struct rect whole = { 0, 0, order.width, order.height };
	bool fills = rect_is_empty(order.frame);
	struct rect box = fills ? whole : order.frame;
	struct reducer reducer = { (float)box.width * order.aspect, (float)box.height, fills };
	struct cause cause;

	if (rect_is_empty(whole) || order.aspect <= 0 || !rect_holds(whole, box))
		return problems_add(problems, 1, "there is no room for it on the screen");
	return conclude(read_picture(path, &reducer, &cause) &&
				write_fitted(&reducer.picture, &order, out, &cause),
			&reducer, &cause, problems);
}
