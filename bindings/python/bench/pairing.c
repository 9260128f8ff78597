/* The C caller that overhead.py compares with. Each function gives the thread's CPU time for its pairings. */
#include <time.h>

#include <thimble/bls12_381.h>
#include <thimble/bn254.h>

static double now(void)
{
    struct timespec t;

    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &t);
    return (double)t.tv_sec + 1e-9 * (double)t.tv_nsec;
}

#define TIME_PAIRINGS(curve)                       \
    double time_##curve(int count)                 \
    {                                              \
        thimble_##curve##_g1_affine p;             \
        thimble_##curve##_g2_affine q;             \
        thimble_##curve##_gt e;                    \
                                                   \
        thimble_##curve##_g1_generator(&p);        \
        thimble_##curve##_g2_generator(&q);        \
        const double start = now();                \
        for (int i = 0; i < count; i++)            \
            thimble_##curve##_pairing(&e, &p, &q); \
        return now() - start;                      \
    }

TIME_PAIRINGS(bn254)
TIME_PAIRINGS(bls12_381)
