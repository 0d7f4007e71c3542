/* The nd_ forms of the matrix calls. They stand beside their calls, which matrix.h lists.
 *
 * The nd_ form takes a view for each pointer and its layout, and a diagops_scalar for each constant. The last two axes
 * are the matrix and the others the batch. A vector has the batch axes and one more; a trace or a norm, the batch axes
 * alone; and bandwidths, the batch axes and 2. Shapes match exactly, and a stride of 0 broadcasts. */
#ifndef DIAGOPS_ND_H
#define DIAGOPS_ND_H

#include "matrix.h"

#endif
