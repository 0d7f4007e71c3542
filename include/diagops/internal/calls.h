/* What a header of public calls needs. The folders come from the bottom up, and each includes only those before it.
 * A template may also use the macros of call/ that make its instances and define its routes.
 * Naming them here also keeps the paths in a compiler's messages short. */
#ifndef DGOP_CALLS_H
#define DGOP_CALLS_H

#include "../scalar.h"

/* Integers, bands, float formats, the job and the walk. */
#include "base/labels.h"
#include "base/symmetry.h"
#include "base/view.h"
#include "base/walk.h"

/* The checker, its messages, and the quick tests before it. */
#include "check/simple.h"
#include "check/views.h"

/* The vectors, the CPU's features, and every threshold. */
#include "simd/floats.h"
#include "simd/thresholds.h"

/* What the ops are made of: the sweep, runs, tiles, shuffles, arithmetic and staging. */
#include "engine/share.h"
#include "engine/staging.h"

/* The loops and kernels of the calls. */
#include "ops/loops.h"

/* How a call reaches its loop or its kernel. */
#include "call/constants.h"
#include "call/instances.h"
#if DGOP_DEFINES_API
#include "call/request.h"
#endif

#include "../backend.h"
#include "../view.h"

#endif
