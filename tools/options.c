#include "options.h"
#include "fail.h"
#include "parse.h"
#include <getopt.h>
#include <inttypes.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

enum { DEFAULT_TEXT_COUNT = 10 };

enum flag {
    ENGINE = 1,
    SEED, /* from here to DIMENSIONS, a saved position holds them */
    SEED4,
    SUBSEQUENCE,
    OFFSET,
    DIMENSIONS,
    DIST,
    TYPE,
    COUNT,
    SHAPE,
    FORMAT,
    BACKEND,
    THREADS,
    LOAD,
    SAVE,
    LIST,
    VERSION,
    HELP = 'h'
};

/* getopt_long also takes any unambiguous start of a name, such as --dist and --save. */
static const struct option flags[] = {{"engine", required_argument, NULL, ENGINE},
                                      {"seed", required_argument, NULL, SEED},
                                      {"seed4", required_argument, NULL, SEED4},
                                      {"subsequence", required_argument, NULL, SUBSEQUENCE},
                                      {"offset", required_argument, NULL, OFFSET},
                                      {"dimensions", required_argument, NULL, DIMENSIONS},
                                      {"distribution", required_argument, NULL, DIST},
                                      {"type", required_argument, NULL, TYPE},
                                      {"count", required_argument, NULL, COUNT},
                                      {"shape", required_argument, NULL, SHAPE},
                                      {"format", required_argument, NULL, FORMAT},
                                      {"backend", required_argument, NULL, BACKEND},
                                      {"threads", required_argument, NULL, THREADS},
                                      {"load-position", required_argument, NULL, LOAD},
                                      {"save-position", required_argument, NULL, SAVE},
                                      {"list", no_argument, NULL, LIST},
                                      {"version", no_argument, NULL, VERSION},
                                      {"help", no_argument, NULL, HELP},
                                      {0}};

static const char *engine_name(int number)
{
    return rng_engine_name((rng_engine)number);
}

static const char *type_name(int number)
{
    return number == RNG_PACKED_BIT ? NULL : rng_type_name((rng_type)number);
}

static const char *numpy_type_name(int number)
{
    static const char *const names[] = {[RNG_U8] = "uint8",
                                        [RNG_U16] = "uint16",
                                        [RNG_U32] = "uint32",
                                        [RNG_U64] = "uint64",
                                        [RNG_I8] = "int8",
                                        [RNG_I16] = "int16",
                                        [RNG_I32] = "int32",
                                        [RNG_I64] = "int64",
                                        [RNG_F16] = "float16",
                                        [RNG_BF16] = "bfloat16",
                                        [RNG_F32] = "float32",
                                        [RNG_F64] = "float64",
                                        NULL};
    return names[number];
}

static rng_type read_type(const char *text)
{
    const int number = find_name(text, numpy_type_name);
    return (rng_type)(number ? number : parse_name("type", text, type_name));
}

static const char *format_name(int number)
{
    static const char *const names[] = {[TEXT] = "text", [RAW] = "raw", [NPY] = "npy", NULL};
    return names[number];
}

static const char *backend_name(int number)
{
    static const char *const names[] = {
        [RNG_BACKEND_AUTO] = "auto", [RNG_BACKEND_CPU] = "cpu", [RNG_BACKEND_GPU] = "gpu", NULL};
    return names[number - 1];
}

/* 3,4 or 3x4, or a Python tuple such as (3,). */
static void read_shape(options *o, char *text)
{
    const size_t length = strlen(text);
    if (text[0] == '(' && text[length - 1] == ')') {
        text[length - 1] = '\0';
        text++;
    }
    o->rank = 0;
    while (text) {
        if (strncasecmp(text + strspn(text, " "), "0x", 2) == 0)
            REFUSE("0x is ambiguous in --shape: write extents in decimal, and a comma after a 0");
        const char *field = next_field(&text, ",xX");
        if (!*field && !text && o->rank > 0)
            break;
        if (o->rank == RNG_MAX_RANK)
            REFUSE("--shape has more than %d dimensions", RNG_MAX_RANK);
        o->shape[o->rank++] = parse_whole("each extent of --shape", field, RNG_MAX_COUNT);
    }
}

static void read_seed4(options *o, char *text)
{
    if (count_fields(text) != 4)
        REFUSE("--seed4 takes four words, not %zu", count_fields(text));
    for (int i = 0; i < 4; i++)
        o->seed4[i] =
            (uint32_t)parse_whole("each word of --seed4", next_field(&text, ","), UINT32_MAX);
    o->has_seed4 = true;
}

static uint64_t count_of_shape(const options *o)
{
    uint64_t product = 1;
    bool empty = false;
    for (int d = 0; d < o->rank; d++) {
        if (o->shape[d] == 0)
            empty = true;
        else if (__builtin_mul_overflow(product, o->shape[d], &product) || product > RNG_MAX_COUNT)
            REFUSE("--shape overflows the limit, 2^60 values, at dimension %d", d);
    }
    return empty ? 0 : product;
}

