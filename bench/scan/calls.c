/* The typed calls that the scan times. This file is compiled twice, with SCANNED as the name that it exports. */
#include "../../tests/harness/typed_table.h"

#ifndef SCANNED
#define SCANNED scanned_kernels
#endif

typed_call SCANNED(diagops_dtype dtype, call_id call);

typed_call SCANNED(diagops_dtype dtype, call_id call) {
    return typed_calls[dtype][call];
}
