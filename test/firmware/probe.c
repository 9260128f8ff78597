/* Firmware that takes the steps on its command line, each NAME=INPUT with the input in hexadecimal. A step
 * runs on a freshly painted stack of its own, as one region for QEMU's plugins. The probe then prints a line:
 * the status, the output, and the stack from its deepest change upwards. */
#include "board.h"
#include "markers.h"
#include "steps.h"

enum { SYS_GET_CMDLINE = 0x15, PAINT = 0xA5 };

/* The smallest board has 16 KiB in all. */
#ifdef __ARM_ARCH_6M__
enum { STACK_BYTES = 11 << 10 };
#else
enum { STACK_BYTES = 56 << 10 };
#endif

typedef thimble_status step(void);

thimble_status call_on_stack(step *function, void *top);

static uint8_t stack[STACK_BYTES] __attribute__((aligned(16)));
static char command_line[2048];

static void require(bool holds, const char *complaint)
{
    if (!holds) {
        board_print(complaint);
        board_exit(false);
    }
}

/* Passes over the prefix, if the text has it. */
static bool skip(const char **text, const char *prefix)
{
    const char *rest = *text;

    while (*prefix) {
        if (*rest++ != *prefix++)
            return false;
    }
    *text = rest;
    return true;
}

static step *read_step(const char **text)
{
#define TRY_STEP(name)         \
    if (skip(text, #name "=")) \
        return step_##name;
    EACH_STEP(TRY_STEP)
    board_print("no such step\n");
    board_exit(false);
}

static int digit(char letter)
{
    return letter <= '9' ? letter - '0' : letter - 'a' + 10;
}

static void read_input(const char **text)
{
    for (input.len = 0; (*text)[0] > ' ' && (*text)[1] > ' '; *text += 2) {
        require(input.len < sizeof input.bytes, "the input is too long\n");
        input.bytes[input.len++] = (uint8_t)(digit((*text)[0]) << 4 | digit((*text)[1]));
    }
}

static void print_hex(const uint8_t *bytes, size_t len, const char *ending)
{
    char text[129];

    while (len > 0) {
        size_t used = 0;

        for (; len > 0 && used + 2 < sizeof text; len--) {
            text[used++] = "0123456789abcdef"[*bytes >> 4];
            text[used++] = "0123456789abcdef"[*bytes++ & 15];
        }
        text[used] = '\0';
        board_print(text);
    }
    board_print(ending);
}

static void take(step *function)
{
    size_t untouched = 0;
    uint8_t status;

    output.len = 0;
    memset(stack, PAINT, sizeof stack);
    trace_begin();
    status = (uint8_t)call_on_stack(function, stack + sizeof stack);
    trace_end();

    while (untouched < sizeof stack && stack[untouched] == PAINT)
        untouched++;
    untouched -= untouched % sizeof(uint32_t);
    require(untouched >= 256, "the stack overflowed\n");
    print_hex(&status, 1, ",");
    print_hex(output.bytes, output.len, ",");
    print_hex(stack + untouched, sizeof stack - untouched, "\n");
}

int main(void)
{
    uintptr_t request[] = {(uintptr_t)command_line, sizeof command_line};
    const char *text = command_line;

    require(board_semihost(SYS_GET_CMDLINE, (uintptr_t)request) == 0, "the command line is too long\n");
    while (skip(&text, " ") || *text) {
        step *const function = read_step(&text);

        read_input(&text);
        take(function);
    }
    return 0;
}
