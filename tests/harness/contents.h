/* Random values for a request's constants and arrays. */
#ifndef CONTENTS_H
#define CONTENTS_H

#include "request.h"
#include "rng.h"

/* `size` is a multiple of 8. */
void random_bytes(unsigned char *bytes, size_t size, diagops_dtype dtype, rng *g);

void choose_constants(request *r, rng *g);

/* Whether a request computes with its elements. Otherwise it only moves or tests their bits. */
bool computes(const request *r);

/* Takes arrays of random bits, and puts into them what makes the call's result both certain and telling. Returns
 * whether the selected elements are so ordinary that the call must raise no flag for overflow or an invalid operation.
 */
bool choose_contents(const request *r, bool fast_math, rng *g);

/* The part of that for the positions and groups. */
void choose_positions(const request *r, rng *g);

#endif
