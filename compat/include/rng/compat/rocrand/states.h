/* rocRAND's states, but for MTGP32's, with the same member functions. Their fields are private in
 * rocRAND. Under the drop-in prefix they lie where rocRAND's do, so that a file that was compiled
 * for AMD can share a state; Threefry's, LFSR113's and MRG31k3p's have only its size and alignment.
 */
#ifndef RNG_COMPAT_ROCRAND_STATES_H
#define RNG_COMPAT_ROCRAND_STATES_H

#include <rng/compat/philox_state.h>
#include <rng/compat/rocrand/constants.h>
#include <rng/compat/sobol_state.h>
#include <rng/compat/xorwow_state.h>
#include <rng/engines/lfsr113.h>
#include <rng/engines/mrg.h>
#include <rng/engines/threefry.h>
#include <rng/tables/mrg_sequences.h>

namespace rngi_compat
{

/* `Fields`, with unused bytes to make up the size and alignment of `Model`. */
template <class Fields, class Model, bool = (sizeof(Model) > sizeof(Fields))>
struct alignas(Model) padded : Fields {
    unsigned char rngi_unused[sizeof(Model) - sizeof(Fields)];
};

template <class Fields, class Model>
struct alignas(Model) padded<Fields, Model, false> : Fields {
};

/* What decides the size of a Threefry or LFSR113 state. */
#if RNG_COMPAT_DROPIN
template <class Engine, class Vector>
struct threefry_model {
    Vector counter, key, block;
    unsigned int place;
};

struct lfsr113_model {
    uint4 now, first;
};
#else
template <class Engine, class Vector>
struct threefry_model {
    Engine engine;
    RNGI_KEPT_NORMALS;
};

typedef rng_lfsr113 lfsr113_model;
#endif

namespace bases
{

/* rocRAND's names for what a pseudo-random `State` can do. */
template <class State, class Output>
struct engine_members {
    RNGI_ANYWHERE Output next() { return static_cast<State *>(this)->rngi_next(); }
    RNGI_ANYWHERE Output operator()() { return next(); }
    RNGI_ANYWHERE void discard(unsigned long long outputs = 1)
    {
        static_cast<State *>(this)->rngi_skip(0, outputs);
    }
    RNGI_ANYWHERE void discard_subsequence(unsigned long long count)
    {
        static_cast<State *>(this)->rngi_skip(count, 0);
    }
};

template <class Word, bool has_constant>
struct rocrand_sobol : sobol_state<Word, RNGI_ROCRAND, has_constant> {
    rocrand_sobol() = default;
    RNGI_ANYWHERE rocrand_sobol(const Word *directions, Word offset)
    {
        this->rngi_start(directions, 0, offset);
    }
    RNGI_ANYWHERE rocrand_sobol(const Word *directions, Word constant, Word offset)
    {
        static_assert(has_constant, "only a scrambled state has a constant");
        this->rngi_start(directions, constant, offset);
    }

    RNGI_ANYWHERE Word next() { return this->rngi_next(); }
    RNGI_ANYWHERE Word operator()() { return next(); }
    RNGI_ANYWHERE Word current() const { return this->x ^ this->rngi_late_constant(); }
    RNGI_ANYWHERE void discard() { next(); }
    RNGI_ANYWHERE void discard(Word points) { this->rngi_skip(points); }
    RNGI_ANYWHERE void discard_stride(Word points) { this->rngi_skip(points); }
};

} // namespace bases
} // namespace rngi_compat

/* The members of a state that is started from a 64-bit seed. */
#define RNGI_SEEDED(State, default_seed)                                                       \
    RNGI_ANYWHERE State(unsigned long long value = default_seed,                               \
                        unsigned long long subsequence = 0, unsigned long long offset = 0)     \
    {                                                                                          \
        rngi_start(value, subsequence, offset);                                                \
    }                                                                                          \
    RNGI_ANYWHERE void seed(unsigned long long value = default_seed,                           \
                            unsigned long long subsequence = 0, unsigned long long offset = 0) \
    {                                                                                          \
        rngi_start(value, subsequence, offset);                                                \
    }

