/* A fill with no generator of the caller's: one is set up on the stack for the time of the call. */
#include "fill/keyed_shortcut.h"
#include "generator/generator.h"
#include "platform/float_mode.h"
#include <rng/host/bindings.h>
#include <stdatomic.h>
#include <stdio.h>

/* Chosen once, since reading the environment would cost more than a small fill. */
static rngi_isa process_isa(void)
{
    static atomic_int chosen = RNGI_ISA_UNKNOWN;
    int isa = atomic_load_explicit(&chosen, memory_order_relaxed);
    if (isa == RNGI_ISA_UNKNOWN) {
        isa = rngi_choose_isa();
        atomic_store_explicit(&chosen, isa, memory_order_relaxed);
    }
    return (rngi_isa)isa;
}

static rng_status fill_from(rng_generator *gen, rng_position *position,
                            rng_distribution distribution, const rng_array *out,
                            const rng_param *params, size_t param_count)
{
    if (!gen->engine->counter_based)
        return rngi_fail(gen, RNG_ERROR_UNSUPPORTED,
                         "a keyed fill needs a counter-based engine, Philox or Threefry, not %s",
                         rng_engine_name(gen->engine_id));
    rng_status status = rng_set_position(gen, position);
    if (status == RNG_OK)
        status = rng_fill(gen, distribution, out, params, param_count);
    if (status != RNG_OK)
        return status;
    *position = gen->position;
    return rng_poll(gen);
}

static rng_status tell(rng_status status, const char *cause, char *message, size_t size)
{
    if (status != RNG_OK && message)
        snprintf(message, size, "%s", cause);
    return status;
}

rng_status rng_fill_keyed(rng_engine engine, rng_position *position, rng_distribution distribution,
                          const rng_array *out, const rng_param *params, size_t param_count,
                          char *message, size_t size)
{
    if (!rng_engine_name(engine))
        return tell(RNG_ERROR_ARGUMENT, "unknown engine", message, size);
    if (!position)
        return tell(RNG_ERROR_ARGUMENT, "position is null", message, size);
    const rngi_isa isa = process_isa();
    if (isa == RNGI_ISA_UNKNOWN)
        return tell(RNG_ERROR_ENVIRONMENT, rng_status_string(RNG_ERROR_ENVIRONMENT), message, size);
    if (engine == RNG_PHILOX4X32_10 && out && params && param_count == 2) {
        const rngi_float_mode callers = rngi_enter_float_mode();
        const bool made =
            RNGI_COPY_FOR(isa, rngi_keyed_shortcut)(position, distribution, out, params);
        rngi_leave_float_mode(&callers);
        if (made)
            return RNG_OK;
    }

    rng_generator gen;
    rng_status status = rngi_open_on_cpu(&gen, engine, isa);
    if (status == RNG_OK) {
        gen.threads = 1;
        status = fill_from(&gen, position, distribution, out, params, param_count);
        gen.backend->close(&gen);
    }
    return tell(status, gen.message, message, size);
}
