/* machine.conf: the network and Wi-Fi of a cabinet that runs from an image. */
#pragma once

#include "base/conf.h"

#define HOST_NAME_SIZE 64
#define WIFI_NAME_MAX 32
#define WIFI_KEY_DIGITS 64

enum machine_key {
	MACHINE_WIRED,
	MACHINE_HOST_NAME,
	MACHINE_TIME_SERVER,
	MACHINE_WIFI_NAME,
	MACHINE_WIFI_PASSWORD,
	MACHINE_WIFI_COUNTRY,
	MACHINE_WIFI_HIDDEN,
	MACHINE_KEY_COUNT,
};

struct machine_file {
	bool wired;
	char host_name[HOST_NAME_SIZE]; /* "" to follow the cabinet's name */
	bool no_time_sync;
	char time_server[254]; /* "" for Debian's */
	struct wifi {
		char name[WIFI_NAME_MAX + 1]; /* "" for no Wi-Fi, and after a mistake in it */
		char password[WIFI_KEY_DIGITS + 1], country[3];
		bool hidden;
	} wifi;
	int lines[MACHINE_KEY_COUNT]; /* 0 for a key that is not there */
};

/* Good lines count even beside bad ones. No cause repeats what may be a password. */
bool machine_file_parse(struct machine_file *file, const char *text, size_t size,
			struct problems *problems);

/* "Window seat" gives window-seat. Accents must be gone already. "" if no letter is left. */
void host_name_from(const char *name, char host_name[HOST_NAME_SIZE]);

/* Adds the text of wpa_supplicant.conf. */
void wifi_write(const struct wifi *wifi, struct text *text);

/* For the cause of a fault in a file that has passwords: takes out what it quotes of the line. */
void cause_drop_quotation(struct cause *cause);
