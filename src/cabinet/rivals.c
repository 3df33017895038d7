#include "cabinet/rivals.h"

#include "base/language.h"

static const struct rival rivals[RIVAL_COUNT] = {
	{ N_("PIP"), N_("Slow and shy. Takes each line at once."), 1, WORLD_CITY },
	{ N_("BLOOP"), N_("Untidy. Saves up two lines at a time."), 2, WORLD_REEF },
	{ N_("DELVE"), N_("Keeps low. Digs through all you send."), 3, WORLD_CAVERN },
	{ N_("HOOT"), N_("Stacks high and waits for a quad."), 4, WORLD_FOREST },
	{ N_("FENN"), N_("Builds a tower, then one long combo."), 5, WORLD_DUNES },
	{ N_("SQUALL"), N_("The quickest hands. Never lets up."), 6, WORLD_STORM },
	{ N_("CINDER"), N_("Spins into gaps that you never saw."), 7, WORLD_VOLCANO },
	{ N_("ZENITH"), N_("Spins and quads, back to back."), 8, WORLD_ORBIT },
};

const struct rival *rival_of(int strength)
{
	return &rivals[clamp_int(strength, 1, RIVAL_COUNT) - 1];
}
