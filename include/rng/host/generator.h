/* Generators: their making, position, threads, streams and memory. */
#ifndef RNG_HOST_GENERATOR_H
#define RNG_HOST_GENERATOR_H

#include <rng/engines/sobol_dimensions.h>
#include <rng/version.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
#define RNGI_API extern "C" __attribute__((visibility("default")))
#else
#define RNGI_API __attribute__((visibility("default")))
#endif

typedef enum rng_status {
    RNG_OK = 0,
    RNG_ERROR_ARGUMENT = 1,     /* a null pointer, or an unknown constant */
    RNG_ERROR_PARAMETER = 2,    /* a distribution's parameter is invalid */
    RNG_ERROR_TYPE = 3,         /* the values do not fit the array's type */
    RNG_ERROR_ARRAY = 4,        /* rank, shape, strides, shard or size */
    RNG_ERROR_POSITION = 5,     /* past the engine's limit */
    RNG_ERROR_RECORD = 6,       /* a saved position is damaged, or another engine's */
    RNG_ERROR_MEMORY = 7,       /* an allocation failed */
    RNG_ERROR_NO_GPU = 8,       /* no usable device or driver */
    RNG_ERROR_NOT_BUILT = 9,    /* this build has no GPU back end */
    RNG_ERROR_GPU = 10,         /* a call of the GPU runtime failed */
    RNG_ERROR_POINTER = 11,     /* memory that the back end cannot reach */
    RNG_ERROR_CAPTURE = 12,     /* not possible while the stream is being captured */
    RNG_ERROR_ENVIRONMENT = 13, /* RNG_CPU_ISA has an unknown value */
    RNG_ERROR_UNSUPPORTED = 14, /* not with this engine */
    RNG_ERROR_SEED = 15         /* it gives the engine a dead state, or the system has none */
} rng_status;

typedef enum rng_engine {
    RNG_PHILOX4X32_10 = 1, /* the one to choose without a reason for another */
    RNG_XORWOW = 2,
    RNG_THREEFRY2X32_20 = 3,
    RNG_THREEFRY2X64_20 = 4,
    RNG_THREEFRY4X32_20 = 5,
    RNG_THREEFRY4X64_20 = 6,
    RNG_THREEFRY4X32_20_ROCRAND = 7,
    RNG_THREEFRY4X64_20_ROCRAND = 8,
    RNG_MRG32K3A = 9,
    RNG_MRG31K3P = 10,
    RNG_LFSR113 = 11,
    RNG_XOROSHIRO128PLUS = 12,
    RNG_MT19937 = 13,
    RNG_MTGP32 = 14,
    RNG_SOBOL32 = 15, /* these four are quasi-random: see rng_set_dimensions */
    RNG_SOBOL64 = 16,
    RNG_SCRAMBLED_SOBOL32 = 17,
    RNG_SCRAMBLED_SOBOL64 = 18
} rng_engine;

typedef enum rng_backend {
    RNG_BACKEND_AUTO = 0, /* a GPU if there is one */
    RNG_BACKEND_CPU = 1,
    RNG_BACKEND_GPU = 2 /* the calling thread's current device */
} rng_backend;

typedef struct rng_generator rng_generator;

/* The running library's version, such as "1.0.0"; version.h has the headers'. */
RNGI_API const char *rng_version(void);

/* On failure *gen is null, and rng_status_string names the cause. Destroying null does nothing. */
RNGI_API rng_status rng_create(rng_generator **gen, rng_engine engine, rng_backend backend,
                               uint64_t seed);
RNGI_API void rng_destroy(rng_generator *gen);

/* rng_create on the GPU of that number, whichever is the thread's current one. */
RNGI_API rng_status rng_create_on_gpu(rng_generator **gen, rng_engine engine, int device,
                                      uint64_t seed);

/* Why the generator's last failed call failed, naming the argument; at first, why RNG_BACKEND_AUTO
 * chose the CPU. Valid until the next call. */
RNGI_API const char *rng_message(const rng_generator *gen);
RNGI_API const char *rng_status_string(rng_status status);

/* RNG_OK if this build can use the calling thread's current GPU, else RNG_ERROR_NO_GPU or
 * RNG_ERROR_NOT_BUILT. Either way `text` gets one line, cut to `size`: the GPU and its
 * architecture, what is wrong if anything, and the architectures that were built. */
#define RNG_MESSAGE_SIZE 512 /* holds any message of the library */
RNGI_API rng_status rng_describe_gpu(char *text, size_t size);

/* Whose GPUs this build is for: "AMD", "NVIDIA", or null if it is for CPUs alone. */
RNGI_API const char *rng_gpu_vendor(void);

