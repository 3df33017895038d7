#include "sound/tunes.h"

extern const struct tune tune_night_shift, tune_skylight, tune_free_fall, tune_cartridge,
	tune_pocket, tune_green_room, tune_coral_steps, tune_fernlight, tune_drop_forge,
	tune_polar_veil, tune_high_orbit, tune_homeward, tune_deep_seam, tune_hand_in_hand,
	tune_downdraught, tune_knife_edge, tune_last_light;

static const struct tune *const tunes[TUNE_COUNT] = {
	[TUNE_NIGHT_SHIFT] = &tune_night_shift, [TUNE_SKYLIGHT] = &tune_skylight,
	[TUNE_FREE_FALL] = &tune_free_fall,     [TUNE_CARTRIDGE] = &tune_cartridge,
	[TUNE_POCKET] = &tune_pocket,           [TUNE_GREEN_ROOM] = &tune_green_room,
	[TUNE_CORAL_STEPS] = &tune_coral_steps, [TUNE_FERNLIGHT] = &tune_fernlight,
	[TUNE_DROP_FORGE] = &tune_drop_forge,   [TUNE_POLAR_VEIL] = &tune_polar_veil,
	[TUNE_HIGH_ORBIT] = &tune_high_orbit,   [TUNE_HOMEWARD] = &tune_homeward,
	[TUNE_DEEP_SEAM] = &tune_deep_seam,     [TUNE_HAND_IN_HAND] = &tune_hand_in_hand,
	[TUNE_DOWNDRAUGHT] = &tune_downdraught, [TUNE_KNIFE_EDGE] = &tune_knife_edge,
	[TUNE_LAST_LIGHT] = &tune_last_light,
};

const struct tune *tune_get(enum tune_id id)
{
	return tunes[id];
}
