#define DIAGOPS_IMPLEMENTATION_AVX512
#include "diagops.h"
