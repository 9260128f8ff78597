/* An MSM that is long enough for batched additions, also on terms that lie in another library's records. */
#include "binder/group.h"
#include "scalars.h"

enum { CALLERS = 1, COUNT = 1500 };

typedef point state;

static affine points[COUNT];
static scalar scalars[COUNT];

/* Their size is odd, so that they have every alignment. */
static struct {
    uint8_t tag, point[sizeof(affine)], little_endian[sizeof(scalar)];
} records[COUNT];

static void prepare(void)
{
    make_multiples(points, COUNT);
    make_scalars(scalars, COUNT);
    for (size_t i = 0; i < COUNT; i++) {
        memcpy(records[i].point, &points[i], sizeof(affine));
        OF_CURVE(fr_to_bytes_le)(records[i].little_endian, &scalars[i]);
    }
}

static void tour(void *memory)
{
    point *sum = memory, again;

    WORKS(*sum, SELF(msm_vartime)(sum, points, scalars, COUNT, &TEAM));
    SUCCEEDS(SELF(msm_strided_vartime)(&again, records->point, sizeof *records, records->little_endian,
                                       sizeof *records, THIMBLE_SCALARS_LITTLE_ENDIAN, COUNT, NULL));
    EXPECT(SELF(equal)(sum, &again));
}
