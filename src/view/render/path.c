#include "view/render/path.h"

#include <string.h>

#include "view/render/motion.h"

#define ARC_HANDLE 0.5523F /* of the radius: a cubic with such handles is a quarter circle */
#define NUMBERS_MAX 6

void outline_clear(struct outline *outline)
{
	outline->ft = (FT_Outline){ .points = outline->points,
				    .tags = outline->tags,
				    .contours = outline->ends };
}

void outline_add(struct outline *outline, struct point point, int tag)
{
	if (outline->ft.n_points == OUTLINE_POINTS_MAX)
		return;
	int at = outline->ft.n_points++;

	outline->points[at] = (FT_Vector){ round_int(point.x * 64), round_int(point.y * 64) };
	outline->tags[at] = tag;
}

/* The first point stays, since a contour may not begin with a cubic's handle. */
static void reverse(struct outline *outline, int first, int last)
{
	for (first++; first < last; first++, last--) {
		FT_Vector point = outline->points[first];
		int tag = (unsigned char)outline->tags[first];

		outline->points[first] = outline->points[last];
		outline->tags[first] = outline->tags[last];
		outline->points[last] = point;
		outline->tags[last] = tag;
	}
}

void outline_close(struct outline *outline, bool hole)
{
	int count = outline->ft.n_contours;
	int first = count > 0 ? outline->ends[count - 1] + 1 : 0;
	int last = outline->ft.n_points - 1;
	const FT_Vector *points = outline->points;
	int64_t area = 0;

	if (last - first < 2 || count == OUTLINE_CONTOURS_MAX || last == OUTLINE_POINTS_MAX - 1) {
		outline->ft.n_points = first;
		return;
	}
	for (int i = first, before = last; i <= last; before = i++)
		area += (int64_t)(points[i].x - points[before].x) *
			(points[i].y + points[before].y);
	if ((area < 0) != hole)
		reverse(outline, first, last);
	outline->ends[outline->ft.n_contours++] = last;
}

void outline_add_ellipse(struct outline *outline, const struct placing *placing,
			 struct point centre, struct point radius)
{
	struct point quarter[] = { { 1, 0 }, { 1, ARC_HANDLE }, { ARC_HANDLE, 1 } };

	for (int i = 0; i < 12; i++) {
		struct point *at = &quarter[i % 3];

		outline_add(
			outline,
			placed(placing, centre.x + at->x * radius.x, centre.y + at->y * radius.y),
			i % 3 ? FT_CURVE_TAG_CUBIC : FT_CURVE_TAG_ON);
		*at = (struct point){ -at->y, at->x };
	}
}

static bool is_digit(char c)
{
	return c >= '0' && c <= '9';
}

/* Not strtod, which follows the locale. */
static bool read_numbers(const char **text, float *numbers, int count)
{
	for (int i = 0; i < count; i++) {
		const char *at = *text + strspn(*text, " ,");
		float sign = *at == '-' ? -1 : 1, value = 0, place = 1;

		at += *at == '-';
		if (!is_digit(at[*at == '.']))
			return false;
		for (; is_digit(*at); at++)
			value = value * 10 + (float)(*at - '0');
		for (at += *at == '.'; is_digit(*at); at++) {
			place /= 10;
			value += place * (float)(*at - '0');
		}
		numbers[i] = sign * value;
		*text = at;
	}
	return true;
}

struct tracer {
	struct outline *outline;
	const struct placing *placing;
	struct point pen;
	bool hole, next_is_hole;
};

static void begin_contour(struct tracer *tracer)
{
	outline_close(tracer->outline, tracer->hole);
	tracer->hole = tracer->next_is_hole;
	tracer->next_is_hole = false;
}

static void trace(struct tracer *tracer, char command, const float *numbers, int count)
{
	if (command == 'M' || command == 'O')
		begin_contour(tracer);
	if (command == 'O') {
		outline_add_ellipse(tracer->outline, tracer->placing,
				    (struct point){ numbers[0], numbers[1] },
				    (struct point){ numbers[2], numbers[3] });
		return;
	}
	for (int i = 0; i < count; i += 2) {
		int handle = command == 'Q' ? FT_CURVE_TAG_CONIC : FT_CURVE_TAG_CUBIC;

		if (command != 'V')
			tracer->pen.x = numbers[i];
		if (command != 'H')
			tracer->pen.y = numbers[command == 'V' ? i : i + 1];
		outline_add(tracer->outline, placed(tracer->placing, tracer->pen.x, tracer->pen.y),
			    i + 2 < count ? handle : FT_CURVE_TAG_ON);
	}
}

bool outline_add_path(struct outline *outline, const struct placing *placing, const char *path)
{
	static const char commands[] = "MLHVQCO";
	static const int counts[] = { 2, 2, 1, 1, 4, 6, 4 };
	struct tracer tracer = { .outline = outline, .placing = placing };
	float numbers[NUMBERS_MAX] = { 0 };
	const char *command = NULL;
	bool understood = true;

	while (*(path += strspn(path, " ,Z"))) {
		if (*path == 'X') {
			tracer.next_is_hole = true;
			path++;
			continue;
		}
		if (strchr(commands, *path))
			command = strchr(commands, *path++);
		understood = command && read_numbers(&path, numbers, counts[command - commands]);
		if (!understood)
			break;
		trace(&tracer, *command, numbers, counts[command - commands]);
		/* More numbers repeat a command, and after M they are lines. */
		command += *command == 'M';
	}
	outline_close(outline, tracer.hole);
	return understood;
}
