/* Compiled as the library is, this breaks every rule of objects.py. It is never linked. */
#include <stddef.h>

int planted(size_t n);
size_t strlen(const char *text);

__attribute__((visibility("default"))) extern const int elsewhere;

static volatile int initialised = 1, zeroed;

__attribute__((constructor)) static void construct(void)
{
    zeroed = initialised;
}

static int call_back(size_t n)
{
    return planted(n / 2) + planted(n - 1);
}

int planted(size_t n)
{
    static const char *const POINTERS[] = {"one", "two", "three"};
    int (*volatile const function)(size_t) = call_back;
    volatile char *const frame = __builtin_alloca(n + 1);

#ifdef __arm__
    __asm__ volatile("mov r9, r0");
#endif
    frame[n] = (char)strlen(POINTERS[n & 1]);
    return n ? function(n) + frame[n] : elsewhere;
}

static __attribute__((noinline)) void wipe_little(void)
{
    volatile char below[16];

    for (unsigned i = 0; i < sizeof below; i++)
        below[i] = 0;
}

static __attribute__((noinline)) char leave_much(char secret)
{
    volatile char copy[256];

    copy[0] = secret;
    return copy[0];
}

char wipes_too_little(char secret);
char wipes_too_little(char secret)
{
    const char result = leave_much(secret);

    wipe_little();
    return result;
}
