/* Our cuRAND layer beside cuRAND's own CPU generator, on one processor. The argument is the path of
 * the real library. Each time is the least CPU time of several runs. */
#include <curand.h>
#include <dlfcn.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { VALUES = 1 << 22, FIRST_FILL = 1 << 12, RUNS = 9 };

typedef struct library {
    __typeof__(curandCreateGeneratorHost) *create;
    __typeof__(curandDestroyGenerator) *destroy;
    __typeof__(curandGenerateUniform) *uniform;
    __typeof__(curandGenerateNormal) *normal;
} library;

typedef struct task {
    const char *name;
    curandRngType_t engine;
    int normal, from_creation;
    unsigned count;
    int target;
} task;

static float out[VALUES];

static double now(void)
{
    struct timespec t;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &t);
    return (double)t.tv_sec + (double)t.tv_nsec * 1e-9;
}

static void must(curandStatus_t status)
{
    if (status) {
        fprintf(stderr, "a cuRAND call gave status %d\n", status);
        exit(1);
    }
}

static double seconds(const library *with, const task *t)
{
    double best = 1e9;
    curandGenerator_t gen = NULL;
    for (int run = 0; run < RUNS; run++) {
        if (gen && t->from_creation)
            must(with->destroy(gen));
        const double start = now();
        if (!gen || t->from_creation)
            must(with->create(&gen, t->engine));
        must(t->normal ? with->normal(gen, out, t->count, 0, 1)
                       : with->uniform(gen, out, t->count));
        const double taken = now() - start;
        best = taken < best ? taken : best;
    }
    must(with->destroy(gen));
    return best;
}

int main(int argc, char **argv)
{
    void *real = argc == 2 ? dlopen(argv[1], RTLD_NOW) : NULL;
    if (!real) {
        fprintf(stderr, "%s\n", argc == 2 ? dlerror() : "usage: compat_speed LIBCURAND");
        return 1;
    }
    cpu_set_t one;
    CPU_ZERO(&one);
    CPU_SET(sched_getcpu(), &one);
    sched_setaffinity(0, sizeof one, &one);

    const library ours = {curandCreateGeneratorHost, curandDestroyGenerator, curandGenerateUniform,
                          curandGenerateNormal};
    const library theirs = {
        dlsym(real, "curandCreateGeneratorHost"), dlsym(real, "curandDestroyGenerator"),
        dlsym(real, "curandGenerateUniform"), dlsym(real, "curandGenerateNormal")};
    const task tasks[] = {
        {"XORWOW uniform, 2^22 values", CURAND_RNG_PSEUDO_XORWOW, 0, 0, VALUES, 4},
        {"XORWOW normal, 2^22 values", CURAND_RNG_PSEUDO_XORWOW, 1, 0, VALUES, 4},
        {"Philox uniform, 2^22 values", CURAND_RNG_PSEUDO_PHILOX4_32_10, 0, 0, VALUES, 4},
        {"Philox normal, 2^22 values", CURAND_RNG_PSEUDO_PHILOX4_32_10, 1, 0, VALUES, 4},
        {"Create XORWOW, fill 2^12", CURAND_RNG_PSEUDO_XORWOW, 0, 1, FIRST_FILL, 10},
        {"Create XORWOW, fill 2^22", CURAND_RNG_PSEUDO_XORWOW, 0, 1, VALUES, 10},
    };
    puts("| f32, one thread | rng, ms | cuRAND, ms | ratio | target |\n|---|---|---|---|---|");
    for (const task *t = tasks; t < tasks + sizeof tasks / sizeof *tasks; t++) {
        const double mine = seconds(&ours, t), other = seconds(&theirs, t);
        printf("| %s | %.2f | %.2f | %.1f | %d |\n", t->name, mine * 1e3, other * 1e3, other / mine,
               t->target);
    }
    return 0;
}
