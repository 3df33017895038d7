/*
 * Turns a cabinet into pixels. The picture is a function of the cabinet's state and the size
 * alone, so frames may be skipped. It is always upright; rotation is the display's job.
 */
#pragma once

#include <stdbool.h>

#include "base/picture.h"

struct cabinet;
struct lettering;
struct picture_order;
struct view;
struct world_job;

/* NULL when out of memory. The view has no picture until view_resize() succeeds. */
struct view *view_create(void);

/* Takes NULL. */
void view_destroy(struct view *view);

/*
 * Sets the size as the player sees it, and the shape of one pixel as the player sees it: its width
 * to its height, 1 and 1 when square. Allocates, and moves the picture. Returns false for a size
 * outside 1 to 16384 or when out of memory; the view then has no picture and draws nothing.
 */
bool view_resize(struct view *view, int width, int height, int aspect_x, int aspect_y);

/* Brings the picture up to date. `damage` gets what was painted; it may be empty. */
void view_draw(struct view *view, const struct cabinet *cabinet, struct damage *damage);

/*
 * view_draw() in steps, for a caller that may have to stop. view_begin() finds what has changed,
 * and each step paints a small share of it, the blocks first. A step returns whether any is left.
 */
void view_begin(struct view *view, const struct cabinet *cabinet);
bool view_draw_step(struct view *view, struct damage *damage);

/*
 * Brings only the players' pieces up to date, which takes very little time. The rest stays as it
 * was last drawn from this cabinet.
 */
void view_draw_pieces(struct view *view, const struct cabinet *cabinet, struct damage *damage);

/*
 * Painting a world takes as long as many frames. A view does it as it draws, unless it is told to
 * hand out jobs; it then starts with a plain sky, and shows each world once its job is finished.
 * After a frame, take a job if there is one, run it on any thread, and finish it on the view's.
 * The view may be drawn and resized meanwhile, but not destroyed.
 */
void view_paint_worlds_by_jobs(struct view *view);
struct world_job *view_take_job(struct view *view);
void view_run_job(struct world_job *job);
void view_finish_job(struct view *view);

/*
 * A theme's backdrops and slides are painted as worlds are, from what this function puts in
 * `pixels`. It is called by whichever thread runs the job. Without one, they are left out.
 */
typedef bool (*picture_reader)(const char *path, const struct picture_order *order,
			       uint32_t *pixels);
void view_read_pictures_with(struct view *view, picture_reader reader);

/* How often a job's backdrop or slide has been brought on. */
int64_t view_pictures_shown(const struct view *view);

/* Makes a job that is running end soon, without its world. */
void view_abandon_job(struct world_job *job);

/* Makes the next view_draw() repaint, and report, the whole picture. */
void view_invalidate(struct view *view);

/* Owned by the view. Its pixels are NULL while there is no size. */
const struct picture *view_picture(const struct view *view);

/* Owned by the view. After giving it other typefaces, call view_invalidate(). */
struct lettering *view_lettering(const struct view *view);
