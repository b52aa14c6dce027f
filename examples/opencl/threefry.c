/* threefry BUILD_OPTIONS
 *
 * Runs kernels.cl on the first OpenCL device, at several round counts, and compares each value's
 * bits with the CPU's. The options name the folders of kernels.cl and of the library's headers. */
#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>
#include <rng/kernel.h>
#include <rng/rng.h>
#include <stdio.h>
#include <stdlib.h>

enum { BLOCKS = 1 << 14, ENGINE_ROUNDS = 20 };

#define SEED UINT64_C(0x0123456789abcdef)
/* The key that the engine threefry4x32_20 makes of its seed. */
static const rng_u32x4 key = {(uint32_t)SEED, (uint32_t)(SEED >> 16), (uint32_t)(SEED >> 32),
                              (uint32_t)(SEED >> 48)};

typedef union value {
    float real;
    int32_t integer;
} value;

typedef struct example {
    const char *kernel;
    rng_distribution distribution;
    rng_type type;
    size_t values_a_block, param_count;
    value params[2];
} example;

static const example examples[] = {
    {"bernoulli", RNG_BERNOULLI, RNG_I32, 2, 1, {{0.3F}}},
    {"uniform_float", RNG_UNIFORM, RNG_F32, 4, 2, {{-1.3F}, {2.7F}}},
    {"uniform_integer", RNG_INTEGERS, RNG_I32, 2, 2, {{.integer = -5}, {.integer = 1000000007}}},
    {"normal", RNG_NORMAL, RNG_F32, 4, 2, {{0.3F}, {1.7F}}}};

typedef struct device {
    cl_context context;
    cl_command_queue queue;
    cl_program program;
    cl_mem buffer;
} device;

static void check(int status, const char *doing)
{
    if (status == 0)
        return;
    fprintf(stderr, "threefry: error %d while %s\n", status, doing);
    exit(EXIT_FAILURE);
}

static device open_device(const char *options)
{
    cl_platform_id platform;
    cl_device_id id;
    check(clGetPlatformIDs(1, &platform, NULL), "looking for an OpenCL platform");
    check(clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &id, NULL), "looking for a device");
    cl_int status;
    device d;
    d.context = clCreateContext(NULL, 1, &id, NULL, NULL, &status);
    check(status, "creating a context");
    d.queue = clCreateCommandQueue(d.context, id, 0, &status);
    check(status, "creating a queue");
    d.buffer =
        clCreateBuffer(d.context, CL_MEM_WRITE_ONLY, sizeof(value[BLOCKS][4]), NULL, &status);
    check(status, "creating a buffer");

    const char *source = "#include \"kernels.cl\"\n";
    d.program = clCreateProgramWithSource(d.context, 1, &source, NULL, &status);
    check(status, "creating the program");
    status = clBuildProgram(d.program, 1, &id, options, NULL, NULL);
    if (status != CL_SUCCESS) {
        static char log[1 << 20];
        clGetProgramBuildInfo(d.program, id, CL_PROGRAM_BUILD_LOG, sizeof log, log, NULL);
        fputs(log, stderr);
    }
    check(status, "building the program");
    return d;
}

static void run_on_device(const device *d, const example *e, cl_uint rounds, value *out)
{
    cl_int status;
    cl_kernel kernel = clCreateKernel(d->program, e->kernel, &status);
    check(status, "finding a kernel");
    check(clSetKernelArg(kernel, 0, sizeof(cl_mem), &d->buffer), "passing the buffer");
    check(clSetKernelArg(kernel, 1, sizeof key, &key), "passing the key");
    check(clSetKernelArg(kernel, 2, sizeof rounds, &rounds), "passing the round count");
    for (cl_uint p = 0; p < e->param_count; p++)
        check(clSetKernelArg(kernel, 3 + p, sizeof(value), &e->params[p]), "passing a parameter");
    const size_t blocks = BLOCKS, bytes = blocks * e->values_a_block * sizeof *out;
    check(clEnqueueNDRangeKernel(d->queue, kernel, 1, NULL, &blocks, NULL, 0, NULL, NULL),
          "launching");
    check(clEnqueueReadBuffer(d->queue, d->buffer, CL_TRUE, 0, bytes, out, 0, NULL, NULL),
          "reading the values");
    clReleaseKernel(kernel);
}

