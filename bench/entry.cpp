// Linked into every family.
#include "cell.hpp"

#include <diagops.h>

const char *load_family(Family &family, bool full) {
    family = describe(full);
    return diagops_backend();
}
