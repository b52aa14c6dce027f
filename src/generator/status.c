/* Names and messages. */
#include "generator/generator.h"
#include <rng/rng.h>
#include <stdarg.h>
#include <stdio.h>

#define LOOK_UP(names, index, otherwise) \
    ((size_t)(index) < sizeof(names) / sizeof *(names) ? (names)[index] : (otherwise))

rng_status rngi_fail(rng_generator *gen, rng_status status, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(gen->message, sizeof gen->message, format, arguments);
    va_end(arguments);
    return status;
}

const char *rng_version(void)
{
#define TEXT(number) #number
#define DOTTED(major, minor, patch) TEXT(major) "." TEXT(minor) "." TEXT(patch)
    return DOTTED(RNG_VERSION_MAJOR, RNG_VERSION_MINOR, RNG_VERSION_PATCH);
}

const char *rng_message(const rng_generator *gen)
{
    return gen ? gen->message : "the generator is null";
}

const char *rng_status_string(rng_status status)
{
    static const char *const strings[] = {
        [RNG_OK] = "success",
        [RNG_ERROR_ARGUMENT] = "an argument is null, or an unknown constant",
        [RNG_ERROR_PARAMETER] = "a parameter is invalid",
        [RNG_ERROR_TYPE] = "the values do not fit the array's type",
        [RNG_ERROR_ARRAY] =
            "an array's rank, shape, strides or size is invalid, or it is read-only",
        [RNG_ERROR_POSITION] = "the position is past the engine's limit",
        [RNG_ERROR_RECORD] = "the saved position is damaged, or another engine's",
        [RNG_ERROR_MEMORY] = "out of memory",
        [RNG_ERROR_NO_GPU] =
            "no usable GPU was found: no device, no driver, or no code for it in this build",
        [RNG_ERROR_NOT_BUILT] = "this build has no GPU back end (RNG_GPU was OFF)",
        [RNG_ERROR_GPU] = "a call of the GPU runtime failed",
        [RNG_ERROR_POINTER] = "the back end cannot reach that memory",
        [RNG_ERROR_CAPTURE] = "not possible while the stream is being captured",
        [RNG_ERROR_ENVIRONMENT] = "RNG_CPU_ISA must be generic, avx2, avx512 or neon",
        [RNG_ERROR_UNSUPPORTED] = "this engine does not support that",
        [RNG_ERROR_SEED] = "that seed gives this engine a dead state; choose another"};
    return LOOK_UP(strings, status, "unknown status");
}

const char *rng_engine_name(rng_engine engine)
{
#define ENGINE_NAME(name, constant) [constant] = #name,
    static const char *const names[] = {RNGI_ALL_ENGINES(ENGINE_NAME)};
    return LOOK_UP(names, engine, NULL);
}

const char *rng_type_name(rng_type type)
{
    static const char *const names[] = {NULL,  "u8",  "u16", "u32",  "u64", "i8",  "i16",
                                        "i32", "i64", "f16", "bf16", "f32", "f64", "packed_bit"};
    return LOOK_UP(names, type, NULL);
}
