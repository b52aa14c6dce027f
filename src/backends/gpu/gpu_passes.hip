/* Passes on the GPU: one launch each, and a thread per step. */
#include "backends/gpu/device.h"
#include "backends/gpu/sources.h"
#include "generator/pass.h"

namespace rngi
{
namespace
{

constexpr uint32_t pass_threads = 256;
constexpr uint32_t blocks_per_multiprocessor = 16;

struct Pass {
    rngi_pass pass;
    KernelPosition position; /* if the pass takes its key from there */
    rng_engine engine;
    volatile uint32_t *findings;
};

RNGI_DEVICE rng_u64x2 read_key(const Pass &p, uint64_t ahead)
{
    __shared__ SmallState state;
    __shared__ uint32_t words[4];
    if (threadIdx.x == 0) {
        state = p.position.on_device->anchor;
        read_words<false>(p.engine, state, {true, ahead, false, false, 4}, words);
    }
    __syncthreads();
    return {rng_join(words[0], words[1]), rng_join(words[2], words[3])};
}

/* A template, so that the usual kernel holds no engine. */
template <bool takes_key>
__global__ void __launch_bounds__(pass_threads) take_steps(RNGI_IN_PLACE Pass p)
{
    rng_u64x2 key = p.pass.key;
    if constexpr (takes_key) {
        const FirstDraw first_draw = broadcast_first_draw(p.position, p.findings);
        if (!first_draw.within_limit)
            return;
        key = read_key(p, first_draw.ahead);
    }
    const rng_permutation_key order = rng_permutation_from(key, p.pass.rows);
    for (uint64_t i = uint64_t{blockIdx.x} * pass_threads + threadIdx.x; i < p.pass.steps;
         i += uint64_t{gridDim.x} * pass_threads)
        rngi_pass_step(&p.pass, &order, i);
}

rng_status admit(rng_generator *gen, const rngi_pass &pass)
{
    rng_status status = RNG_OK;
    if (pass.steps > 0 && pass.in.data)
        status = check_reachable(gen, "an input or the workspace", pass.in.data);
    if (pass.steps > 0 && status == RNG_OK)
        status = check_reachable(gen, "out or the workspace", pass.out.data);
    if (status != RNG_OK)
        return status;
    if (gen->on_device)
        return pass.takes_key ? await_position(gen) : RNG_OK;
    return refuse_capture(gen, "each replay would repeat the same order; call "
                               "rng_keep_position_on_device before the capture");
}

} // namespace

rng_status launch_pass(rng_generator *gen, const rngi_pass *pass)
{
    return on_device(gen, [&] {
        const rng_status status = admit(gen, *pass);
        if (status != RNG_OK)
            return status;
        const rngi_demand key = {1, RNGI_DRAW_four_words, 0,
                                 rngi_log2_pieces(gen->engine, 2, false), false};
        const Pass p = {*pass, {gen->gpu->position, key}, gen->engine_id, gen->findings};
        /* An empty shard needs a block too, to move the position. */
        const auto blocks = static_cast<uint32_t>(
            least<uint64_t>(pass->steps / pass_threads + 1,
                            uint64_t{gen->gpu->multiprocessors} * blocks_per_multiprocessor));
        const hipError_t error = launch(pass->takes_key ? take_steps<true> : take_steps<false>,
                                        blocks, pass_threads, stream_of(gen), p);
        if (error == hipSuccess && pass->takes_key)
            release_position(gen);
        return check(gen, error, "launching a permutation or a sort");
    });
}

} // namespace rngi
