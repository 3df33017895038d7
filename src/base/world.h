/* The places that a game is played in. A stage names one; the picture and the music follow it. */
#pragma once

/* Replays store these numbers, so the order is fixed. */
enum world {
	WORLD_CITY,
	WORLD_REEF,
	WORLD_FOREST,
	WORLD_DUNES,
	WORLD_CAVERN,
	WORLD_FOUNDRY,
	WORLD_STORM,
	WORLD_AURORA,
	WORLD_VOLCANO,
	WORLD_ORBIT,
	WORLD_COUNT,
};
