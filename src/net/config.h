/* net.conf. config/net.conf describes each key. */
#pragma once

#include "base/problem.h"

#define NET_TEXT_SIZE 256

struct endpoint {
	char host[NET_TEXT_SIZE]; /* "" for none; an IPv6 address has no brackets */
	int port;                 /* 0 if none was given */
};

struct web_config {
	struct endpoint listen;
	char address[NET_TEXT_SIZE]; /* for the QR code: "auto", "" for none, or a URL */
	char certificate[NET_TEXT_SIZE], key[NET_TEXT_SIZE];
	int requests_per_second, session_minutes;
};

struct mqtt_config {
	struct endpoint broker;
	char venue[NET_TEXT_SIZE], username[NET_TEXT_SIZE], password[NET_TEXT_SIZE];
	char ca_file[NET_TEXT_SIZE];
	bool tls, home_assistant;
};

struct net_config {
	struct web_config web;
	struct mqtt_config mqtt;
};

/* Begins from the defaults. */
bool net_config_parse(struct net_config *config, const char *text, size_t size,
		      struct problems *problems);

/* Logs each fault as FILE:LINE: cause. The files that it names are taken from its own folder. */
bool net_config_read(struct net_config *config, const char *path, bool must_exist);
