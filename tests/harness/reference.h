/* Every call done naively, element by element. It uses the library's structs and constants, and none of its code. */
#ifndef REFERENCE_H
#define REFERENCE_H

#include "request.h"

/* Told of each element that a call writes, and of each that has a part in its result. */
typedef void (*access_hook)(const void *element, int size, bool written);

/* Makes a valid call. */
void reference_run(const request *r, access_hook hook);

/* Whether a call takes a type, with a valid option. */
bool reference_takes(call_id call, diagops_dtype dtype, int32_t option);

/* Sets the type, rank and shape of the extras, and of the argument that follows from the other: the one that is not the
 * matrix, or for a view call the one of lower rank. Options and axes must be valid. False if an extent is beyond
 * int64_t. */
bool reference_derive(request *r);

/* The argument from which reference_derive starts, and the one that it sets. */
diagops_view *leading_view(request *r);
diagops_view *derived_view(request *r);

/* Whether the result depends on element (i, j) of a matrix, in a call that computes. */
bool is_operand(const request *r, int64_t i, int64_t j);

/* Turns an element into its image. */
void reflect(unsigned char *x, diagops_dtype dtype, diagops_symmetry symmetry);

bool has_elements(const diagops_view *v);
unsigned char *element_at(const diagops_view *v, const int64_t *index);

/* for (bool more = first_index(v, index); more; more = next_index(v, index)) visits a view's elements in C order. */
bool first_index(const diagops_view *v, int64_t *index);
bool next_index(const diagops_view *v, int64_t *index);

#endif
