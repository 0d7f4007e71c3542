/* Makes all that is compiled for one width of element, and then forgets the parameters. See instances.h. */
#ifdef DGOP_NAME

#if DGOP_ENABLED || DGOP_ALL_INSTANCES
#if DGOP_FAST_KERNELS
#include "../engine/mover_template.h"
#endif

/* DGOP_WIDEST is the bytes of the widest vectors by which a kernel gains. These ops fill and copy runs. */
#define DGOP_WIDEST 64
#include "../ops/band_template.h"
#include "../ops/diag_template.h"
#include "../ops/positions_template.h"
#include "../ops/storage_template.h"
#undef DGOP_WIDEST

#define DGOP_WIDEST 32
#include "../ops/bandwidth_template.h"
#include "../ops/mirror_template.h"
#undef DGOP_WIDEST
#endif

#undef DGOP_NAME
#undef DGOP_ENABLED
#undef DGOP_WIDTH
#endif
