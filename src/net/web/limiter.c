#include "net/web/limiter.h"

#include "base/util.h"

int bucket_take(struct bucket *bucket, struct rate rate, int64_t now_ns)
{
	int64_t full_at =
		(bucket->full_at_ns > now_ns ? bucket->full_at_ns : now_ns) + rate.every_ns;
	int64_t wait_ns = full_at - now_ns - rate.burst * rate.every_ns;

	if (wait_ns > 0)
		return (int)((wait_ns + NS_PER_SECOND - 1) / NS_PER_SECOND);
	bucket->full_at_ns = full_at;
	return 0;
}

struct bucket *limiter_bucket(struct limiter *limiter, const struct in6_addr *address)
{
	int fullest = 0;

	for (int i = 0; i < LIMITER_ADDRESSES; i++) {
		if (IN6_ARE_ADDR_EQUAL(&limiter->list[i].address, address))
			return &limiter->list[i].bucket;
		if (limiter->list[i].bucket.full_at_ns < limiter->list[fullest].bucket.full_at_ns)
			fullest = i;
	}
	limiter->list[fullest].address = *address;
	limiter->list[fullest].bucket = (struct bucket){ 0 };
	return &limiter->list[fullest].bucket;
}
