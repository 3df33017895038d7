/* Limits on how often something may happen, as buckets of tokens that fill with time. */
#pragma once

#include <netinet/in.h>
#include <stdint.h>

#define LIMITER_ADDRESSES 512

struct rate {
	int64_t every_ns;
	int burst;
};

/* Zero is full. */
struct bucket {
	int64_t full_at_ns;
};

/* Takes a token and returns 0, or returns the seconds until there is one. */
int bucket_take(struct bucket *bucket, struct rate rate, int64_t now_ns);

struct limiter {
	struct {
		struct in6_addr address;
		struct bucket bucket;
	} list[LIMITER_ADDRESSES];
};

/* A new address takes the place of the one whose bucket is fullest. */
struct bucket *limiter_bucket(struct limiter *limiter, const struct in6_addr *address);
