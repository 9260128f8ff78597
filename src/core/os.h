/* All that the library asks of the operating system. */
#ifndef THIMBLE_CORE_OS_H
#define THIMBLE_CORE_OS_H

#include <thimble/thimble.h>

#include "core/config.h"

enum { MAX_THREADS = HOSTED ? 1024 : 1 };

/* Heap memory, or NULL. Freeing accepts NULL. */
void *thimble_os_allocate(size_t bytes);
void thimble_os_free(void *memory);

/* ---- Hosted builds only ---- */

/* How many CPUs this process may use; at least 1. */
uint32_t thimble_os_cpus(void);

/* Whether this is an AArch64 with the SHA-256 instructions, which only the kernel may ask the CPU. */
bool thimble_os_reports_sha256(void);

/* A thimble_executor on fresh threads and the calling one. */
void thimble_os_execute(void *context, thimble_worker worker, void *work, uint32_t count);

/* Call the leader with an executor whose count - 1 threads last until it returns. They stay awake between its
 * uses, so those should follow each other closely. It may call a worker more often than it is asked to. */
typedef void team_leader(void *argument, thimble_executor executor, void *context);
void thimble_os_with_team(team_leader *leader, void *argument, uint32_t count);

#endif
