/* Puts a mood on a face: every head has the same eyes and mouths, in its own place and colours. */
#include "view/parts/face.h"

#include "view/parts/face_art.h"

#define FACE_GRID 100
#define EDGE 1.8F /* of the grid */
#define LINE OPAQUE(0x1a0d24)
#define BLINK_EVERY_TICKS 210
#define BLINK_TICKS 8
#define JOLT_TICKS 18
#define JOLT_STEP_TICKS 3

static const char closed_eye[] = "M0 50Q50 74 100 50V66Q50 94 0 66";
static const char happy_eye[] = "M0 72Q50 -24 100 72L82 82Q50 22 18 82";
static const char screwed_eye[] = "M8 4L100 44V60L8 98L0 76L60 52L0 26";
static const char crossed_eye[] = "M16 2L98 82L84 98L2 18M84 2L98 18L16 98L2 82";
static const char heavy_lid[] = "M0 44Q6 0 50 0Q94 0 100 44";
static const char heavy_lash[] = "M0 36H100V48H0";
static const char fierce_lid[] = "M4 22Q18 0 50 0Q98 2 100 54";
static const char fierce_lash[] = "M0 6L100 46V60L0 24";
static const char worried_brow[] = "M0 64Q56 56 90 0L100 30Q62 96 4 100";
static const char grin[] = "M0 0Q50 26 100 0Q90 100 50 100Q10 100 0 0";
static const char teeth[] = "M9 13Q50 33 91 13L86 42Q50 58 14 42";
static const char tongue[] = "M28 82Q50 44 72 82Q50 102 28 82";
static const char howl[] = "M14 90Q16 0 50 0Q84 0 86 90Q50 70 14 90";
static const char quiver[] = "M0 50L20 20L40 48L60 20L80 48L100 20V48L80 76L60 48L40 76L20 48L0 78";
static const char slack[] = "M10 34Q50 6 90 34V52Q50 26 10 52";
static const char lolling[] = "M48 34L78 40V72Q76 100 62 100Q48 100 48 72";
static const char drop[] = "M50 0Q100 56 100 70Q96 100 50 100Q4 100 0 70Q0 56 50 0";

struct head {
	struct canvas *canvas;
	struct box box;
	const struct face_art *art;
	uint32_t line; /* for closed eyes and mouths */
};

static struct box place(const struct head *head, struct spot spot, bool mirrored)
{
	float unit = head->box.width / FACE_GRID;
	int x = mirrored ? FACE_GRID - spot.x - spot.width : spot.x;

	return (struct box){ head->box.x + (float)x * unit, head->box.y + (float)spot.y * unit,
			     (float)spot.width * unit, (float)spot.height * unit };
}

static struct box with_edge(const struct head *head, struct box box)
{
	float edge = EDGE * head->box.width / FACE_GRID;

	return box_inset(box, -edge, -edge);
}

static void draw_layer(const struct head *head, const struct layer *layer, bool mirrored)
{
	struct box box = place(head, layer->spot, mirrored);

	if (layer->flags & LAYER_EDGED)
		draw_path(head->canvas, with_edge(head, box), layer->path, mirrored,
			  ink_flat(LINE));
	draw_path(head->canvas, box, layer->path, mirrored,
		  (struct ink){ OPAQUE(layer->top), OPAQUE(layer->bottom) });
}

static void draw_layers(const struct head *head, const struct layer *layer)
{
	for (; layer && layer->path; layer++) {
		draw_layer(head, layer, false);
		if (layer->flags & LAYER_PAIRED)
			draw_layer(head, layer, true);
	}
}

static struct box scaled(struct box box, float scale)
{
	return box_centred(box, box.width * scale, box.height * scale);
}

static void draw_oval(const struct head *head, struct box box, struct ink ink)
{
	draw_path(head->canvas, box, face_oval, false, ink);
}

/* `glance` runs from -1, to the left, to 1. */
static void draw_open_eye(const struct head *head, struct box eye, float pupil, float glance)
{
	const struct face_art *art = head->art;
	struct box iris =
		box_moved(scaled(eye, pupil), glance * eye.width * 0.13F, eye.height * 0.06F);

	if (art->glow) {
		draw_oval(head, scaled(eye, pupil + 0.35F), ink_bright(head->line));
		return;
	}
	draw_oval(head, with_edge(head, eye), ink_flat(LINE));
	draw_oval(head, eye, (struct ink){ SILVER, WHITE });
	draw_oval(head, iris,
		  (struct ink){ colour_shade(OPAQUE(art->iris), 0.4F), OPAQUE(art->iris) });
	draw_oval(head, scaled(iris, 0.58F), ink_flat(LINE));
	draw_oval(head, box_moved(scaled(iris, 0.32F), -iris.width * 0.2F, -iris.height * 0.16F),
		  ink_flat(WHITE));
}

static void draw_lid(const struct head *head, struct box eye, enum eyelid lid, bool right)
{
	bool fierce = lid == LID_FIERCE;

	if (lid == LID_OPEN)
		return;
	eye = with_edge(head, eye);
	draw_path(head->canvas, eye, fierce ? fierce_lid : heavy_lid, right,
		  ink_flat(OPAQUE(head->art->lid)));
	if (!head->art->glow)
		draw_path(head->canvas, eye, fierce ? fierce_lash : heavy_lash, right,
			  ink_flat(LINE));
}

