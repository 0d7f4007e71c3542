/* Whether a destination shares a byte with another array. Most arrays lie apart, which their bounds show. Only arrays
 * whose bounds meet need the exact test. */
#ifndef DGOP_CHECK_OVERLAP_H
#define DGOP_CHECK_OVERLAP_H

#include "../base/integer.h"
#include "fail.h"

DGOP_BEGIN

/* The address of an array's lowest byte, and how far its highest byte is from there. */
typedef struct {
    uintptr_t low, reach;
} dgop_bounds;

DGOP_INLINE dgop_bounds dgop_bounds_of(const void *data, int64_t bytes) {
    const dgop_bounds bounds = {(uintptr_t)data, (uintptr_t)bytes - 1};
    return bounds;
}

DGOP_INLINE void dgop_extend_bounds(dgop_bounds *bounds, int64_t extent, int64_t stride, int64_t width) {
    const uintptr_t reach = (uintptr_t)dgop_abs(stride) * ((uintptr_t)extent - 1) * (uintptr_t)width;
    bounds->reach += reach;
    bounds->low -= stride < 0 ? reach : 0;
}

/* From the lowest byte of a to the highest byte of b. If b lies below a, this wraps to a huge number. */
DGOP_INLINE uintptr_t dgop_bounds_distance(dgop_bounds a, dgop_bounds b) {
    return b.low - a.low + b.reach;
}

DGOP_INLINE bool dgop_bounds_meet(dgop_bounds a, dgop_bounds b) {
    return dgop_bounds_distance(a, b) <= a.reach + b.reach;
}

/* A valid array that has elements, from a view or from a layout. */
typedef struct {
    const void *data;
    const int64_t *shape, *strides;
    int32_t rank, width;
} dgop_array;

DGOP_INLINE dgop_bounds dgop_array_bounds(const dgop_array *array) {
    dgop_bounds bounds = dgop_bounds_of(array->data, array->width);
    for (int32_t axis = 0; axis < array->rank; ++axis) {
        DGOP_HIDE(axis); /* or GCC and Clang vectorise it */
        dgop_extend_bounds(&bounds, array->shape[axis], array->strides[axis], array->width);
    }
    return bounds;
}

/* A step in bytes, of which the search below has `taken` from 0 to `most`. `divisor` is the greatest that this step has
 * in common with all smaller ones. */
typedef struct {
    uintptr_t step, most, taken, divisor;
} dgop_term;

/* Adds the axes of an array to a list of `count` terms, and returns the new count. The list is sorted by step, largest
 * first, and equal steps become one term. */
DGOP_INLINE int32_t dgop_add_terms(dgop_term *terms, int32_t count, const dgop_array *array) {
    for (int32_t axis = 0; axis < array->rank; ++axis) {
        dgop_term added = {(uintptr_t)dgop_abs(array->strides[axis]) * (uintptr_t)array->width,
                           (uintptr_t)array->shape[axis] - 1, 0, 0};
        for (int32_t n = 0; n < count && added.most; ++n) {
            const dgop_term old = terms[n];
            if (old.step < added.step) {
                terms[n] = added;
                added = old;
            } else if (old.step == added.step) {
                terms[n].most += added.most;
                added.most = 0;
            }
        }
        if (added.step && added.most) terms[count++] = added;
    }
    return count;
}

/* The exact test, for arrays whose bounds meet. They share a byte if steps up from the lowest byte of a, and steps down
 * from the highest byte of b, cover the distance between those bytes, but for `slack` within the two elements. The
 * search takes as many of each step as fit. It backtracks where the smaller steps cannot reach what is left, or cannot
 * divide it. */
DGOP_INLINE bool dgop_share_a_byte(dgop_bounds a, dgop_bounds b, uintptr_t slack, dgop_term *terms, int32_t count) {
    uintptr_t divisor = 0;
    for (int32_t n = count - 1; n >= 0; --n) {
        for (uintptr_t other = terms[n].step; other;) {
            const uintptr_t rest = divisor % other;
            divisor = other;
            other = rest;
        }
        terms[n].divisor = divisor;
    }
    uintptr_t left = dgop_bounds_distance(a, b);
    uintptr_t reach = a.reach + b.reach; /* of the terms from `next` on, and of the slack */
    for (dgop_term *next = terms;;) {
        for (; left <= reach; ++next) {
            if (next == terms + count) return true;
            if (left % next->divisor > slack) break;
            next->taken = left / next->step < next->most ? left / next->step : next->most;
            left -= next->taken * next->step;
            reach -= next->most * next->step;
        }
        /* Go back to a step of which one fewer may help. If too much is left already, that is not the last step. */
        while (next > terms && (left > reach || next[-1].taken == 0)) {
            --next;
            left += next->taken * next->step;
            reach += next->most * next->step;
        }
        if (next == terms) return false;
        --next[-1].taken;
        left += next[-1].step;
    }
}

/* Whether two arrays share a byte. `terms` has room for the axes of both. */
DGOP_OUTLINE bool dgop_arrays_overlap(const dgop_array *arrays, dgop_term *terms) {
    dgop_bounds bounds[2];
    for (int32_t n = 0; n < 2; ++n) {
        DGOP_HIDE(n); /* or GCC and Clang give each array code of its own, here and below */
        bounds[n] = dgop_array_bounds(&arrays[n]);
    }
    if (DGOP_LIKELY(!dgop_bounds_meet(bounds[0], bounds[1]))) return false;
    int32_t count = 0;
    for (int32_t n = 0; n < 2; ++n) {
        DGOP_HIDE(n);
        count = dgop_add_terms(terms, count, &arrays[n]);
    }
    return dgop_share_a_byte(bounds[0], bounds[1], (uintptr_t)(arrays[0].width + arrays[1].width - 2), terms, count);
}

DGOP_INLINE diagops_status dgop_fail_overlap(const char *who, dgop_call call, int32_t array) {
    return DGOP_FAIL(
        who, DIAGOPS_ERR_OVERLAP, "%s and %s share an element, and must be separate arrays%s",
        dgop_array_name(call, DGOP_DST), dgop_array_name(call, array),
        array == DGOP_SRC && dgop_has_rule(call, DGOP_IN_PLACE) ? ", or have one pointer and the same strides" : "");
}

DGOP_END

#endif
