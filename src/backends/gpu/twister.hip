/* A fill from a Mersenne twister. The host's cursor is the only state that lasts. It is too large
 * to go beside the general kernel's other arguments, so a launch of its own sends it first. */
#include "backends/gpu/device.h"
#include "backends/gpu/kernels.h"
#include "backends/gpu/twister.h"

namespace rngi
{
namespace
{

struct Send {
    Twister *to;
    Twister twister;
};

__global__ void write_twister(RNGI_IN_PLACE Send send)
{
    if (threadIdx.x == 0)
        send.to->params = send.twister.params;
    for (uint32_t i = threadIdx.x; i < RNGI_MT19937_WORDS; i += row_count)
        send.to->terms[i] = send.twister.terms[i];
}

Twister straighten(const rng_mt19937 &s)
{
    Twister twister = {};
    rng_mt19937 next = s;
    rngi_mt19937_twist(next.x);
    for (uint32_t i = 0, at = s.used; i < RNGI_MT19937_WORDS; i++, at++)
        twister.terms[i] = at < RNGI_MT19937_WORDS ? s.x[at] : next.x[at - RNGI_MT19937_WORDS];
    return twister;
}

Twister straighten(const rng_mtgp32 &s)
{
    Twister twister = {s.params};
    for (uint32_t i = 0; i < RNGI_MTGP32_WORDS; i++)
        twister.terms[i] = s.x[rngi_mtgp32_slot(&s, i)];
    return twister;
}

} // namespace

rng_status allocate_twister(rng_generator *gen)
{
    rngi_gpu &gpu = *gen->gpu;
    hipError_t error = hipEventCreateWithFlags(&gpu.last_use, hipEventDisableTiming);
    if (error == hipSuccess)
        error = hipMalloc(reinterpret_cast<void **>(&gpu.twister), sizeof(Twister));
    return check(gen, error, "allocating the engine's state");
}

rng_status fill_twister(Launch &launch)
{
    rng_generator *gen = launch.gen;
    const rngi_job &job = launch.job;
    if (!rngi_view_is_flat(&job.stream) && job.count > 1)
        return rngi_fail(gen, RNG_ERROR_UNSUPPORTED,
                         "on a GPU, %s fills only elements that are consecutive in its stream: no "
                         "shard with gaps, and no shared draws",
                         rng_engine_name(gen->engine_id));
    /* One copy of the state serves every stream, as one position does. */
    const rng_status status = await_position(gen);
    if (status != RNG_OK)
        return status;
    const uint64_t draws = (launch.position.skipped + job.origin) >> job.demand.log2_values;
    rngi_cursor_seek(gen->engine, &gen->cursor, &gen->position,
                     gen->cursor.at + (draws << job.demand.log2_pieces));
    const rngi_state &state = gen->cursor.state;
    const Send send = {gen->gpu->twister, gen->engine_id == RNG_MT19937 ? straighten(state.mt19937)
                                                                        : straighten(state.mtgp32)};
    launch.enqueue(write_twister, 1, row_count, send);
    if (launch.error == hipSuccess) {
        launch_general(launch, send.to);
        release_position(gen);
    }
    return check(gen, launch.error, "launching a fill");
}

} // namespace rngi
