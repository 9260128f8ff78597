// thimble_bench_groth16 [--backend=NAME] [LOG2...]: how Groth16 on bn254 grows in time and memory. Needs
// Linux.
#include <malloc.h>
#include <sys/mman.h>
#include <unistd.h>

#include <ctime>
#include <fstream>
#include <limits>

#include "common/chain.hpp"
#include "common/curves.hpp"
#include "common/inputs.hpp"
#include "zkey_writer.h"

namespace bench
{

static double seconds_of(auto work)
{
    const std::clock_t start = std::clock();
    work();
    return double(std::clock() - start) / CLOCKS_PER_SEC;
}

static double status_mib(const std::string &field)
{
    std::ifstream status("/proc/self/status");
    for (std::string word; status >> word;) {
        if (double kib; word == field + ":" && status >> kib)
            return kib / 1024;
    }
    fail("/proc/self/status lacks " + field);
}

// A temporary file, mapped as a caller would map it.
struct KeyFile {
    std::FILE *file = std::tmpfile();
    size_t len;

    KeyFile(size_t length, auto write) : len(length)
    {
        if (!file || ftruncate(fileno(file), len) != 0)
            fail("cannot make a temporary file");
        while_mapped(write);
    }

    ~KeyFile()
    {
        std::fclose(file);
    }

    void while_mapped(auto use) const
    {
        void *bytes = mmap(nullptr, len, PROT_READ | PROT_WRITE, MAP_SHARED, fileno(file), 0);
        if (bytes == MAP_FAILED)
            fail("cannot map a temporary file");
        use(static_cast<uint8_t *>(bytes));
        munmap(bytes, len);
    }
};

using Reader = decltype(thimble_bn254_groth16_key_decode);

// The peak is that of the whole process from before it loads the key, less the pages of mapped files.
static void report(const std::string &exponent, const char *format, Chain &chain, const KeyFile &file,
                   Reader checked, Reader unchecked)
{
    const auto load = [&](Reader read, const uint8_t *bytes) {
        thimble_bn254_groth16_key *key;
        chain.key.reset();
        const double seconds = seconds_of([&] { require(read(&key, bytes, file.len, &one_thread)); });
        chain.key.reset(key);
        return seconds;
    };

    chain.key.reset();
    malloc_trim(0);
    if (!(std::ofstream("/proc/self/clear_refs") << "5" << std::flush))
        fail("cannot reset the peak of memory");
    file.while_mapped([&](const uint8_t *bytes) {
        const double trusting = load(unchecked, bytes), checking = load(checked, bytes);
        double proving = std::numeric_limits<double>::max();
        for (int round = 0; round < (chain.witness.size() < 1 << 17 ? 3 : 1); round++)
            proving = std::min(proving, seconds_of([&] { chain.prove(one_thread); }));

        const double peak = status_mib("VmHWM") - status_mib("RssFile") - status_mib("RssShmem");
        const double size = double(file.len) / (1 << 20);
        std::printf("| 2^%s | %s | %.1f MiB | %.2f s | %.2f s | %.2f s | %.1f MiB | %.2f |\n",
                    exponent.c_str(), format, size, checking, trusting, proving, peak, peak / size);
        std::fflush(stdout);
    });
}

static void measure_own_format(unsigned log_n)
{
    Chain chain(random_elements<bn254::Fr>(size_t{1} << log_n), on_threads(0));
    const auto *key = chain.key.get();
    const size_t len = thimble_bn254_groth16_key_encoded_size(key);
    const KeyFile file(
        len, [&](uint8_t *out) { require(thimble_bn254_groth16_key_encode(out, len, key, nullptr)); });

    report(std::to_string(log_n), "thimble's", chain, file, thimble_bn254_groth16_key_decode,
           thimble_bn254_groth16_key_decode_unchecked);
}

// A .zkey has a power of two of rows, and the constant 1 and the public input take two of them.
static void measure_zkey(unsigned log_n)
{
    Chain chain(random_elements<bn254::Fr>((size_t{1} << log_n) - 2), on_threads(0));
    const auto *key = chain.key.get();
    size_t starts[ZKEY_KINDS];
    const KeyFile file(write_zkey(nullptr, starts, key, "123456789"),
                       [&](uint8_t *out) { write_zkey(out, starts, key, "123456789"); });

    report(std::to_string(log_n) + " - 2", ".zkey", chain, file, thimble_bn254_groth16_key_load_zkey,
           thimble_bn254_groth16_key_load_zkey_unchecked);
}

} // namespace bench

int main(int argc, char **argv)
{
    bench::take_backend(argc, argv);
    std::vector<unsigned> sizes;
    for (int i = 1; i < argc; i++) {
        sizes.push_back(std::atoi(argv[i]));
        if (sizes.back() < 2 || sizes.back() >= THIMBLE_BN254_FR_TWO_ADICITY)
            bench::fail("a size is log2 of the constraints, from 2 to 27");
    }
    std::printf("thimble %s on %s. CPU time, on one thread.\n\n", thimble_version(), thimble_backend());
    std::printf("| constraints | format | file | load | unchecked | prove | peak memory | over the file |\n");
    std::printf("| --- | --- | --- | --- | --- | --- | --- | --- |\n");
    for (unsigned log_n : sizes.empty() ? std::vector{16u, 20u} : sizes) {
        bench::measure_own_format(log_n);
        bench::measure_zkey(log_n);
    }
}
