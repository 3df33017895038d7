/* 64-bit FNV-1a, for state hashes and checksums. Stored files depend on it. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#define HASH_START UINT64_C(0xcbf29ce484222325)

static inline uint64_t hash_byte(uint64_t hash, uint8_t byte)
{
	return (hash ^ byte) * UINT64_C(0x100000001b3);
}

static inline uint64_t hash_bytes(uint64_t hash, const void *data, size_t size)
{
	for (size_t i = 0; i < size; i++)
		hash = hash_byte(hash, ((const uint8_t *)data)[i]);
	return hash;
}

/* Low byte first, so that the result is the same on every processor. */
static inline uint64_t hash_number(uint64_t hash, uint64_t number)
{
	for (int shift = 0; shift < 64; shift += 8)
		hash = hash_byte(hash, (uint8_t)(number >> shift));
	return hash;
}
