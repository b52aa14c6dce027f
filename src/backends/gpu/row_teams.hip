/* Rows that are picked from, split or normalised; row_steps.h has the stages.
 *
 * A team makes a whole row in one launch. Where a few long rows would leave the chip idle, a block
 * takes each part, and there is a launch for each stage: the parts' totals pass between them in the
 * workspace. */
#include "backends/gpu/team.h"

namespace rngi
{
namespace
{

static_assert(RNGI_MOST_PARTS <= row_threads, "a team has a leaf for each part");

constexpr uint32_t turns = 4; /* elements per thread, in a row too short for a whole block */

enum class Stage { all, top, sum, finish };

struct Teams {
    RowWork work;
    Stage stage;
    uint32_t size;  /* of a team */
    uint32_t parts; /* of a row */
    uint64_t span;  /* of a part */
};

/* A thread's elements: every `step`-th of [first, end), from the `skip`-th on. */
struct Elements {
    uint64_t first, end;
    uint32_t skip, step;
};

template <typename Element>
struct alignas(16) Sixteen {
    Element elements[16 / sizeof(Element)];
};

/* Contiguous logits, in loads of 16 bytes; those take the place of elements in `mine`. */
template <rng_type type, typename Element, typename Visit>
RNGI_DEVICE void visit_packed(const Element *logits, Elements mine, const Visit &visit)
{
    constexpr uint32_t width = 16 / sizeof(Element);
    logits += mine.first;
    const uint64_t count = mine.end - mine.first;
    const uint64_t head =
        least<uint64_t>(-reinterpret_cast<uintptr_t>(logits) % 16 / sizeof(Element), count);
    const uint64_t loads = (count - head) / width, packed = loads * width;
    for (uint64_t i = mine.skip; i < loads; i += mine.step) {
        const Sixteen<Element> some = reinterpret_cast<const Sixteen<Element> *>(logits + head)[i];
        RNGI_UNROLL_ALL
        for (uint32_t k = 0; k < width; k++)
            visit(rngi_load_float(some.elements, type, k));
    }
    for (uint64_t i = mine.skip; i < count - packed; i += mine.step)
        visit(rngi_load_float(logits, type, static_cast<int64_t>(i < head ? i : i + packed)));
}

/* One thread's view of its team's part. A team past the last row has no elements. */
template <rng_row_operation operation>
struct Part {
    const Teams &t;
    const rngi_row_job &job;
    Team team;
    uint64_t row_index;
    uint32_t index;
    uint64_t first, end;
    rngi_row row;
    int64_t in_out; /* the offset of the row's first element */
    double *kept;   /* this thread's first drawn scores, `row_threads` apart */

    /* Neighbouring threads take neighbouring elements. */
    RNGI_DEVICE Elements interleaved() const { return {first, end, team.member, team.size}; }

    /* Each thread takes a run, which is a node of the row's tree. */
    RNGI_DEVICE uint64_t run_span() const { return t.span / team.size; }
    RNGI_DEVICE Elements run() const
    {
        const uint64_t start = first + team.member * run_span();
        return {least(start, end), least(start + run_span(), end), 0, 1};
    }

    RNGI_DEVICE double score(uint64_t i) const
    {
        const rngi_view &in = job.in.starts;
        const int64_t at = row.in + static_cast<int64_t>(i) * job.in.step;
        if constexpr (operation == RNG_DIRECTION) {
            const rng_f64x2 pair = rng_normal2_f64_from(rngi_row_words(row.key, i / 2));
            return i % 2 ? pair.y : pair.x;
        } else if constexpr (operation == RNG_DIRICHLET) {
            const double alpha = rngi_load_double(in.data, in.type, at);
            return rngi_dirichlet_score(
                alpha,
                rng_log_of_gamma_f64_from(rngi_row_words(row.key, i), rngi_dirichlet_shape(alpha)));
        } else if constexpr (operation == RNG_MULTIVARIATE_HYPERGEOMETRIC) {
            return rngi_from_bits(rngi_load_integer(in.data, in.type, at));
        } else {
            return rngi_load_double(in.data, in.type, at);
        }
    }

    /* visit(index, score). `again` says that this launch has visited the same elements before. */
    template <typename Visit>
    RNGI_DEVICE void visit_scores(Elements mine, bool again, const Visit &visit) const
    {
        uint64_t turn = 0;
        RNGI_UNROLL(1)
        for (uint64_t i = mine.first + mine.skip; i < mine.end; i += mine.step, turn++) {
            const bool keeps = rngi_normalises(operation) && turn < turns;
            const double value = keeps && again ? kept[turn * row_threads] : score(i);
            if (keeps)
                kept[turn * row_threads] = value;
            visit(i, value);
        }
    }

