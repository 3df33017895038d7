/* Another cabinet's game counts only once its replay has been played here, with the same result. */
#pragma once

#include "net/database.h"

/* The values of history.verified. */
enum verdict {
	VERDICT_TOO_NEW = -2, /* it is tried again at each start, for the sake of an upgrade */
	VERDICT_REFUSED,
	VERDICT_AWAITED,
	VERDICT_PROVED,
};

void prover_prepare(struct sql *sql);

/* False if there was nothing to do. */
bool prover_judge_some(struct sql *sql);