/* At the engine's own round count, the kernels make what a host fill does. */
static void fill_on_cpu(const example *e, value *out)
{
    rng_param params[2];
    for (size_t p = 0; p < e->param_count; p++)
        params[p] = e->distribution == RNG_INTEGERS ? rng_int(e->params[p].integer)
                                                    : rng_real(e->params[p].real);
    const rng_array array = rng_vector(e->type, out, BLOCKS * e->values_a_block);
    rng_generator *gen;
    check(rng_create(&gen, RNG_THREEFRY4X32_20, RNG_BACKEND_CPU, SEED), "creating a generator");
    check(rng_fill(gen, e->distribution, &array, params, e->param_count), "filling");
    rng_destroy(gen);
}

/* Writes the values of two words, and returns the end. */
static value *draw(const example *e, uint32_t first, uint32_t second, value *out)
{
    const uint64_t words = (uint64_t)second << 32 | first;
    const value a = e->params[0], b = e->params[1];
    if (e->distribution == RNG_BERNOULLI) {
        out++->integer = (int32_t)rng_bernoulli_from(words, a.real);
    } else if (e->distribution == RNG_INTEGERS) {
        out++->integer = rng_integers_i32_from(words, a.integer, b.integer);
    } else if (e->distribution == RNG_UNIFORM) {
        out++->real = rng_uniform_in_f32_from(first, a.real, b.real);
        out++->real = rng_uniform_in_f32_from(second, a.real, b.real);
    } else {
        const rng_f32x2 z = rng_normal2_f32_from(words);
        out++->real = rng_scale_normal_f32(z.x, a.real, b.real);
        out++->real = rng_scale_normal_f32(z.y, a.real, b.real);
    }
    return out;
}

static void draw_on_cpu(const example *e, uint32_t rounds, value *out)
{
    for (uint32_t i = 0; i < BLOCKS; i++) {
        const rng_u32x4 block = rng_threefry4x32_block(key, (rng_u32x4){i, 0, 0, 0}, rounds);
        out = draw(e, block.z, block.w, draw(e, block.x, block.y, out));
    }
}

int main(int argc, char **argv)
{
    if (argc != 2) {
        fputs("usage: threefry '-I FOLDER...'\n", stderr);
        return EXIT_FAILURE;
    }
    static const uint32_t round_counts[] = {12, 13, ENGINE_ROUNDS, 72};
    static value theirs[4 * BLOCKS], ours[4 * BLOCKS];
    const device d = open_device(argv[1]);
    int failures = 0;
    for (size_t i = 0; i < sizeof examples / sizeof *examples; i++)
        for (size_t r = 0; r < sizeof round_counts / sizeof *round_counts; r++) {
            const example *e = &examples[i];
            run_on_device(&d, e, round_counts[r], theirs);
            if (round_counts[r] == ENGINE_ROUNDS)
                fill_on_cpu(e, ours);
            else
                draw_on_cpu(e, round_counts[r], ours);
            size_t different = 0;
            for (size_t k = 0; k < BLOCKS * e->values_a_block; k++)
                different += ours[k].integer != theirs[k].integer;
            printf("%s, %u rounds: %zu values differ\n", e->kernel, round_counts[r], different);
            failures += different > 0;
        }
    clReleaseMemObject(d.buffer);
    clReleaseProgram(d.program);
    clReleaseCommandQueue(d.queue);
    clReleaseContext(d.context);
    return failures ? EXIT_FAILURE : EXIT_SUCCESS;
}
