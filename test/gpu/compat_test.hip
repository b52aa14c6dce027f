// The drop-in layers: GPU against CPU, and against the real vendor's library on the same GPU.
#include "gpu/real_vendor.h"

#include "compat/script.h"

namespace
{

using compat::Call;
using compat::Generator;

struct Filled {
    int status;
    check::Bytes bytes;
};

// The output lies `shift` values into a larger buffer, all of which comes back.
Filled fill(Generator &gen, rng_backend where, const Call &call, size_t shift)
{
    const check::Generator allocator(RNG_PHILOX4X32_10, where, 0);
    const check::Memory memory(allocator, call.bytes() + 64);
    const int status = gen.fill(call, memory.data() + shift * call.size());
    return {status, memory.read()};
}

void compare_with_cpu(check::Row &row, bool curand, const std::string &engine)
{
    const bool seeds_slowly = engine == "mt19937";
    const bool many_lanes =
        engine == "lfsr113" || engine.find("mrg") == 0 || (!curand && engine == "xorwow");
    const auto gpu = compat::create(curand, engine, false),
               cpu = compat::create(curand, engine, true);
    compat::History history(curand, 1, check::small ? 3000 : 400000);
    const auto compare = [&](const Call &call, size_t shift) {
        const Filled a = fill(*gpu, RNG_BACKEND_GPU, call, shift),
                     b = fill(*cpu, RNG_BACKEND_CPU, call, shift);
        row.expect(a.status == b.status && a.bytes == b.bytes,
                   engine + " " + call.text() + " after" + history.text);
    };
    // Long enough to wrap a rotation or a batch, and to be cut into segments.
    if (!check::small || seeds_slowly || (curand && engine == "xorwow"))
        compare({"uniform_f32", seeds_slowly || !check::small ? 5200003U : 2100003U}, 0);
    if (!check::small)
        compare({"normal_f64", 5000002}, 0);
    const int calls = !check::small ? 60 : engine == "mtgp32" ? 6 : 25;
    for (int i = 0; i < calls; i++) {
        if (!seeds_slowly && !(check::small && many_lanes))
            history.maybe_set(*gpu, *cpu);
        compare(history.next_call(), size_t(i % 3));
    }
}

#if defined(WITH_SCRIPTS)
void compare_scripts(check::Row &row, compat::Runner *other, bool same_bits)
{
    for (const char *engine : {"xorwow", "philox4x32_10", "mrg32k3a"})
        for (uint64_t seed = 0; seed < check::sized(10U, 100U); seed++) {
            // From 64 to 4000, cuRAND's Poisson depends on approximate instructions.
            const compat::Script script =
                compat::random_script(engine, seed, {0.5, 10, same_bits ? 700 : 30.0, 4001});
            const compat::Results ours = compat::run_our_curand(script), theirs = other(script);
            const bool identical =
                std::memcmp(ours.data(), theirs.data(), sizeof ours[0] * ours.size()) == 0;
            const std::string difference = compat::difference(script, ours, theirs, true);
            row.expect(same_bits ? identical : difference.empty(), engine + (": " + difference));
        }
}
#endif

void compare_with_vendor(check::Row &row, const std::string &engine)
{
    const bool curand = real_vendor::is_curand;
    for (uint64_t seed = 0; seed < (engine == "mt19937" || check::small ? 1 : 4); seed++) {
        const auto theirs = real_vendor::create(row, engine);
        if (!theirs)
            return;
        const auto ours = compat::create(curand, engine, false);
        compat::History history(curand, seed, check::sized(3000, 400000));
        for (int i = 0; i < check::sized(6, 25); i++) {
            const bool same_status = history.maybe_set(*ours, *theirs);
            const Call call = history.next_call();
            const Filled a = fill(*ours, RNG_BACKEND_GPU, call, 0),
                         b = fill(*theirs, RNG_BACKEND_GPU, call, 0);
            const std::string difference =
                call.is("poisson") ? ""
                                   : compat::difference(call, a.bytes, b.bytes,
                                                        compat::tolerance(curand, engine, call));
            if (!row.expect(same_status && a.status == b.status && difference.empty(),
                            difference + " (statuses " + std::to_string(a.status) + ", " +
                                std::to_string(b.status) + ") after" + history.text))
                break;
        }
    }
}

// MT19937's seeding takes seconds, so small sizes leave it out.
std::vector<std::string> engines_of(bool curand)
{
    std::vector<std::string> names;
    for (const auto &engine : curand ? compat::curand_engines : compat::rocrand_engines)
        if (!check::small || engine.first != "mt19937")
            names.push_back(engine.first);
    return names;
}

} // namespace

int main(int argc, char **argv)
{
    using check::Row;
    check::start(argc, argv);
    const std::string against_vendor = "against the real " + real_vendor::name + ", ";
    for (const std::string &engine : engines_of(real_vendor::is_curand))
        if (engine.find("scrambled") != 0) // cuRAND's is not mirrored, and rocRAND's has changed
            check::row(against_vendor + engine,
                       [&](Row &row) { compare_with_vendor(row, engine); });
#if defined(WITH_SCRIPTS)
#if defined(REAL_CURAND)
    check::row("against the real curand_kernel.h",
               [](Row &row) { compare_scripts(row, compat::run_real_curand, false); });
#else
    check::row("against the real curand_kernel.h",
               [](Row &row) { row.skipped = "not built with the real cuRAND"; });
#endif
    check::row("curand_kernel.h against the CPU",
               [](Row &row) { compare_scripts(row, compat::run_our_curand_on_cpu, true); });
#endif
    for (const bool curand : {true, false})
        for (const std::string &engine : engines_of(curand))
            check::row((curand ? "curand.h" : "rocrand.h") + (" against the CPU, " + engine),
                       [&](Row &row) { compare_with_cpu(row, curand, engine); });
}
