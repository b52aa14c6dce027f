/* Sobol points into contiguous memory. A thread keeps four columns of the table's blocks, and goes
 * from one block to the next with one load; a warp's columns are neighbours. */
#include "backends/gpu/group.h"
#include "backends/gpu/kernels.h"

namespace rngi
{
namespace
{

constexpr uint32_t threads = 256;
constexpr uint32_t most_turns = 64;

template <typename S>
struct Points {
    rngi_sobol first;
    void *out;
    uint64_t count;
    uint64_t blocks;  /* of the table */
    uint64_t walkers; /* each takes one group of columns through `turns` blocks */
    uint32_t turns;
    typename S::Setup setup;
};

RNGI_DEVICE void add_row(Words &pieces, const uint32_t *row, uint32_t group)
{
    const Words words = reinterpret_cast<const Words *>(row)[group];
    RNGI_UNROLL(4)
    for (int i = 0; i < 4; i++)
        pieces.at[i] ^= words.at[i];
}

template <typename S, int pieces_per_output>
RNGI_DEVICE typename S::Variate variate_of(const Words &pieces, int k)
{
    if constexpr (S::words == pieces_per_output)
        return variate_at<typename S::Variate>(pieces.at, k);
    else
        return rng_join(RNGI_SOBOL_MIDDLE, pieces.at[k]);
}

template <typename S, int pieces_per_output>
__global__ void __launch_bounds__(threads) fill_sobol_plain(RNGI_IN_PLACE Points<S> p)
{
    constexpr int outputs = 4 / pieces_per_output;
    const rngi_sobol &s = p.first;
    for (uint64_t walker = uint64_t{blockIdx.x} * threads + threadIdx.x; walker < p.walkers;
         walker += uint64_t{gridDim.x} * threads) {
        const uint32_t group = walker % (s.width / 4);
        const uint64_t ahead = walker / (s.width / 4) * p.turns;
        uint64_t block = s.block + ahead;
        const uint64_t last = s.block + least(ahead + p.turns, p.blocks) - 1;
        Words pieces = {};
        add_row(pieces, s.table, group);
        for (uint64_t gray = block ^ block >> 1; gray; gray &= gray - 1)
            add_row(pieces, rngi_sobol_row(&s, gray), group);
        uint64_t first = (ahead * s.width + uint64_t{4} * group) / pieces_per_output -
                         s.column / pieces_per_output;
        for (;; first += s.width / pieces_per_output) {
            Pack<typename S::Value, outputs> values;
            RNGI_UNROLL(4)
            for (int k = 0; k < outputs; k++)
                values.at[k] =
                    S::value(p.setup, variate_of<S, pieces_per_output>(pieces, k), nullptr);
            put(p.out, first, p.count, values);
            if (block++ == last)
                break;
            add_row(pieces, rngi_sobol_row(&s, block), group);
        }
    }
}

template <typename S, int pieces_per_output>
bool try_sampler(Launch &launch)
{
    const rngi_job &job = launch.job;
    if (job.sampler != S::id || launch.gen->engine->pieces_per_output != pieces_per_output)
        return false;
    Points<S> p = {launch.position.anchor.sobol, job.out.data, job.count};
    rngi_sobol_skip(&p.first, job.origin * pieces_per_output);
    p.blocks = divide_up(p.first.column + job.count * pieces_per_output, p.first.width);
    const uint64_t groups = p.first.width / 4;
    p.turns = launch.turns(p.blocks * groups, most_turns);
    p.walkers = divide_up(p.blocks, p.turns) * groups;
    p.setup = S::setup_in(job.setup);
    launch.enqueue(fill_sobol_plain<S, pieces_per_output>, divide_up(p.walkers, threads), threads,
                   p);
    return true;
}

} // namespace

bool launch_sobol_plain(Launch &launch)
{
    if (!launch.gen->engine->quasi || launch.position.on_device || !launch.is_plain())
        return false;
#define RNGI_TRY(name, pieces) try_sampler<sampler_##name, pieces>(launch)
    return RNGI_TRY(bits32, 1) || RNGI_TRY(quasi_uniform_f32, 1) ||
           RNGI_TRY(quasi32_uniform_f64, 1) || RNGI_TRY(quasi_normal_f32, 1) ||
           RNGI_TRY(quasi_normal_f64, 1) || RNGI_TRY(bits64, 2) || RNGI_TRY(quasi_uniform_f32, 2) ||
           RNGI_TRY(uniform_f64, 2) || RNGI_TRY(quasi_normal_f32, 2) ||
           RNGI_TRY(quasi_normal_f64, 2);
}

} // namespace rngi
