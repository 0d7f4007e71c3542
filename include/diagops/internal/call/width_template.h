/* Makes all that is compiled for one width of element, and then forgets the parameters. See instances.h. */
#ifdef DGOP_NAME

#if DGOP_ENABLED || DGOP_ALL_INSTANCES
#if DGOP_FAST_KERNELS
#include "../engine/mover_template.h"
#endif

/* This is the widest vector by which the kernels below it gain. */
#define DGOP_USEFUL_VECTOR_BYTES DGOP_RUN_VECTOR_BYTES
#include "../ops/band_template.h"
#include "../ops/diag_template.h"
#include "../ops/pack_template.h"
#include "../ops/positions_template.h"
#undef DGOP_USEFUL_VECTOR_BYTES

#define DGOP_USEFUL_VECTOR_BYTES DGOP_TILE_VECTOR_BYTES
#include "../ops/bandwidth_template.h"
#include "../ops/mirror_template.h"
#include "../ops/stack_template.h"
#undef DGOP_USEFUL_VECTOR_BYTES
#endif

#undef DGOP_NAME
#undef DGOP_ENABLED
#undef DGOP_WIDTH
#endif
