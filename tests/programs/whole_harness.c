/* The harness as one file, but for the two that differ between builds: subject.c and arena.c. With its small functions
 * inlined, the comparison takes two thirds of the time. */
/* NOLINTBEGIN(bugprone-suspicious-include) */
#include "../harness/compare.c"
#include "../harness/contents.c"
#include "../harness/generate.c"
#include "../harness/numbers.c"
#include "../harness/positions.c"
#include "../harness/reference.c"
#include "../harness/reference_shapes.c"
/* NOLINTEND(bugprone-suspicious-include) */
