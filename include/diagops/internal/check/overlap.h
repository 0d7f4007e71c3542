/* Whether a destination shares a byte with another array. Most arrays lie apart, which their bounds show. Only arrays
 * whose bounds meet need the exact test. */
#ifndef DGOP_CHECK_OVERLAP_H
#define DGOP_CHECK_OVERLAP_H

#include "../base/element.h"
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

/* A valid array that has elements, from a view or from a layout. Its extents and strides are each `rank` int64_t. They
 * are read as bytes, since a layout has them as fields. */
typedef struct {
    dgop_bounds bounds;
    const uint8_t *shape;
    uint8_t to_strides, rank, width; /* the strides lie so many bytes after the shape */
} dgop_array;

DGOP_INLINE int64_t dgop_extent_of(const dgop_array *array, int64_t axis) {
    return (int64_t)dgop_load_64_bits(array->shape + 8 * axis);
}

DGOP_INLINE int64_t dgop_stride_of(const dgop_array *array, int64_t axis) {
    return (int64_t)dgop_load_64_bits(array->shape + array->to_strides + 8 * axis);
}

DGOP_OUTLINE void dgop_describe_array(dgop_array *array, const void *data, int32_t rank, const void *shape,
                                      size_t to_strides, int64_t width) {
    array->bounds = dgop_bounds_of(data, width);
    array->shape = (const uint8_t *)shape;
    array->to_strides = (uint8_t)to_strides;
    array->rank = (uint8_t)rank;
    array->width = (uint8_t)width;
    for (int32_t axis = 0; axis < rank; ++axis) {
        DGOP_HIDE(axis); /* or GCC and Clang unroll or vectorise it */
        dgop_extend_bounds(&array->bounds, dgop_extent_of(array, axis), dgop_stride_of(array, axis), width);
    }
}

/* A step in bytes, of which the search below has `taken` from 0 to `most`. `divisor` is the greatest that this step has
 * in common with all smaller ones. */
typedef struct {
    uintptr_t step, most, taken, divisor;
} dgop_term;

/* Adds the axes of an array to a list of `count` terms, and returns the new count. The list is sorted by step, largest
 * first, and equal steps become one term. */
DGOP_RARE int32_t dgop_add_terms(dgop_term *terms, int32_t count, const dgop_array *array) {
    for (int32_t axis = 0; axis < array->rank; ++axis) {
        const uintptr_t step = (uintptr_t)dgop_abs(dgop_stride_of(array, axis)) * array->width;
        const uintptr_t most = (uintptr_t)dgop_extent_of(array, axis) - 1;
        if (step == 0 || most == 0) continue;
        dgop_term *term = terms;
        while (term < terms + count && term->step > step) ++term;
        if (term == terms + count || term->step != step) {
            for (dgop_term *last = terms + count++; last > term; --last) {
                DGOP_HIDE(last); /* or GCC and Clang call memmove, for which the dynamic linker may need much stack */
                *last = last[-1];
            }
            term->step = step;
            term->most = 0;
        }
        term->most += most;
    }
    return count;
}

/* The exact test, for arrays whose bounds meet. They share a byte if steps up from the lowest byte of a, and steps down
 * from the highest byte of b, cover the distance between those bytes, but for `slack` within the two elements. The
 * search takes as many of each step as fit. It backtracks where the smaller steps cannot reach what is left, or cannot
 * divide it. */
DGOP_RARE bool dgop_share_a_byte(const dgop_array *a, const dgop_array *b, dgop_term *terms, int32_t count) {
    const uintptr_t slack = (uintptr_t)a->width + b->width - 2;
    uintptr_t divisor = 0;
    for (int32_t n = count - 1; n >= 0; --n) {
        for (uintptr_t other = terms[n].step; other;) {
            const uintptr_t rest = divisor % other;
            divisor = other;
            other = rest;
        }
        terms[n].divisor = divisor;
    }
    uintptr_t left = dgop_bounds_distance(a->bounds, b->bounds);
    uintptr_t reach = a->bounds.reach + b->bounds.reach; /* of the terms from `next` on, and of the slack */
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
DGOP_INLINE bool dgop_arrays_overlap(const dgop_array *a, const dgop_array *b, dgop_term *terms) {
    return !DGOP_LIKELY(!dgop_bounds_meet(a->bounds, b->bounds)) &&
           dgop_share_a_byte(a, b, terms, dgop_add_terms(terms, dgop_add_terms(terms, 0, a), b));
}

DGOP_INLINE diagops_status dgop_fail_overlap(const char *who, dgop_call call, int32_t array) {
    return DGOP_FAIL(
        who, DIAGOPS_ERR_OVERLAP, "%s and %s share an element, and must be separate arrays%s",
        dgop_array_name(call, DGOP_DST), dgop_array_name(call, array),
        array == DGOP_SRC && dgop_has_rule(call, DGOP_IN_PLACE) ? ", or have one pointer and the same strides" : "");
}

DGOP_END

#endif
