/* The three fills on f32, from builds of the library with other compilers and flags. */
#ifndef BUILDS_H
#define BUILDS_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum { FILL_TRI, FILL_TRIL, FILL_KEEP } fill_call;

void fill_with_o2(fill_call call, float *dst, const float *src, int64_t batch, int64_t n, int64_t k);
void fill_with_o3(fill_call call, float *dst, const float *src, int64_t batch, int64_t n, int64_t k);
void fill_with_clang(fill_call call, float *dst, const float *src, int64_t batch, int64_t n, int64_t k);
void fill_with_openmp(fill_call call, float *dst, const float *src, int64_t batch, int64_t n, int64_t k);

#ifdef __cplusplus
}
#endif

#endif
