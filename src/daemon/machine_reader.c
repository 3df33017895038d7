#include "daemon/machine_reader.h"

#include "linux/clock.h"
#include "linux/machine.h"

#define READ_EVERY_NS (2 * NS_PER_SECOND)

static void read_machine(void *data)
{
	struct machine_reader *reader = data;

	machine_read(&reader->found, reader->state_folder);
}

static void take_machine(void *data)
{
	struct machine_reader *reader = data;

	reader->cabinet->health.machine = reader->found;
	reader->reading = false;
	reader->due_ns = clock_now_ns() + READ_EVERY_NS;
}

void machine_reader_follow(struct machine_reader *reader)
{
	if (reader->cabinet->menu.open && !reader->reading && clock_now_ns() >= reader->due_ns)
		reader->reading = worker_submit(reader->worker, read_machine, take_machine, reader);
}
