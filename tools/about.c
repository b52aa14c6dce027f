#include "about.h"
#include "fail.h"
#include "source.h"
#include <stdio.h>

void show_help(void)
{
    puts(
        "Usage: rng [FLAG]...\n"
        "Write random numbers to standard output: the same ones on every CPU and GPU.\n"
        "\n"
        "The stream\n"
        "  --engine NAME         see --list (default philox4x32_10)\n"
        "  --seed N              default 0\n"
        "  --seed4 A,B,C,D       lfsr113's four words, in place of --seed\n"
        "  --subsequence N       one of the seed's separate streams (default 0)\n"
        "  --offset N            outputs, or quasi-random points, to skip (default 0)\n"
        "  --dimensions N        values a point, for quasi-random engines (default 1)\n"
        "  --load-position FILE  go on from a saved position, in place of the above\n"
        "  --save-position FILE  save the position after the last value\n"
        "\n"
        "The values\n"
        "  --dist NAME:P1,P2...  see --list (default bits)\n"
        "  --dist NAME:@FILE     a long list, such as choice's weights; @- is standard input\n"
        "  --type TYPE           u8 u16 u32 u64 i8 i16 i32 i64 f16 bf16 f32 f64 (default: the\n"
        "                        engine's width for bits, i64 for integers, f32 for reals)\n"
        "  --count N             how many (default: 10 as text, no end as raw)\n"
        "  --shape N1,N2...      an array's extents, outermost first, in place of --count\n"
        "  --format FORMAT       text (one value a line; the default), raw (little-endian) or npy\n"
        "\n"
        "Where they are made, which never changes them\n"
        "  --backend NAME        cpu (the default), gpu or auto\n"
        "  --threads N           the most CPU threads (default 0: one a processor)\n"
        "  RNG_CPU_ISA=NAME      in the environment: generic, avx2, avx512 or neon at most\n"
        "\n"
        "  --list                show the engines and distributions\n"
        "  --version             show the version, the instruction set in use, and the GPU\n"
        "  --help                show this\n"
        "\n"
        "A whole number may be written 1000000, 1_000_000, 1e6 or 0xf4240.\n"
        "Exit status: 0 when done or when the reader has left, 2 for bad input, else 1.\n"
        "\n"
        "Examples\n"
        "  rng --seed 42 --dist normal:0,1 --count 8\n"
        "  rng --dist uniform:-1,1 --type f64 --shape 3,4 --format npy > matrix.npy\n"
        "  rng --dist integers:1,7 --count 3\n"
        "  rng --dist choice:5,3,2 --count 20\n"
        "  rng --dist multinomial:100,5,3,2 --shape 4,3\n"
        "  rng --dist permutation --count 52\n"
        "  rng --engine scrambled_sobol32 --dimensions 3 --dist uniform:0,1 --count 12\n"
        "  rng --engine xorwow --format raw | head -c 1000000 > bytes.bin\n"
        "  rng --seed 7 --count 5 --save-position at.rng\n"
        "  rng --load-position at.rng --count 5");
}

void show_list(void)
{
    puts("Engines (--engine), and the bits of an output");
    for (rng_engine engine = 1; rng_engine_name(engine); engine++)
        printf("  %-26s%u\n", rng_engine_name(engine), (unsigned)rng_engine_output_bits(engine));
    puts("\nDistributions (--dist)");
    for (int number = 1; source_name(number); number++)
        printf("  %s\n", source_usage(number).text);
}

void show_version(void)
{
    rng_generator *gen;
    check(NULL, rng_create(&gen, RNG_PHILOX4X32_10, RNG_BACKEND_CPU, 0));
    char gpu[RNG_MESSAGE_SIZE];
    rng_describe_gpu(gpu, sizeof gpu);
    printf("rng %s\nstream version: %d\ninstruction set: %s\nGPU: %s\n", rng_version(),
           RNG_STREAM_VERSION, rng_get_isa(gen), gpu);
    rng_destroy(gen);
}
