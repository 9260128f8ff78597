/* The functions that a curve's groups and Banderwagon have in common. LAW(name) is the one of that name. */
#ifndef THIMBLE_TEST_ROBUSTNESS_LAW_H
#define THIMBLE_TEST_ROBUSTNESS_LAW_H

static void tour_law(LAW_TYPE *r, const OF_CURVE(fr) * k)
{
    LAW(affine) a, pair[2];
    LAW_TYPE p[2];
    uint8_t bytes[sizeof a + 1];

    LAW(generator)(&a);
    LAW(from_affine)(&p[0], &a);
    DOES(*r, LAW(identity)(r));
    DOES(p[1], LAW(mul_generator)(&p[1], k));
    DOES(*r, LAW(add)(r, &p[0], &p[1]));
    DOES(*r, LAW(sub)(r, r, &p[1]));
    DOES(*r, LAW(neg)(r, r));
    DOES(*r, LAW(double)(r, r));
    DOES(*r, LAW(mul)(r, r, k));
    DOES(*r, LAW(mul_vartime)(r, r, k));
    ANSWERS(LAW(is_identity)(r));
    ANSWERS(LAW(equal)(r, &p[0]));
    DOES(pair, LAW(to_affine_array)(pair, p, 2));
    DOES(a, LAW(to_affine)(&a, r));
    WORKS(a, LAW(from_coordinates)(&a, &pair[1].x, &pair[1].y));
    SUCCEEDS(LAW(encode)(bytes, COMPRESSED_BYTES, &a, THIMBLE_COMPRESSED));
    WORKS(a, LAW(decode)(&a, bytes, COMPRESSED_BYTES, THIMBLE_COMPRESSED));
}

#endif
