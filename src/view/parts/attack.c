/* An attack is a comet from the cleared rows to a meter. Over a stack it is only light. */
#include "engine/garbage.h"
#include "view/parts/versus.h"

#define PARRY_TICKS 8 /* from the rows to the well's own meter */
#define BURST_TICKS 16
#define BURST_SPARKS 8
#define TAIL_SPOTS 9
#define LOB 0.25F /* an arc bends towards a point this share of the well above its top */

struct flight {
	struct point from, bend, to;
	int rows, age, ticks;
	uint32_t colour;
};

static struct point flown(const struct flight *flight, float age)
{
	float t = clamp_unit(age / (float)flight->ticks), u = 1 - t;

	return (struct point){
		u * u * flight->from.x + 2 * u * t * flight->bend.x + t * t * flight->to.x,
		u * u * flight->from.y + 2 * u * t * flight->bend.y + t * t * flight->to.y
	};
}

/* In three sizes, so that all comets share a few sprites. */
static float comet_side(const struct flight *flight)
{
	return flight->rows >= 4 ? 17 : flight->rows >= 2 ? 13 : 9;
}

static void draw_light(struct canvas *canvas, struct point at, float side, uint32_t colour)
{
	draw_spot(canvas, box_around(at.x, at.y, side, side), colour_light(colour, 1));
}

static void draw_tail(struct canvas *canvas, const struct flight *flight)
{
	static const int counts[] = {
		[DECORATION_FULL] = TAIL_SPOTS, [DECORATION_REDUCED] = 2, [DECORATION_MINIMAL] = 0
	};

	for (int i = counts[canvas->decoration]; i > 0; i--) {
		float age = (float)flight->age - 0.9F * (float)i;
		float side = comet_side(flight) * (i < 4 ? 1.5F : i < 7 ? 1.1F : 0.7F);

		if (age < 0 || age >= (float)flight->ticks)
			continue;
		struct point at = flown(flight, age);

		draw_light(canvas, at, side, colour_tint(flight->colour, 0.5F / (float)i));
		if (i % 3 == 0)
			draw_icon(canvas,
				  box_around(at.x,
					     at.y + side * (chance((uint64_t)flight->age / 3, i) -
							    0.5F),
					     5, 5),
				  ICON_SPARKLE, ink_flat(colour_light(WHITE, 1)));
	}
}

static void draw_burst(struct canvas *canvas, const struct flight *flight)
{
	float t = progress(flight->age - flight->ticks, BURST_TICKS);
	float reach = comet_side(flight) * (0.4F + 1.1F * ease_out(t));
	int count = canvas->decoration == DECORATION_FULL ? BURST_SPARKS : BURST_SPARKS / 2;

	if (t < 0.4F)
		draw_light(canvas, flight->to, comet_side(flight) * 2.4F,
			   colour_tint(flight->colour, 0.6F));
	for (int i = 0; i < count; i++) {
		float angle = TURN * ((float)i + 0.5F) / (float)count, side = t < 0.6F ? 8 : 5;

		draw_icon(canvas,
			  box_around(flight->to.x + reach * cosf(angle),
				     flight->to.y + reach * sinf(angle), side, side),
			  ICON_SPARKLE,
			  ink_flat(colour_light(colour_tint(flight->colour, 0.6F), 1)));
	}
}

static bool touches_stack(const struct well_layout *layout, const struct game *game, struct box box)
{
	struct box well = layout->grid.box;

	return box.x < well.x + well.width && box.x + box.width > well.x &&
	       box.y + box.height >
		       grid_cell(&layout->grid, 0, field_stack_height(&game->board.field) - 1).y;
}

static void draw_flight(struct canvas *canvas, const struct flight *flight,
			const struct shown_wells *shown, const struct well_layout *layouts)
{
	struct point at = flown(flight, (float)flight->age);
	float side = comet_side(flight);
	struct box core = box_around(at.x, at.y, side, side);

	draw_tail(canvas, flight);
	if (flight->age >= flight->ticks) {
		if (canvas->decoration != DECORATION_MINIMAL)
			draw_burst(canvas, flight);
		return;
	}
	draw_light(canvas, at, side * (canvas->decoration == DECORATION_FULL ? 2.4F : 1.5F),
		   flight->colour);
	if (touches_stack(&layouts[0], shown->wells[0].game, core) ||
	    touches_stack(&layouts[1], shown->wells[1].game, core)) {
		draw_light(canvas, at, side * 1.5F, WHITE);
		return;
	}
	draw_round(canvas, core, side / 2,
		   (struct ink){ WHITE, colour_tint(flight->colour, 0.4F) });
	draw_textf(canvas, box_inset(core, 1, 1), style_plain(side * 0.52F, NIGHT), "%d",
		   flight->rows);
}

