/* The unsuffixed names, such as diagops_tril. They stand beside their calls, which matrix.h lists. */
#ifndef DIAGOPS_GENERIC_H
#define DIAGOPS_GENERIC_H

#include "matrix.h"

#endif