/* Engines are numbered from 1 with no gaps; past the last, the name is null. */
RNGI_API const char *rng_engine_name(rng_engine engine);
RNGI_API uint32_t rng_engine_output_bits(rng_engine engine); /* 32 or 64 */
RNGI_API int rng_engine_is_quasi(rng_engine engine);

RNGI_API rng_backend rng_get_backend(const rng_generator *gen); /* never RNG_BACKEND_AUTO */
RNGI_API int rng_get_device(const rng_generator *gen);          /* the GPU's number, or -1 */
RNGI_API const char *rng_get_isa(const rng_generator *gen);     /* generic, avx2, avx512 or neon */

/* Each of these restarts the stream where rng_init(seed, subsequence, offset) would start it, with
 * the other two as last set. An offset counts the engine's outputs, or quasi-random points. */
RNGI_API rng_status rng_set_seed(rng_generator *gen, uint64_t seed);
RNGI_API rng_status rng_set_subsequence(rng_generator *gen, uint64_t subsequence);
RNGI_API rng_status rng_set_offset(rng_generator *gen, uint64_t offset);

/* rng_set_seed with a seed from the system's entropy. It tells the seed, so that a run can be
 * repeated; `seed` may be null, and rng_get_position has it too. */
RNGI_API rng_status rng_seed_from_entropy(rng_generator *gen, uint64_t *seed);

/* LFSR113's own seed, in place of rng_set_seed: four words, at least 2, 8, 16 and 128. */
RNGI_API rng_status rng_set_seed4(rng_generator *gen, const uint32_t words[4]);

/* The coordinates in a quasi-random point, from 1 (at first) to RNG_SOBOL_DIMENSIONS; this restarts
 * the stream too. Fills give point after point, so a row-major array is points by dimensions. This
 * call, and a new seed for a scrambled engine, allocate a table and may wait for the GPU. */
RNGI_API rng_status rng_set_dimensions(rng_generator *gen, uint32_t dimensions);

/* All that decides a generator's next values. */
typedef struct rng_position {
    uint64_t seed;
    uint64_t seed_high; /* 0, or the last two words of rng_set_seed4 */
    uint64_t subsequence;
    uint64_t word, word_high; /* 32-bit pieces of output consumed, as one number */
    uint32_t dimensions;      /* 1, unless the engine is quasi-random */
    uint16_t draw, used;      /* the kind of an unfinished draw, and values taken from it; or 0 */
} rng_position;

/* rng_set_position also forgets the last rng_set_offset, so that a later rng_set_seed or
 * rng_set_subsequence starts at offset 0. */
RNGI_API rng_status rng_get_position(rng_generator *gen, rng_position *position);
RNGI_API rng_status rng_set_position(rng_generator *gen, const rng_position *position);

/* A position and its engine as bytes that any machine and back end can load. `size` is the room in
 * `record` when saving, of which RNG_RECORD_SIZE bytes are written, and its length when loading. */
#define RNG_RECORD_SIZE 64
RNGI_API rng_status rng_save_position(rng_generator *gen, void *record, size_t size);
RNGI_API rng_status rng_load_position(rng_generator *gen, const void *record, size_t size);

/* CPU: the most threads that a large fill may start. 0, the default, is one for each processor. */
#define RNG_MAX_THREADS 1024
RNGI_API rng_status rng_set_threads(rng_generator *gen, int threads);

/* GPU: the hipStream_t or cudaStream_t of later calls; null is the default stream. No wait is
 * needed before a change. A CPU generator ignores it, as a GPU generator ignores threads. */
RNGI_API rng_status rng_set_stream(rng_generator *gen, void *stream);

/* GPU: keep the position in device memory (1) or on the host (0, the default). Only then can fills
 * be captured in a graph; each replay advances it. Reading it then waits for the stream. */
RNGI_API rng_status rng_keep_position_on_device(rng_generator *gen, int on_device);

/* Memory on the generator's back end, so that one plain C program serves both. The copies wait for
 * earlier fills on the stream. */
RNGI_API rng_status rng_alloc(rng_generator *gen, void **memory, size_t bytes);
RNGI_API rng_status rng_free(rng_generator *gen, void *memory);
RNGI_API rng_status rng_copy_to_host(rng_generator *gen, void *to, const void *from, size_t bytes);
RNGI_API rng_status rng_copy_from_host(rng_generator *gen, void *to, const void *from,
                                       size_t bytes);
RNGI_API rng_status rng_synchronize(rng_generator *gen);

/* What only the fill itself could find, since the last poll: RNG_ERROR_PARAMETER for an invalid
 * element of a parameter array, RNG_ERROR_POSITION for a position in device memory, or of an entry
 * of a batch, that would pass its limit. It never waits, so it knows only of work that the GPU has
 * done. */
RNGI_API rng_status rng_poll(rng_generator *gen);

#endif
