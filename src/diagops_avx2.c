#define DIAGOPS_IMPLEMENTATION_AVX2
#include "diagops.h"
