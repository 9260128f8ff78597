#include "support/jobs.hpp"

#include "support/many.hpp"
#include "support/pairs.hpp"
#include "support/point_arrays.hpp"
#include "support/samples.hpp"
#include "support/settings.hpp"
#include "support/setup.hpp"
#include "support/terms.hpp"
#include "support/transform.hpp"

#include <stdexcept>

namespace
{

// Each size is just enough for the work to be split between threads.
constexpr size_t few = 33;
constexpr size_t many = 257;

Job sum_job(const Group &g, Sum sum, size_t n, bool prepared)
{
    const Terms terms(g, n);
    const std::shared_ptr<void> bases = g.prepare(terms.points, THIMBLE_BASES_DEFAULT);
    const auto call = [=, &g](Exec exec) {
        return g.sum(sum, prepared ? In(bases.get()) : In(terms.points), terms.scalars, n, exec);
    };
    Job job{call, success(terms.sum()), to_memory(g.model.identity())};
    job.stack_only = sum == g.msm;
    return job;
}

/// A constructor, whose object is judged by a sum over its points.
Job object_job(std::function<Outcome(Exec)> call, Release release, const std::function<Outcome(In)> &use,
               const Point &expected)
{
    const auto read = [=](const Outcome &raw) {
        return raw.status == THIMBLE_OK ? use(adopt(raw, release).get()).out : raw.out;
    };
    return {std::move(call), success(expected), Bytes(sizeof(void *)), read};
}

Job bases_job(const Group &g)
{
    const Terms terms(g, many, "bits");
    return object_job(
        [=, &g](Exec exec) {
            return outcome(sizeof(void *), g.bases_new, terms.points, many, g.forms().back(), exec);
        },
        g.bases_free, [=, &g](In bases) { return g.sum(g.bases_msm_vartime, bases, terms.scalars, many); },
        terms.sum());
}

Job point_array_job(const Group &g, Check check, bool decodes)
{
    const size_t n = check == Check::seeded ? 2 * enough_for_sums : few;
    const Bytes points = Terms(g, n).points;
    const Bytes bytes = encode_points(g, points, THIMBLE_COMPRESSED);
    const Bytes seed = rng().bytes(THIMBLE_SEED_BYTES);
    const auto call = [=, &g](Exec exec) {
        return decodes ? decode_points(g, check, bytes, THIMBLE_COMPRESSED, seed, exec)
                       : check_points_in_memory(g, check, points, seed, exec);
    };
    Job job{call, verdict(THIMBLE_OK, n, decodes ? points : Bytes()),
            verdict(THIMBLE_OK, n, g.invalid().repeated(decodes ? n : 0)).out};
    job.stack_only = check != Check::seeded;
    return job;
}

Job pairing_job(const std::string &verb)
{
    const Subject &s = subject();
    Pairs pairs(few / 2);
    if (verb == "pairing_check") {
        pairs.cancel();
    }
    const size_t n = pairs.size();
    const auto lines = std::make_shared<Lines>(pairs.q);
    Job job{{}, success(to_bytes(pairs.product())), to_bytes(s.pairing_curve().fpk.of(0))};
    job.stack_only = true;
    job.read = [&s](const Outcome &raw) { return to_bytes(s.finish(raw.out)); };
    if (verb == "miller_loop") {
        job.call = [=, &s](Exec exec) {
            return outcome(s.pairing.miller_size, s.pairing.miller_loop, pairs.p, pairs.q, n, exec);
        };
    } else if (verb == "miller_loop_lines") {
        job.call = [=, &s](Exec exec) {
            return outcome(s.pairing.miller_size, s.pairing.miller_loop_lines, pairs.p,
                           lines->pointers.data(), n, exec);
        };
    } else if (verb == "pairing_product") {
        job.call = [=, &s](Exec exec) {
            return outcome(s.gt.size, s.pairing.pairing_product, pairs.p, pairs.q, n, exec);
        };
        job.read = [&s](const Outcome &raw) { return to_bytes(s.gt.read(raw.out)); };
    } else {
        job = {[=, &s](Exec exec) { return Outcome{s.pairing.pairing_check(pairs.p, pairs.q, n, exec), {}}; },
               success(Bytes()),
               {}};
        job.stack_only = true;
    }
    return job;
}

Job setup_job(KzgApi::Constructor from_points)
{
    const Subject &s = subject();
    const Trapdoor trapdoor(1);
    const Bytes g1_powers = trapdoor.g1_powers(few);
    const Bytes g2_powers = trapdoor.g2_powers();
    const Bytes tau = s.fr.of(trapdoor.tau);
    const Polynomial f = random_values(65536, few);
    const auto call = [=, &s](Exec exec) {
        return from_points != nullptr ? outcome(sizeof(void *), from_points, g1_powers, few, g2_powers, exec)
                                      : outcome(sizeof(void *), s.kzg.new_insecure_vartime, tau, few, exec);
    };
    const auto commit = [=, &s](In setup) {
        return outcome(s.g1.affine_size, s.kzg.commit_vartime, setup, s.fr.array(f), few, nullptr);
    };
    return object_job(call, s.kzg.free, commit, s.g1.multiple(evaluate(f, trapdoor.tau)));
}

Job prover_job(bool opens)
{
    const Subject &s = subject();
    const auto trapdoor = std::make_shared<Trapdoor>(many);
    const Polynomial f = random_values(s.r, many);
    const Bytes coefficients = s.fr.array(f);
    const Claims claim({trapdoor->open(f, rng().below(s.r))});
    if (opens) {
        return {[=](Exec exec) { return opening(trapdoor->get(), coefficients, many, claim.zs, exec); },
                success(claim.proofs + claim.values), s.g1.invalid() + s.fr.of(0)};
    }
    return {[=, &s](Exec exec) {
                return outcome(s.g1.affine_size, s.kzg.commit_vartime, trapdoor->get(), coefficients, many,
                               exec);
            },
            success(claim.commitments), s.g1.invalid()};
}

/// The batch proof is the library's own, made with the default exec. The KZG suites check it against the
/// model.
Job batch_job(const std::string &verb)
{
    const Subject &s = subject();
    const auto trapdoor = std::make_shared<Trapdoor>(many);
    const Int z = rng().below(s.r);
    std::vector<Polynomial> polynomials;
    std::vector<Claim> list;
    while (list.size() < few) {
        polynomials.push_back(random_values(s.r, list.size() == 1 ? many : list.size()));
        list.push_back(trapdoor->open(polynomials.back(), z));
    }
    const Claims claims(list);
    const auto batch = std::make_shared<Batch>(polynomials);
    const auto open = [=](Exec exec) {
        return batch_opening(trapdoor->get(), *batch, claims.commitments, claims.zs, exec);
    };
    const Bytes proof = open(nullptr).out.slice(0, s.g1.affine_size);
    if (verb == "batch_open_vartime") {
        return {open, success(proof + claims.values), s.g1.invalid() + Bytes(claims.values.size())};
    }
    const Bytes seed = rng().bytes(THIMBLE_SEED_BYTES);
    const auto verify = [=, &s](Exec exec) {
        const void *setup = trapdoor->get();
        return Outcome{
            verb == "batch_verify"
                ? s.kzg.batch_verify(setup, claims.commitments, claims.zs, claims.values, few, proof, exec)
                : s.kzg.verify_many(setup, claims.commitments, claims.zs, claims.values, claims.proofs, few,
                                    seed, exec),
            {}};
    };
    return {verify, success(Bytes()), {}};
}

/// The values are unspecified after a cancellation, so those count as untouched.
Job transform_job(const std::string &verb)
{
    constexpr unsigned log_n = 13;
    const VectorApi &api = subject().vectors;
    const bool on_domain = verb.find("domain") == 0;
    const bool inverse = verb.find("ifft") != std::string::npos;
    const thimble_order order = on_domain ? THIMBLE_BIT_REVERSED_ORDER : THIMBLE_NATURAL_ORDER;
    const std::shared_ptr<void> domain = new_domain(log_n, nullptr, nullptr);
    const Transform t(log_n);
    const Bytes from = inverse ? t.values.at(order) : t.coefficients;
    const auto call = [=, &api](Exec exec) {
        return on_domain
                   ? in_place(inverse ? api.domain_ifft : api.domain_fft, from, domain.get(), order, exec)
                   : in_place(inverse ? api.ifft : api.fft, from, log_n, exec);
    };
    const auto read = [=](const Outcome &raw) {
        return raw.status == THIMBLE_ERR_CANCELLED ? from : raw.out;
    };
    return {call, success(inverse ? t.coefficients : t.values.at(order)), from, read};
}

const std::map<std::string, std::function<Job()>> &makers()
{
    static const auto all = [] {
        std::map<std::string, std::function<Job()>> list;
        for (const std::string &name : subject().group_names()) {
            const auto g = [=]() -> const Group & { return subject().group(name); };
            const size_t n = name == "g2" ? many / 2 : many;
            list[name + "_msm"] = [=] { return sum_job(g(), g().msm, few, false); };
            list[name + "_msm_vartime"] = [=] { return sum_job(g(), g().msm_vartime, n, false); };
            list[name + "_bases_msm_vartime"] = [=] { return sum_job(g(), g().bases_msm_vartime, n, true); };
            list[name + "_decode_array"] = [=] { return point_array_job(g(), Check::exact, true); };
            list[name + "_decode_array_unchecked"] = [=] {
                return point_array_job(g(), Check::unchecked, true);
            };
            list[name + "_decode_array_seeded"] = [=] { return point_array_job(g(), Check::seeded, true); };
            list[name + "_check_array"] = [=] { return point_array_job(g(), Check::exact, false); };
            list[name + "_check_array_seeded"] = [=] { return point_array_job(g(), Check::seeded, false); };
            list[name + "_bases_new"] = [=] { return bases_job(g()); };
        }
        add_many_point_jobs(list);
        for (const std::string verb : {"fft", "ifft", "domain_fft", "domain_ifft"}) {
            if (subject().vectors.fft != nullptr) {
                list["fr_" + verb] = [=] { return transform_job(verb); };
            }
        }
        if (!subject().has_pairing()) {
            return list;
        }
        for (const std::string verb :
             {"pairing_product", "pairing_check", "miller_loop", "miller_loop_lines"}) {
            list[verb] = [=] { return pairing_job(verb); };
        }
        list["kzg_new"] = [] { return setup_job(subject().kzg.create); };
        list["kzg_new_unchecked"] = [] { return setup_job(subject().kzg.new_unchecked); };
        list["kzg_new_insecure_vartime"] = [] { return setup_job(nullptr); };
        list["kzg_commit_vartime"] = [] { return prover_job(false); };
        list["kzg_open_vartime"] = [] { return prover_job(true); };
        for (const std::string verb : {"batch_open_vartime", "batch_verify", "verify_many"}) {
            list["kzg_" + verb] = [=] { return batch_job(verb); };
        }
        return list;
    }();
    return all;
}

} // namespace

Outcome Job::run(Exec exec) const
{
    const Outcome raw = call(exec);
    return {raw.status, read(raw)};
}

Job::Report Job::watch(Exec exec, const Faults &faults) const
{
    const Watch watch(faults);
    const Outcome raw = call(exec);
    const Usage usage = Watch::usage();
    Watch::stop_refusing();
    const Outcome outcome{raw.status, read(raw)};
    if (usage.live_threads != 0 || Watch::usage().live_bytes != 0) {
        throw std::runtime_error("the call left memory or a thread behind");
    }
    return {outcome, usage};
}

Outcome Job::refused(Status status) const
{
    return {status, after_failure};
}

std::vector<std::string> job_names()
{
    std::vector<std::string> names;
    for (const auto &maker : makers()) {
        names.push_back(maker.first);
    }
    return names;
}

const Job &job_named(const std::string &name)
{
    static std::map<std::string, Job> made;
    if (made.count(name) == 0) {
        const Detour own(name);
        made.emplace(name, makers().at(name)());
    }
    return made.at(name);
}
