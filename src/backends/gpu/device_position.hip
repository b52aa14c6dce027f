/* The position in device memory. */
#include "backends/gpu/device.h"

namespace rngi
{
namespace
{

/* So that no distance from the anchor wraps: a fill adds at most 2^63. */
constexpr uint64_t farthest = UINT64_C(1) << 63;

struct Store {
    DevicePosition *to;
    DevicePosition position;
};

/* A kernel's argument is copied at the launch, so this needs no wait and no staging memory. */
__global__ void write_position(Store store)
{
    *store.to = store.position;
}

rng_status allocate(rng_generator *gen)
{
    rngi_gpu &gpu = *gen->gpu;
    hipError_t error = hipSuccess;
    if (!gpu.last_use)
        error = hipEventCreateWithFlags(&gpu.last_use, hipEventDisableTiming);
    if (error == hipSuccess && !gpu.position)
        error = hipMalloc(reinterpret_cast<void **>(&gpu.position), sizeof *gpu.position);
    return check(gen, error, "allocating the position");
}

DevicePosition describe(const rng_generator *gen, const rng_position *position, rngi_u128 anchor)
{
    rngi_cursor cursor;
    rngi_cursor_copy(gen->engine, &cursor, &gen->cursor); /* for its table, if any */
    cursor.at = RNGI_NOWHERE;
    rngi_cursor_seek(gen->engine, &cursor, position, anchor);
    DevicePosition described = {};
    memcpy(&described.anchor, &cursor.state, gen->engine->state_size);
    const rngi_u128 room = rngi_max_position(gen->engine, position) - anchor;
    described.ahead = static_cast<uint64_t>(rngi_word_of(position) - anchor);
    described.limit = room < farthest ? static_cast<uint64_t>(room) : farthest;
    described.draw = position->draw;
    described.used = position->used;
    return described;
}

/* Inside a capture, the graph's own order holds, and events from outside must stay out. */
hipError_t ask_if_capturing(const rng_generator *gen, bool &capturing)
{
    hipStreamCaptureStatus capture = hipStreamCaptureStatusNone;
    const hipError_t error = hipStreamIsCapturing(stream_of(gen), &capture);
    capturing = capture != hipStreamCaptureStatusNone;
    return error;
}

} // namespace

rng_status await_position(rng_generator *gen)
{
    const rngi_gpu &gpu = *gen->gpu;
    if (!gpu.used)
        return RNG_OK;
    bool capturing = false;
    hipError_t error = ask_if_capturing(gen, capturing);
    /* Even on the same handle: it may have been reused, or be the per-thread stream's. */
    if (error == hipSuccess && !capturing)
        error = hipStreamWaitEvent(stream_of(gen), gpu.last_use, 0);
    return check(gen, error, "waiting for the previous stream");
}

void release_position(rng_generator *gen)
{
    rngi_gpu &gpu = *gen->gpu;
    bool capturing = false;
    hipError_t error = ask_if_capturing(gen, capturing);
    if (capturing)
        return;
    if (error == hipSuccess)
        error = hipEventRecord(gpu.last_use, stream_of(gen));
    /* The work is queued and the call has succeeded, so without an event, wait instead. */
    if (!succeeded(error)) {
        const RelaxedCapture relaxed;
        succeeded(hipStreamSynchronize(stream_of(gen)));
    }
    gpu.used = true;
}

rng_status store_position(rng_generator *gen, const rng_position *position)
{
    if (gen->engine->large_state)
        return rngi_fail(gen, RNG_ERROR_UNSUPPORTED, "%s cannot keep its position on the device",
                         rng_engine_name(gen->engine_id));
    return on_device_relaxed(gen, [&] {
        rng_status status = refuse_capture(gen, "set the position before or after the capture");
        if (status == RNG_OK)
            status = allocate(gen);
        if (status == RNG_OK)
            status = await_position(gen);
        if (status != RNG_OK)
            return status;
        const rngi_u128 anchor =
            rngi_word_of(position) - rngi_unfinished_pieces(gen->engine, position);
        const Store store = {gen->gpu->position, describe(gen, position, anchor)};
        status =
            check(gen, launch(write_position, 1, 1, stream_of(gen), store), "writing the position");
        if (status == RNG_OK) {
            gen->gpu->anchor_word = anchor;
            release_position(gen);
        }
        return status;
    });
}

rng_status fetch_position(rng_generator *gen, rng_position *position)
{
    DevicePosition fetched;
    rng_status status = on_device(gen, [&] { return await_position(gen); });
    if (status == RNG_OK)
        status = gen->backend->copy(gen, &fetched, gen->gpu->position, sizeof fetched);
    if (status == RNG_OK) {
        rngi_set_word(position, gen->gpu->anchor_word + fetched.ahead);
        position->draw = static_cast<uint16_t>(fetched.draw);
        position->used = static_cast<uint16_t>(fetched.used);
    }
    return status;
}

} // namespace rngi
