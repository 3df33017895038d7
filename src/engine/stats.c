#include "engine/stats.h"

#include "base/util.h"

void stats_note_clear(struct stats *stats, const struct game_event *clear)
{
	if (clear->amount >= 4) {
		stats->quads++;
		stats->quad_lines += clear->amount;
	}
	stats->spins += clear->spin != SPIN_NONE;
	stats->perfects += clear->perfect;
	stats->best_combo = max_int(stats->best_combo, clear->combo);
}

struct stats stats_with_round(struct stats earlier, const struct stats *round)
{
	struct stats sum = *round;

	sum.quads += earlier.quads;
	sum.quad_lines += earlier.quad_lines;
	sum.spins += earlier.spins;
	sum.perfects += earlier.perfects;
	sum.best_combo = max_int(sum.best_combo, earlier.best_combo);
	return sum;
}

int stats_quad_rate(const struct stats *stats, int lines)
{
	return lines > 0 ? (int)(((int64_t)stats->quad_lines * 100 + lines / 2) / lines) : 0;
}

int stats_section_ticks(const struct stats *stats, int section)
{
	return stats->section_ends[section] - (section > 0 ? stats->section_ends[section - 1] : 0);
}
