/* Two copies in one process, each with its own code and its own choice of back end. */
#include <stdio.h>
#include <string.h>

#include "copy.h"

int main(void)
{
    const char *first = use_first("portable-lanes"), *second = use_second("portable");

    if (!first || !second || use_second("portable-lanes") || !(first = use_first(NULL)))
        return 1;
    printf("one process has %s and %s\n", first, second);
    return strcmp(first, "portable-lanes") != 0 || strcmp(second, "portable") != 0;
}
