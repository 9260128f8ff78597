// What <thimble/thimble.h> declares, apart from thimble_exec.
#include "support/fixtures.hpp"
#include "support/guarded.hpp"
#include "support/watch.hpp"

#include <set>

namespace
{

template <class List> std::vector<std::string> names(List list)
{
    std::vector<std::string> all;
    while (const char *name = list(all.size())) {
        all.emplace_back(name);
    }
    EXPECT_EQ(list(SIZE_MAX), nullptr);
    return all;
}

Status modulus_of(Out out, size_t length, const char *curve, const char *field)
{
    return thimble_curve_modulus(out, length, curve, field);
}

} // namespace

struct Library : CurveTest {
    const char *name = subject().name.c_str();
};

TEST_F(Library, EachStatusHasItsOwnMessage)
{
    std::set<std::string> messages;
    for (Status status = THIMBLE_OK; status <= THIMBLE_ERR_UNSUPPORTED; status++) {
        EXPECT_TRUE(messages.insert(thimble_status_message(status)).second) << status;
    }
    for (const Status unknown : {-1, THIMBLE_ERR_UNSUPPORTED + 1, INT32_MIN, INT32_MAX}) {
        ASSERT_NE(thimble_status_message(unknown), nullptr);
        EXPECT_STRNE(thimble_status_message(unknown), "");
        EXPECT_EQ(messages.count(thimble_status_message(unknown)), 0U);
    }
}

TEST_F(Library, Version)
{
    EXPECT_STREQ(thimble_version(), THIMBLE_VERSION_STRING);
    EXPECT_EQ(thimble_version(), std::to_string(THIMBLE_VERSION_MAJOR) + "." +
                                     std::to_string(THIMBLE_VERSION_MINOR) + "." +
                                     std::to_string(THIMBLE_VERSION_PATCH));
}

TEST_F(Library, WipeClearsExactlyItsRange)
{
    thimble_wipe(nullptr, 0);
    for (size_t length = 0; length < 70; length++) {
        Bytes memory = blank(80);
        thimble_wipe(&memory[3], length);
        ASSERT_EQ(memory, blank(80).replaced(3, Bytes(length)));
    }
}

TEST_F(Library, RandomFillsEveryByteAfresh)
{
    std::array<std::set<uint8_t>, THIMBLE_SEED_BYTES> seen;
    for (int i = 0; i < 40; i++) {
        const Guarded seed(Bytes(THIMBLE_SEED_BYTES), byte_places[i % byte_places.size()]);
        ASSERT_EQ(thimble_random(Out(seed.out())), THIMBLE_OK);
        for (size_t j = 0; j < seen.size(); j++) {
            seen[j].insert(seed.contents()[j]);
        }
    }
    for (const std::set<uint8_t> &values : seen) {
        EXPECT_GT(values.size(), 15U);
    }
}

TEST_F(Library, RandomIsZeroIfTheSystemRefuses)
{
    const Watch watch({{}, {}, true});
    Bytes seed = blank(THIMBLE_SEED_BYTES);
    EXPECT_EQ(thimble_random(seed.data()), THIMBLE_ERR_UNSUPPORTED);
    EXPECT_EQ(seed, Bytes(THIMBLE_SEED_BYTES));
}

TEST_F(Library, ARefusedBackEndChangesNothing)
{
    const std::string before = thimble_backend();
    EXPECT_EQ(thimble_backend_select(nullptr), THIMBLE_ERR_ARGUMENT);
    for (const char *unknown : {"", "port", "portable ", "PORTABLE", "armv7em"}) {
        EXPECT_EQ(thimble_backend_select(unknown), THIMBLE_ERR_UNSUPPORTED) << unknown;
    }
    EXPECT_EQ(thimble_backend(), before);
}

TEST_F(Library, ListsTheCurvesOfThisBuild)
{
    std::multiset<std::string> bound;
    for (const CurveApi &api : bound_curves()) {
        bound.insert(api.name);
    }
    const std::vector<std::string> listed = names(thimble_curve_name);
    EXPECT_EQ(std::multiset(listed.begin(), listed.end()), bound);
    EXPECT_EQ(names([&](size_t i) { return thimble_curve_group(name, i); }), subject().group_names());
}

TEST_F(Library, ListsTypesAndSizes)
{
    const Subject &s = subject();
    std::map<std::string, size_t> expected = {{"fp", fp.size}, {"fr", fr.size}};
    for (const Group &g : s.groups) {
        expected[g.name] = g.size;
        expected[g.name + "_affine"] = 2 * g.model.field().degree * fp.size;
        expected[g.name + "_table"] = g.table_size;
        for (size_t degree = 2; degree <= g.model.field().degree; degree *= 2) {
            expected["fp" + std::to_string(degree)] = degree * fp.size;
        }
    }
    if (s.has_pairing()) {
        expected.insert({{"gt", s.gt.size}, {"miller", s.pairing.miller_size}});
    }
    std::map<std::string, size_t> listed;
    for (const std::string &type : names([&](size_t i) { return thimble_curve_type(name, i); })) {
        listed[type] = thimble_curve_type_size(name, type.c_str());
    }
    EXPECT_EQ(listed, expected);
    for (Encoding encoding = -1; encoding <= THIMBLE_ARK_UNCOMPRESSED + 1; encoding++) {
        for (const Group &g : s.groups) {
            EXPECT_EQ(thimble_curve_encoded_size(name, g.name.c_str(), encoding),
                      g.encoded_size(nullptr, encoding));
        }
        EXPECT_EQ(thimble_curve_encoded_size(name, "gt", encoding),
                  s.has_pairing() ? s.gt.encoded_size(encoding) : 0);
        EXPECT_EQ(thimble_curve_encoded_size(name, "fp", encoding), 0U);
    }
}

TEST_F(Library, GivesModuli)
{
    for (const auto &[field, f] : {std::pair("fp", &fp), std::pair("fr", &fr)}) {
        EXPECT_EQ(outcome(f->size, modulus_of, f->size, name, field), success(to_bytes(f->modulus, f->size)));
        for (const size_t length : wrong_lengths(f->size)) {
            EXPECT_EQ(outcome(length, modulus_of, length, name, field),
                      failure(THIMBLE_ERR_LENGTH, Bytes(length)));
        }
    }
}

TEST_F(Library, UnknownNamesGiveNothing)
{
    const Outcome refused = failure(THIMBLE_ERR_ARGUMENT, Bytes(fp.size));
    for (const char *unknown : std::array<const char *, 4>{nullptr, "", "g", "g1_"}) {
        EXPECT_EQ(thimble_curve_group(unknown, 0), nullptr);
        EXPECT_EQ(thimble_curve_type(unknown, 0), nullptr);
        EXPECT_EQ(thimble_curve_type_size(unknown, "fp"), 0U);
        EXPECT_EQ(thimble_curve_type_size(name, unknown), 0U);
        EXPECT_EQ(thimble_curve_encoded_size(unknown, "g1", THIMBLE_COMPRESSED), 0U);
        EXPECT_EQ(thimble_curve_encoded_size(name, unknown, THIMBLE_COMPRESSED), 0U);
        EXPECT_EQ(outcome(fp.size, modulus_of, fp.size, unknown, "fp"), refused);
        EXPECT_EQ(outcome(fp.size, modulus_of, fp.size, name, unknown), refused);
    }
    EXPECT_EQ(outcome(fp.size, modulus_of, fp.size, name, g1.name.c_str()), refused);
}
