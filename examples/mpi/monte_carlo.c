/* mpirun -np 4 monte_carlo rows|columns FILE
 *
 * Each rank holds a box of two matrices. It initialises one with normals and writes it to FILE, and
 * estimates pi from random points in the other. Any number of ranks, split either way, give the
 * same bytes and the same estimate, and no rank makes a value that it does not hold. */
#include <mpi.h>
#include <rng/rng.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ROWS = 601, COLUMNS = 403, SEED = 42 };

static void require(bool holds, const char *message)
{
    if (holds)
        return;
    fprintf(stderr, "monte_carlo: %s\n", message);
    MPI_Abort(MPI_COMM_WORLD, EXIT_FAILURE);
    exit(EXIT_FAILURE);
}

/* The last dimension is a point's two coordinates; the matrix of normals ignores it. */
static const int64_t whole[] = {ROWS, COLUMNS, 2};

typedef struct box {
    int64_t shape[3], origin[3];
    size_t count; /* of matrix elements */
} box;

static box box_of(int rank, int ranks, int dimension)
{
    box b = {{ROWS, COLUMNS, 2}, {0, 0, 0}, 0};
    b.origin[dimension] = whole[dimension] * rank / ranks;
    b.shape[dimension] = whole[dimension] * (rank + 1) / ranks - b.origin[dimension];
    b.count = (size_t)(b.shape[0] * b.shape[1]);
    return b;
}

static void write_box(const char *path, const box *b, const float *values)
{
    const int sizes[] = {ROWS, COLUMNS}, shape[] = {(int)b->shape[0], (int)b->shape[1]};
    const int origin[] = {(int)b->origin[0], (int)b->origin[1]};
    MPI_Datatype part;
    MPI_Type_create_subarray(2, sizes, shape, origin, MPI_ORDER_C, MPI_FLOAT, &part);
    MPI_Type_commit(&part);

    MPI_File file;
    MPI_File_set_errhandler(MPI_FILE_NULL, MPI_ERRORS_ARE_FATAL);
    MPI_File_open(MPI_COMM_WORLD, path, MPI_MODE_CREATE | MPI_MODE_WRONLY, MPI_INFO_NULL, &file);
    MPI_File_set_size(file, (MPI_Offset)sizeof *values * ROWS * COLUMNS);
    MPI_File_set_view(file, 0, MPI_FLOAT, part, "native", MPI_INFO_NULL);
    MPI_File_write_all(file, values, (int)b->count, MPI_FLOAT, MPI_STATUS_IGNORE);
    MPI_File_close(&file);
    MPI_Type_free(&part);
}

static void initialise(rng_generator *gen, const box *b, const char *path)
{
    float *weights = malloc(b->count * sizeof *weights);
    require(weights, "out of memory");
    const rng_array mine = rng_tensor(RNG_F32, weights, 2, b->shape, NULL);
    require(rng_fill_normal(gen, rng_shard(mine, whole, b->origin), 0.0, 0.02) == RNG_OK,
            rng_message(gen));
    write_box(path, b, weights);
    free(weights);
}

/* Ranks add integers, since a sum of reals would depend on its order. */
static double estimate_pi(rng_generator *gen, const box *b)
{
    double(*points)[2] = malloc(b->count * sizeof *points);
    require(points, "out of memory");
    const rng_array mine = rng_tensor(RNG_F64, points, 3, b->shape, NULL);
    require(rng_fill_uniform(gen, rng_shard(mine, whole, b->origin), -1.0, 1.0) == RNG_OK,
            rng_message(gen));
    int64_t inside = 0;
    for (size_t i = 0; i < b->count; i++)
        inside += points[i][0] * points[i][0] + points[i][1] * points[i][1] < 1.0;
    free(points);
    MPI_Allreduce(MPI_IN_PLACE, &inside, 1, MPI_INT64_T, MPI_SUM, MPI_COMM_WORLD);
    return 4.0 * (double)inside / (ROWS * COLUMNS);
}

int main(int argc, char **argv)
{
    int rank, ranks;
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &ranks);
    require(argc == 3 && (!strcmp(argv[1], "rows") || !strcmp(argv[1], "columns")),
            "usage: monte_carlo rows|columns FILE");
    const int dimension = strcmp(argv[1], "rows") == 0 ? 0 : 1;
    require(ranks <= whole[dimension], "more ranks than rows or columns");
    const box b = box_of(rank, ranks, dimension);

    /* One seed for all. Each shard moves the position past the whole array, so they stay in step.
     */
    rng_generator *gen;
    const rng_status status = rng_create(&gen, RNG_PHILOX4X32_10, RNG_BACKEND_CPU, SEED);
    require(status == RNG_OK, rng_status_string(status));
    initialise(gen, &b, argv[2]);
    const double pi = estimate_pi(gen, &b);
    if (rank == 0)
        printf("pi is about %.9f\n", pi);
    rng_destroy(gen);
    MPI_Finalize();
    return EXIT_SUCCESS;
}
