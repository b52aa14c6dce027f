#include "output.h"
#include "fail.h"
#include <errno.h>
#include <inttypes.h>
#include <rng/math/half.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool reader_remains(bool written)
{
    if (!written && errno != EPIPE)
        fail(EXIT_FAILURE, "cannot write the output: %s", strerror(errno));
    return written;
}

static bool write_bytes(const void *bytes, size_t size)
{
    return reader_remains(fwrite(bytes, 1, size, stdout) == size);
}

/* Version 1.0 of numpy.lib.format: a magic string, the header's length, and a Python dictionary
 * padded with spaces so that the data is aligned. */
bool write_header(const options *o)
{
    if (o->format != NPY)
        return true;
    enum { PREFIX = 10, ALIGNMENT = 64 };
    char header[6 * ALIGNMENT] = "\x93NUMPY\1";
    const rng_type type = o->type == RNG_BF16 ? RNG_F32 : o->type;
    size_t used = PREFIX;
    used += (size_t)snprintf(header + used, sizeof header - used,
                             "{'descr': '<%c%" PRIu32 "', 'fortran_order': False, 'shape': (",
                             rng_type_name(type)[0], rng_type_size(type));
    for (int d = 0; d < o->rank; d++)
        used += (size_t)snprintf(header + used, sizeof header - used, "%" PRIu64 ",", o->shape[d]);
    used += (size_t)snprintf(header + used, sizeof header - used, ")}");
    const size_t size = (used / ALIGNMENT + 1) * ALIGNMENT;
    memset(header + used, ' ', size - used);
    header[size - 1] = '\n';
    header[PREFIX - 2] = (char)(size - PREFIX);
    header[PREFIX - 1] = (char)((size - PREFIX) >> 8);
    return write_bytes(header, size);
}

/* numpy has no bf16; f32 holds each value exactly. */
static bool write_widened(const uint16_t *values, size_t count)
{
    enum { BATCH = 4096 };
    float wide[BATCH];
    for (size_t first = 0; first < count; first += BATCH) {
        const size_t n = count - first < BATCH ? count - first : BATCH;
        for (size_t i = 0; i < n; i++)
            wide[i] = rng_widen_bf16(values[first + i]);
        if (!write_bytes(wide, n * sizeof *wide))
            return false;
    }
    return true;
}

/* 9 and 17 digits are the fewest that give back every float and every double. */
static int print_value(rng_type type, const void *values, size_t i)
{
    switch (type) {
    case RNG_U8:
        return printf("%" PRIu8 "\n", ((const uint8_t *)values)[i]);
    case RNG_U16:
        return printf("%" PRIu16 "\n", ((const uint16_t *)values)[i]);
    case RNG_U32:
        return printf("%" PRIu32 "\n", ((const uint32_t *)values)[i]);
    case RNG_U64:
        return printf("%" PRIu64 "\n", ((const uint64_t *)values)[i]);
    case RNG_I8:
        return printf("%" PRId8 "\n", ((const int8_t *)values)[i]);
    case RNG_I16:
        return printf("%" PRId16 "\n", ((const int16_t *)values)[i]);
    case RNG_I32:
        return printf("%" PRId32 "\n", ((const int32_t *)values)[i]);
    case RNG_I64:
        return printf("%" PRId64 "\n", ((const int64_t *)values)[i]);
    case RNG_F16:
        return printf("%.9g\n", rng_widen_f16(((const uint16_t *)values)[i]));
    case RNG_BF16:
        return printf("%.9g\n", rng_widen_bf16(((const uint16_t *)values)[i]));
    case RNG_F32:
        return printf("%.9g\n", ((const float *)values)[i]);
    default:
        return printf("%.17g\n", ((const double *)values)[i]);
    }
}

bool write_values(const options *o, const void *values, size_t count)
{
    if (o->format == NPY && o->type == RNG_BF16)
        return write_widened(values, count);
    if (o->format != TEXT)
        return write_bytes(values, count * rng_type_size(o->type));
    for (size_t i = 0; i < count; i++)
        if (!reader_remains(print_value(o->type, values, i) >= 0))
            return false;
    return true;
}

void close_output(void)
{
    reader_remains(fclose(stdout) == 0);
}
