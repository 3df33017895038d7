/* The machine's name, clock, addresses, free space and temperature. */
#include <stdlib.h>
#include <time.h>

#include "daemon/commands/pending.h"
#include "linux/machine.h"

static void read_machine(void *data)
{
	struct pending_call *pending = data;

	machine_read(pending->data, pending->parts->config->options->state_dir);
}

static void add_clock(cJSON *about, const struct machine *machine)
{
	time_t now = time(NULL);
	struct tm local;
	char text[40] = "";

	if (localtime_r(&now, &local))
		strftime(text, sizeof(text), "%Y-%m-%d %H:%M:%S", &local);
	add_number(about, "time", now);
	add_text(about, "local_time", text);
	add_text(about, "time_zone", machine->time_zone);
}

static void add_measure(cJSON *about, const char *name, bool known, double value)
{
	cJSON_AddItemToObject(about, name, known ? cJSON_CreateNumber(value) : cJSON_CreateNull());
}

static void reply(void *data)
{
	struct pending_call *pending = data;
	const struct machine *machine = pending->data;
	const struct cabinet *cabinet = pending->parts->cabinet;
	cJSON *about = cJSON_CreateObject();

	add_text(about, "name", cabinet_name(cabinet));
	add_text(about, "host_name", cabinet->health.host_name);
	add_text(about, "version", VERSION);
	add_clock(about, machine);

	cJSON *addresses = cJSON_AddArrayToObject(about, "addresses");

	for (int i = 0; i < machine->address_count; i++) {
		cJSON *entry = append_object(addresses);

		add_text(entry, "interface", machine->addresses[i].interface);
		add_text(entry, "address", machine->addresses[i].text);
	}
	add_measure(about, "free_bytes", machine->total_bytes > 0, (double)machine->free_bytes);
	add_measure(about, "total_bytes", machine->total_bytes > 0, (double)machine->total_bytes);
	add_measure(about, "celsius", machine->millicelsius > 0, machine->millicelsius / 1000.0);
	caller_reply(pending->caller, about);
	pending_end(pending);
}

void command_about(const struct call *call)
{
	struct machine machine = { 0 };
	struct pending_call *pending = pending_begin_with(call, &machine, sizeof(machine));

	if (pending && !worker_submit(call->parts->worker, read_machine, reply, pending))
		pending_refuse(pending);
}
