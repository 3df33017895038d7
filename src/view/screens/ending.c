/* After the last stage: a rocket of blocks, a tour of the stages, and a cup that builds itself. */
#include <string.h>

#include "cabinet/stage_play.h"
#include "phrases/stage.h"
#include "view/parts/face.h"
#include "view/parts/skin.h"
#include "view/screens/screens.h"

#define LIFT_OFF_TICK 100
#define CUP_TICKS_PER_BLOCK 2
#define CUP_FALL_TICKS 18
#define FLAMES 14

/* Rows from the top; a digit is an enum colour of the first seven, and + is white. */
static const char *const rocket[] = {
	"...6...", "..666..", "..+++..", "..+0+..", "..+++..",
	"..+1+..", ".6+++6.", "66+++66", "6..2..6", NULL,
};
static const char *const cup[] = {
	"..+3333332..", "33+333333222", "3.+333*332.2", "3.+3333332.2",
	".3+33333322.", "...+33332...", ".....32.....", ".....32.....",
	"...+33332...", "..55555555..", NULL,
};

static int rows_of(const char *const *drawing)
{
	int rows = 0;

	while (drawing[rows])
		rows++;
	return rows;
}

static struct block block_of(const struct canvas *canvas, const struct game *game, char mark)
{
	if (mark == '*')
		return skin_block(canvas, game, CELL_MARKED);
	return skin_block(canvas, game,
			  (uint8_t)(CELL_COLOURED + (mark == '+' ? COLOUR_WHITE : mark - '0')));
}

static void draw_flames(struct canvas *canvas, struct box nozzle, int age)
{
	static const uint32_t colours[] = { GOLD, ORANGE, RED };

	draw_spot(canvas, box_inset(nozzle, -2 * nozzle.width, -2 * nozzle.height),
		  colour_light(ORANGE, 0.6F));
	for (int i = 0; i < FLAMES; i++) {
		float life =
			(float)((canvas->calm ? 2 * i : age + 2 * i) % (2 * FLAMES)) / (2 * FLAMES);
		float spread = (chance(7, i) - 0.5F) * 4 * life;

		draw_block(canvas, box_inset(box_stepped(nozzle, spread, 3.5F * life), 1.5F, 1.5F),
			   (struct block){ BLOCK_GLOSSY, colours[(int)(life * 3)], 0 }, 1 - life);
	}
}

static void draw_launch(struct canvas *canvas, const struct game *game, struct box room, int age)
{
	int columns = (int)strlen(rocket[0]), rows = rows_of(rocket);
	struct box first = first_cell(canvas, room, columns, rows + 4);
	float flown = canvas->calm
			      ? 0
			      : progress(age - LIFT_OFF_TICK, ENDING_LAUNCH_TICKS - LIFT_OFF_TICK);

	first = box_snapped(canvas,
			    box_moved(first, 0, -flown * flown * (room.y + room.height + 20)));
	draw_flames(canvas, box_stepped(first, (float)(columns - 1) / 2, (float)rows - 0.5F), age);
	for (int y = 0; y < rows; y++)
		for (int x = 0; x < columns; x++)
			if (rocket[y][x] != '.')
				draw_block(canvas, box_stepped(first, (float)x, (float)y),
					   block_of(canvas, game, rocket[y][x]), 1);
}

static void draw_souvenir(struct canvas *canvas, const struct game *game, const struct stage *stage,
			  struct box frame)
{
	struct box box = box_inset(frame, 4, 4);
	struct box first = first_cell(canvas, box, STAGE_WIDTH, max_int(stage->drawn_rows, 1));

	draw_card(canvas, frame, canvas->accent);
	if (stage->goal == STAGE_RIVAL)
		draw_face(canvas, box, stage->amount, MOOD_KNOCKED_OUT);
	for (int y = 0; y < stage->drawn_rows && stage->goal != STAGE_RIVAL; y++)
		for (int x = 0; x < STAGE_WIDTH; x++)
			if (stage->cells[y][x] != CELL_EMPTY)
				draw_block(canvas,
					   box_stepped(first, (float)x,
						       (float)(stage->drawn_rows - 1 - y)),
					   skin_block(canvas, game, stage->cells[y][x]), 1);
	draw_icon(canvas, box_around(frame.x + frame.width - 4, frame.y + 3, 13, 13), ICON_STAR,
		  ink_bright(GOLD));
}

