/* Memory for one argument, between two guard pages where the system has them. Under AddressSanitizer or Valgrind, each
 * byte in it can be put off limits too. */
#ifndef ARENA_H
#define ARENA_H

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    unsigned char *begin;
    size_t size; /* whole pages */
} arena;

arena arena_open(size_t size);
void arena_close(arena a);

/* What a call may do with a byte. */
enum { OFF_LIMITS, UNSELECTED /* it may be touched, but must not matter */, SELECTED };

/* Has the memory checker, if there is one, enforce these rights, one for each byte. */
void enforce_rights(const unsigned char *bytes, const unsigned char *rights, size_t size);
void lift_rights(const unsigned char *bytes, const unsigned char *rights, size_t size);

#endif