    RNGI_DEVICE bool has_packed_logits() const
    {
        return rngi_has_narrow_logits(operation, &job) && job.in.step == 1;
    }

    template <typename Visit>
    RNGI_DEVICE void visit_logits(Elements mine, const Visit &visit) const
    {
        const rngi_view &in = job.in.starts;
        if (in.type == RNG_BF16)
            visit_packed<RNG_BF16>(static_cast<const uint16_t *>(in.data) + row.in, mine, visit);
        else if (in.type == RNG_F16)
            visit_packed<RNG_F16>(static_cast<const uint16_t *>(in.data) + row.in, mine, visit);
        else
            visit_packed<RNG_F32>(static_cast<const float *>(in.data) + row.in, mine, visit);
    }

    RNGI_DEVICE double top_of(Elements mine) const
    {
        if (has_packed_logits()) {
            float top = -RNGI_INFINITYF;
            visit_logits(mine, [&](float logit) {
                const float height = rngi_logit_heightf(logit);
                top = height > top ? height : top;
            });
            return rngi_widen(top);
        }
        double top = -RNGI_INFINITY;
        visit_scores(mine, false, [&](uint64_t, double value) {
            top = rngi_greater(top, rngi_height(operation, value));
        });
        return top;
    }

    RNGI_DEVICE rngi_sum sum_of(Elements mine, const rngi_balance &balance) const
    {
        rngi_sum sum = rngi_sum_of(0);
        if (has_packed_logits() && balance.is_narrow)
            visit_logits(mine, [&](float logit) {
                sum = rngi_sum_plus(sum, rngi_sum_of(rngi_narrow_mass(&balance, logit)));
            });
        else
            visit_scores(mine, t.stage == Stage::all, [&](uint64_t, double value) {
                sum = rngi_sum_plus(sum, operation == RNG_MULTINOMIAL
                                             ? rngi_fine_mass_of(value, balance.top)
                                             : rngi_sum_of(rngi_mass(operation, &balance, value)));
            });
        return sum;
    }

    RNGI_DEVICE int64_t offset_in_out(uint64_t i) const
    {
        return in_out + static_cast<int64_t>(i) * job.out.step;
    }

    RNGI_DEVICE void store_count(int64_t at, uint64_t count) const
    {
        rngi_store_integer(job.out.starts.data, job.out.starts.type, at, count, RNG_INVALID_COUNT);
    }

    RNGI_DEVICE uint64_t load_count(int64_t at) const
    {
        const rngi_view &out = job.out.starts;
        return rngi_is_integer(out.type)
                   ? rngi_load_integer(out.data, out.type, at)
                   : static_cast<uint64_t>(rngi_load_double(out.data, out.type, at));
    }

    RNGI_DEVICE void normalise(double top, rngi_sum sum, bool valid) const
    {
        const double divisor = rngi_divisor(operation, top, sum);
        visit_scores(interleaved(), t.stage == Stage::all, [&](uint64_t i, double value) {
            rngi_store_double(job.out.starts.data, job.out.starts.type, offset_in_out(i),
                              valid ? rngi_div(rngi_numerator(operation, value, top), divisor)
                                    : RNGI_NAN);
        });
    }

    /* Moves a point from the team's tree into one leaf, and returns whether it lies there. One
     * before the leaf wraps round. */
    RNGI_DEVICE bool enter(uint32_t leaf, rngi_sum &point) const
    {
        point = rngi_sum_minus(point, team.before(leaf));
        return rngi_sum_is_below(point, team.tree[team.size + leaf]);
    }

    RNGI_DEVICE void pick(const rngi_balance &balance, rngi_sum sum, bool valid) const
    {
        if (!valid) {
            if (first == 0 && end > 0 && team.member == 0)
                store_count(offset_in_out(0), RNG_INVALID_COUNT);
            return;
        }
        rngi_sum point = rngi_picked_point(operation, &row, sum, rngi_row_words(row.key, 0));
        if (t.stage == Stage::finish) { /* then the team is the block */
            if (!enter(index, point))
                return;
            team.add_up(sum_of(run(), balance));
        }
        if (!enter(team.member, point))
            return;
        visit_scores(run(), false, [&](uint64_t i, double value) {
            const rngi_sum mass = rngi_sum_of(rngi_mass(operation, &balance, value));
            if (rngi_sum_is_below(point, mass))
                store_count(offset_in_out(0), i);
            point = rngi_sum_minus(point, mass);
        });
    }

