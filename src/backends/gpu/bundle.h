/* Counter-based engines for a kernel's inner loop. A bundle is what a thread makes in one turn: the
 * fewest blocks that give whole groups. */
#ifndef RNG_SRC_BACKENDS_GPU_BUNDLE_H
#define RNG_SRC_BACKENDS_GPU_BUNDLE_H

#include "backends/gpu/first_draw.h"
#include "backends/gpu/group.h"

namespace rngi
{

template <typename State>
struct BundleShape {
    static constexpr int block_words = sizeof(State::counter) / 4;
    static constexpr int groups = block_words < 4 ? 1 : block_words / 4;
    static constexpr int blocks = 4 * groups / block_words;
    using Bundle = Pack<Words, groups>;

    /* rng_skip counts outputs, which may be two words. */
    RNG_INLINE void skip_words(State &s, uint64_t count)
    {
        s.phase = rngi_counter_skip(s.counter, block_words, s.phase, count, 1);
    }

    /* Whether the counter's first word wraps within so many bundles. */
    RNG_INLINE bool wraps(const State &s, uint64_t bundles)
    {
        return s.counter[0] + bundles * blocks > UINT32_MAX;
    }
};

#define RNGI_ENGINE_TYPE(name, constant)                                                       \
    struct engine_##name : BundleShape<rng_##name> {                                           \
        using State = rng_##name;                                                              \
        RNG_INLINE const State &state_in(const SmallState &any) { return any.name; }           \
        static RNGI_DEVICE void block(uint64_t seed, const uint32_t *counter, uint32_t *words) \
        {                                                                                      \
            rngi_##name##_block(seed, counter, words);                                         \
        }                                                                                      \
    };
RNGI_COUNTER_ENGINES(RNGI_ENGINE_TYPE)

/* Philox is the default, and has a kernel for every sampler. Each costs build time, so the other
 * engines have them only for the most used. */
template <typename E>
constexpr bool serves_every_sampler = std::is_same_v<E, engine_philox4x32_10>;

/* The bundles from a state's block on, by number. */
template <typename E>
struct Bundles {
    uint64_t seed;
    uint32_t counter[E::block_words];

    RNG_INLINE Bundles from(const typename E::State &state)
    {
        Bundles bundles = {state.seed};
        RNGI_UNROLL(8)
        for (int i = 0; i < E::block_words; i++)
            bundles.counter[i] = state.counter[i];
        return bundles;
    }

    /* Only if the counter's first word does not wrap. The others are then constants of the loop. */
    RNGI_DEVICE typename E::Bundle before_wrap(uint32_t number) const
    {
#if defined(RNGI_AMD) /* or it would trace the loop's step through the block's sums, and add more \
                       */
        asm("" : "+v"(number));
#endif
        return make<1>(number);
    }

    /* A carry costs so little beside a block that a second copy of the block would not pay. */
    RNGI_DEVICE typename E::Bundle anywhere(uint32_t number, bool /* may wrap */) const
    {
        return make<E::block_words>(number);
    }

private:
    template <int changing_words>
    RNGI_DEVICE typename E::Bundle make(uint32_t number) const
    {
        uint32_t words[4 * E::groups];
        RNGI_UNROLL(4)
        for (int b = 0; b < E::blocks; b++) {
            uint32_t c[E::block_words];
            RNGI_UNROLL(8)
            for (int i = 0; i < E::block_words; i++)
                c[i] = counter[i];
            rngi_counter_add(c, changing_words, number * E::blocks + b);
            E::block(seed, c, words + b * E::block_words);
        }
        typename E::Bundle bundle;
        RNGI_UNROLL(8)
        for (int i = 0; i < 4 * E::groups; i++)
            bundle.at[i / 4].at[i % 4] = words[i];
        return bundle;
    }
};

/* Rolled up and out of line, since it is needed once in 2^32 blocks. */
RNGI_CALLED Words philox_near_wrap(rng_u32x2 key, rng_u32x4 counter, uint32_t number)
{
    uint32_t words[4] = {counter.x, counter.y, counter.z, counter.w};
    rngi_counter_add(words, 4, number);
    rng_u32x4 c = {words[0], words[1], words[2], words[3]};
    RNGI_UNROLL(1)
    for (uint32_t round = 0; round < RNGI_PHILOX_ROUNDS; round++)
        c = rngi_philox_round(rngi_philox_round_key(key, round), c);
    return {{c.x, c.y, c.z, c.w}};
}

/* Philox's block is so short that its round keys are worth preparing, and carries worth avoiding.
 */
template <>
struct alignas(16) Bundles<engine_philox4x32_10> {
    rng_u32x4 counter;
    rng_u32x2 keys[RNGI_PHILOX_ROUNDS];

    RNG_INLINE Bundles from(const rng_philox4x32_10 &state)
    {
        Bundles bundles = {
            {state.counter[0], state.counter[1], state.counter[2], state.counter[3]}};
        const rng_u32x2 key = {static_cast<uint32_t>(state.seed),
                               static_cast<uint32_t>(state.seed >> 32)};
        RNGI_UNROLL(10)
        for (uint32_t round = 0; round < RNGI_PHILOX_ROUNDS; round++)
            bundles.keys[round] = rngi_philox_round_key(key, round);
        return bundles;
    }

    RNGI_DEVICE Pack<Words, 1> before_wrap(uint32_t number) const
    {
        rng_u32x4 c = {counter.x + number, counter.y, counter.z, counter.w};
        RNGI_UNROLL(10)
        for (int round = 0; round < RNGI_PHILOX_ROUNDS; round++)
            c = rngi_philox_round(keys[round], c);
        return {{{{c.x, c.y, c.z, c.w}}}};
    }

    RNGI_DEVICE Pack<Words, 1> anywhere(uint32_t number, bool may_wrap) const
    {
        if (may_wrap)
            return {{philox_near_wrap(keys[0], counter, number)}};
        return before_wrap(number);
    }
};

/* Returns act(E{}) for the engine that has this number, or false if it is not counter-based. */
template <typename Act>
bool with_counter_engine(rng_engine engine, const Act &act)
{
#define RNGI_ENGINE_CASE(name, constant) \
    case constant:                       \
        return act(engine_##name{});
    switch (engine) {
        RNGI_COUNTER_ENGINES(RNGI_ENGINE_CASE)
    default:
        return false;
    }
}

} // namespace rngi

#endif
