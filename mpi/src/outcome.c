#include "outcome.h"

#include <stdarg.h>
#include <stdio.h>

bool outcome_fail(outcome *o, thimble_status status, thimble_mpi_subject subject, const char *format, ...)
{
    char *message = o->fault.message;
    va_list arguments;
    int used = 0;

    if (status == THIMBLE_OK || !is_ok(o))
        return false;
    o->status = status;
    o->fault.subject = subject;
    if (o->fault.rank >= 0)
        used = snprintf(message, sizeof o->fault.message, "rank %d: ", (int)o->fault.rank);
    va_start(arguments, format);
    (void)vsnprintf(message + used, sizeof o->fault.message - (size_t)used, format, arguments);
    va_end(arguments);
    return true;
}

void outcome_require(outcome *o, bool condition, thimble_status status, const char *message)
{
    if (!condition)
        outcome_fail(o, status, THIMBLE_MPI_IN_CALL, "%s", message);
}

void outcome_note(outcome *o, thimble_status status)
{
    outcome_require(o, status == THIMBLE_OK, status, thimble_status_message(status));
}
