// Runs the selected tests once on each back end, on a small stack, and says how to replay a failure.
#include "support/settings.hpp"
#include "support/stack.hpp"
#include "support/subject.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>
#include <iostream>

namespace
{

/// Every curve has the twin of the residues, but only the areas that use them gain from running it.
bool is_accepted(const char *name)
{
    const bool twin_matters = subject().has_twin || std::getenv("THIMBLE_TEST_RESIDUES") != nullptr;
    return thimble_backend_select(name) == THIMBLE_OK &&
           (std::string(name) != "portable-lanes" || twin_matters);
}

/// The first back end that is accepted for each engine: the scalar one, and the vector one or else its twin.
std::vector<const char *> one_for_each_engine()
{
    using Names = std::vector<const char *>;
    Names chosen;
    for (const Names &names :
         {Names{"x86_64-adx", "aarch64", "portable"}, Names{"x86_64-ifma", "portable-lanes"}}) {
        const auto first = std::find_if(names.begin(), names.end(), is_accepted);
        if (first != names.end()) {
            chosen.push_back(*first);
        }
    }
    return chosen;
}

/// The back ends that THIMBLE_TEST_BACKEND asks for: one by name, "default", or else all that the library
/// accepts, of which THIMBLE_TEST_EACH_ENGINE keeps fewer.
std::vector<const char *> backends()
{
    const char *wanted = std::getenv("THIMBLE_TEST_BACKEND");
    if (wanted != nullptr && *wanted != '\0') {
        return {std::string(wanted) == "default" ? thimble_backend() : wanted};
    }
    if (std::getenv("THIMBLE_TEST_EACH_ENGINE") != nullptr) {
        return one_for_each_engine();
    }
    std::vector<const char *> accepted = {"portable"};
    for (const char *name : {"portable-lanes", "x86_64-adx", "x86_64-ifma", "aarch64"}) {
        if (is_accepted(name)) {
            accepted.push_back(name);
        } else {
            std::cout << "left out: " << name << ", which this build, curve or CPU lacks\n";
        }
    }
    return accepted;
}

/// Adds to the filter the tests of what the curve lacks.
void leave_out_the_rest()
{
    const Subject &s = subject();
    const std::vector<std::pair<bool, std::string>> needs = {
        {s.has_pairing(), "*Pairing*:Target*:Kzg*:MsmPointFft*:*SubsetSums*"},
        {s.vectors.fft != nullptr, "FieldFft*:FieldVector*"},
        {s.g1.model.is_edwards(), "*Edwards*.*"},
        {!s.g1.model.is_complete(), "*Incomplete*.*"},
    };
    std::string filter = GTEST_FLAG_GET(filter);
    for (const auto &[has, tests] : needs) {
        if (!has) {
            filter += (filter.find('-') == std::string::npos ? "-" : ":") + tests;
        }
    }
    GTEST_FLAG_SET(filter, filter);
}

std::string full_name(const testing::TestInfo &test)
{
    return std::string(test.test_suite_name()) + "." + test.name();
}

class Conductor : public testing::EmptyTestEventListener
{
  public:
    explicit Conductor(std::string command) : command_(std::move(command))
    {
        GTEST_FLAG_SET(repeat, static_cast<int>(backends_.size()));
    }

  private:
    void OnTestIterationStart(const testing::UnitTest & /*tests*/, int iteration) override
    {
        backend_ = backends_.at(static_cast<size_t>(iteration));
        std::cout << "back end " << backend_ << ", THIMBLE_TEST_SEED=" << run_seed() << '\n' << std::flush;
    }

    void OnTestStart(const testing::TestInfo &test) override
    {
        rng().restart(full_name(test));
        EXPECT_EQ(thimble_backend_select(backend_), THIMBLE_OK);
        EXPECT_STREQ(thimble_backend(), backend_);
    }

    void OnTestEnd(const testing::TestInfo &test) override
    {
        if (test.result()->Failed()) {
            std::cout << "failed on " << backend_ << "; replay with: THIMBLE_TEST_SEED=" << run_seed()
                      << " THIMBLE_TEST_EFFORT=" << effort() << " " << command_
                      << " --gtest_filter=" << full_name(test) << '\n';
        }
    }

    std::string command_;
    std::vector<const char *> backends_ = backends();
    const char *backend_ = nullptr;
};

} // namespace

int main(int argc, char **argv)
try {
    // The curve comes first, since GoogleTest asks for its groups.
    if (argc >= 2 && argv[1][0] != '-') {
        subject(argv[1]);
        testing::InitGoogleTest(&argc, argv);
    }
    if (argc != 2 || argv[1][0] == '-') {
        std::cerr << "usage: " << argv[0] << " CURVE [--gtest_filter=PATTERN]\n";
        return 2;
    }
    leave_out_the_rest();
    testing::UnitTest &tests = *testing::UnitTest::GetInstance();
    tests.listeners().Append(new Conductor(std::string(argv[0]) + " " + argv[1]));

    // Every entry point must fit on a 128 KiB thread, so every test runs on one.
    bool passed = false;
    Stack(small_stack).run([&] { passed = RUN_ALL_TESTS() == 0 && tests.test_to_run_count() > 0; });
    return passed ? 0 : 1;
} catch (const std::exception &error) {
    std::cerr << error.what() << '\n';
    return 2;
}
