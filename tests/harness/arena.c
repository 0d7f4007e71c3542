#define _DEFAULT_SOURCE /* NOLINT: for MAP_ANONYMOUS */
#include "arena.h"

#include <stdlib.h>
#include <string.h>

#if defined(__wasm__) || defined(_WIN32) || defined(__NEWLIB__)
arena arena_open(size_t size) {
    const arena a = {malloc(size / 64 * 64 + 64), size / 64 * 64 + 64};
    if (!a.begin) abort();
    return a;
}

void arena_close(arena a) {
    free(a.begin);
}
#else
#include <sys/mman.h>
#include <unistd.h>

arena arena_open(size_t size) {
    const size_t page = (size_t)sysconf(_SC_PAGESIZE);
    arena a = {NULL, size / page * page + page};
    unsigned char *const all = mmap(NULL, a.size + 2 * page, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (all == MAP_FAILED || mprotect(all + page, a.size, PROT_READ | PROT_WRITE) != 0) abort();
    a.begin = all + page;
    return a;
}

void arena_close(arena a) {
    const size_t page = (size_t)sysconf(_SC_PAGESIZE);
    munmap(a.begin - page, a.size + 2 * page);
}
#endif

#if defined(__has_feature) && !defined(__SANITIZE_ADDRESS__)
#if __has_feature(address_sanitizer)
#define __SANITIZE_ADDRESS__ /* NOLINT: gcc's name for it */
#endif
#endif

#if defined(WITH_VALGRIND) /* exact to the byte, and it follows undefined values */
#include <valgrind/memcheck.h>
#define FORBID VALGRIND_MAKE_MEM_NOACCESS
#define BLUR VALGRIND_MAKE_MEM_UNDEFINED
#define ALLOW VALGRIND_MAKE_MEM_DEFINED
#elif defined(__SANITIZE_ADDRESS__) /* exact to 8 bytes at the start of an element, and to the byte at its end */
#include <sanitizer/asan_interface.h>
#define FORBID ASAN_POISON_MEMORY_REGION
#define BLUR(p, n) ((void)(p), (void)(n))
#define ALLOW ASAN_UNPOISON_MEMORY_REGION
#else
#define FORBID(p, n) ((void)(p), (void)(n))
#define BLUR FORBID
#define ALLOW FORBID
#define UNWATCHED
#endif

#ifdef UNWATCHED
enum { WATCHED = 0 };
#else
enum { WATCHED = 1 };
#endif

static size_t run_end(const unsigned char *rights, size_t begin, size_t size) {
    size_t end = begin + 1;
    while (end + 8 <= size && memcmp(rights + end - 1, rights + end, 8) == 0) end += 8;
    while (end < size && rights[end] == rights[begin]) ++end;
    return end;
}

void enforce_rights(const unsigned char *bytes, const unsigned char *rights, size_t size) {
    for (size_t begin = 0, end; WATCHED && begin < size; begin = end) {
        end = run_end(rights, begin, size);
        if (rights[begin] == OFF_LIMITS) (void)FORBID(bytes + begin, end - begin);
        if (rights[begin] == UNSELECTED) (void)BLUR(bytes + begin, end - begin);
    }
}

void lift_rights(const unsigned char *bytes, const unsigned char *rights, size_t size) {
    for (size_t begin = 0, end; WATCHED && begin < size; begin = end) {
        end = run_end(rights, begin, size);
        if (rights[begin] == OFF_LIMITS) (void)ALLOW(bytes + begin, end - begin);
    }
}
