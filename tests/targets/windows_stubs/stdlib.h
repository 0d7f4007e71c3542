/* What Clang's intrinsics and SIMDe ask of the Windows SDK's stdlib.h. */
#pragma once
#include <stddef.h>

void *malloc(size_t size);
void free(void *memory);
void abort(void);
