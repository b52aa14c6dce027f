#include "backends/cpu/dispatch.h"
#include "backends/cpu/loops/convert.h"
#include "backends/cpu/rows/row_worker.h"

const rngi_cpu_loops RNGI_HERE(rngi_loops) = {
    .samplers = RNGI_HERE(rngi_sampler_loops),
    .draw_loop = RNGI_HERE(rngi_draw_loop),
    .make_by_arrays = RNGI_HERE(rngi_make_by_arrays),
    .load = RNGI_HERE(rngi_load_loop),
    .load_not_negative = RNGI_HERE(rngi_load_not_negative_loop),
    .store = RNGI_HERE(rngi_store_loop),
    .permute = RNGI_HERE(rngi_permute_loop),
    .rows = &RNGI_HERE(rngi_row_loops)};
