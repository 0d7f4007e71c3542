/* Every matrix call on small constant shapes, as C or C++. Optimised, its object holds these functions and no other. */
#include "../harness/constant_shapes.h"

SMALL_SHAPES(CALLS_ON_ONE)
