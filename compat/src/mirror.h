/* A generator that gives a vendor's host stream. calls.h gives it the vendors' names. */
#ifndef RNG_COMPAT_SRC_MIRROR_H
#define RNG_COMPAT_SRC_MIRROR_H

#include "job.h"

typedef enum mirror_family {
    MIRROR_BITS,
    MIRROR_UNIFORM,
    MIRROR_NORMAL,
    MIRROR_LOG_NORMAL,
    MIRROR_POISSON
} mirror_family;

typedef struct mirror_request {
    mirror_family family;
    uint32_t size;       /* bytes of a value */
    double mean, stddev; /* or lambda, and 0 */
} mirror_request;

enum { MIRROR_DIMENSIONS = 20000, MIRROR_IDENTITY_SIZE = 96 };

typedef struct mirror {
    mirror_back_end back_end;
    void *token; /* a byte on a GPU. Freeing it waits for the fills, so destroying always does. */
    mirror_cpu_runner *run;
    bool host; /* it was created as a host generator */
    rngi_dialect dialect;
    mirror_engine engine;
    mirror_order order;
    uint32_t lanes;
    uint64_t seed, offset;
    uint64_t restart_offset; /* rocRAND's is the last one set; cuRAND's grows with each fill */
    int ordering;
    uint32_t seed4[4]; /* LFSR113's */

    void *states;
    size_t capacity;
    bool started; /* the rest is valid */
    uint64_t
        position;   /* as in a job; in the lane orders and cuRAND's MTGP32, values of a rotation */
    uint32_t ready; /* MT19937 generators that are seeded, or Sobol dimensions that are built */
    uint32_t takes; /* in MT19937's last call */

    double lambda; /* of `table`, which is the last Poisson call's */
    rngi_vendor_table table;
    void *table_block;
} mirror;

/* generator.c. `host` asks for the CPU. Each call accepts a null generator, and says so. */
mirror_status rngi_mirror_create(mirror **gen, rngi_dialect vendor, mirror_engine engine,
                                 bool host);
void rngi_mirror_destroy(mirror *gen);
mirror_status rngi_mirror_set_stream(mirror *gen, void *stream);
mirror_status rngi_mirror_set_seed(mirror *gen, uint64_t seed);
mirror_status rngi_mirror_set_seed4(mirror *gen, const uint32_t *seed);
mirror_status rngi_mirror_set_offset(mirror *gen, uint64_t offset);
mirror_status rngi_mirror_set_ordering(mirror *gen, int ordering);
mirror_status rngi_mirror_set_dimensions(mirror *gen, uint32_t dimensions);
mirror_status rngi_mirror_initialise(mirror *gen);

/* states.c. The CPU seeds what a fill needs as it goes, unless `all` is set. */
mirror_status rngi_mirror_start(mirror *gen, bool all);
mirror_status rngi_mirror_seed_batches(mirror *gen, uint32_t generators);
mirror_job rngi_mirror_job(const mirror *gen, mirror_task task);
mirror_status rngi_mirror_execute(const mirror *gen, const mirror_job *job);

/* recipes.c and fill.c */
mirror_status rngi_mirror_choose(const mirror *gen, mirror_request request, mirror_recipe *recipe);
mirror_status rngi_mirror_fill(mirror *gen, void *out, size_t count, mirror_request request);

/* Writes `table` at `image` as the one block of memory that will lie at `block`, and returns its
 * size. With a null image it only returns the size. */
typedef size_t mirror_layout(const rngi_vendor_table *table, void *image, void *block);

/* layouts.c: rocRAND's and cuRAND's. */
mirror_layout rngi_mirror_lay_out, rngi_mirror_lay_out_as_curand;

/* A table in rocRAND's layout at `block`. This reads nothing there. */
rngi_vendor_table rngi_mirror_table_at(void *block, uint32_t size, uint32_t offset);

/* tables.c. A table that a program owns lies where the ordinary generators' output does. */
mirror_status rngi_mirror_cache_poisson(mirror *gen, double lambda);
mirror_status rngi_mirror_create_poisson(void **block, mirror_layout *layout, rngi_dialect vendor,
                                         double lambda);
mirror_status rngi_mirror_create_table(void **block, const double *weights, uint32_t size,
                                       uint32_t offset);
mirror_status rngi_mirror_destroy_table(void *block);
bool rngi_mirror_accepts_lambda(rngi_dialect vendor, double lambda);

/* identity.c. `text` has MIRROR_IDENTITY_SIZE bytes. The second prints it, if the user asks. */
void rngi_mirror_identify(char *text, const char *stands_for);
void rngi_mirror_announce(const char *identity);

/* sobol.c. The public tables are built once, and stay. `set` is the vendors' constant. */
void rngi_mirror_host_dimension(rngi_dialect vendor, mirror_engine engine, uint32_t number,
                                mirror_dimension *dimension);
mirror_status rngi_mirror_directions(void **table, rngi_dialect vendor, uint32_t bits, int set);
mirror_status rngi_mirror_constants(void **table, rngi_dialect vendor, uint32_t bits);

#endif
