#include "view/view.h"

#include <stdlib.h>

#include "view/parts/well.h"
#include "view/render/lettering.h"
#include "view/render/painter.h"
#include "view/screens/screens.h"
#include "view/worlds/travel.h"

#define SIDE_MAX 16384
#define ASPECT_MAX 16.0F

/* A step paints one part in this many of the picture. */
#define STEPS 32

/* A step that has made this many sprites paints nothing, as large letters cost as much. */
#define SPRITES_IN_A_STEP 2

struct view {
	struct lettering *lettering;
	float aspect;
	bool valid; /* the picture shows lists[current], but for the backlog */
	int current;
	struct dirty backlog, block_backlog; /* still to paint: all of it, and its blocks alone */
	int backlog_row;
	struct painter painter;
	struct travel travel;
	struct list_index index;
	struct draw_list lists[2];
	struct live_pieces pieces; /* in lists[current] */
};

struct view *view_create(void)
{
	struct view *view = calloc(1, sizeof(*view));

	if (!view)
		return NULL;
	view->lettering = lettering_create();
	if (!view->lettering) {
		free(view);
		return NULL;
	}
	return view;
}

void view_destroy(struct view *view)
{
	if (!view)
		return;
	painter_finish(&view->painter);
	lettering_destroy(view->lettering);
	free(view);
}

bool view_resize(struct view *view, int width, int height, int aspect_x, int aspect_y)
{
	struct canvas largest;

	painter_finish(&view->painter);
	view->valid = false;
	if (width < 1 || width > SIDE_MAX || height < 1 || height > SIDE_MAX)
		return false;
	view->aspect = aspect_x > 0 && aspect_y > 0 ? (float)aspect_x / (float)aspect_y : 1;
	view->aspect = min_float(max_float(view->aspect, 1 / ASPECT_MAX), ASPECT_MAX);
	canvas_fit(&largest, width, height, (struct rect){ 0, 0, width, height }, view->aspect);
	if (painter_init(&view->painter, lettering_font(view->lettering), width, height,
			 largest.scale_x, largest.scale_y)) {
		travel_restart(&view->travel, &view->painter.backdrop);
		return true;
	}
	painter_finish(&view->painter);
	return false;
}

static struct canvas canvas_for(struct view *view, const struct cabinet *cabinet,
				struct draw_list *list)
{
	const struct picture *picture = &view->painter.picture;
	struct canvas canvas = {
		.list = list,
		.pieces = &view->pieces,
		.lettering = view->lettering,
		.backdrop = &view->painter.backdrop,
		.tick = (uint64_t)cabinet->tick,
		.patterns = cabinet->settings.display.patterns,
		.calm = cabinet->settings.display.reduce_motion,
		.decoration = cabinet->health.decoration,
	};
	struct rect inside;

	list->count = view->pieces.count = 0;
	settings_inside_margins(&cabinet->settings, picture->width, picture->height, &inside);
	canvas_fit(&canvas, picture->width, picture->height, inside, view->aspect);
	return canvas;
}

static void follow_theme(struct view *view, const struct cabinet *cabinet,
			 const struct canvas *canvas)
{
	const struct artwork *artwork = &cabinet->looks.artwork;
	const struct attract *attract = &cabinet->attract;
	const struct picture_files *slides = &artwork->slides;
	struct itinerary *own = &view->travel.own;

	view->painter.logo = &artwork->logo;
	*own = (struct itinerary){ artwork, attract->loop };
	if (cabinet->screen != SCREEN_ATTRACT || slides->count == 0)
		return;
	if (attract->page == ATTRACT_SLIDE)
		own->slide = sight_of_slide(&slides->list[attract->slide % slides->count],
					    slide_frame(canvas));
	if (attract_expects_slide(attract))
		own->next_slide = sight_of_slide(&slides->list[attract->next_slide % slides->count],
						 slide_frame(canvas));
}

void view_begin(struct view *view, const struct cabinet *cabinet)
{
	const struct picture *picture = &view->painter.picture;
	struct draw_list *before = &view->lists[view->current],
			 *after = &view->lists[!view->current];

	if (!picture->pixels)
		return;
	if (!view->valid) {
		dirty_init(&view->backlog, picture->width, picture->height);
		dirty_mark(&view->backlog, picture_rect(picture));
		view->block_backlog = view->backlog;
	}

	struct canvas canvas = canvas_for(view, cabinet, after);

	follow_theme(view, cabinet, &canvas);
	travel_follow(&view->travel, &cabinet->journey, cabinet->tick, &view->backlog);
	draw_scene(&canvas, cabinet);
	if (view->valid)
		list_compare(before, after, &view->index, &view->block_backlog, &view->backlog);
	dirty_add(&view->backlog, &view->block_backlog);
	view->current = !view->current;
	view->valid = true;
}

static bool paint(struct view *view, struct dirty *dirty, int sprites_max, struct damage *damage)
{
	dirty_to_damage(dirty, damage);
	if (!painter_paint(&view->painter, &view->lists[view->current], damage, sprites_max)) {
		damage->count = 0;
		return false;
	}
	dirty_remove(&view->backlog, dirty);
	dirty_remove(&view->block_backlog, dirty);
	return true;
}

void view_draw(struct view *view, const struct cabinet *cabinet, struct damage *damage)
{
	view_begin(view, cabinet);

	struct dirty all = view->backlog;

	damage->count = 0;
	if (view->valid)
		paint(view, &all, 0, damage);
}

bool view_draw_step(struct view *view, struct damage *damage)
{
	const struct picture *picture = &view->painter.picture;
	struct dirty dirty;

	damage->count = 0;
	if (!view->valid)
		return false;
	dirty_init(&dirty, picture->width, picture->height);

	int row = dirty_add_some(&dirty,
				 dirty_is_clean(&view->block_backlog) ? &view->backlog
								      : &view->block_backlog,
				 picture->width * picture->height / STEPS, view->backlog_row);

	if (paint(view, &dirty, SPRITES_IN_A_STEP, damage))
		view->backlog_row = row;
	return !dirty_is_clean(&view->backlog);
}

void view_draw_pieces(struct view *view, const struct cabinet *cabinet, struct damage *damage)
{
	struct draw_list *shown = &view->lists[view->current],
			 *spare = &view->lists[!view->current];

	if (!view->valid) {
		view_draw(view, cabinet, damage);
		return;
	}
	damage->count = 0;
	live_pieces_update(&view->pieces, shown, spare, damage);
	painter_paint(&view->painter, shown, damage, 0);
}

void view_paint_worlds_by_jobs(struct view *view)
{
	view->travel.by_jobs = true;
}

void view_read_pictures_with(struct view *view, picture_reader reader)
{
	view->travel.reader = reader;
}

int64_t view_pictures_shown(const struct view *view)
{
	return view->travel.pictures_shown;
}

struct world_job *view_take_job(struct view *view)
{
	return view->valid ? travel_take_job(&view->travel) : NULL;
}

void view_run_job(struct world_job *job)
{
	world_job_run(job);
}

void view_finish_job(struct view *view)
{
	travel_finish_job(&view->travel);
}

void view_abandon_job(struct world_job *job)
{
	job->order.abandoned = true;
}

void view_invalidate(struct view *view)
{
	view->valid = false;
}

const struct picture *view_picture(const struct view *view)
{
	return &view->painter.picture;
}

struct lettering *view_lettering(const struct view *view)
{
	return view->lettering;
}