    /* What a leaf of the team's tree gets of `count`. Leaves are `span` long, from `start`. Threads
     * repeat each other's draws on the way down, in lanes that would otherwise wait for them. */
    RNGI_DEVICE uint64_t descend(uint32_t leaf, uint64_t start, uint64_t span, uint64_t count) const
    {
        uint32_t node = 1;
        RNGI_UNROLL(1)
        for (uint32_t half = team.size / 2; half > 0; half /= 2) {
            const uint64_t middle = start + ((leaf & ~(2 * half - 1)) + half) * span;
            const uint64_t left = rngi_split(operation, row.key, middle, count, team.tree[2 * node],
                                             team.tree[2 * node + 1]);
            count = leaf & half ? count - left : left;
            node = 2 * node + ((leaf & half) != 0);
        }
        return count;
    }

    /* Level by level. A node's count waits in its first element of out, whose type holds it. */
    RNGI_DEVICE void split_run(const rngi_balance &balance, uint64_t count) const
    {
        const Elements mine = run();
        if (mine.first < mine.end)
            store_count(offset_in_out(mine.first), count);
        for (uint64_t half = run_span() / 2; half > 0; half /= 2) {
            RNGI_UNROLL(1)
            for (uint64_t middle = mine.first + half; middle < mine.end; middle += 2 * half) {
                const int64_t at = offset_in_out(middle - half);
                const uint64_t both = load_count(at);
                uint64_t left = 0;
                if (both > 0)
                    left =
                        rngi_split(operation, row.key, middle, both,
                                   sum_of({middle - half, middle, 0, 1}, balance),
                                   sum_of({middle, least(middle + half, mine.end), 0, 1}, balance));
                store_count(at, left);
                store_count(at + static_cast<int64_t>(half) * job.out.step, both - left);
            }
        }
    }

    RNGI_DEVICE void split(const rngi_balance &balance, bool valid) const
    {
        if (!valid) {
            for (uint64_t i = first + team.member; i < end; i += team.size)
                store_count(offset_in_out(i), RNG_INVALID_COUNT);
            return;
        }
        uint64_t count = row.setting.u;
        RNGI_UNROLL(1) /* a loop, so that the kernel holds one copy of the descent */
        for (int trees = t.stage == Stage::finish ? 2 : 1; trees > 0; trees--) {
            const bool of_parts = trees == 2;
            count = descend(of_parts ? index : team.member, of_parts ? 0 : first,
                            of_parts ? t.span : run_span(), count);
            if (of_parts) /* then the team is the block */
                team.add_up(sum_of(run(), balance));
        }
        split_run(balance, count);
    }

