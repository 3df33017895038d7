/* Finds a word among the valid ones, or else the one that was most likely meant. */
#pragma once

#include "base/problem.h"

/* Start it as { .word = ... }, then offer each valid word. Letter case never matters. */
struct spelling {
	const char *word;
	const char *nearest; /* NULL while nothing offered is close */
	int distance;
};

/* Returns whether `valid` is the word. It must outlive the search. */
bool spelling_offer(struct spelling *spelling, const char *valid);

/* Adds `; did you mean "..."?` to a cause if something was close. Returns false. */
bool spelling_suggest(const struct spelling *spelling, struct cause *cause);

/*
 * The index of `word` in a list that ends with NULL. If it is not there, -1, and a cause that calls
 * it an unknown `noun` and gives the nearest or, if none is close, the whole list.
 */
int spelling_find(const char *word, const char *const *list, const char *noun, struct cause *cause);
