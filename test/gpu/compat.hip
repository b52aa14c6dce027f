// The drop-in layers: GPU against CPU and, on NVIDIA, against the real cuRAND on the same GPU.
// On the stand-in MT19937, whose seeding takes seconds, runs only if it is named as the argument.
#include "check.h"
#include "compat/host.h"
#include "compat/script.h"

#include <chrono>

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
    compat::History history(curand, 1, check::on_standin ? 3000 : 400000);
    const auto compare = [&](const Call &call, size_t shift) {
        const Filled a = fill(*gpu, RNG_BACKEND_GPU, call, shift),
                     b = fill(*cpu, RNG_BACKEND_CPU, call, shift);
        row.expect(a.status == b.status && a.bytes == b.bytes,
                   engine + " " + call.text() + " after" + history.text);
    };
    // Long enough to wrap a rotation or a batch, and to be cut into segments.
    if (!check::on_standin || seeds_slowly || (curand && engine == "xorwow"))
        compare({"uniform_f32", seeds_slowly || !check::on_standin ? 5200003U : 2100003U}, 0);
    if (!check::on_standin)
        compare({"normal_f64", 5000002}, 0);
    const int calls = !check::on_standin ? 60 : engine == "mtgp32" ? 6 : 25;
    for (int i = 0; i < calls; i++) {
        if (!seeds_slowly && !(check::on_standin && many_lanes))
            history.maybe_set(*gpu, *cpu);
        compare(history.next_call(), size_t(i % 3));
    }
}

#if !defined(RNG_STANDIN)
void compare_scripts(const char *name, compat::Runner *other, bool same_bits)
{
    check::Row row(name);
    for (const char *engine : {"xorwow", "philox4x32_10", "mrg32k3a"})
        for (uint64_t seed = 0; seed < 100; seed++) {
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

#if defined(REAL_CURAND)
void compare_with_curand(void *library, const std::string &engine)
{
    check::Row row("curand.h against the real one on the GPU: " + engine);
    for (uint64_t seed = 0; seed < (engine == "mt19937" ? 1 : 4); seed++) {
        compat::Curand ours(engine, false), theirs(engine, false, library);
        compat::History history(true, seed, 400000);
        for (int i = 0; i < 25; i++) {
            const bool same_status = history.maybe_set(ours, theirs);
            const Call call = history.next_call();
            const Filled a = fill(ours, RNG_BACKEND_GPU, call, 0),
                         b = fill(theirs, RNG_BACKEND_GPU, call, 0);
            const std::string difference =
                call.is("poisson") ? ""
                                   : compat::difference(call, a.bytes, b.bytes,
                                                        compat::tolerance(true, engine, call));
            if (!row.expect(same_status && a.status == b.status && difference.empty(),
                            difference + " after" + history.text))
                break;
        }
    }
}

double values_a_second(Generator &gen, const Call &call, void *out)
{
    MUST(gen.fill(call, out));
    MUST(hipDeviceSynchronize());
    double best = 1e9;
    for (int i = 0; i < 10; i++) {
        const auto start = std::chrono::steady_clock::now();
        MUST(gen.fill(call, out));
        MUST(hipDeviceSynchronize());
        best = std::min(
            best, std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
    }
    return double(call.count) / best;
}

void print_speeds(void *library)
{
    const check::Generator allocator(RNG_PHILOX4X32_10, RNG_BACKEND_GPU, 0);
    const size_t count = size_t{1} << 26;
    const check::Memory memory(allocator, 8 * count);
    for (const char *engine :
         {"xorwow", "philox4x32_10", "mrg32k3a", "mtgp32", "mt19937", "sobol32"}) {
        compat::Curand ours(engine, false), theirs(engine, false, library);
        for (const char *type : {"uniform_f32", "normal_f32", "uniform_f64", "normal_f64"})
            std::printf("%s %s: %.0f G/s, cuRAND %.0f G/s\n", engine, type,
                        values_a_second(ours, {type, count}, memory.data()) / 1e9,
                        values_a_second(theirs, {type, count}, memory.data()) / 1e9);
    }
}
#endif

} // namespace

// With the argument `speed`, times our cuRAND beside the real one instead.
int main(int argc, char **argv)
{
    const std::string only = argc > 1 ? argv[1] : "";
#if defined(REAL_CURAND)
    void *library = dlopen(REAL_CURAND, RTLD_NOW);
    MUST(!library);
    if (only == "speed") {
        print_speeds(library);
        return 0;
    }
    for (const auto &engine : compat::curand_engines)
        if (engine.first.find("scrambled") != 0)
            compare_with_curand(library, engine.first);
    compare_scripts("curand_kernel.h against the real one on the GPU", compat::run_real_curand,
                    false);
#endif
#if !defined(RNG_STANDIN)
    compare_scripts("curand_kernel.h", compat::run_our_curand_on_cpu, true);
#endif
    for (const bool curand : {true, false}) {
        check::Row row(curand ? "curand.h, every generator" : "rocrand.h, every generator");
        for (const auto &engine : curand ? compat::curand_engines : compat::rocrand_engines)
            if (only.empty() ? !check::on_standin || engine.first != "mt19937"
                             : engine.first == only)
                compare_with_cpu(row, curand, engine.first);
    }
    return check::finish();
}
