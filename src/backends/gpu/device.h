/* A GPU generator's resources, and what every call of the runtime goes through. */
#ifndef RNG_SRC_BACKENDS_GPU_DEVICE_H
#define RNG_SRC_BACKENDS_GPU_DEVICE_H

#include "backends/gpu/first_draw.h"
#include "platform/gpu/guards.h"

namespace rngi
{
struct Twister;
}

struct rngi_gpu {

    uint32_t multiprocessors;
    rngi::DevicePosition *position; /* allocated when first wanted, and kept for graphs */
    rngi_u128 anchor_word;
    rngi::Twister *twister; /* in place of that position, if the engine is one */
    /* After the last work on that position, for another stream to wait on. */
    hipEvent_t last_use;
    bool used;
};

namespace rngi
{

/* RNG_OK, or a status and a message that says what was being done. */
rng_status check(rng_generator *gen, hipError_t error, const char *doing);

/* RNG_ERROR_POINTER if the generator's device cannot reach `data`. */
rng_status check_reachable(rng_generator *gen, const char *name, const void *data);

/* RNG_ERROR_CAPTURE if the generator's stream is being captured; `remedy` ends the message. */
rng_status refuse_capture(rng_generator *gen, const char *remedy);

inline hipStream_t stream_of(const rng_generator *gen)
{
    return static_cast<hipStream_t>(gen->stream);
}

/* Runs `work` with the generator's device current, and restores the caller's. */
template <typename Work>
rng_status on_device(rng_generator *gen, const Work &work)
{
    const AtHome guard(gen->home);
    const rng_status status = check(gen, guard.error, "selecting the generator's device");
    return status == RNG_OK ? work() : status;
}

/* The same for work that allocates, frees or waits. */
template <typename Work>
rng_status on_device_relaxed(rng_generator *gen, const Work &work)
{
    return on_device(gen, [&] {
        const RelaxedCapture relaxed;
        return work();
    });
}

/* RNG_OK, or RNG_ERROR_NO_GPU with the cause in `text`. Naming a device takes milliseconds, so on
 * success `text` is written only if asked for. */
rng_status probe(char *text, size_t size, bool describe_success);

/* Work on the position in device memory goes between these, which order it across streams. */
rng_status await_position(rng_generator *gen);
void release_position(rng_generator *gen);

rng_status allocate_twister(rng_generator *gen);

rng_status store_position(rng_generator *gen, const rng_position *position);
rng_status fetch_position(rng_generator *gen, rng_position *position);

rng_status launch_pass(rng_generator *gen, const rngi_pass *pass);

rng_status admit_rows(rng_generator *gen, const rngi_row_job *job);
rng_status launch_rows(rng_generator *gen, const rngi_row_job *job);

} // namespace rngi

#endif
