/* The library as it is compiled for constant shapes: a subject that takes only the requests that are made here. */
#ifndef CONSTANT_SUBJECT_H
#define CONSTANT_SUBJECT_H

#include "../harness/request.h"

extern const subject subject_constant;
extern const int constant_shape_count;

/* A request for a matrix call on one of the shapes, without memory or constants. */
request constant_request(int shape, call_id call, int64_t batch);

#endif