static void read_flag(options *o, enum flag flag, char *value)
{
    switch (flag) {
    case ENGINE:
        o->engine = (rng_engine)parse_start_of_name("engine", trim(value), engine_name);
        break;
    case SEED:
        o->seed = parse_whole("--seed", trim(value), UINT64_MAX);
        break;
    case SEED4:
        read_seed4(o, value);
        break;
    case SUBSEQUENCE:
        o->subsequence = parse_whole("--subsequence", trim(value), UINT64_MAX);
        break;
    case OFFSET:
        o->offset = parse_whole("--offset", trim(value), UINT64_MAX);
        break;
    case DIMENSIONS:
        o->dimensions = (uint32_t)parse_whole("--dimensions", trim(value), UINT32_MAX);
        if (o->dimensions == 0)
            REFUSE("--dimensions must be at least 1");
        break;
    case DIST:
        o->distribution = value;
        break;
    case TYPE:
        o->type = read_type(trim(value));
        break;
    case COUNT:
        o->count = parse_whole("--count", trim(value), RNG_MAX_COUNT);
        break;
    case SHAPE:
        read_shape(o, trim(value));
        break;
    case FORMAT:
        o->format = (format)parse_name("format", trim(value), format_name);
        break;
    case BACKEND:
        o->backend = (rng_backend)(parse_name("backend", trim(value), backend_name) - 1);
        break;
    case THREADS:
        o->threads = (int)parse_whole("--threads", trim(value), RNG_MAX_THREADS);
        break;
    case LOAD:
        o->load = value;
        break;
    case SAVE:
        o->save = value;
        break;
    case LIST:
        o->action = SHOW_LIST;
        break;
    case VERSION:
        o->action = SHOW_VERSION;
        break;
    case HELP:
        o->action = SHOW_HELP;
        break;
    default: /* getopt_long has said what is wrong */
        REFUSE("rng --help lists the flags");
    }
}

static void check_together(options *o, const bool *given)
{
    for (const struct option *f = flags; given[LOAD] && f->name; f++)
        if (f->val >= SEED && f->val <= DIMENSIONS && given[f->val])
            REFUSE("--%s cannot go with --load-position, which sets it", f->name);
    if (given[SEED] && given[SEED4])
        REFUSE("--seed cannot go with --seed4, which replaces it");
    if (given[SHAPE]) {
        const uint64_t count = count_of_shape(o);
        if (given[COUNT] && o->count != count)
            REFUSE("--count is %" PRIu64 ", but --shape holds %" PRIu64 " values", o->count, count);
        o->count = count;
    }
    o->endless = !given[SHAPE] && !given[COUNT];
    if (o->endless && o->format == NPY)
        REFUSE("--format npy needs --count or --shape");
    if (o->endless && o->format == RAW && o->save)
        REFUSE("--save-position needs --count or --shape: an endless stream has no last position");
    if (o->format != TEXT && isatty(STDOUT_FILENO))
        REFUSE("--format %s is binary: send it to a file or a pipe, not to a terminal",
               format_name((int)o->format));
}

options read_options(int argc, char **argv)
{
    options o = {.backend = RNG_BACKEND_CPU, .format = TEXT};
    bool given[HELP + 1] = {false};
    static char name[] = "rng";
    argv[0] = name; /* for getopt_long's messages */
    for (int flag; (flag = getopt_long(argc, argv, "h", flags, NULL)) != -1;) {
        read_flag(&o, (enum flag)flag, optarg);
        given[flag] = true;
    }
    if (optind < argc)
        REFUSE("unexpected argument '%s': a value follows its flag, in quotes if it has spaces",
               argv[optind]);
    if (o.action == GENERATE)
        check_together(&o, given);
    return o;
}

void settle_shape(options *o, uint64_t length, bool in_rows)
{
    const char *group = in_rows ? "row" : "point", *members = in_rows ? "elements" : "dimensions";
    if (o->endless && o->format == TEXT) {
        o->endless = false;
        o->count = DEFAULT_TEXT_COUNT * length;
    }
    if (o->rank > 1 && length > 1 && o->shape[o->rank - 1] != length)
        REFUSE("--shape must end in the %" PRIu64 " %s of a %s", length, members, group);
    const bool needs_shape = o->rank == 0 && o->format == NPY;
    if ((needs_shape || in_rows) && o->count % length)
        REFUSE("--count counts values, and %" PRIu64 " of them are not whole %ss of %" PRIu64 " %s",
               o->count, group, length, members);
    if (!needs_shape)
        return;
    o->shape[0] = o->count / length;
    o->shape[1] = length;
    o->rank = length > 1 ? 2 : 1;
}
