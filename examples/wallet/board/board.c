#include "board.h"

enum { SYS_WRITE0 = 0x04, SYS_EXIT = 0x18 };
enum { APPLICATION_EXIT = 0x20026, RUN_TIME_ERROR = 0x20023 };

extern uint8_t bss_start[], bss_end[];

void board_start(void)
{
    memset(bss_start, 0, (uintptr_t)bss_end - (uintptr_t)bss_start);
    board_exit(main() == 0);
}

void board_fault(void)
{
    board_print("the processor faulted\n");
    board_exit(false);
}

void board_print(const char *text)
{
    board_semihost(SYS_WRITE0, (uintptr_t)text);
}

void board_exit(bool success)
{
    for (;;)
        board_semihost(SYS_EXIT, success ? APPLICATION_EXIT : RUN_TIME_ERROR);
}
