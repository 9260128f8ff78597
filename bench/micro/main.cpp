// thimble_bench [--backend=NAME] [Google Benchmark's options]
#include "micro/rows.hpp"

int main(int argc, char **argv)
{
    bench::take_backend(argc, argv);
    benchmark::Initialize(&argc, argv);
    if (benchmark::ReportUnrecognizedArguments(argc, argv))
        return EXIT_FAILURE;
    benchmark::AddCustomContext("thimble", std::string(thimble_version()) + " on " + thimble_backend());

    bench::add_field_rows();
    bench::add_vector_rows();
    bench::add_group_rows();
    bench::add_msm_rows();
    bench::add_pairing_rows();
    bench::add_kzg_rows();

    const size_t rows_run = benchmark::RunSpecifiedBenchmarks();
    benchmark::Shutdown();
    return rows_run > 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
