#define DIAGOPS_IMPLEMENTATION
#include "diagops.h"
