/* For the guest: plugin.c traces what runs between a call of trace_begin and one of trace_end. It knows them
 * by their symbols, so the program must not be stripped. Their bodies differ so that nothing merges them. */
#ifndef THIMBLE_TEST_TRACE_MARKERS_H
#define THIMBLE_TEST_TRACE_MARKERS_H

__attribute__((noinline, unused)) static void trace_begin(void)
{
    __asm__ volatile("" ::: "memory");
}

__attribute__((noinline, unused)) static void trace_end(void)
{
    __asm__ volatile("nop" ::: "memory");
}

#endif
