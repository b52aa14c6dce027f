/* The CPU's array loop of the triangular. */
#include "backends/cpu/loops/inside.h"
#include "backends/cpu/loops/stages.h"

void RNGI_HERE(rngi_triangular_array_loop)(rngi_context context, const void *variates,
                                           const void *const *params, void *out, size_t count,
                                           char *scratch)
{
    const double *lefts = params[0], *modes = params[1], *rights = params[2];
    const double limit = rngi_greatest_real(context.type);
    const uint64_t *words = variates;
    double *values = out;
    RNGI_STAGE(i, count)
    {
        const rngi_triangular_setup s =
            rngi_prepare_triangular(lefts[i], modes[i], rights[i], RNG_F64);
        const double x = rngi_triangular_value(&s, words[i]);
        const bool ordered = (s.left <= modes[i]) & (modes[i] <= s.right);
        values[i] = (ordered & (s.left >= -limit) & (s.right <= limit)) ? x : RNGI_NAN;
    }
    if (context.type != RNG_F64) {
        const rngi_grid grid = rngi_grid_of(context.type);
        RNGI_STAGE(i, count) values[i] = rngi_grid_clamp(&grid, values[i], lefts[i], rights[i]);
    }
}
