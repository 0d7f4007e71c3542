/* When a path is fast. Whether it is safe, the path says itself. The figures are measured, on AMD Zen 3 and 4. */
#ifndef DIAGOPS_IMPL_TARGET_TUNING_H
#define DIAGOPS_IMPL_TARGET_TUNING_H

#include "../base/signature.h"
#include "simde.h"

DIAGOPS_IMPL_BEGIN

enum {
    /* Kernels that pass over a batch more than once take it in blocks of this size, which stay in any level 1 cache. */
    DIAGOPS_IMPL_BLOCK_BYTES = 16 << 10,
    /* From these lengths on, libc is faster. It picks the CPU's widest vectors at run time, which repays the call soon
     * in a 16-byte build, and its string instructions write whole cache lines without reading them first. */
    DIAGOPS_IMPL_MEMSET_BYTES = DIAGOPS_IMPL_VEC == 16 ? 256 : 512 << 10,
    DIAGOPS_IMPL_MEMMOVE_BYTES = DIAGOPS_IMPL_VEC == 16 ? 256 : 2048,
    /* From this length on, a row repays a call for each run, and few of its cache lines are too ragged to stream. */
    DIAGOPS_IMPL_LONG_ROW_BYTES = 1 << 10,
    /* Up to this many rows and columns, a matrix goes to a leaf. A power of two. */
    DIAGOPS_IMPL_LEAF_SIDE = 16,
    /* Up to this many elements, a plain loop is through before a kernel has arranged its walk. */
    DIAGOPS_IMPL_FEW_ELEMENTS = 64,
    /* Up to this size, writing a matrix's corners twice costs less than setting up any other path. */
    DIAGOPS_IMPL_CORNER_BYTES = 2 << 10,
    /* The first period costs about as much to make as one matrix, and pays from this many on. */
    DIAGOPS_IMPL_PERIODIC_BATCH = 4,
    /* In place it rewrites the band too, where runs would skip it. That pays for rows up to this length. */
    DIAGOPS_IMPL_REWRITE_ROW_BYTES = DIAGOPS_IMPL_VEC == 64 ? 192 : 4 * DIAGOPS_IMPL_VEC,
    /* A table of shuffles repays its making from this many matrices on. */
    DIAGOPS_IMPL_SHUFFLE_BATCH = 128,
    /* No kernel repays its call on fewer matrices of a constant shape. */
    DIAGOPS_IMPL_KERNEL_BATCH = 256
};

/* Whether shuffles move a dense batch faster than lines or runs do, given the elements of each array in one matrix. */
DIAGOPS_IMPL_INLINE bool diagops_impl_repays_shuffles(int64_t written, int64_t read, int64_t width) {
    return written * width <= 128 && read * width <= 128 && read <= 4 * written;
}

/* Whether a long dense batch of small constant matrices is faster by kernel than by their unrolled loop: a mask always
 * is, and so is a shuffle of few bytes. */
DIAGOPS_IMPL_INLINE bool diagops_impl_repays_kernel(diagops_impl_call call, int64_t elements, int64_t width) {
    if (call == DIAGOPS_IMPL_TRIL || call == DIAGOPS_IMPL_TRIU || call == DIAGOPS_IMPL_BAND_KEEP) return true;
    const bool shuffled = call == DIAGOPS_IMPL_DIAG || call == DIAGOPS_IMPL_DIAG_GET || call == DIAGOPS_IMPL_PACK ||
                          call == DIAGOPS_IMPL_UNPACK_FILL;
    return shuffled && (DIAGOPS_IMPL_SHUFFLES || DIAGOPS_IMPL_DISPATCHES) && width <= 4 &&
           elements * width <= (width == 4 ? 16 : 32);
}

DIAGOPS_IMPL_END

#endif
