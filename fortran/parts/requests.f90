! The steps of a fill. Each fill opens a request, adds its arguments, and runs it. Fortran's last
! dimension is C's first, so every list is reversed here.
module librng_requests
    use librng_arrays
    use librng_generators
    use librng_keys
    implicit none

    integer, parameter :: MOST_PARAMS = 5

    ! A C array, with the lists that it points to.
    type :: operand
        type(c_array) :: array
        integer(int64) :: shape(RNG_MAX_RANK), strides(RNG_MAX_RANK)
    end type

    type :: request
        type(outcome) :: o
        type(c_ptr) :: handle
        logical :: is_logical ! out is a logical of a kind other than c_bool
        logical :: borrows ! Fortran's own arrays, any of which may be a compiler's passing copy
        integer :: count
        type(operand) :: out, inputs(MOST_PARAMS), by_entry(3)
        type(c_param) :: params(MOST_PARAMS), batch(3)
        integer(int64) :: whole(RNG_MAX_RANK), origin(RNG_MAX_RANK)
    end type

contains

    pure subroutine set_operand(r, v, it)
        type(request), intent(inout), target :: r
        type(view), intent(inout) :: v
        type(operand), intent(inout), target :: it
        it%shape(:v%rank) = v%shape(v%rank:1:-1)
        it%strides(:v%rank) = v%strides(v%rank:1:-1)
        it%array = c_array(storage_size(it%array)/8, v%type, v%data, v%rank, 0, 0, &
                           c_loc(it%shape), c_loc(it%strides), c_null_ptr, c_null_ptr, c_null_ptr)
        if (v%form == FORM_BOOLS) it%array%size = it%array%size + RNG_ARRAY_BOOL
        r%borrows = r%borrows .or. v%form /= FORM_ADDRESS
    end subroutine

    pure subroutine open_request(r, out)
        type(request), intent(inout), target :: r
        type(*), intent(in), target :: out(..)
        type(view), target :: v
        r%o%status = RNG_OK
        r%borrows = .false.
        r%count = 0
        call describe(r%o, "out", out, v)
        call set_operand(r, v, r%out)
        r%is_logical = v%form == FORM_LOGICALS
    end subroutine

    pure subroutine take_param(r, name, x, may_be_scalar, param, it)
        type(request), intent(inout), target :: r
        character(*), intent(in) :: name
        type(*), intent(in), target :: x(..)
        logical, intent(in) :: may_be_scalar
        type(c_param), intent(inout), target :: param
        type(operand), intent(inout), target :: it
        type(view), target :: v
        call describe(r%o, name, x, v, param)
        if (v%form == FORM_LOGICALS) &
            call refuse(r%o, RNG_ERROR_TYPE, name//" can be a logical only of kind c_bool")
        if (may_be_scalar .and. param%kind /= 0) return
        call set_operand(r, v, it)
        param = c_param(RNG_PARAM_ARRAY, transfer(c_loc(it%array), param%bits))
    end subroutine

    ! A number, or an array of them.
    pure subroutine add_param(r, name, x)
        type(request), intent(inout), target :: r
        character(*), intent(in) :: name
        type(*), intent(in), target :: x(..)
        r%count = r%count + 1
        call take_param(r, name, x, .true., r%params(r%count), r%inputs(r%count))
    end subroutine

    ! An array, even if its rank is 0.
    pure subroutine add_array(r, name, x)
        type(request), intent(inout), target :: r
        character(*), intent(in) :: name
        type(*), intent(in), target :: x(..)
        r%count = r%count + 1
        call take_param(r, name, x, .false., r%params(r%count), r%inputs(r%count))
    end subroutine

    ! x(i, j) is the matrix's row i and column j, as it is for matmul, and as x[i][j] is in C.
    pure subroutine add_matrix(r, name, x)
        type(request), intent(inout), target :: r
        character(*), intent(in) :: name
        type(*), intent(in), target :: x(..)
        integer :: last
        call add_array(r, name, x)
        last = r%inputs(r%count)%array%rank
        if (last < 2) return
        associate (shape => r%inputs(r%count)%shape, strides => r%inputs(r%count)%strides)
            shape(last - 1:last) = shape(last:last - 1:-1)
            strides(last - 1:last) = strides(last:last - 1:-1)
        end associate
    end subroutine

    pure subroutine add_table(r, name, table)
        type(request), intent(inout), target :: r
        character(*), intent(in) :: name
        type(rng_table), intent(in), target :: table
        type(c_ptr) :: handle
        call take_handle(r%o, name, table, handle)
        r%count = r%count + 1
        r%params(r%count) = c_param(RNG_PARAM_TABLE, transfer(handle, 0_int64))
    end subroutine

    ! What a fill takes only with a generator.
    subroutine add_layout(r, gen, whole, origin, shared, seeds, subsequences, offsets)
        type(request), intent(inout), target :: r
        type(rng_generator), intent(in), target :: gen
        type(*), intent(in), target, optional :: whole(..), origin(..), shared(..)
        type(*), intent(in), target, optional :: seeds(..), subsequences(..), offsets(..)
        call take_handle(r%o, "the generator", gen, r%handle)
        if (present(whole) .and. present(origin)) then
            call add_shard(r, whole, origin)
        else if (present(whole) .or. present(origin)) then
            call refuse(r%o, RNG_ERROR_ARRAY, "a shard needs both whole and origin")
        end if
        if (present(shared)) call add_shared(r, shared)
        if (present(seeds)) then
            r%batch = c_param(RNG_PARAM_INT, 0)
            call take_param(r, "seeds", seeds, .true., r%batch(1), r%by_entry(1))
            if (present(subsequences)) &
                call take_param(r, "subsequences", subsequences, .true., r%batch(2), r%by_entry(2))
            if (present(offsets)) &
                call take_param(r, "offsets", offsets, .true., r%batch(3), r%by_entry(3))
            r%out%array%size = r%out%array%size + RNG_ARRAY_BATCHED
            r%out%array%batch = c_loc(r%batch)
        else if (present(subsequences) .or. present(offsets)) then
            call refuse(r%o, RNG_ERROR_ARGUMENT, "a batch needs seeds")
        end if
    end subroutine

    subroutine add_shard(r, whole, origin)
        type(request), intent(inout), target :: r
        type(*), intent(in), target :: whole(..), origin(..)
        integer(int64) :: extents(RNG_MAX_RANK), first(RNG_MAX_RANK)
        integer :: rank, lengths(2)
        rank = r%out%array%rank
        call take_list(r%o, "whole", whole, extents, lengths(1))
        call take_list(r%o, "origin", origin, first, lengths(2))
        if (any(lengths /= rank)) &
            call refuse(r%o, RNG_ERROR_ARRAY, "whole and origin must each be as long as out's rank")
        if (.not. ok(r%o)) return
        if (any(first(:rank) < 1)) then
            call refuse(r%o, RNG_ERROR_ARRAY, "origin counts from 1")
            return
        end if
        r%whole(:rank) = extents(rank:1:-1)
        r%origin(:rank) = first(rank:1:-1) - 1
        r%out%array%whole = c_loc(r%whole)
        r%out%array%origin = c_loc(r%origin)
    end subroutine

    subroutine add_shared(r, shared)
        type(request), intent(inout), target :: r
        type(*), intent(in), target :: shared(..)
        integer(int64) :: dimensions(RNG_MAX_RANK)
        integer :: rank, length, i
        rank = r%out%array%rank
        call take_list(r%o, "shared", shared, dimensions, length)
        if (any(dimensions(:length) < 1 .or. dimensions(:length) > rank)) &
            call refuse(r%o, RNG_ERROR_ARRAY, "shared must list numbers from 1 to out's rank")
        do i = 1, merge(length, 0, ok(r%o))
            r%out%array%shared = ibset(r%out%array%shared, rank - dimensions(i))
        end do
    end subroutine

    subroutine take_workspace(r, workspace, data, bytes)
        type(request), intent(inout), target :: r
        type(*), intent(inout), target, optional :: workspace(..)
        type(c_ptr), intent(out) :: data
        integer(c_size_t), intent(out) :: bytes
        type(view), target :: v
        data = c_null_ptr
        bytes = 0
        if (.not. present(workspace)) return
        call describe_contiguous(r%o, "workspace", workspace, v, bytes)
        data = v%data
        r%borrows = r%borrows .or. v%form /= FORM_ADDRESS
    end subroutine

    ! The C library sees such a logical as an integer, so it may get only ones and zeros.
    pure subroutine check_logical(r, distribution)
        type(request), intent(inout) :: r
        integer, intent(in) :: distribution
        if (r%is_logical .and. distribution /= RNG_MASK .and. distribution /= RNG_BERNOULLI) &
            call refuse(r%o, RNG_ERROR_TYPE, "out can be a logical only for a mask or "// &
                        "Bernoulli values, unless its kind is c_bool")
    end subroutine

    subroutine run_fill(r, distribution, stat, errmsg)
        type(request), intent(inout), target :: r
        integer, intent(in) :: distribution
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        call check_logical(r, distribution)
        if (ok(r%o)) call finish(r, c_fill(r%handle, int(distribution, c_int), c_loc(r%out%array), &
                                           c_loc(r%params), int(r%count, c_size_t)))
        call report(r%o, stat, errmsg)
    end subroutine

    pure subroutine run_keyed(r, key, distribution, stat, errmsg)
        type(request), intent(inout), target :: r
        type(rng_key), intent(inout) :: key
        integer, intent(in) :: distribution
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        call check_logical(r, distribution)
        if (ok(r%o)) then
            call fill_from_key(r%o, key, distribution, c_loc(r%out%array), c_loc(r%params), r%count)
            call explain_dimensions(r%o)
        end if
        call report(r%o, stat, errmsg)
    end subroutine

    ! With workspace_bytes, it only asks how large a workspace must be.
    subroutine run_rows(r, operation, workspace, workspace_bytes, stat, errmsg)
        type(request), intent(inout), target :: r
        integer, intent(in) :: operation
        type(*), intent(inout), target, optional :: workspace(..)
        integer(int64), intent(out), optional :: workspace_bytes
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        type(c_ptr) :: data
        integer(c_size_t), target :: bytes
        call check_logical(r, 0)
        call take_workspace(r, workspace, data, bytes)
        if (present(workspace) .and. present(workspace_bytes)) &
            call refuse(r%o, RNG_ERROR_ARGUMENT, "workspace_bytes asks for a size; omit workspace")
        if (ok(r%o) .and. present(workspace_bytes)) then
            call check(r%o, r%handle, &
                       c_rows_workspace(r%handle, int(operation, c_int), c_loc(r%out%array), &
                                        c_loc(r%params), int(r%count, c_size_t), c_loc(bytes)))
            call explain_dimensions(r%o)
            workspace_bytes = bytes
        else if (ok(r%o)) then
            call finish(r, c_fill_rows(r%handle, int(operation, c_int), c_loc(r%out%array), &
                                       c_loc(r%params), int(r%count, c_size_t), data, bytes))
        end if
        call report(r%o, stat, errmsg)
    end subroutine

    ! The four calls of permutations.h, by name.
    subroutine run_reorder(r, name, workspace, stat, errmsg)
        type(request), intent(inout), target :: r
        character(*), intent(in) :: name
        type(*), intent(inout), target, optional :: workspace(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        type(c_ptr) :: data, out, input
        integer(c_size_t) :: bytes
        call check_logical(r, 0)
        call take_workspace(r, workspace, data, bytes)
        out = c_loc(r%out%array)
        input = c_loc(r%inputs(1)%array)
        if (ok(r%o)) then
            select case (name)
            case ("permutation")
                call finish(r, c_fill_permutation_ptr(r%handle, out))
            case ("permute")
                call finish(r, c_permute_ptr(r%handle, out, input))
            case ("shuffle")
                call finish(r, c_shuffle_ptr(r%handle, out, data, bytes))
            case ("sample")
                call finish(r, c_sample_ptr(r%handle, out, input, data, bytes))
            case default
                error stop "librng: the module lacks this call"
            end select
        end if
        call report(r%o, stat, errmsg)
    end subroutine

    ! A GPU must be done with a Fortran array before the compiler copies it back or frees it.
    subroutine finish(r, status)
        type(request), intent(inout), target :: r
        integer(c_int), intent(in) :: status
        logical :: on_cpu
        call check(r%o, r%handle, status)
        on_cpu = c_get_backend(r%handle) == RNG_BACKEND_CPU
        if (r%borrows .or. on_cpu) call wait_and_poll(r%o, r%handle)
        call explain_dimensions(r%o)
    end subroutine

    pure subroutine explain_dimensions(o)
        type(outcome), intent(inout) :: o
        if (ok(o)) return
        if (index(o%message, "dimension") > 0 .or. index(o%message, "index") > 0) &
            o%message = trim(o%message)//" [in C's terms: numbers count from 0, and the first "// &
            "dimension is Fortran's last]"
    end subroutine

end module