static void draw_tour(struct canvas *canvas, const struct match *match, const struct ending *ending,
		      struct box room)
{
	int columns = room.width > room.height * 1.8F ? ENDING_PAGE_STAGES : ENDING_PAGE_STAGES / 2;
	int rows = ENDING_PAGE_STAGES / columns;
	float side = min_float(room.width / (float)columns, room.height / (float)rows);

	room = box_centred(room, side * (float)columns, side * (float)rows);
	for (int i = 0; i < ending->stage_count; i++) {
		int age = ending->age - i * ending->length / (3 * ENDING_PAGE_STAGES);
		int row = i / columns;
		struct box frame = { room.x + side * (float)(i % columns),
				     room.y + side * (float)row, side, side };

		if (age < 0 && !canvas->calm)
			return;
		frame.y += 12 * (1 - ease_spring(arrival(canvas, age, 12)));
		draw_souvenir(canvas, &match->wells[0],
			      &match->run.set.stages[ending->first_stage + i],
			      box_inset(frame, 5, 5));
	}
}

/* From the foot up, each block falls into its place. */
static void draw_cup(struct canvas *canvas, const struct game *game, struct box room, int age)
{
	int columns = (int)strlen(cup[0]), rows = rows_of(cup);
	struct box first = first_cell(canvas, room, columns, rows);

	draw_spot(canvas, box_centred(room, first.width * 18, first.height * 16),
		  colour_light(GOLD, 0.35F));
	for (int y = rows - 1; y >= 0; y--) {
		for (int x = 0; x < columns; x++) {
			float fallen = arrival(canvas, age, CUP_FALL_TICKS);

			if (cup[y][x] == '.' || fallen <= 0)
				continue;
			draw_block(
				canvas,
				box_stepped(first, (float)x, (float)y - 4 * (1 - fallen * fallen)),
				block_of(canvas, game, cup[y][x]), 1);
			age -= CUP_TICKS_PER_BLOCK;
		}
	}
}

static void draw_totals(struct canvas *canvas, const struct stage_phrases *phrases, struct box box)
{
	box = box_centred(box, min_float(box.width, 130), 16 * (float)phrases->fact_count + 10);
	draw_card(canvas, box, GOLD);
	box = box_inset(box, 6, 4);
	for (int i = 0; i < phrases->fact_count; i++)
		draw_fact(canvas, box_take_top(&box, 16), phrases->facts[i].label.text,
			  phrases->facts[i].value.text);
}

static void draw_award(struct canvas *canvas, const struct game *game,
		       const struct stage_phrases *phrases, struct box room, int age)
{
	bool beside = room.width > room.height * 1.5F;

	room = box_centred(room, min_float(room.width, 320), min_float(room.height, 260));
	draw_totals(canvas, phrases,
		    beside ? box_take_right(&room, 136) : box_take_bottom(&room, 66));
	draw_cup(canvas, game, box_inset(room, 6, 6), age);
}

void draw_ending(struct canvas *canvas, const struct cabinet *cabinet,
		 const struct shown_well *well, struct box room)
{
	struct stage_phrases phrases = stage_phrases_of(cabinet, well);
	struct ending ending = ending_of(well->match);
	bool has_screen = room.width >= canvas->safe.width;
	struct rect clip = canvas_clip(canvas, has_screen ? canvas->whole : room);
	struct box stage = box_centred(room, room.width - 8, min_float(room.height - 8, 340));
	struct box title = box_take_top(&stage, 36), below = box_take_top(&stage, 16);

	if (ending.part != ENDING_TOUR)
		draw_fireworks(canvas, box_inset(stage, stage.width * 0.15F, 0));
	if (ending.part == ENDING_LAUNCH)
		draw_launch(canvas, well->game, box_inset(stage, 20, 4), ending.age);
	else if (ending.part == ENDING_TOUR)
		draw_tour(canvas, well->match, &ending, stage);
	else
		draw_award(canvas, well->game, &phrases, stage, ending.age);
	draw_text(canvas, title,
		  style_display(22, ending.part == ENDING_TOUR ? canvas->accent : GOLD),
		  phrases.caption.title.text);
	draw_text(canvas, below, style_shadowed(8, WHITE), phrases.caption.below.text);
	canvas->clip = clip;
}
