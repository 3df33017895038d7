#include "daemon/fault_log.h"

#include <string.h>

#include "base/hash.h"
#include "linux/clock.h"

/* Devices take a moment to turn up at a start, and that is no fault. */
#define SETTLE_NS NS_PER_SECOND

/* The history is never cut, so a loose cable gets a burst of rows, and then one each ten minutes.
 */
#define ROW_COST_NS (600 * NS_PER_SECOND)
#define BURST_ROWS 32

static uint64_t hash_of(const struct fault *fault)
{
	return hash_bytes(HASH_START, fault->text, strlen(fault->text)) | 1;
}

static struct logged_fault *find(struct fault_log *log, uint64_t hash)
{
	for (int i = 0; i < FAULTS_MAX; i++)
		if (log->faults[i].hash == hash)
			return &log->faults[i];
	return NULL;
}

static void forget_mended(struct logged_fault *logged, const struct health *health,
			  struct records *records)
{
	for (int i = 0; i < health->fault_count; i++)
		if (hash_of(&health->faults[i]) == logged->hash)
			return;
	if (logged->row)
		records_add(records,
			    (struct history_row){ .kind = ROW_MENDED, .subject = logged->row });
	*logged = (struct logged_fault){ 0 };
}

static void follow_fault(struct fault_log *log, const struct fault *fault, struct records *records,
			 int64_t now_ns)
{
	struct logged_fault *logged = find(log, hash_of(fault));

	if (!logged) {
		*find(log, 0) = (struct logged_fault){ hash_of(fault), now_ns };
		return;
	}
	if (logged->row || now_ns - logged->since_ns < SETTLE_NS ||
	    log->paid_until_ns - now_ns > (BURST_ROWS - 1) * ROW_COST_NS)
		return;

	struct history_row row = { .id = records_new_id(records), .kind = ROW_FAULT };

	snprintf(row.fault, sizeof(row.fault), "%s: %.*s", fault->title,
		 (int)(sizeof(row.fault) - sizeof(fault->title) - 2), fault->text);
	records_add(records, row);
	logged->row = row.id;
	log->paid_until_ns =
		(log->paid_until_ns > now_ns ? log->paid_until_ns : now_ns) + ROW_COST_NS;
}

void fault_log_follow(struct fault_log *log, const struct health *health, struct records *records,
		      int64_t now_ns)
{
	for (int i = 0; i < FAULTS_MAX; i++)
		if (log->faults[i].hash)
			forget_mended(&log->faults[i], health, records);
	for (int i = 0; i < health->fault_count; i++)
		follow_fault(log, &health->faults[i], records, now_ns);
}
