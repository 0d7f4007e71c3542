/* Holds the library to the reference. */
#ifndef COMPARE_H
#define COMPARE_H

#include "contents.h"

/* Gives a valid request memory and random contents, has both make the call, and compares every byte in and around the
 * arguments. Each argument lies against a guard page, or near one. If they differ, prints the case and returns false.
 */
bool agrees(const subject *library, request r, bool in_place, rng *g);

/* A random valid request, without memory. The call must take the type. */
request random_request(call_id call, diagops_dtype dtype, bool *in_place, rng *g);

/* Compares `count` random cases of one call, through all types of the build, and returns how many differ. */
int count_disagreements(const subject *library, call_id call, uint64_t seed, int count);

/* Gives a view dense strides in C order. */
void make_c_order(diagops_view *v);

/* Derives the other arguments from a request's leading view, in C order and with every extra given. */
void complete_request(request *r);

/* A valid request on a matrix, with a narrow band and the first of each option. All that it reads lies in `src`. The
 * calls on a tensor's diagonal get a shape of their own. */
request example_request(call_id call, bool typed, diagops_view matrix, void *dst, void *src);

void print_request(const request *r);

#endif
