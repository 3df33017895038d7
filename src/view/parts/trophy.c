#include "view/parts/trophy.h"

#include "view/parts/widget.h"

#define BRASS OPAQUE(0xc9780c)

static void draw_rays(struct canvas *canvas, struct box box)
{
	static const char rays[] =
		"M50 50L45 0H55Z M50 50L82 11L89 18Z M50 50L100 45V55Z M50 50L89 82L82 89Z"
		"M50 50L55 100H45Z M50 50L18 89L11 82Z M50 50L0 55V45Z M50 50L11 18L18 11Z"
		"M50 50L63 11L68 13Z M50 50L87 32L89 37Z M50 50L89 63L87 68Z M50 50L68 87L63 89Z"
		"M50 50L37 89L32 87Z M50 50L13 68L11 63Z M50 50L11 37L13 32Z M50 50L32 13L37 11Z";

	draw_spot(canvas, box, colour_light(ORANGE, 0.6F));
	draw_path(canvas, box, rays, false,
		  (struct ink){ colour_light(GOLD, 0.26F), colour_light(GOLD, 0.05F) });
}

void draw_trophy(struct canvas *canvas, struct box box)
{
	static const char handle[] = "M28 10H3Q1 47 36 54L34 46Q12 41 12 18H28Z";
	static const char stem[] = "M44 56H56Q54 74 68 82H32Q46 74 44 56Z O50 66 10 3";
	static const char bowl[] = "M23 6H77Q79 54 50 62Q21 54 23 6Z";
	static const char shade[] = "M66 8H77Q79 54 50 62Q68 48 66 8Z";
	static const char shine[] = "M29 11H35Q34 38 42 51Q29 42 29 11Z M21 1H79V8H21Z";
	static const char foot[] = "M27 82H73L77 99H23Z";
	static const char plaque[] = "M36 87H64V94H36Z";
	float side = min_float(box.width, box.height);

	box = box_centred(box, side, side);
	draw_rays(canvas, box_moved(box_inset(box, -side * 0.3F, -side * 0.3F), 0, -side * 0.1F));
	for (int mirrored = 0; mirrored < 2; mirrored++)
		draw_path(canvas, box, handle, mirrored,
			  (struct ink){ GOLD, colour_shade(BRASS, 0.4F) });
	draw_path(canvas, box, stem, false, (struct ink){ BRASS, GOLD });
	draw_path(canvas, box, bowl, false,
		  (struct ink){ colour_tint(GOLD, 0.45F), colour_mix(BRASS, RED, 0.2F) });
	draw_path(canvas, box, shade, false, ink_flat(colour_fade(BRASS, 0.6F)));
	draw_path(canvas, box, shine, false, (struct ink){ colour_tint(GOLD, 0.85F), GOLD });
	draw_path(canvas, box, foot, false, (struct ink){ PURPLE, colour_shade(PURPLE, 0.5F) });
	draw_path(canvas, box, plaque, false, ink_flat(GOLD));
	draw_icon(canvas, box_moved(box_centred(box, side * 0.26F, side * 0.26F), 0, -side * 0.2F),
		  ICON_STAR, (struct ink){ WHITE, colour_tint(GOLD, 0.7F) });
	draw_icon(
		canvas,
		box_around(box.x + side * 0.76F, box.y + side * 0.06F, side * 0.24F, side * 0.24F),
		ICON_SPARKLE, ink_flat(colour_fade(WHITE, pulse(canvas, 90))));
}

void draw_beam(struct canvas *canvas, struct box box, uint32_t colour)
{
	static const char beam[] = "M40 0H60L100 100H0Z";

	draw_path(canvas, box, beam, false,
		  (struct ink){ colour_light(colour, 0), colour_light(colour, 0.38F) });
}
