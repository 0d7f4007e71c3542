/* Makes all that is compiled for one width of element, and then forgets the parameters. See instances.h. */
#ifdef DGOP_NAME

/* The widest vectors by which these kernels gain, in bytes. */
#define DGOP_WIDEST 64

#if DGOP_ENABLED || DGOP_ALL_INSTANCES
#if DGOP_FAST_KERNELS
#include "../engine/mover_template.h"
#endif
#include "../ops/band_template.h"
#include "../ops/bandwidth_template.h"
#include "../ops/diag_template.h"
#include "../ops/mirror_template.h"
#include "../ops/positions_template.h"
#include "../ops/storage_template.h"
#endif

#undef DGOP_NAME
#undef DGOP_ENABLED
#undef DGOP_WIDTH
#undef DGOP_WIDEST
#endif