/* The event of this type on that tick, or NULL. */
static const struct game_event *event_at(const struct recent_events *recent,
					 enum game_event_type type, int64_t tick)
{
	for (int i = 0; i < recent_event_count(recent); i++) {
		const struct stamped_event *stamped = recent_event(recent, i);

		if (stamped->tick == tick && stamped->event.type == type)
			return &stamped->event;
	}
	return NULL;
}

static struct point launch_point(const struct well_layout *layout, const struct shown_well *well,
				 int64_t tick)
{
	const struct game_event *clear = event_at(well->recent, EVENT_CLEAR, tick);
	int row = clear ? __builtin_ctzll(clear->rows) + clear->amount / 2 : 0;

	return (struct point){
		box_middle(layout->grid.box).x,
		box_middle(grid_cell(&layout->grid, 0, min_int(row, layout->grid.rows - 1))).y
	};
}

static void aim_across(struct flight *flight, const struct shown_well *target,
		       const struct well_layout *layout, int64_t tick)
{
	const struct game_event *received = event_at(target->recent, EVENT_GARBAGE_RECEIVED, tick);
	int top = received ? received->amount : flight->rows;
	struct box well = layout->grid.box;

	flight->to = box_middle(attack_meter_at(layout, (float)top - (float)flight->rows / 2));
	flight->bend =
		(struct point){ (flight->from.x + flight->to.x) / 2, well.y - well.height * LOB };
	flight->ticks = ATTACK_FLIGHT_TICKS;
}

/* A comet must not cover the previews, so it passes under any that stand between the wells. */
static void duck_under(struct flight *flight, struct box previews)
{
	float x = box_middle(previews).x;
	float ceiling = previews.y + previews.height + comet_side(flight) * 0.6F;

	if ((x - flight->from.x) * (x - flight->to.x) < 0)
		flight->bend.y = max_float(flight->bend.y,
					   2 * ceiling - (flight->from.y + flight->to.y) / 2);
}

static void aim_at_own_meter(struct flight *flight, const struct shown_well *well,
			     const struct well_layout *layout)
{
	flight->to = box_middle(attack_meter_at(layout, (float)well->game->garbage_waiting +
								(float)flight->rows / 2));
	flight->bend = (struct point){ flight->to.x, flight->from.y };
	flight->ticks = PARRY_TICKS;
	flight->colour = GREEN;
}

static void draw_attacks_from(struct canvas *canvas, const struct shown_wells *shown,
			      const struct well_layout *layouts, int side)
{
	const struct shown_well *well = &shown->wells[side];

	for (int i = 0; i < recent_event_count(well->recent); i++) {
		const struct stamped_event *stamped = recent_event(well->recent, i);
		enum game_event_type type = stamped->event.type;
		int64_t age = (int64_t)canvas->tick - stamped->tick;

		if (age < 0 || age >= ATTACK_FLIGHT_TICKS + BURST_TICKS)
			break;
		if (type != EVENT_GARBAGE_SENT && type != EVENT_GARBAGE_CANCELED)
			continue;
		struct flight flight = { launch_point(&layouts[side], well, stamped->tick),
					 .rows = stamped->event.amount, .age = (int)age,
					 .colour = player_colour(well->player) };

		if (type == EVENT_GARBAGE_SENT) {
			aim_across(&flight, &shown->wells[1 - side], &layouts[1 - side],
				   stamped->tick);
			duck_under(&flight, layouts[0].hands[0].next);
			duck_under(&flight, layouts[1].hands[0].next);
		} else {
			aim_at_own_meter(&flight, well, &layouts[side]);
		}
		if (flight.age < flight.ticks + BURST_TICKS)
			draw_flight(canvas, &flight, shown, layouts);
	}
}

void draw_attacks(struct canvas *canvas, const struct shown_wells *shown,
		  const struct well_layout layouts[PLAYER_COUNT])
{
	for (int side = 0; side < PLAYER_COUNT && !canvas->calm; side++)
		draw_attacks_from(canvas, shown, layouts, side);
}
