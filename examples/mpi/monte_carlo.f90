! mpirun -np 4 monte_carlo_fortran rows|columns FILE
!
! monte_carlo.c in Fortran. Its matrix is the transpose of C's, and so has the same bytes in memory.
! Any number of ranks, split either way, write those bytes and print the same estimate of pi.
program monte_carlo
    use, intrinsic :: iso_fortran_env, only: int64, real32, real64
    use librng
    use mpi_f08
    implicit none

    integer, parameter :: whole(2) = [403, 601]
    integer :: rank, ranks, split, extents(2), origin(2)
    character(4096) :: word, path
    type(rng_generator) :: gen
    real(real32), allocatable :: weights(:, :)
    real(real64), allocatable :: points(:, :, :)
    integer(int64) :: inside

    call MPI_Init()
    call MPI_Comm_rank(MPI_COMM_WORLD, rank)
    call MPI_Comm_size(MPI_COMM_WORLD, ranks)
    call get_command_argument(1, word)
    call get_command_argument(2, path)
    if (path == "" .or. (word /= "rows" .and. word /= "columns")) &
        error stop "usage: monte_carlo_fortran rows|columns FILE"
    split = merge(1, 2, word == "rows")
    if (ranks > whole(split)) error stop "more ranks than rows or columns"

    ! This rank's box, which begins at whole(origin(1), origin(2)).
    origin = 1
    extents = whole
    origin(split) = whole(split)*rank/ranks + 1
    extents(split) = whole(split)*(rank + 1)/ranks + 1 - origin(split)
    allocate (weights(extents(1), extents(2)), points(2, extents(1), extents(2)))

    ! One seed for all. Each shard moves the position past the whole array, so they stay in step.
    call rng_create(gen, seed=42_int64)
    call rng_fill_normal(gen, weights, 0d0, 0.02d0, whole=whole, origin=origin)
    call rng_fill_uniform(gen, points, -1d0, 1d0, whole=[2, whole], origin=[1, origin])
    call rng_destroy(gen)
    call write_weights()

    ! Ranks add integers, since a sum of reals would depend on its order.
    inside = count(sum(points**2, dim=1) < 1)
    call MPI_Allreduce(MPI_IN_PLACE, inside, 1, MPI_INTEGER8, MPI_SUM, MPI_COMM_WORLD)
    if (rank == 0) print "(a, f11.9)", "pi is about ", 4*real(inside, real64)/product(whole)
    call MPI_Finalize()

contains

    subroutine write_weights()
        type(MPI_Datatype) :: part
        type(MPI_File) :: file
        call MPI_Type_create_subarray(2, whole, extents, origin - 1, MPI_ORDER_FORTRAN, MPI_REAL4, &
                                      part)
        call MPI_Type_commit(part)
        call MPI_File_set_errhandler(MPI_FILE_NULL, MPI_ERRORS_ARE_FATAL)
        call MPI_File_open(MPI_COMM_WORLD, trim(path), MPI_MODE_CREATE + MPI_MODE_WRONLY, &
                           MPI_INFO_NULL, file)
        call MPI_File_set_size(file, 4_MPI_OFFSET_KIND*product(whole))
        call MPI_File_set_view(file, 0_MPI_OFFSET_KIND, MPI_REAL4, part, "native", MPI_INFO_NULL)
        call MPI_File_write_all(file, weights, size(weights), MPI_REAL4, MPI_STATUS_IGNORE)
        call MPI_File_close(file)
        call MPI_Type_free(part)
    end subroutine

end program
