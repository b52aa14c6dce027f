/* The vendors' orders on the GPU: one kernel for each, from the functions that the CPU uses. */
#include "platform/gpu/reach.h"
#include "store.h"

namespace
{

using namespace rngi::mirror;

constexpr uint32_t THREADS = MIRROR_TILE, MOST_BLOCKS = 1 << 16;

/* Blocks to fit on a multiprocessor. Left to choose, nvcc would spill registers to fit more, though
 * the vendors' lanes are too few to use them. */
[[maybe_unused]] constexpr uint32_t LANE_BLOCKS = 2;

RNGI_DEVICE uint32_t thread_number()
{
    return blockIdx.x * THREADS + threadIdx.x;
}

RNGI_DEVICE uint32_t *lane_state(const mirror_job &job, uint32_t lane)
{
    return static_cast<uint32_t *>(job.states) + lane;
}

/* Seeds each lane, or moves it past its units of a fill that was cut into segments. */
__global__ void place_lanes(RNGI_IN_PLACE mirror_job job)
{
    const uint32_t lane = thread_number();
    mirror_lane s = mirror_load_lane(MIRROR_XORWOW, lane_state(job, lane), job.lanes);
    if (job.task == MIRROR_SEED) {
        s = mirror_seed_lane(&job, lane);
    } else {
        const uint64_t units =
            rngi::divide_up(job.units - mirror_first_unit(&job, lane), job.lanes);
        s = mirror_jump(job.engine, s, 0, units * job.recipe.takes);
    }
    mirror_store_lane(MIRROR_XORWOW, lane_state(job, lane), job.lanes, &s);
}

/* cuRAND's 4096 lanes cannot occupy a GPU, so a long fill is cut into segments that jump ahead.
 * This is their length in rotations: a multiple of 256, which is one jump for XORWOW. */
RNG_INLINE uint64_t segment_length(const mirror_job &job)
{
    const uint64_t rotations = rngi::divide_up(job.units, job.lanes), most_segments = 32;
    return job.lanes > 4096 || rotations < 512
               ? rotations
               : rngi::divide_up(rotations, 256 * most_segments) * 256;
}

template <mirror_engine engine, mirror_method method>
__global__ void __launch_bounds__(THREADS, LANE_BLOCKS) fill_lanes(RNGI_IN_PLACE mirror_job job)
{
    const uint32_t lane = thread_number() % job.lanes, segment = thread_number() / job.lanes;
    const uint32_t takes = takes_of<method>(job);
    const uint64_t length = segment_length(job), span = length * job.lanes;
    const uint64_t first = segment * span + mirror_first_unit(&job, lane);
    if (first >= job.units)
        return;
    mirror_lane s = mirror_load_lane(engine, lane_state(job, lane), job.lanes);
    if (segment)
        s = mirror_jump(engine, s, 0, segment * length * takes);
    const uint64_t end = rngi::least(first + span, job.units);
    for (uint64_t unit = first; unit < end; unit += job.lanes) {
        rng_u32x4 w = {mirror_step(engine, &s), 0, 0, 0};
        if (takes > 1)
            w.y = mirror_step(engine, &s);
        if (takes > 2) {
            w.z = mirror_step(engine, &s);
            w.w = mirror_step(engine, &s);
        }
        emit<method>(job, unit, w);
    }
    if (span >= job.units)
        mirror_store_lane(engine, lane_state(job, lane), job.lanes, &s);
}

template <mirror_method method>
__global__ void __launch_bounds__(THREADS, LANE_BLOCKS)
    fill_philox_lanes(RNGI_IN_PLACE mirror_job job)
{
    const uint32_t lane = thread_number(), groups = 4 / takes_of<method>(job);
    const uint32_t blocks = method == MIRROR_ANY_METHOD ? mirror_philox_blocks(&job.recipe) : 1;
    mirror_lane s = mirror_load_lane(MIRROR_PHILOX, lane_state(job, lane), job.lanes);
    uint64_t counter = rng_join(s.words[0], s.words[1]);
    for (uint64_t unit = mirror_first_unit(&job, lane); unit < job.units; unit += job.lanes) {
        for (uint32_t b = 0; b < blocks; b++) {
            uint32_t w[4];
            mirror_block(MIRROR_PHILOX, job.seed, lane, static_cast<uint32_t>(counter + b),
                         static_cast<uint32_t>((counter + b) >> 32), w);
            emit_four<method>(job, (unit * blocks + b) * groups, {w[0], w[1], w[2], w[3]});
        }
        counter += unit < job.finished ? blocks : 0;
    }
    s = {{static_cast<uint32_t>(counter), static_cast<uint32_t>(counter >> 32)}};
    mirror_store_lane(MIRROR_PHILOX, lane_state(job, lane), job.lanes, &s);
}

/* A thread makes four words at a time, from as many blocks as they span. */
template <mirror_engine engine, mirror_method method>
__global__ void __launch_bounds__(THREADS) fill_stream(RNGI_IN_PLACE mirror_job job)
{
    const uint32_t takes = takes_of<method>(job), size = mirror_block_words(engine);
    for (uint64_t word = 4 * uint64_t{thread_number()}; word < job.units * takes;
         word += 4 * uint64_t{gridDim.x} * THREADS) {
        mirror_place place = mirror_stream_place(engine, &job, word);
        rng_u32x4 w = {0, 0, 0, 0};
        RNGI_UNROLL(1)
        for (uint32_t wanted = 4; wanted; place = {place.block + 1, 0}) {
            uint32_t block[8];
            mirror_block(engine, job.seed, 0, static_cast<uint32_t>(place.block),
                         static_cast<uint32_t>(place.block >> 32), block);
            if (size == 4 && wanted == 4 && place.word == 0) {
                w = {block[0], block[1], block[2], block[3]};
                break;
            }
            RNGI_UNROLL(8)
            for (uint32_t i = 0; i < size; i++)
                if (i >= place.word && wanted) {
                    w = {w.y, w.z, w.w, block[i]};
                    wanted--;
                }
        }
        emit_four<method>(job, word >> takes / 2, w);
    }
}

/* A block for each MTGP32 state. */
__global__ void __launch_bounds__(THREADS) fill_tiles(RNGI_IN_PLACE mirror_job job)
{
    constexpr uint32_t RING = 1024;
    __shared__ uint32_t ring[RING];
    mirror_mtgp32 &state = static_cast<mirror_mtgp32 *>(job.states)[blockIdx.x];
    const rngi_mtgp32_params p = state.params;
    for (uint32_t i = threadIdx.x; i < RNGI_MTGP32_WORDS; i += THREADS)
        ring[i] = state.x[i];
    __syncthreads();
    uint32_t oldest = 0, kept = 0;
    const auto next = [&] {
        const uint32_t at = oldest + threadIdx.x;
        const uint32_t term =
            rngi_mtgp32_term(&p, ring[at % RING], ring[(at + 1) % RING], ring[(at + p.lag) % RING]);
        const uint32_t word = rngi_mtgp32_temper(&p, term, ring[(at + p.lag - 1) % RING]);
        ring[(at + RNGI_MTGP32_WORDS) % RING] = term;
        oldest += THREADS;
        __syncthreads();
        return word;
    };
    const uint32_t takes = job.recipe.takes;
    for (uint64_t unit = mirror_first_unit(&job, blockIdx.x); unit < job.units; unit += job.lanes) {
        const rng_u32x4 w = {next(), takes > 1 ? next() : 0, takes > 2 ? next() : 0,
                             takes > 2 ? next() : 0};
        emit_any(job, unit * MIRROR_TILE + threadIdx.x, w);
        /* An unfinished tile takes one word a group, so the ring still has the state before it. */
        kept = unit < job.finished ? oldest : kept;
    }
    for (uint32_t i = threadIdx.x; i < RNGI_MTGP32_WORDS; i += THREADS)
        state.x[i] = ring[(kept + i) % RING];
}

/* A block for each MT19937 generator. Runs of 227 terms do not depend on each other. */
__global__ void __launch_bounds__(THREADS) twist(RNGI_IN_PLACE mirror_job job)
{
    constexpr uint32_t N = RNGI_MT19937_WORDS, RUN = N - RNGI_MT19937_LAG;
    __shared__ uint32_t x[2 * N];
    uint32_t *state = static_cast<uint32_t *>(job.states) + size_t{blockIdx.x} * N;
    for (uint32_t i = threadIdx.x; i < N; i += THREADS)
        x[i] = state[i];
    for (uint32_t first = 0; first < N; first += RUN) {
        __syncthreads();
        const uint32_t i = first + threadIdx.x;
        if (threadIdx.x < RUN && i < N)
            state[i] = x[N + i] = rngi_mt19937_term(x[i], x[i + 1], x[i + RNGI_MT19937_LAG]);
    }
}

__global__ void __launch_bounds__(THREADS) fill_batch(RNGI_IN_PLACE mirror_job job)
{
    const uint32_t unit = thread_number(), group = static_cast<uint32_t>(job.position) + unit;
    const auto word = [&](uint32_t i) {
        return i < job.recipe.takes ? mirror_batch_word(&job, group, i) : 0;
    };
    if (unit < job.units)
        emit_any(job, unit, {word(0), word(1), word(2), word(3)});
}

constexpr uint64_t POINTS_A_BLOCK = uint64_t{32} * THREADS;

/* A thread's points are THREADS apart. */
__global__ void __launch_bounds__(THREADS) fill_points(RNGI_IN_PLACE mirror_job job)
{
    const uint64_t points = job.units / job.lanes, chunks = rngi::divide_up(points, POINTS_A_BLOCK);
    constexpr uint32_t STRIDE_POWER = 8;
    static_assert(THREADS == 1 << STRIDE_POWER);
    for (uint64_t chunk = blockIdx.x; chunk < chunks * job.lanes; chunk += gridDim.x) {
        const uint64_t number = chunk / chunks, first = chunk % chunks * POINTS_A_BLOCK;
        const mirror_dimension *dimension =
            static_cast<const mirror_dimension *>(job.states) + number;
        const rngi_vendor_directions directions = mirror_directions(&job, dimension);
        uint64_t i = first + threadIdx.x;
        uint64_t point =
            dimension->constant ^ rngi_vendor_sobol_point(directions, job.position + i);
        for (; i < rngi::least(points, first + POINTS_A_BLOCK); i += THREADS) {
            emit_any(job, number * points + i,
                     {static_cast<uint32_t>(point), static_cast<uint32_t>(point >> 32), 0, 0});
            point ^= rngi_vendor_sobol_step(directions, job.position + i, STRIDE_POWER);
        }
    }
}

using Kernel = void (*)(mirror_job);

/* For XORWOW and Philox. */
template <mirror_method method>
Kernel common_kernel(const mirror_job &job)
{
    return job.order == MIRROR_LANES    ? fill_lanes<MIRROR_XORWOW, method>
           : job.order == MIRROR_STREAM ? fill_stream<MIRROR_PHILOX, method>
                                        : fill_philox_lanes<method>;
}

Kernel fill_kernel(const mirror_job &job)
{
    const mirror_recipe &r = job.recipe;
    switch (job.engine) {
    case MIRROR_XORWOW:
    case MIRROR_PHILOX:
        return r.method == MIRROR_WORD    ? common_kernel<MIRROR_WORD>(job)
               : r.method == MIRROR_FLOAT ? common_kernel<MIRROR_FLOAT>(job)
               : r.method == MIRROR_NORMAL_FLOATS && !r.logarithmic
                   ? common_kernel<MIRROR_NORMAL_FLOATS>(job)
                   : common_kernel<MIRROR_ANY_METHOD>(job);
    case MIRROR_MRG32K3A:
        return fill_lanes<MIRROR_MRG32K3A, MIRROR_ANY_METHOD>;
    case MIRROR_MRG31K3P:
        return fill_lanes<MIRROR_MRG31K3P, MIRROR_ANY_METHOD>;
    case MIRROR_LFSR113:
        return fill_lanes<MIRROR_LFSR113, MIRROR_ANY_METHOD>;
    case MIRROR_THREEFRY2X32:
        return fill_stream<MIRROR_THREEFRY2X32, MIRROR_ANY_METHOD>;
    case MIRROR_THREEFRY4X32:
        return fill_stream<MIRROR_THREEFRY4X32, MIRROR_ANY_METHOD>;
    case MIRROR_THREEFRY2X64:
        return fill_stream<MIRROR_THREEFRY2X64, MIRROR_ANY_METHOD>;
    case MIRROR_THREEFRY4X64:
        return fill_stream<MIRROR_THREEFRY4X64, MIRROR_ANY_METHOD>;
    case MIRROR_MTGP32:
        return fill_tiles;
    default:
        return job.order == MIRROR_BATCHES ? fill_batch : fill_points;
    }
}

uint64_t fill_blocks(const mirror_job &job)
{
    switch (job.order) {
    case MIRROR_LANES:
        return rngi::divide_up(job.units, segment_length(job) * job.lanes) * job.lanes / THREADS;
    case MIRROR_PHILOX_LANES:
        return job.lanes / THREADS;
    case MIRROR_STREAM:
        return rngi::divide_up(job.units * job.recipe.takes, uint64_t{16} * THREADS);
    case MIRROR_TILES:
        return job.lanes;
    case MIRROR_BATCHES:
        return rngi::divide_up(job.units, THREADS);
    default:
        return rngi::divide_up(job.units / job.lanes, POINTS_A_BLOCK) * job.lanes;
    }
}

bool launch_here(const mirror_job &job, hipStream_t stream)
{
    const auto launch = [&](Kernel kernel, uint64_t blocks) {
        const auto grid = static_cast<uint32_t>(rngi::least<uint64_t>(blocks, MOST_BLOCKS));
        return rngi::succeeded(rngi::launch(kernel, grid, THREADS, stream, job));
    };
    const uint32_t lane_blocks = job.lanes / THREADS;
    if (job.task == MIRROR_SEED)
        return launch(place_lanes, lane_blocks);
    if (job.task == MIRROR_TWIST)
        return launch(twist, MIRROR_MT_GENERATORS);
    const uint64_t blocks = fill_blocks(job);
    const bool in_segments = job.order == MIRROR_LANES && blocks > lane_blocks;
    return launch(fill_kernel(job), blocks) && (!in_segments || launch(place_lanes, lane_blocks));
}

} // namespace

/* A job runs at home, where the generator's states and table are. One that has neither may fill
 * the current device's memory instead, as with the vendor. */
bool rngi_mirror_launch(const mirror_job *job, const mirror_back_end *back_end)
{
    const rngi_home *home = &back_end->home;
    const auto queue = static_cast<hipStream_t>(back_end->stream);
    int current = 0;
    if (!rngi::succeeded(hipGetDevice(&current)))
        return false;
    if (current == home->device)
        return launch_here(*job, queue);
    const bool stateless = !job->states && !job->recipe.tabled;
    const bool has_context = !rngi::is_cuda() || rngi::current_context(); /* or asking makes one */
    if (stateless && has_context && rngi::locate(job->out).owner == current)
        return launch_here(*job, queue);
    const rngi::AtHome guard(*home);
    return rngi::succeeded(guard.error) &&
           (!job->bytes || rngi::reach(*home, job->out) == rngi::Reach::yes) &&
           launch_here(*job, queue);
}
