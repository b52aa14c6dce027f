! One description for all memory: a Fortran array or section, or an address with a type and a shape.
module librng_arrays
    use librng_outcomes
    implicit none

    ! What an argument is; librng_glue.c has the same list.
    enum, bind(C)
        enumerator :: FORM_ADDRESS, FORM_NUMBERS, FORM_BOOLS, FORM_LOGICALS, FORM_OTHER_TYPE
        enumerator :: FORM_ASSUMED_SIZE, FORM_ODD_STRIDES, FORM_TEXT
    end enum
    integer(c_int32_t), parameter :: VIEW_TAG = int(z'726e6761', c_int32_t)

    ! Dimensions are in Fortran's order, and strides count elements.
    type, bind(C) :: view
        integer(c_int32_t) :: tag, form, type, rank
        type(c_ptr) :: data
        integer(c_int64_t) :: shape(RNG_MAX_RANK), strides(RNG_MAX_RANK)
    end type

    ! Memory that Fortran does not know, such as a GPU's, or whose type it lacks, such as bf16.
    type :: rng_array
        private
        type(view) :: it = view(VIEW_TAG, FORM_ADDRESS, 0, 0, c_null_ptr, 0, 0)
    end type

    interface rng_array
        module procedure array_of_int32_shape, array_of_int64_shape
    end interface

    interface
        pure subroutine c_describe(x, v, scalar) bind(C, name="rngi_fortran_describe")
            import
            type(*), intent(in), target :: x(..)
            type(view), intent(inout), target :: v
            type(c_param), intent(inout), optional :: scalar
        end subroutine
    end interface

contains

    ! A mistake is reported by the call that gets the array, since that has a stat.
    pure type(rng_array) function array_of_int64_shape(address, type, shape, strides) result(array)
        type(c_ptr), value :: address
        integer, intent(in) :: type
        integer(int64), intent(in) :: shape(:)
        integer(int64), intent(in), optional :: strides(:)
        integer :: rank
        rank = size(shape)
        array%it%data = address
        array%it%type = type
        array%it%rank = rank
        if (rank > RNG_MAX_RANK) return
        array%it%shape(:rank) = shape
        array%it%strides = dense_strides(array%it)
        if (.not. present(strides)) return
        if (size(strides) == rank) then
            array%it%strides(:rank) = strides
        else
            array%it%form = FORM_ODD_STRIDES
        end if
    end function

    pure type(rng_array) function array_of_int32_shape(address, type, shape, strides) result(array)
        type(c_ptr), value :: address
        integer, intent(in) :: type
        integer(int32), intent(in) :: shape(:)
        integer(int32), intent(in), optional :: strides(:)
        if (present(strides)) then
            array = rng_array(address, type, int(shape, int64), int(strides, int64))
        else
            array = rng_array(address, type, int(shape, int64))
        end if
    end function

    ! They stop growing where they would overflow; the C library refuses such a shape.
    pure function dense_strides(v) result(strides)
        type(view), intent(in) :: v
        integer(int64) :: strides(RNG_MAX_RANK), extent
        integer :: d
        strides = 1
        do d = 2, v%rank
            extent = max(v%shape(d - 1), 1_int64)
            strides(d) = min(strides(d - 1), huge(extent)/extent)*extent
        end do
    end function

    ! `scalar` has the kind 0, unless x is a number.
    pure subroutine describe(o, name, x, v, scalar)
        type(outcome), intent(inout) :: o
        character(*), intent(in) :: name
        type(*), intent(in), target :: x(..)
        type(view), intent(out), target :: v
        type(c_param), intent(out), optional :: scalar
        if (present(scalar)) scalar%kind = 0
        call c_describe(x, v, scalar)
        select case (v%form)
        case (FORM_TEXT) ! gfortran 12 has then passed its length as errmsg's, which could overrun
            error stop "librng: "//name//" must be numbers, and not characters"
        case (FORM_OTHER_TYPE)
            call refuse(o, RNG_ERROR_TYPE, name//" must be real32, real64, an integer of at "// &
                        "most 64 bits, logical(c_bool) or an rng_array")
        case (FORM_ASSUMED_SIZE)
            call refuse(o, RNG_ERROR_ARRAY, name//" is of assumed size, or a section that ends "// &
                        "two before it begins; give its bounds, as in x(1:max(n, 0))")
        case (FORM_ODD_STRIDES)
            call refuse(o, RNG_ERROR_ARRAY, name//" needs a stride of whole elements for each "// &
                        "of its extents")
        end select
        if (v%rank > RNG_MAX_RANK) call refuse(o, RNG_ERROR_ARRAY, name//" has a rank over 8")
        if (.not. ok(o)) v%rank = 0
    end subroutine

    ! For memory that the C library takes as a pointer and a size.
    subroutine describe_contiguous(o, name, x, v, bytes)
        type(outcome), intent(inout) :: o
        character(*), intent(in) :: name
        type(*), intent(in), target :: x(..)
        type(view), intent(out), target :: v
        integer(c_size_t), intent(out) :: bytes
        integer(int64) :: dense(RNG_MAX_RANK)
        integer :: d
        bytes = 0
        call describe(o, name, x, v)
        if (.not. ok(o)) return
        bytes = c_type_size(v%type)
        if (bytes == 0 .or. v%type == RNG_PACKED_BIT) &
            call refuse(o, RNG_ERROR_TYPE, name//" must have a type of whole bytes")
        if (any(v%shape(:v%rank) == 0)) bytes = 0
        if (bytes == 0) return
        dense = dense_strides(v)
        do d = 1, v%rank
            if (v%shape(d) < 0 .or. v%shape(d) > huge(bytes)/bytes) then
                call refuse(o, RNG_ERROR_ARRAY, name//" has a negative extent, or is too large")
                return
            end if
            if (v%shape(d) > 1 .and. v%strides(d) /= dense(d)) &
                call refuse(o, RNG_ERROR_ARRAY, name//" must be contiguous")
            bytes = bytes*v%shape(d)
        end do
    end subroutine

    ! A list of integers of any kind, or one alone, such as a shape.
    subroutine take_list(o, name, x, list, length)
        type(outcome), intent(inout) :: o
        character(*), intent(in) :: name
        type(*), intent(in), target :: x(..)
        integer(int64), intent(out) :: list(RNG_MAX_RANK)
        integer, intent(out) :: length
        type(view), target :: v
        integer(int32), pointer :: narrow
        integer(int64), pointer :: wide
        integer(c_intptr_t) :: address
        integer :: i
        length = 0
        call describe(o, name, x, v)
        if (.not. ok(o)) return
        if (v%rank == 0) v%shape(1) = 1
        if (v%form /= FORM_NUMBERS .or. all(v%type /= [RNG_I32, RNG_I64]) .or. v%rank > 1 .or. &
            v%shape(1) > RNG_MAX_RANK) then
            call refuse(o, RNG_ERROR_ARGUMENT, name//" must be at most 8 integers of 32 or 64 bits")
            return
        end if
        length = int(v%shape(1))
        address = transfer(v%data, address)
        do i = 1, length
            if (i > 1) address = address + v%strides(1)*c_type_size(v%type)
            if (v%type == RNG_I32) then
                call c_f_pointer(transfer(address, v%data), narrow)
                list(i) = narrow
            else
                call c_f_pointer(transfer(address, v%data), wide)
                list(i) = wide
            end if
        end do
    end subroutine

end module
