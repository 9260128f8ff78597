/* A C99 program on the shared library: the numbers that the ABI fixes, and the choice of back end. */
#include <thimble/thimble.h>

#include <stdio.h>
#include <string.h>

static int failures;

static void expect(bool holds, const char *claim)
{
    if (!holds) {
        printf("not true: %s\n", claim);
        failures++;
    }
}
#define EXPECT(claim) expect(claim, #claim)

/* What the compiler's own CPU detection says that the library should accept. */
static bool cpu_has_adx(void)
{
#if defined(__x86_64__) && !defined(__clang__)
    return __builtin_cpu_supports("adx") && __builtin_cpu_supports("bmi2");
#else
    return true;
#endif
}

int main(void)
{
    static const char *const slowest_first[] = {"portable", "aarch64", "x86_64-adx", "x86_64-ifma"};
    const char *initial = thimble_backend();

    for (size_t i = 0; i < sizeof slowest_first / sizeof *slowest_first; i++) {
        const thimble_status status = thimble_backend_select(slowest_first[i]);

        printf("%s: %s\n", slowest_first[i], thimble_status_message(status));
        EXPECT(status == THIMBLE_OK || (i > 0 && status == THIMBLE_ERR_UNSUPPORTED));
    }
    EXPECT(strcmp(thimble_backend(), initial) == 0);
    EXPECT(cpu_has_adx() || strcmp(initial, "portable") == 0);

    EXPECT(THIMBLE_OK == 0 && THIMBLE_ERR_ARGUMENT == 1 && THIMBLE_ERR_LENGTH == 2 &&
           THIMBLE_ERR_ENCODING == 3);
    EXPECT(THIMBLE_ERR_NOT_ON_CURVE == 4 && THIMBLE_ERR_NOT_IN_SUBGROUP == 5 && THIMBLE_ERR_VERIFY == 6);
    EXPECT(THIMBLE_ERR_MEMORY == 7 && THIMBLE_ERR_CANCELLED == 8 && THIMBLE_ERR_UNSUPPORTED == 9);
    EXPECT(THIMBLE_COMPRESSED == 0 && THIMBLE_UNCOMPRESSED == 1);
    EXPECT(THIMBLE_ARK_COMPRESSED == 2 && THIMBLE_ARK_UNCOMPRESSED == 3);
    EXPECT(offsetof(thimble_exec, size) == 0 && offsetof(thimble_exec, threads) == 4);
    EXPECT(sizeof(thimble_status) == 4 && sizeof(thimble_encoding) == 4);
    return failures == 0 ? 0 : 1;
}
