#include "guard.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

static uint64_t *map_between_guards(size_t size)
{
    uint64_t *const guard = mmap(NULL, 3 * size, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);

    if (guard == MAP_FAILED || mprotect(guard + size / 8, size, PROT_READ | PROT_WRITE)) {
        perror("guard pages");
        exit(EXIT_FAILURE);
    }
    return guard + size / 8;
}

uint64_t *guarded_words(size_t page, size_t count, guard_side side)
{
    static uint64_t *pages[MAX_ARGUMENTS];
    const size_t size = (size_t)sysconf(_SC_PAGESIZE);

    if (!pages[page])
        pages[page] = map_between_guards(size);
    return memset(pages[page] + (side == GUARD_AFTER ? size / 8 - count : 0), 0xa5, 8 * count);
}
