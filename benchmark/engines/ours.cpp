// Every engine's fills from the host, and its init from the header.
#include "cpu/ours.h"
#include <rng/engines/sobol.h>
#include <rng/kernel.h>

extern void *const shared_buffer = std::memset(std::aligned_alloc(4096, 4 * mebi), 1, 4 * mebi);

namespace
{

// Counts are 32-bit words. Sobol32 has too few points to run for long, so it starts again.
void add_standard(rng_engine engine, const std::string &name, rng_type type, rng_distribution law)
{
    add_fill(engine, name, {medium, mebi}, [=](rng_generator *gen, size_t words) {
        const rng_array out = rng_vector(type, buffer<void>(), 4 * words / rng_type_size(type));
        const rng_param unit[] = {rng_real(0), rng_real(1)};
        const rng_status status = rng_fill(gen, law, &out, unit, law == RNG_BITS ? 0 : 2);
        return status == RNG_ERROR_POSITION ? rng_set_offset(gen, 0) : status;
    });
}

// init(state, a 20-bit number that changes with each call).
template <typename State, typename Init>
void add_init(const std::string &name, Init init)
{
    add(name, {1}, [=] {
        return [=, turn = 0U](size_t) mutable {
            init(buffer<State>(), spread_subsequence(++turn));
            return 0;
        };
    });
}

template <typename State>
void add_inits(const std::string &name)
{
    add_init<State>(name + " init", [](State *s, uint64_t n) { rng_init(s, 1, n, 0); });
    add_init<State>(name + " far",
                    [](State *s, uint64_t n) { rng_init(s, 1, 0, rng_mix_seed(n)); });
}

bool add_all()
{
    for (int number = 1; rng_engine_name(static_cast<rng_engine>(number)); number++) {
        const auto engine = static_cast<rng_engine>(number);
        add_standard(engine, "bits", rng_engine_output_bits(engine) == 64 ? RNG_U64 : RNG_U32,
                     RNG_BITS);
        add_standard(engine, "normal f32", RNG_F32, RNG_NORMAL);
    }
#define ADD_INITS(name, constant) add_inits<rng_##name>(#name);
    RNGI_PSEUDO_ENGINES(ADD_INITS)
    add_init<rng_sobol32>("sobol32 far", [](rng_sobol32 *s, uint64_t n) {
        rng_sobol32_init(s, n % RNG_SOBOL_DIMENSIONS, rng_mix_seed(n));
    });
    report_isa();
    return true;
}

const bool added = add_all();

} // namespace
