/* Puts faults into the history as they come and go. */
#pragma once

#include "cabinet/cabinet.h"

struct fault_log {
	struct logged_fault {
		uint64_t hash; /* of its text; 0 while the place is free */
		int64_t since_ns;
		int64_t row; /* 0 until it has one */
	} faults[FAULTS_MAX];
	int64_t paid_until_ns; /* each row puts this off; too far ahead, and faults must wait */
};

void fault_log_follow(struct fault_log *log, const struct health *health, struct records *records,
		      int64_t now_ns);
