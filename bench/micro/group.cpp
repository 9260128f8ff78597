// Operations on single points of each group, and the decoding of arrays, whose rows give log2 of their size.
#include "common/encoded.hpp"
#include "micro/rows.hpp"

namespace bench
{

template <class G> struct GroupInputs {
    std::vector<typename G::Affine> affine = random_points<G>(variety);
    std::vector<typename G::Point> points = projective<G>(affine);
    std::vector<std::vector<uint8_t>> encodings = compressed<G>(affine);
    std::vector<typename G::Scalars::Element> scalars = random_elements<typename G::Scalars>(variety);
    typename G::Table table;

    GroupInputs()
    {
        require(G::table_init(&table, &affine[0]));
    }
};

template <class C, class G> static void add_group()
{
    using In = const GroupInputs<G> &;
    using Out = typename G::Point *;
    const auto add = [](const char *name, auto step) {
        rows_of<C, G>(benchmark::kMicrosecond).add(name, [step] {
            const GroupInputs<G> in;
            return [step, in, out = in.points.back()](size_t i) mutable { step(&out, in, i); };
        });
    };
    add("add", [](Out out, In in, size_t i) { G::add(out, out, &in.points[i]); });
    add("add_affine", [](Out out, In in, size_t i) { G::add_affine(out, out, &in.affine[i]); });
    add("double", [](Out out, In, size_t) { G::twice(out, out); });
    add("mul", [](Out out, In in, size_t i) { G::mul(out, &in.points[i], &in.scalars[i]); });
    add("mul_vartime", [](Out out, In in, size_t i) { G::mul_vartime(out, &in.points[i], &in.scalars[i]); });
    add("mul_generator", [](Out out, In in, size_t i) { G::mul_generator(out, &in.scalars[i]); });
    add("mul_table", [](Out out, In in, size_t i) { G::mul_table(out, &in.table, &in.scalars[i]); });
    add("table_init", [](Out, In in, size_t i) {
        typename G::Table table;
        require(G::table_init(&table, &in.affine[i]));
    });
    add("clear_cofactor", [](Out out, In in, size_t i) { G::clear_cofactor(out, &in.points[i]); });
    add("hash", [](Out out, In in, size_t i) { hash<G>(out, in.scalars[i]); });
    add("in_subgroup", [](Out, In in, size_t i) {
        require(G::in_subgroup(&in.affine[i]) ? THIMBLE_OK : THIMBLE_ERR_NOT_IN_SUBGROUP);
    });
    add("decode", [](Out, In in, size_t i) {
        typename G::Affine p;
        require(G::decode(&p, in.encodings[i].data(), in.encodings[i].size(), THIMBLE_COMPRESSED));
    });
}

template <class G> static void add_arrays(const Rows &rows, unsigned log_n, uint32_t threads)
{
    const size_t n = size_t{1} << log_n;
    const thimble_exec exec = on_threads(threads);
    const auto add_decoder = [&](const char *name, auto decode) {
        rows.add(sized(name, log_n, threads), [=] {
            return [=, in = EncodedPoints<G>(cached_points<G>(n)), out = std::vector<typename G::Affine>(n)](
                       size_t) mutable { (in.*decode)(out.data(), exec); };
        });
    };
    add_decoder("decode_array", &EncodedPoints<G>::exact);
    add_decoder("decode_array_unchecked", &EncodedPoints<G>::unchecked);
    add_decoder("decode_array_seeded", &EncodedPoints<G>::seeded);
    rows.add(sized("check_array", log_n, threads), [=] {
        return [=, p = cached_points<G>(n)](size_t) { require(G::check_array(nullptr, p.data(), n, &exec)); };
    });
    rows.add(sized("check_array_seeded", log_n, threads), [=] {
        return [=, p = cached_points<G>(n)](size_t) {
            require(G::check_array_seeded(nullptr, p.data(), n, check_seed, &exec));
        };
    });
}

template <class C, class G> static void add_arrays()
{
    const Rows rows = rows_of<C, G>(benchmark::kMillisecond);
    add_arrays<G>(rows, 10, 1);
    add_arrays<G>(rows, 16, 1);
    add_arrays<G>(rows, 16, 2);
}

void add_group_rows()
{
    each_curve([]<class C>(C) {
        each_group<C>([]<class G>(G) { add_group<C, G>(); });
        each_group<C>([]<class G>(G) { add_arrays<C, G>(); });
    });
}

} // namespace bench
