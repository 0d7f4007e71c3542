/* What a header of public calls needs. */
#ifndef DIAGOPS_IMPL_RUN_CALLS_H
#define DIAGOPS_IMPL_RUN_CALLS_H

#include "../../backend.h"
#include "../../scalar.h"
#include "../../view.h"
#include "way.h"

#if DIAGOPS_IMPL_PUBLISHES
#include "../views/request.h"
#endif

#endif
