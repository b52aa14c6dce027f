/* The rng command. All input is checked before the first byte is written. */
#include "about.h"
#include "fail.h"
#include "output.h"
#include "position_file.h"
#include "progress.h"
#include "source.h"
#include <signal.h>
#include <stdlib.h>

enum { VALUES_PER_BATCH = 1 << 20 };

static rng_generator *create_generator(options *o)
{
    if (!o->engine)
        o->engine = RNG_PHILOX4X32_10;
    rng_generator *gen;
    check(NULL, rng_create(&gen, o->engine, o->backend, o->seed));
    if (o->has_seed4)
        check(gen, rng_set_seed4(gen, o->seed4));
    if (o->dimensions)
        check(gen, rng_set_dimensions(gen, o->dimensions));
    check(gen, rng_set_subsequence(gen, o->subsequence));
    check(gen, rng_set_offset(gen, o->offset));
    return gen;
}

/* Gives the number of values drawn: all, unless the reader left. */
static uint64_t stream(const source *s, const options *o)
{
    rng_generator *gen = s->gen;
    const size_t size = rng_type_size(o->type);
    const size_t unit = source_unit(s), most = (VALUES_PER_BATCH + unit - 1) / unit * unit;
    size_t batch = o->endless || o->count > most ? most : (size_t)o->count;
    void *values;
    check(gen, rng_alloc(gen, &values, batch * size));
    void *copy = rng_get_backend(gen) == RNG_BACKEND_GPU ? allocate(batch, size) : NULL;

    uint64_t done = 0;
    progress_start();
    for (bool wanted = write_header(o); wanted && (o->endless || done < o->count);) {
        if (!o->endless && o->count - done < batch)
            batch = (size_t)(o->count - done);
        const rng_status status = draw_values(s, o->type, values, done, batch);
        if (status == RNG_ERROR_POSITION && batch > unit) {
            batch =
                batch / unit / 2 * unit; /* an endless stream runs right up to the engine's limit */
            continue;
        }
        if (status != RNG_OK && done > 0)
            close_output();
        check(gen, status);
        if (copy)
            check(gen, rng_copy_to_host(gen, copy, values, batch * size));
        wanted = write_values(o, copy ? copy : values, batch);
        done += batch;
        progress_show(done, o->count);
    }
    progress_clear();
    free(copy);
    check(gen, rng_free(gen, values));
    return done;
}

static void generate(options *o)
{
    rng_generator *gen = o->load ? load_generator(o) : create_generator(o);
    check(gen, rng_set_threads(gen, o->threads));
    source s = open_source(gen, o);
    if (o->save)
        check_savable(o->save);

    const uint64_t done = stream(&s, o);
    close_output();
    if (o->save) {
        check(gen, skip_rest(&s, o->type, done)); /* the same, whenever the reader left */
        save_position(gen, o->save);
    }
    close_source(&s);
    rng_destroy(gen);
}

int main(int argc, char **argv)
{
    /* Both then show as failed writes. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    options o = read_options(argc, argv);
    if (o.action == GENERATE) {
        generate(&o);
        return EXIT_SUCCESS;
    }
    (o.action == SHOW_HELP ? show_help : o.action == SHOW_LIST ? show_list : show_version)();
    close_output();
    return EXIT_SUCCESS;
}
