/* The web server: libmicrohttpd on the service's loop. */
#pragma once

#include "linux/loop.h"
#include "net/config.h"
#include "net/options.h"

struct web;

struct web *web_create(struct loop *loop, const struct net_options *options,
		       const struct net_config *config);
void web_destroy(struct web *web);

/* Whether the certificate and its key, if there are any, can be served. Logs why not. */
bool web_check_certificate(const struct net_config *config);
