! Sections, shards, shared draws and batches, against flat fills of the C call.
module arrays_test
    use checks
    implicit none

    real(real64), parameter :: UNIT(2) = [0, 1]

contains

    subroutine a_section_is_filled_in_element_order()
        real(real64) :: a(-2:7, 8), b(2, 3, 2, 1, 2, 2, 1, 3), one
        real(real64), allocatable :: c(:)
        call restart()
        a = 9
        call rng_fill_uniform(gen, a(-1:7:2, 8:1:-3), 0, 1)
        call same("uniform", [a(-1:7:2, 8:1:-3)], UNIT)
        call expect(count(a /= 9) == 15, "a section's neighbours are left alone")
        call rng_fill_uniform(gen, a(3, :), 0, 1)
        call same("uniform", a(3, :), UNIT)
        call rng_fill_uniform(gen, b(:, 1:3:2, :, :, 2:1:-1, :, :, 2:), 0, 1)
        call same("uniform", [b(:, 1:3:2, :, :, 2:1:-1, :, :, 2:)], UNIT)
        call rng_fill_uniform(gen, a(5:1, :), 0, 1)
        call rng_fill_uniform(gen, one, 0, 1)
        call same("uniform", [one], UNIT)
        allocate (c(0:4))
        call rng_fill_uniform(gen, c, 0, 1)
        call same("uniform", c, UNIT)
    end subroutine

    ! The compiler may pass these as copies, and gfortran 12 passes them wrongly to a class(*).
    subroutine a_component_of_many_structures_is_a_section_too()
        type :: particle
            integer :: id
            real(real64) :: x, mean, v(3)
        end type
        type(particle), allocatable, target :: p(:)
        real(real64), pointer :: x(:)
        integer :: i
        allocate (p(5), source=[(particle(i, 0, 100*i, -1), i=1, 5)])
        call restart()
        call rng_fill_uniform(gen, p%x, 0, 1)
        call same("uniform", p%x, UNIT)
        call rng_fill_uniform(gen, p(1:5:2)%v(2), 0, 1)
        call same("uniform", p(1:5:2)%v(2), UNIT)
        x => p%x
        call rng_fill_uniform(gen, x, 0, 1)
        call same("uniform", p%x, UNIT)
        call rng_fill_normal(gen, p%x, p%mean, p%id)
        do i = 1, 5
            call same("normal", [p(i)%x], [100d0*i, 1d0*i])
        end do
        call expect(all(p%id == [1, 2, 3, 4, 5]) .and. all(p%v(1) == -1), "other components stay")
        call expect(all(rng_fold_in(42, p%id) == [(rng_fold_in(42, i), i=1, 5)]), "elemental")
    end subroutine

    ! A compiler describes each of these in its own way. With no deviation, a value is its mean.
    subroutine any_expression_can_be_a_parameter(dummy, n)
        integer, intent(in) :: n
        real(real64), intent(in) :: dummy(:)
        type :: holder
            real(real64), allocatable :: held(:)
        end type
        real(real64), target :: a(n, 2), v(n), m(2, n), square(n, n)
        real(real64), allocatable :: grown(:)
        real(real64), pointer :: remapped(:, :), from_c(:)
        complex(real64) :: z(n)
        type(holder) :: h
        type(c_ptr) :: address
        integer :: i
        m = reshape([(i, i=1, 2*n)], shape(m))
        call restart()
        call rng_fill_normal(gen, v, dummy, 0)
        call expect(all(v == dummy), "an assumed-shape argument")
        call rng_fill_normal(gen, v, dummy(n:1:-1)*2, 0)
        call expect(all(v == dummy(n:1:-1)*2), "arithmetic")
        call rng_fill_normal(gen, v, dummy([3, 1, 2]), 0)
        call expect(all(v == dummy([3, 1, 2])), "a vector subscript")
        call rng_fill_normal(gen, a, transpose(m), 0)
        call expect(all(a == transpose(m)), "transpose")
        call rng_fill_normal(gen, a, reshape(m, shape(a)), 0)
        call expect(all([a] == [m]), "reshape")
        call rng_fill_normal(gen, a, spread(dummy, 2, 2), 0)
        call expect(all(a(:, 2) == dummy), "spread")
        call rng_fill_normal(gen, square, matmul(a, m), 0)
        call expect(all(square == matmul(a, m)), "matmul")
        call rng_fill_normal(gen, v, sum(m, 1), 0)
        call expect(all(v == sum(m, 1)), "sum")
        call rng_fill_normal(gen, v, pack(m, m > n), 0)
        call expect(all(v == pack(m, m > n)), "pack")
        call rng_fill_normal(gen, v, [(7*i, i=1, n)], 0)
        call expect(all(v == [7, 14, 21]), "an implied loop")
        call rng_fill_normal(gen, v, squares(n), 0)
        call expect(all(v == [1, 4, 9]), "a function's result")
        call rng_fill_normal(gen, v, allocated_squares(n), 0)
        call expect(all(v == [1, 4, 9]), "an allocatable result")
        z = cmplx(0, dummy, real64)
        call rng_fill_normal(gen, v, aimag(z), 0)
        call expect(all(v == dummy), "aimag")
        allocate (grown(0))
        grown = [grown, dummy]
        call rng_fill_normal(gen, v, grown, 0)
        call expect(all(v == dummy), "an array that grew")
        call move_alloc(grown, h%held)
        call rng_fill_normal(gen, h%held, m(2, :), 0)
        call expect(all(h%held == m(2, :)), "an allocatable component")
        remapped(1:1, 0:n - 1) => v
        call rng_fill_normal(gen, remapped, m(1:1, :), 0)
        call expect(all(v == m(1, :)), "a remapped pointer")
        address = c_loc(v)
        call c_f_pointer(address, from_c, [n])
        call rng_fill_normal(gen, from_c, dummy, 0)
        call expect(all(v == dummy), "a pointer from C")
        associate (row => m(1, :), sums => dummy + 1)
            call rng_fill_normal(gen, row, sums, 0)
        end associate
        call expect(all(m(1, :) == dummy + 1) .and. all(m(2, :) == [2, 4, 6]), "associate")
    end subroutine

    pure function squares(n)
        integer, intent(in) :: n
        integer :: squares(n), i
        squares = [(i*i, i=1, n)]
    end function

    pure function allocated_squares(n) result(made)
        integer, intent(in) :: n
        real, allocatable :: made(:)
        made = squares(n)
    end function

    subroutine parameters_are_broadcast_from_the_first_dimension()
        real(real64) :: a(3, 4)
        integer :: i, j
        call restart()
        call rng_fill_normal(gen, a, [10, 20, 30], reshape([1., 2., 3., 4.], [1, 4]))
        do j = 1, 4
            do i = 1, 3
                call same("normal", [a(i, j)], [10d0*i, 1d0*j])
            end do
        end do
    end subroutine

    subroutine a_shard_is_that_part_of_the_whole()
        real(real64) :: whole(7, 5), part(3, 2), after(4), next(4)
        integer(int64), parameter :: corners(3) = [4, 0, 2]
        call restart()
        call rng_fill_normal(gen, whole, 0, 1)
        call rng_fill_normal(gen, whole, 0, 1)
        call rng_fill_normal(gen, after, 0, 1)
        call restart()
        call rng_fill_normal(gen, part(:, 1:0), 0, 1, whole=[7, 5], origin=[1, 6])
        call rng_fill_normal(gen, part, 0, 1, whole=shape(whole), origin=corners(1:3:2))
        call rng_fill_normal(gen, next, 0, 1)
        call expect(all(part == whole(4:6, 2:3)), "a shard's values")
        call expect(all(next == after), "a shard, even an empty one, moves past the whole")
    end subroutine

    subroutine a_shared_dimension_repeats_its_draw()
        real(real64) :: a(3, 4, 2)
        call restart()
        call rng_fill_uniform(gen, a, 0, 1, shared=1)
        call same("uniform", [a(2, :, :)], UNIT)
        call rng_fill_uniform(gen, a, 0, 1, shared=[2, 3])
        call same("uniform", a(:, 4, 2), UNIT)
    end subroutine

    subroutine a_batch_has_a_stream_for_each_index_of_the_last_dimension()
        real(real64) :: a(5, 3)
        integer :: j
        call restart()
        call rng_fill_uniform(gen, a, 0, 1, seeds=[-1, -2, -3], subsequences=7, &
                              offsets=[10_int64, 20_int64, 30_int64])
        call expect(rng_get_batch_advance(gen) == 5*2, "an entry took two words per value")
        do j = 1, 3
            call twin_restart(RNG_PHILOX4X32_10, -1_int64*j, 7_int64, 10_int64*j)
            call same("uniform", a(:, j), UNIT)
        end do
    end subroutine

    subroutine an_address_takes_a_shape_and_strides()
        real(real64), target :: a(4, 3)
        type(rng_array) :: across
        call restart()
        across = rng_array(c_loc(a), RNG_F64, shape=[3, 4], strides=[4, 1])
        call rng_fill_uniform(gen, across, 0, 1)
        call same("uniform", [transpose(a)], UNIT)
    end subroutine

    subroutine fill_assumed_size(v)
        real(real64), intent(inout) :: v(*)
        call rng_fill_uniform(gen, v, 0, 1, stat=stat, errmsg=message)
    end subroutine

    subroutine misuse_is_refused_and_changes_nothing()
        real(real64), target :: a(3, 4)
        real(real64) :: deep(1, 1, 1, 1, 1, 1, 1, 1, 2)
        complex :: z(2)
        integer(int8) :: i8(2)
        type(rng_array) :: address
        type(rng_table) :: table
        a = 9
        call restart()
        call rng_fill_normal(gen, a, 0, -1, stat=stat, errmsg=message)
        call refused(RNG_ERROR_PARAMETER, "normal: stddev must")
        call rng_fill_normal(gen, z, 0, 1, stat=stat, errmsg=message)
        call refused(RNG_ERROR_TYPE, "out must be real32")
        call rng_fill_normal(gen, a, (0, 1), 1, stat=stat, errmsg=message)
        call refused(RNG_ERROR_TYPE, "mean must be real32")
        call rng_fill_normal(gen, deep, 0, 1, stat=stat, errmsg=message)
        call refused(RNG_ERROR_ARRAY, "out has a rank over 8")
        call fill_assumed_size(a)
        call refused(RNG_ERROR_ARRAY, "out is of assumed size")
        call rng_fill_integers(gen, i8, 0, 200, stat=stat, errmsg=message)
        call refused(RNG_ERROR_TYPE, "i8")
        call rng_fill_normal(gen, a, [1, 2, 3, 4], 1, stat=stat, errmsg=message)
        call refused(RNG_ERROR_ARRAY, "is Fortran's last")
        call rng_fill_normal(gen, a, 0, 1, whole=[9, 9], origin=[0, 0], stat=stat, errmsg=message)
        call refused(RNG_ERROR_ARRAY, "origin counts from 1")
        call rng_fill_normal(gen, a, 0, 1, whole=[9, 9], origin=[8, 1], stat=stat, errmsg=message)
        call refused(RNG_ERROR_ARRAY, "does not lie within")
        call rng_fill_normal(gen, a, 0, 1, whole=99, origin=1, stat=stat, errmsg=message)
        call refused(RNG_ERROR_ARRAY, "as long as out's rank")
        call rng_fill_normal(gen, a, 0, 1, whole=[9., 9.], origin=[1, 1], stat=stat, errmsg=message)
        call refused(RNG_ERROR_ARGUMENT, "whole must be at most 8 integers")
        call rng_fill_normal(gen, a, 0, 1, whole=[9, 9], stat=stat, errmsg=message)
        call refused(RNG_ERROR_ARRAY, "both whole and origin")
        call rng_fill_normal(gen, a, 0, 1, shared=[0], stat=stat, errmsg=message)
        call refused(RNG_ERROR_ARRAY, "shared must list")
        call rng_fill_normal(gen, a, 0, 1, offsets=1, stat=stat, errmsg=message)
        call refused(RNG_ERROR_ARGUMENT, "a batch needs seeds")
        call rng_fill_normal(gen, address, 0, 1, stat=stat, errmsg=message)
        call refused(RNG_ERROR_TYPE, "unknown type")
        address = rng_array(c_loc(a), RNG_F64, [3, 4], strides=[1])
        call rng_fill_normal(gen, address, 0, 1, stat=stat, errmsg=message)
        call refused(RNG_ERROR_ARRAY, "needs a stride")
        call rng_shuffle(gen, i8, workspace=a(1, :), stat=stat, errmsg=message)
        call refused(RNG_ERROR_ARRAY, "workspace must be contiguous")
        call rng_fill_choice(gen, a, table, stat=stat, errmsg=message)
        call refused(RNG_ERROR_ARGUMENT, "table has not been created")
        call rng_create_choice(gen, table, [1d0, 2d0], [1, 2, 3], stat=stat, errmsg=message)
        call refused(RNG_ERROR_ARRAY, "an item for each weight")
        call expect(all(a == 9), "a refused call writes nothing")
        call rng_fill_uniform(gen, a, 0, 1, stat=stat, errmsg=message)
        call expect(stat == RNG_OK .and. message == "", "success sets stat alone")
        call same("uniform", [a], UNIT)

        call rng_fill_exponential(gen, a(:, 1), [1, -1, 1], stat=stat, errmsg=message)
        call refused(RNG_ERROR_PARAMETER, "invalid element at index 1")
    end subroutine

end module
