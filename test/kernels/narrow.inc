/* The C twins as Cortex-M0 and M3 have them: freestanding, and with no long multiply. */
#define THIMBLE_FREESTANDING
#define THIMBLE_NARROW_MULTIPLY 1
#include "twin.inc"
