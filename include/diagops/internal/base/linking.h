/* The names of what DIAGOPS_EXTERN compiles once. */
#ifndef DGOP_BASE_LINKING_H
#define DGOP_BASE_LINKING_H

#include "job.h"

DGOP_BEGIN

/* The linker's name for a function that takes or gives a job. It ends with the release and the job's revision, as in
 * _v0_2_0_r5. So files that were compiled from different headers do not link, and do not load. */
#define DGOP_PASTE_SYMBOL(name, file, major, minor, patch, revision) \
    diagops_impl_##name##file##_v##major##_##minor##_##patch##_r##revision
#define DGOP_EXPAND_SYMBOL(name, file, major, minor, patch, revision) \
    DGOP_PASTE_SYMBOL(name, file, major, minor, patch, revision)
#define DGOP_SYMBOL(name, file)                                                                         \
    DGOP_EXPAND_SYMBOL(name, file, DIAGOPS_VERSION_MAJOR, DIAGOPS_VERSION_MINOR, DIAGOPS_VERSION_PATCH, \
                       DGOP_JOB_REVISION)

DGOP_END

#endif
