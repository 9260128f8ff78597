#include <thimble/thimble.h>

const char *thimble_status_message(thimble_status status)
{
    /* Arrays, since a table of pointers would need relocating. */
    static const char messages[][48] = {
        [THIMBLE_OK] = "success",
        [THIMBLE_ERR_ARGUMENT] = "invalid argument",
        [THIMBLE_ERR_LENGTH] = "wrong length or count",
        [THIMBLE_ERR_ENCODING] = "not a canonical encoding",
        [THIMBLE_ERR_NOT_ON_CURVE] = "point is not on the curve",
        [THIMBLE_ERR_NOT_IN_SUBGROUP] = "element is not in the prime-order subgroup",
        [THIMBLE_ERR_VERIFY] = "verification failed",
        [THIMBLE_ERR_MEMORY] = "out of memory",
        [THIMBLE_ERR_CANCELLED] = "cancelled",
        [THIMBLE_ERR_UNSUPPORTED] = "not supported by this release, build or CPU",
    };

    return (size_t)status < sizeof messages / sizeof *messages ? messages[status] : "unknown status";
}

const char *thimble_version(void)
{
    return THIMBLE_VERSION_STRING;
}
