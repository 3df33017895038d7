#include "linux/machine.h"

#include <arpa/inet.h>
#include <glob.h>
#include <ifaddrs.h>
#include <limits.h>
#include <net/if.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/statvfs.h>
#include <time.h>

#include "base/util.h"

/* A sensor that is not wired up reads more. */
#define MILLICELSIUS_MAX 125000

/* NULL for one at which nobody else could reach the machine. */
static const void *address_of(const struct ifaddrs *entry, int family)
{
	if (!entry->ifa_addr || entry->ifa_addr->sa_family != family ||
	    (entry->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) != IFF_RUNNING)
		return NULL;
	if (family == AF_INET)
		return &((const struct sockaddr_in *)entry->ifa_addr)->sin_addr;

	const struct in6_addr *address = &((const struct sockaddr_in6 *)entry->ifa_addr)->sin6_addr;

	return IN6_IS_ADDR_LINKLOCAL(address) ? NULL : address;
}

static void add_addresses(struct machine *machine, const struct ifaddrs *entry, int family)
{
	for (; entry && machine->address_count < MACHINE_ADDRESSES_MAX; entry = entry->ifa_next) {
		struct machine_address *to = &machine->addresses[machine->address_count];
		const void *address = address_of(entry, family);

		if (!address || !inet_ntop(family, address, to->text, sizeof(to->text)))
			continue;
		COPY_TEXT(to->interface, entry->ifa_name);
		machine->address_count++;
	}
}

static int read_sensor(const char *path)
{
	FILE *file = fopen(path, "re");
	char text[16];
	long value = file && fgets(text, sizeof(text), file) ? strtol(text, NULL, 10) : 0;

	if (file)
		fclose(file);
	return value > 0 && value <= MILLICELSIUS_MAX ? (int)value : 0;
}

int machine_millicelsius(const char *sysfs)
{
	/* Not every hwmon device, since asking a disk for its temperature can wake it. */
	static const char *const sensors[] = {
		"class/thermal/thermal_zone*/temp",
		"devices/platform/coretemp.*/hwmon/hwmon*/temp1_input",
		"bus/pci/drivers/k10temp/*/hwmon/hwmon*/temp1_input",
	};
	int hottest = 0;

	for (size_t i = 0; i < ARRAY_LENGTH(sensors); i++) {
		char pattern[PATH_MAX];
		glob_t found = { 0 };

		snprintf(pattern, sizeof(pattern), "%s/%s", sysfs, sensors[i]);
		glob(pattern, 0, NULL, &found);
		for (size_t k = 0; k < found.gl_pathc; k++)
			hottest = max_int(hottest, read_sensor(found.gl_pathv[k]));
		globfree(&found);
	}
	return hottest;
}

void machine_read(struct machine *machine, const char *folder)
{
	struct ifaddrs *entries = NULL;
	struct statvfs disk;
	time_t now = time(NULL);
	struct tm local;

	*machine = (struct machine){ .millicelsius = machine_millicelsius("/sys") };
	/* This asks the kernel through netlink, so it works in a sandbox that has no network. */
	if (getifaddrs(&entries) == 0) {
		add_addresses(machine, entries, AF_INET);
		add_addresses(machine, entries, AF_INET6);
		freeifaddrs(entries);
	}
	if (statvfs(folder, &disk) == 0) {
		machine->free_bytes = (int64_t)(disk.f_bavail * disk.f_frsize);
		machine->total_bytes = (int64_t)(disk.f_blocks * disk.f_frsize);
	}
	if (localtime_r(&now, &local))
		COPY_TEXT(machine->time_zone, local.tm_zone);
}