    RNGI_DEVICE void make() const
    {
        const bool leads = team.member == 0 && first < end, holds_part = team.member < t.parts;
        const uint64_t totals = row_index * t.parts; /* this row's, among the job's parts */
        double top = -RNGI_INFINITY;
        if constexpr (operation != RNG_MULTIVARIATE_HYPERGEOMETRIC) {
            if (t.stage == Stage::all || t.stage == Stage::top)
                top = top_of(interleaved());
            else if (holds_part)
                top = job.parts[totals + team.member].top;
            top = team.greatest(top);
        }
        if (t.stage == Stage::top) {
            if (leads)
                job.parts[totals + index].top = top;
            return;
        }

        const rngi_balance balance = rngi_balance_of(operation, &job, &row, top);
        const bool needs_runs = t.stage == Stage::all && !rngi_normalises(operation);
        rngi_sum sum = rngi_sum_of(0);
        if (t.stage != Stage::finish)
            sum = sum_of(needs_runs ? run() : interleaved(), balance);
        else if (holds_part)
            sum = job.parts[totals + team.member].sum;
        sum = team.add_up(sum);
        if (t.stage == Stage::sum) {
            if (leads)
                job.parts[totals + index].sum = sum;
            return;
        }

        const bool valid = rngi_row_is_valid(operation, &job, &row, top, sum);
        if (leads && !valid && !row.lacks_draws)
            t.work.findings[RNGI_FOUND_INVALID] = 1;
        if constexpr (operation == RNG_DIRICHLET || operation == RNG_DIRECTION)
            normalise(top, sum, valid);
        else if constexpr (operation == RNG_CATEGORICAL || operation == RNG_WEIGHTED_CATEGORICAL)
            pick(balance, sum, valid);
        else
            split(balance, valid);
    }
};

/* A kernel's only argument. Once its address is kept in a structure, clang would copy it to scratch
 * memory. */
RNGI_DEVICE const Teams &in_place(const Teams &argument)
{
#if defined(RNGI_AMD)
    return *(const Teams *)__builtin_amdgcn_kernarg_segment_ptr(); /* a cast of address spaces */
#else
    return argument; /* NOLINT(bugprone-return-const-ref-from-parameter): it is the kernel's */
#endif
}

template <rng_row_operation operation>
__global__ void RNGI_BOUNDS(row_threads, 1) make_rows(RNGI_IN_PLACE Teams argument)
{
    const Teams &t = in_place(argument);
    constexpr bool draws_scores = operation == RNG_DIRICHLET || operation == RNG_DIRECTION;
    __shared__ rngi_sum trees[2 * row_threads];
    __shared__ double kept[draws_scores ? turns * row_threads : 1];
    const rngi_row_job &job = t.work.job;
    const uint32_t teams = row_threads / t.size, own = threadIdx.x / t.size;
    const Team team = {t.size, threadIdx.x % t.size, trees + 2 * t.size * own};
    const uint64_t parts = job.rows * t.parts;
    for (uint64_t base = uint64_t{blockIdx.x} * teams; base < parts;
         base += uint64_t{gridDim.x} * teams) {
        const uint64_t part = least(base + own, parts - 1);
        const uint64_t row = t.parts == 1 ? part : static_cast<uint32_t>(part) / t.parts;
        const auto index = static_cast<uint32_t>(part - row * t.parts);
        const uint64_t first = index * t.span;
        const uint64_t end = base + own < parts ? least(first + t.span, job.length) : first;
        double *own_kept = draws_scores ? kept + threadIdx.x : kept;
        Part<operation>{t,
                        job,
                        team,
                        row,
                        index,
                        first,
                        end,
                        rngi_row_at(&job, row),
                        rngi_view_offset(&job.out.starts, row),
                        own_kept}
            .make();
    }
}

using Kernel = void (*)(Teams);

Kernel kernel_for(rng_row_operation operation)
{
    switch (operation) {
    case RNG_CATEGORICAL:
        return make_rows<RNG_CATEGORICAL>;
    case RNG_WEIGHTED_CATEGORICAL:
        return make_rows<RNG_WEIGHTED_CATEGORICAL>;
    case RNG_DIRICHLET:
        return make_rows<RNG_DIRICHLET>;
    case RNG_MULTINOMIAL:
        return make_rows<RNG_MULTINOMIAL>;
    case RNG_MULTIVARIATE_HYPERGEOMETRIC:
        return make_rows<RNG_MULTIVARIATE_HYPERGEOMETRIC>;
    default:
        return make_rows<RNG_DIRECTION>;
    }
}

} // namespace

hipError_t launch_row_teams(const rng_generator *gen, const RowWork &work)
{
    const rngi_row_job &job = work.job;
    Teams t = {work, Stage::all, 1, 1, rngi_span_for(job.length)};
    t.size = static_cast<uint32_t>(least<uint64_t>(divide_up(t.span, turns), row_threads));
    const uint64_t most_parts =
        job.parts ? least<uint64_t>(RNGI_MOST_GPU_PARTS / job.rows, RNGI_MOST_PARTS) : 1;
    while (t.span > RNGI_LEAST_GPU_PART && divide_up(job.length, t.span / 2) <= most_parts)
        t.span /= 2;
    t.parts = static_cast<uint32_t>(divide_up(job.length, t.span));

    const auto launch_stage = [&](Stage stage) {
        t.stage = stage;
        return launch_row_blocks(gen, kernel_for(job.operation),
                                 divide_up(job.rows * t.parts, row_threads / t.size), t);
    };
    if (t.parts == 1)
        return launch_stage(Stage::all);
    const bool has_top = job.operation != RNG_MULTIVARIATE_HYPERGEOMETRIC;
    hipError_t error = has_top ? launch_stage(Stage::top) : hipSuccess;
    if (error == hipSuccess)
        error = launch_stage(Stage::sum);
    return error == hipSuccess ? launch_stage(Stage::finish) : error;
}

} // namespace rngi
