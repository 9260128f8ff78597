/* The count of members that scan.h declares for each engine.
 *
 * Needs: scan.h; and sure_members_vartime, which gives the lanes of members among 1 to LANES points.
 */

size_t LANES_NAME(EC_NAME, count_sure_members_vartime)(const ec_affine *points, size_t n)
{
    lanes_mask members = 0;

    for (size_t i = 0; i < n; i++) {
        if (i % LANES == 0)
            members = sure_members_vartime(points + i, MIN(n - i, LANES));
        if (!(members >> i % LANES & 1))
            return i;
    }
    return n;
}
