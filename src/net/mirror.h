/* A thread that copies the local cabinet's history and state into net.db, whenever it answers. */
#pragma once

#include "net/config.h"
#include "net/options.h"

struct mirror;

struct mirror *mirror_create(const struct net_options *options, const struct web_config *web);
void mirror_destroy(struct mirror *mirror);
