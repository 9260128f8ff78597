#include "support/point_arrays.hpp"

Outcome verdict(Status status, size_t first_bad, const Bytes &points)
{
    return {status, model::to_bytes(first_bad, sizeof first_bad) + points};
}

Outcome decode_points(const Group &g, Check check, const Bytes &bytes, Encoding encoding, const Bytes &seed,
                      Exec exec)
{
    const size_t n = bytes.size() / g.encoded_size(nullptr, encoding);
    const auto unseeded = check == Check::exact ? g.decode_array : g.decode_array_unchecked;
    Bytes out = blank(n * g.affine_size);
    size_t first_bad = SIZE_MAX;
    const Status status =
        check == Check::seeded
            ? g.decode_array_seeded(out, &first_bad, n, bytes, bytes.size(), encoding, seed, exec)
            : unseeded(out, &first_bad, n, bytes, bytes.size(), encoding, exec);
    return verdict(status, first_bad, out);
}

Outcome check_points_in_memory(const Group &g, Check check, const Bytes &points, const Bytes &seed, Exec exec)
{
    const size_t n = points.size() / g.affine_size;
    size_t first_bad = SIZE_MAX;
    const Status status = check == Check::seeded ? g.check_array_seeded(&first_bad, points, n, seed, exec)
                                                 : g.check_array(&first_bad, points, n, exec);
    return verdict(status, first_bad);
}

Bytes encode_points(const Group &g, const Bytes &points, Encoding encoding)
{
    const size_t size = g.encoded_size(nullptr, encoding);
    Bytes all;
    for (size_t start = 0; start < points.size(); start += g.affine_size) {
        Bytes one(size);
        require_ok(g.encode(one, size, &points[start], encoding));
        all += one;
    }
    return all;
}
