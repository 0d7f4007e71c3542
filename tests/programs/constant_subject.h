/* The library as it is compiled for constant shapes: a subject that takes only the requests that are made here. */
#ifndef CONSTANT_SUBJECT_H
#define CONSTANT_SUBJECT_H

#include "../harness/request.h"

/* The first copies a call's scalars from bytes. The second gets them by value, and takes only the calls that have
 * scalars, on one matrix. */
extern const subject subject_constant, subject_constant_by_value;
extern const int constant_shape_count;

/* Whether a shape is compiled for batches too. */
bool constant_shape_is_batched(int shape);

/* A request for a matrix call on one of the shapes, without memory or constants. */
request constant_request(int shape, call_id call, int64_t batch);

/* band_axpby on the main diagonals of two 3 x 3 matrices of c128. */
diagops_status axpby_as_in_cblas(const void *alpha, const void *src, const void *beta, void *dst);

#endif
