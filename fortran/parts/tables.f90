! What is worked out once for many fills: tables, and a covariance's factor.
module librng_tables
    use librng_arrays
    use librng_owners
    implicit none

contains

    ! A fill gives an index from 0, or that one of `items` if there are any.
    subroutine rng_create_choice(gen, table, weights, items, stat, errmsg)
        type(rng_generator), intent(inout), target :: gen
        type(rng_table), intent(inout), target :: table
        real(c_double), intent(in) :: weights(:)
        type(*), intent(in), target, optional :: items(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        call create_table(c_create_choice, gen, table, size(weights, kind=c_size_t), weights, &
                          items, stat, errmsg)
    end subroutine

    subroutine rng_create_poisson_binomial(gen, table, p, stat, errmsg)
        type(rng_generator), intent(inout), target :: gen
        type(rng_table), intent(inout), target :: table
        real(c_double), intent(in) :: p(:)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        call create_table(c_create_poisson_binomial, gen, table, size(p, kind=c_size_t), p, &
                          stat=stat, errmsg=errmsg)
    end subroutine

    ! The assumed size makes a section contiguous.
    subroutine create_table(c_call, gen, table, n, numbers, items, stat, errmsg)
        procedure(with_two_and_bytes) :: c_call
        type(rng_generator), intent(inout), target :: gen
        type(rng_table), intent(inout), target :: table
        integer(c_size_t), intent(in) :: n
        real(c_double), intent(in), target :: numbers(*)
        type(*), intent(in), target, optional :: items(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        type(outcome) :: o
        type(c_ptr) :: handle
        type(c_ptr), target :: made
        type(view), target :: v
        integer(c_size_t) :: bytes
        call begin(o, gen, handle)
        call find_handle(table, made)
        if (c_associated(made)) &
            call refuse(o, RNG_ERROR_ARGUMENT, "the table is in use; destroy it first")
        if (present(items)) then
            call describe_contiguous(o, "items", items, v, bytes)
            if (ok(o)) then
                if (bytes /= n*c_type_size(v%type)) &
                    call refuse(o, RNG_ERROR_ARRAY, "there must be an item for each weight")
            end if
            if (ok(o)) call check(o, handle, c_create_choice_of(handle, c_loc(made), &
                                                                c_loc(numbers), n, v%type, v%data))
        else if (ok(o)) then
            call check(o, handle, c_call(handle, c_loc(made), c_loc(numbers), n))
        end if
        if (ok(o)) call set_handle(table, made)
        call report(o, stat, errmsg)
    end subroutine

    subroutine rng_destroy_table(gen, table, stat, errmsg)
        type(rng_generator), intent(inout), target :: gen
        type(rng_table), intent(inout), target :: table
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        type(outcome) :: o
        type(c_ptr) :: handle, old
        call begin(o, gen, handle)
        call find_handle(table, old)
        if (ok(o)) call check(o, handle, c_destroy_table(handle, old))
        if (ok(o)) call set_handle(table, c_null_ptr)
        call report(o, stat, errmsg)
    end subroutine

    ! matmul(factor, transpose(factor)) is the covariance. The columns after `rank` are 0.
    subroutine rng_factor_covariance(gen, factor, covariance, rank, stat, errmsg)
        type(rng_generator), intent(inout), target :: gen
        real(c_double), intent(inout) :: factor(:, :)
        real(c_double), intent(in) :: covariance(:, :)
        integer, intent(out), optional :: rank, stat
        character(*), intent(inout), optional :: errmsg
        type(outcome) :: o
        type(c_ptr) :: handle
        real(c_double), allocatable, target :: given(:, :), made(:, :) ! in C's order
        integer(c_size_t), target :: d, found
        integer :: failed
        d = size(covariance, 1, kind=c_size_t)
        call begin(o, gen, handle)
        if (d == 0 .or. any([shape(factor), shape(covariance)] /= d)) &
            call refuse(o, RNG_ERROR_ARRAY, "factor and covariance must be squares of one size")
        allocate (given(d, d), made(d, d), stat=failed)
        if (failed /= 0) then
            call refuse(o, RNG_ERROR_MEMORY, "cannot allocate a factor")
        else if (ok(o)) then
            given(:, :) = transpose(covariance)
            call check(o, handle, &
                       c_factor_covariance(handle, c_loc(made), c_loc(given), d, c_loc(found)))
            if (ok(o)) factor = transpose(made)
            if (ok(o) .and. present(rank)) rank = int(found)
        end if
        call report(o, stat, errmsg)
    end subroutine

end module