static void draw_idle_eye(const struct head *head, struct box eye, int face, bool right)
{
	const struct canvas *canvas = head->canvas;
	uint64_t clock = canvas->tick + (uint64_t)face * 47;
	bool still = !shows_all_effects(canvas);
	int glance = (int)(chance(clock / BLINK_EVERY_TICKS, face) * 3) - 1;

	if (!still && clock % BLINK_EVERY_TICKS < BLINK_TICKS) {
		draw_path(head->canvas, eye, closed_eye, right, ink_flat(head->line));
		return;
	}
	draw_open_eye(head, eye, 0.68F, still ? 0 : (float)glance);
	draw_lid(head, eye, head->art->resting_lid, right);
}

static void draw_eye(const struct head *head, int face, enum mood mood, bool right)
{
	static const char *const shut[MOOD_COUNT] = {
		[MOOD_HURT] = screwed_eye, [MOOD_WON] = happy_eye, [MOOD_KNOCKED_OUT] = crossed_eye
	};
	struct box eye = place(head, head->art->eye, right);

	if (shut[mood]) {
		draw_path(head->canvas, eye, shut[mood], right, ink_flat(head->line));
	} else if (mood == MOOD_ATTACKING) {
		draw_open_eye(head, eye, 0.56F, right ? -0.6F : 0.6F);
		draw_lid(head, eye, LID_FIERCE, right);
	} else if (mood == MOOD_IN_DANGER) {
		draw_open_eye(head, eye, 0.34F, 0);
		draw_path(head->canvas,
			  (struct box){ eye.x, eye.y - eye.height * 0.42F, eye.width,
					eye.height * 0.36F },
			  worried_brow, right, ink_flat(head->line));
	} else {
		draw_idle_eye(head, eye, face, right);
	}
}

static void draw_mouth(const struct head *head, enum mood mood)
{
	static const struct {
		const char *shape, *inside;
		uint32_t colour;
	} mouths[MOOD_COUNT] = {
		[MOOD_ATTACKING] = { grin, teeth, WHITE },
		[MOOD_HURT] = { howl },
		[MOOD_IN_DANGER] = { quiver },
		[MOOD_WON] = { grin, tongue, OPAQUE(0xff6482) },
		[MOOD_KNOCKED_OUT] = { slack, lolling, OPAQUE(0xff6482) },
	};
	struct box box = place(head, head->art->mouth, false);

	if (head->art->mouth.width == 0)
		return;
	draw_path(head->canvas, box,
		  mood == MOOD_IDLE ? head->art->resting_mouth : mouths[mood].shape, false,
		  ink_flat(head->line));
	if (mouths[mood].inside && !head->art->glow)
		draw_path(head->canvas, box, mouths[mood].inside, false,
			  ink_flat(mouths[mood].colour));
}

/* Sweat, sparkles, or stars round the head. */
static void draw_signs(const struct head *head, enum mood mood)
{
	static const struct layer sweat = {
		{ 76, 22, 13, 20 }, drop, 0xffffff, 0x38b8ff, LAYER_EDGED
	};
	static const struct spot stars[] = { { 4, 14, 19, 19 },
					     { 76, 4, 22, 22 },
					     { 30, 2, 14, 14 } };

	if (mood == MOOD_IN_DANGER)
		draw_layer(head, &sweat, false);
	for (size_t i = 0; i < ARRAY_LENGTH(stars) && mood >= MOOD_WON; i++)
		draw_icon(head->canvas, place(head, stars[i], false),
			  mood == MOOD_WON ? ICON_SPARKLE : ICON_STAR, ink_bright(GOLD));
}

void draw_face(struct canvas *canvas, struct box box, int face, enum mood mood)
{
	const struct face_art *art = face_art(face);
	struct head head = { canvas, box_square(box), art, art->glow ? OPAQUE(art->glow) : LINE };

	if (head.box.width <= 0)
		return;
	draw_layers(&head, art->head);
	draw_eye(&head, face, mood, false);
	draw_eye(&head, face, mood, true);
	draw_mouth(&head, mood);
	draw_layers(&head, art->snout);
	draw_signs(&head, mood);
}

uint32_t face_colour(int face)
{
	return OPAQUE(face_art(face)->colour);
}

/* A hurt head shakes, a fallen one sinks, and the others hop. Few steps mean few repaints. */
static struct box jolted(const struct canvas *canvas, struct box box, enum mood mood, int age)
{
	int step = age / JOLT_STEP_TICKS;
	float left = 1 - progress(step * JOLT_STEP_TICKS, JOLT_TICKS);
	float reach = box.width * 0.07F;

	if (!shows_all_effects(canvas))
		left = 0;
	if (mood == MOOD_HURT)
		return box_moved(box, (step % 2 ? reach : -reach) * left, 0);
	if (mood == MOOD_KNOCKED_OUT)
		return box_moved(box, 0, reach * (1 - left));
	if (mood == MOOD_ATTACKING || mood == MOOD_WON)
		return box_moved(box, 0, -4 * reach * left * (1 - left));
	return box;
}

void draw_portrait(struct canvas *canvas, struct box box, int face, enum mood mood, int age)
{
	uint32_t colour = mood == MOOD_KNOCKED_OUT ? SLATE
			  : mood == MOOD_IN_DANGER ? RED
						   : face_colour(face);

	box = box_square(box);
	if (box.width <= 0)
		return;
	float radius = box.width * 0.12F;
	struct box inside = box_inset(box, box.width * 0.04F, box.width * 0.04F);

	draw_round(canvas, box, radius,
		   (struct ink){ colour_shade(colour, 0.82F), colour_shade(colour, 0.42F) });
	struct rect clip = canvas_clip(canvas, box_inset(box, 0.6F, 0.6F));

	draw_face(canvas, jolted(canvas, box_moved(inside, 0, box.width * 0.02F), mood, age), face,
		  mood);
	canvas->clip = clip;
	draw_outline(canvas, box, radius, 1, (struct ink){ colour_tint(colour, 0.6F), colour });
}