/* The members of a state whose field rngi_engine is our engine `ours`. */
#define RNGI_AROUND(State, Output, ours, step, dialect)                                  \
    static constexpr rngi_dialect rngi_kind = dialect;                                   \
    RNGI_SEEDED(State, 0)                                                                \
    RNGI_ANYWHERE Output rngi_next()                                                     \
    {                                                                                    \
        return step(&rngi_engine);                                                       \
    }                                                                                    \
    RNGI_ANYWHERE void rngi_start(uint64_t value, uint64_t subsequence, uint64_t offset) \
    {                                                                                    \
        rngi_clear();                                                                    \
        rng_##ours##_init(&rngi_engine, value, subsequence, offset);                     \
    }                                                                                    \
    RNGI_ANYWHERE void rngi_skip(uint64_t subsequences, uint64_t outputs)                \
    {                                                                                    \
        rng_##ours##_skip_subsequences(&rngi_engine, subsequences);                      \
        rng_##ours##_skip(&rngi_engine, outputs);                                        \
    }

struct rocrand_state_xorwow
    : rngi_compat::bases::engine_members<rocrand_state_xorwow, unsigned int> {
#if RNG_COMPAT_DROPIN
    unsigned int d;
    RNGI_KEPT_NORMALS;
    unsigned int v[5];
#else
    unsigned int v[5], d;
    RNGI_KEPT_NORMALS;
#endif

    static constexpr rngi_dialect rngi_kind = RNGI_KEEPS_NORMAL | RNGI_TWO_WORD_DOUBLE;
    RNGI_SEEDED(rocrand_state_xorwow, 0)
    RNGI_ANYWHERE unsigned int rngi_next()
    {
        return rngi_compat::xorwow_next(this);
    }

    RNGI_ANYWHERE void rngi_skip(uint64_t subsequences, uint64_t outputs)
    {
        rngi_compat::xorwow_move(this, rngi_compat::xorwow_of(this), subsequences, outputs);
    }

    RNGI_ANYWHERE void rngi_start(uint64_t value, uint64_t subsequence, uint64_t offset)
    {
        rng_xorwow first;
        rng_xorwow_init(&first, value, 0, 0);
        rngi_compat::xorwow_move(this, first, subsequence, offset);
        rngi_compat::forget_normals(this);
    }
};

