/* What an owner needs to know of the computer in a cabinet. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define MACHINE_ADDRESSES_MAX 8

struct machine {
	int address_count;
	struct machine_address {
		char interface[16], text[46];
	} addresses[MACHINE_ADDRESSES_MAX]; /* IPv4 first */
	int64_t free_bytes, total_bytes;    /* the total is 0 if the disk cannot tell */
	int millicelsius;                   /* 0 without a sensor */
	char time_zone[16];                 /* as in CET */
};
