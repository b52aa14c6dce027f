/* Both vendors' Philox state. The fields are cuRAND's, since programs read them: `output` is always
 * the block of `ctr`, and STATE the place in it. */
#ifndef RNG_COMPAT_PHILOX_STATE_H
#define RNG_COMPAT_PHILOX_STATE_H

#include <rng/compat/draws.h>
#include <rng/engines/philox.h>

namespace rngi_compat
{

RNG_INLINE uint4 philox_block(uint4 counter, uint2 key)
{
    const rng_u32x4 block = rng_philox4x32_block(
        {key.x, key.y}, {counter.x, counter.y, counter.z, counter.w}, RNGI_PHILOX_ROUNDS);
    return {block.x, block.y, block.z, block.w};
}

namespace bases
{

template <rngi_dialect dialect>
struct philox_state {
    uint4 ctr, output;
    uint2 key;
    unsigned int STATE;
    RNGI_KEPT_NORMALS;

    static constexpr rngi_dialect rngi_kind = dialect | RNGI_KEEPS_NORMAL;

    RNGI_ANYWHERE void rngi_count(uint64_t subsequences, uint64_t blocks)
    {
        uint32_t counter[4] = {ctr.x, ctr.y, ctr.z, ctr.w};
        rngi_counter_add(counter, 4, blocks);
        rngi_counter_add(counter + 2, 2, subsequences);
        ctr = uint4{counter[0], counter[1], counter[2], counter[3]};
    }

    RNGI_ANYWHERE void rngi_skip(uint64_t subsequences, uint64_t words)
    {
        const uint32_t place = STATE + (uint32_t)(words % 4);
        STATE = place % 4;
        rngi_count(subsequences, words / 4 + place / 4);
        output = philox_block(ctr, key);
    }

    RNGI_ANYWHERE void rngi_start(uint64_t seed, uint64_t subsequence, uint64_t offset)
    {
        ctr = uint4{0, 0, 0, 0};
        key = uint2{(uint32_t)seed, (uint32_t)(seed >> 32)};
        STATE = 0;
        forget_normals(this);
        rngi_skip(subsequence, offset);
    }

    RNGI_ANYWHERE uint32_t rngi_next()
    {
        const uint32_t x = output.x, y = output.y, z = output.z, w = output.w;
        const uint32_t word = STATE & 2 ? (STATE & 1 ? w : z) : (STATE & 1 ? y : x);
        if (++STATE == 4) {
            STATE = 0;
            rngi_skip(0, 4);
        }
        return word;
    }

    RNGI_ANYWHERE rng_u32x4 rngi_next4()
    {
        const uint4 old = output;
        rngi_count(0, 1);
        output = philox_block(ctr, key);
        uint32_t words[7] = {old.x, old.y, old.z, old.w, output.x, output.y, output.z};
        rngi_block_drop(words, 7, STATE % 4);
        return {words[0], words[1], words[2], words[3]};
    }
};

} // namespace bases
} // namespace rngi_compat

#endif