#define RNGI_MRG_STATE(State, ours, dialect)                                                    \
    struct State : rngi_compat::bases::engine_members<State, unsigned int> {                    \
        rng_##ours rngi_engine;                                                                 \
        RNGI_KEPT_NORMALS;                                                                      \
                                                                                                \
        RNGI_AROUND(State, unsigned int, ours, rngi_##ours##_step, RNGI_KEEPS_NORMAL | dialect) \
        RNGI_ANYWHERE void rngi_clear() { rngi_compat::forget_normals(this); }                  \
        RNGI_ANYWHERE void rngi_skip_sequences(uint64_t count) { discard_sequence(count); }     \
        RNGI_ANYWHERE void restart(unsigned long long subsequence, unsigned long long offset)   \
        {                                                                                       \
            rngi_clear();                                                                       \
            rngi_skip(subsequence, offset);                                                     \
        }                                                                                       \
        RNGI_ANYWHERE void discard_sequence(unsigned long long count)                           \
        {                                                                                       \
            rngi_mrg_jump(rngi_##ours(), rngi_engine.a, rngi_engine.b,                          \
                          rngi_##ours##_sequence_table(), count);                               \
        }                                                                                       \
    }

RNGI_MRG_STATE(rocrand_state_mrg32k3a, mrg32k3a, RNGI_MRG);
RNGI_MRG_STATE(rocrand_state_mrg31k3p, mrg31k3p, RNGI_MRG | RNGI_MRG31);

/* A `Vector` is one block of outputs, and `next_block` gives as many. */
#define RNGI_THREEFRY_STATE(State, ours, Output, Vector, next_block, dialect)               \
    struct State : rngi_compat::bases::engine_members<State, Output> {                      \
        rngi_compat::padded<rng_##ours, rngi_compat::threefry_model<rng_##ours, Vector>>    \
            rngi_engine;                                                                    \
                                                                                            \
        RNGI_AROUND(State, Output, ours, rng_##ours##_next_output, dialect)                 \
        RNGI_ANYWHERE void rngi_clear() { rngi_engine = decltype(rngi_engine)(); }          \
        RNGI_ANYWHERE Vector next_block() { return rngi_compat::next_block<Vector>(this); } \
    }

namespace rngi_compat
{

template <class Vector, class State>
RNG_INLINE Vector next2(State *s)
{
    const auto first = s->rngi_next();
    return {first, s->rngi_next()};
}

template <class Vector, class State>
RNG_INLINE Vector next4(State *s)
{
    const auto x = s->rngi_next(), y = s->rngi_next(), z = s->rngi_next();
    return {x, y, z, s->rngi_next()};
}

} // namespace rngi_compat

RNGI_THREEFRY_STATE(rocrand_state_threefry2x32_20, threefry2x32_20, unsigned int, uint2, next2,
                    RNGI_ROCRAND);
RNGI_THREEFRY_STATE(rocrand_state_threefry4x32_20, threefry4x32_20_rocrand, unsigned int, uint4,
                    next4, RNGI_ROCRAND);
RNGI_THREEFRY_STATE(rocrand_state_threefry2x64_20, threefry2x64_20, unsigned long long, ulonglong2,
                    next2, RNGI_WIDE | RNGI_ONE_OUTPUT_PAIR);
RNGI_OLD_VECTORS_BEGIN
RNGI_THREEFRY_STATE(rocrand_state_threefry4x64_20, threefry4x64_20_rocrand, unsigned long long,
                    rngi_ulonglong4, next4, RNGI_WIDE);
RNGI_OLD_VECTORS_END

struct rocrand_state_philox4x32_10
    : rngi_compat::bases::philox_state<RNGI_TWO_WORD_DOUBLE>,
      rngi_compat::bases::engine_members<rocrand_state_philox4x32_10, unsigned int> {
    RNGI_SEEDED(rocrand_state_philox4x32_10, ROCRAND_PHILOX4x32_DEFAULT_SEED)
    RNGI_ANYWHERE uint4 next4() { return rngi_compat::output4(this); }
    RNGI_ANYWHERE void restart(unsigned long long subsequence, unsigned long long offset)
    {
        rngi_start(rng_join(key.x, key.y), subsequence, offset);
    }
};

struct rocrand_state_lfsr113
    : rngi_compat::bases::engine_members<rocrand_state_lfsr113, unsigned int> {
    rngi_compat::padded<rng_lfsr113, rngi_compat::lfsr113_model> rngi_engine;

    static constexpr rngi_dialect rngi_kind = RNGI_ROCRAND;

    RNGI_ANYWHERE rocrand_state_lfsr113(uint4 words = uint4{ROCRAND_LFSR113_DEFAULT_SEED_X,
                                                            ROCRAND_LFSR113_DEFAULT_SEED_Y,
                                                            ROCRAND_LFSR113_DEFAULT_SEED_Z,
                                                            ROCRAND_LFSR113_DEFAULT_SEED_W},
                                        unsigned int subsequence = 0, unsigned long long offset = 0)
    {
        seed(words, subsequence, offset);
    }
    RNGI_ANYWHERE void seed(uint4 words, unsigned long long subsequence,
                            unsigned long long offset = 0)
    {
        rngi_engine = decltype(rngi_engine)();
        static_cast<rng_lfsr113 &>(rngi_engine) = rng_lfsr113{{words.x, words.y, words.z, words.w}};
        rngi_skip(subsequence, offset);
    }
    RNGI_ANYWHERE unsigned int rngi_next() { return rng_lfsr113_next32(&rngi_engine); }
    RNGI_ANYWHERE void rngi_skip(uint64_t subsequences, uint64_t outputs)
    {
        rngi_lfsr113_seek(&rngi_engine, (uint32_t)subsequences, outputs);
    }
};

#define RNGI_SOBOL_STATE(State, Word, has_constant)                        \
    struct State : rngi_compat::bases::rocrand_sobol<Word, has_constant> { \
        using rocrand_sobol::rocrand_sobol;                                \
    }

RNGI_SOBOL_STATE(rocrand_state_sobol32, unsigned int, !RNG_COMPAT_DROPIN);
RNGI_SOBOL_STATE(rocrand_state_scrambled_sobol32, unsigned int, true);
RNGI_SOBOL_STATE(rocrand_state_sobol64, unsigned long long, !RNG_COMPAT_DROPIN);
RNGI_SOBOL_STATE(rocrand_state_scrambled_sobol64, unsigned long long, true);

#endif
