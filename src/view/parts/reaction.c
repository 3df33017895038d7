/* How the player of a well takes what happens in it. */
#include "engine/garbage.h"
#include "view/parts/face.h"
#include "view/parts/starburst.h"
#include "view/parts/versus.h"

#define MOOD_TICKS 50
#define DANGER_SHOWN 25 /* of 100 */
#define SLAM_TICKS 8
#define SHAKE_TICKS 24
#define FLYING_STARS 10

struct feeling {
	enum mood mood;
	int age;
};

static int face_of(const struct cabinet *cabinet, const struct shown_well *well)
{
	int rival = well_rival(cabinet, well);

	return rival > 0 ? rival : FACE_OF_PLAYER(well->player);
}

/* A blow is felt when it lands, and again when its rows rise. */
static struct feeling feeling_of(const struct canvas *canvas, const struct shown_well *well)
{
	const struct game *game = well->game;
	int landed = event_age(canvas, well->recent, EVENT_GARBAGE_RECEIVED) - ATTACK_FLIGHT_TICKS;
	int risen = event_age(canvas, well->recent, EVENT_GARBAGE_RISEN);
	int hurt = landed >= 0 && game->garbage_waiting > 0 ? min_int(landed, risen) : risen;
	int attacked = min_int(event_age(canvas, well->recent, EVENT_GARBAGE_SENT),
			       event_age(canvas, well->recent, EVENT_GARBAGE_CANCELED));

	if (game->phase == GAME_OVER)
		return (struct feeling){ game->end == END_GOAL ? MOOD_WON : MOOD_KNOCKED_OUT,
					 event_age(canvas, well->recent, EVENT_OVER) };
	if (min_int(hurt, attacked) < MOOD_TICKS)
		return hurt < attacked ? (struct feeling){ MOOD_HURT, hurt }
				       : (struct feeling){ MOOD_ATTACKING, attacked };
	return (struct feeling){ game_danger(game) >= DANGER_SHOWN ? MOOD_IN_DANGER : MOOD_IDLE,
				 LONG_AGO };
}

void draw_well_face(struct canvas *canvas, const struct cabinet *cabinet,
		    const struct shown_well *well, struct box box)
{
	struct feeling feeling = feeling_of(canvas, well);

	draw_portrait(canvas, box, face_of(cabinet, well), feeling.mood, feeling.age);
}

static void draw_flying_stars(struct canvas *canvas, struct box burst, int age)
{
	float t = progress(age, KNOCK_OUT_TICKS);

	for (int i = 0; i < FLYING_STARS; i++) {
		float angle = TURN * ((float)i + chance(1, i)) / FLYING_STARS;
		float reach = burst.width * (0.3F + (0.3F + 0.3F * chance(2, i)) * ease_out(t));
		float side = i % 2 ? 14 : 9;

		draw_icon(canvas,
			  box_moved(box_centred(burst, side, side), reach * cosf(angle) * 0.8F,
				    reach * sinf(angle) + 40 * t * t),
			  ICON_STAR, ink_bright(i % 3 ? GOLD : PINK));
	}
}

void draw_knock_out(struct canvas *canvas, const struct cabinet *cabinet,
		    const struct shown_well *well, const struct notice *notice, struct box card)
{
	int age = canvas->calm ? LONG_AGO : event_age(canvas, well->recent, EVENT_OVER);
	float side = min_float(card.width * 1.1F, 124);
	float slam = 1 - progress(age, SLAM_TICKS);
	float shake = 3 * (1 - progress(age - age % 3, SHAKE_TICKS));
	struct box burst = box_moved(box_centred(card, side, side), 0, -card.height * 0.1F);
	struct box face =
		box_moved(box_centred(burst, side * 0.54F, side * 0.54F), 0, -side * 0.13F);
	struct box words =
		box_moved(box_centred(burst, side * 0.8F, side * 0.32F), 0, side * 0.22F);

	draw_starburst(canvas, burst, RED, GOLD);
	if (age < KNOCK_OUT_TICKS && canvas->decoration == DECORATION_FULL)
		draw_flying_stars(canvas, burst, age);
	draw_face(canvas, box_moved(face, age / 3 % 2 ? shake : -shake, 0), face_of(cabinet, well),
		  slam > 0 ? MOOD_HURT : MOOD_KNOCKED_OUT);
	draw_text(canvas, box_moved(words, 0, -side * 0.7F * slam * slam),
		  style_display(side * 0.23F, RED), notice->caption.title.text);
}
