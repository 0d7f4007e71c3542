/* What Clang's intrinsics ask of the Windows SDK's malloc.h: with this macro, nothing. */
#define _mm_malloc _aligned_malloc
