/* What goes to the store, and when. */
#pragma once

#include "cabinet/cabinet.h"
#include "daemon/players_feed.h"
#include "panel/panel.h"
#include "store/store.h"

#define DOCUMENT_SETTINGS "settings"
#define DOCUMENT_LAST_GOOD_CONFIG "last-good-config"
#define DOCUMENT_CONTROLS "controls"

/* How far a live match's replay has reached the store. */
struct saved_progress {
	uint32_t id;
	int saved_ticks, checkpoint_ticks;
};

struct persist {
	struct store *store;
	struct cabinet *cabinet;
	int64_t save_count; /* the history changes only with a save */
	struct saved_progress progress[PLAYER_COUNT];
	struct players_feed players;
	struct packed_replay running_replay;
};

/* Opens the store, and gives the cabinet its records. */
bool persist_start(struct persist *persist, struct cabinet *cabinet, struct loop *loop,
		   const char *folder, const struct store_callbacks *callbacks);

/* Hands the cabinet's new rows and open games to the store. */
void persist_save(struct persist *persist);

/* The same, with the time on that has gathered since its last row. */
void persist_save_all(struct persist *persist);

void persist_resume_games(struct persist *persist, struct panel *panel);
void persist_follow_cabinet(struct persist *persist, struct panel *panel);
void persist_stop(struct persist *persist);

/* The store is opened before the settings say when a day starts. Reads that day's tables. */
void persist_correct_date(struct persist *persist, int32_t date);
