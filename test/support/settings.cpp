#include "support/settings.hpp"

#include "model/sha256.hpp"

#include <algorithm>
#include <cstdlib>
#include <random>
#include <utility>

using model::Bytes;
using model::Int;

namespace
{

Random *detour = nullptr;

uint64_t setting(const char *name, uint64_t otherwise)
{
    const char *text = std::getenv(name);
    return text != nullptr && *text != '\0' ? std::stoull(text) : otherwise;
}

} // namespace

uint64_t run_seed()
{
    static const uint64_t seed = setting("THIMBLE_TEST_SEED", std::random_device()());
    return seed;
}

size_t effort()
{
    static const size_t percent =
        std::max<size_t>(1, setting("THIMBLE_TEST_EFFORT", 100) * setting("THIMBLE_TEST_SHARE", 100) / 100);
    return percent;
}

size_t rounds(size_t at_full_effort)
{
    return std::max<size_t>(1, at_full_effort * effort() / 100);
}

Random::Random(const std::string &name)
{
    restart(name);
}

void Random::restart(const std::string &name)
{
    const std::string text = std::to_string(run_seed()) + " " + name;
    state_.seed(to_int(model::sha256(Bytes(text.begin(), text.end()))));
}

Int Random::below(const Int &bound)
{
    return state_.get_z_range(bound);
}

size_t Random::index(size_t count)
{
    return below(count).get_ui();
}

Bytes Random::bytes(size_t length)
{
    return model::to_bytes(below(model::two_to(8 * length)), length);
}

model::Element Random::element(const model::Field &field)
{
    return field.numbered(below(field.order));
}

Int Random::streaky(size_t bits)
{
    Int value = 0;
    for (size_t low = index(bits); low < bits; low += 1 + index(bits / 2 + 1)) {
        value ^= model::two_to(low) - 1;
    }
    return index(2) == 0 ? value : model::two_to(bits) - 1 - value;
}

Random &rng()
{
    static Random random("");
    return detour != nullptr ? *detour : random;
}

Detour::Detour(const std::string &name) : own_(name), previous_(std::exchange(detour, &own_))
{
}

Detour::~Detour()
{
    detour = previous_;
}
