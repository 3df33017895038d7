#include "studio.h"

#include <stdlib.h>

struct studio *studio_create(int width, int height, float aspect)
{
	struct studio *studio = calloc(1, sizeof(*studio));

	if (!studio)
		abort();
	struct canvas *canvas = &studio->canvas;

	canvas_fit(canvas, width, height, (struct rect){ 0, 0, width, height }, aspect);
	canvas->list = &studio->list;
	canvas->lettering = lettering_create();
	if (!canvas->lettering || !painter_init(&studio->painter, lettering_font(canvas->lettering),
						width, height, canvas->scale_x, canvas->scale_y))
		abort();
	canvas->backdrop = &studio->painter.backdrop;
	studio_clear(studio);
	return studio;
}

void studio_destroy(struct studio *studio)
{
	painter_finish(&studio->painter);
	lettering_destroy(studio->canvas.lettering);
	free(studio);
}

void studio_clear(struct studio *studio)
{
	studio->list.count = 0;
	draw_fill(&studio->canvas, studio->canvas.whole, ink_flat(BLACK));
}

const struct picture *studio_paint(struct studio *studio)
{
	const struct picture *picture = &studio->painter.picture;
	struct damage damage;
	struct dirty dirty;

	dirty_init(&dirty, picture->width, picture->height);
	dirty_mark(&dirty, (struct rect){ 0, 0, picture->width, picture->height });
	dirty_to_damage(&dirty, &damage);
	painter_paint(&studio->painter, &studio->list, &damage, 0);
	return picture;
}
