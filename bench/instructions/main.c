/* Usage: PROGRAM 0|1|2, for no work, a field product or a pairing. Writes the result.
 * The three runs execute the same instructions but for the work itself. */
#include <stdio.h>
#include <stdlib.h>

#include "program.h"

static void nothing(void *result)
{
    (void)result;
}

int main(int argc, char **argv)
{
    static void (*const work[])(void *) = {nothing, field_product, pairing};
    static uint64_t result[RESULT_WORDS];

    if (argc != 2 || argv[1][0] < '0' || argv[1][0] > '2')
        return EXIT_FAILURE;
    prepare();
    work[argv[1][0] - '0'](result);
    return fwrite(result, sizeof result, 1, stdout) == 1 ? EXIT_SUCCESS : EXIT_FAILURE;
}
