! Memory on a generator's back end.
module librng_memory
    use librng_arrays
    use librng_generators
    implicit none

contains

    subroutine rng_alloc(gen, memory, bytes, stat, errmsg)
        type(rng_generator), intent(inout), target :: gen
        type(c_ptr), intent(out), target :: memory
        class(*), intent(in) :: bytes
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        type(outcome) :: o
        type(c_ptr) :: handle
        integer(int64) :: number
        memory = c_null_ptr
        call begin(o, gen, handle)
        call take_integer(o, "bytes", bytes, number)
        if (number < 0) call refuse(o, RNG_ERROR_ARGUMENT, "bytes is negative")
        if (ok(o)) call check(o, handle, c_alloc(handle, c_loc(memory), number))
        call report(o, stat, errmsg)
    end subroutine

    subroutine rng_free(gen, memory, stat, errmsg)
        type(rng_generator), intent(inout), target :: gen
        type(c_ptr), intent(in) :: memory
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        call pass_pointer(c_free, gen, memory, stat, errmsg)
    end subroutine

    ! Both take contiguous arrays of one size, and poll when they have waited.
    subroutine rng_copy_to_host(gen, to, from, stat, errmsg)
        type(rng_generator), intent(inout), target :: gen
        type(*), intent(inout), target :: to(..)
        type(*), intent(in), target :: from(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        call copy_by(c_copy_to_host, gen, to, from, stat, errmsg)
    end subroutine

    subroutine rng_copy_from_host(gen, to, from, stat, errmsg)
        type(rng_generator), intent(inout), target :: gen
        type(*), intent(inout), target :: to(..)
        type(*), intent(in), target :: from(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        call copy_by(c_copy_from_host, gen, to, from, stat, errmsg)
    end subroutine

    subroutine copy_by(c_call, gen, to, from, stat, errmsg)
        procedure(with_two_and_bytes) :: c_call
        type(rng_generator), intent(inout), target :: gen
        type(*), intent(inout), target :: to(..)
        type(*), intent(in), target :: from(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        type(outcome) :: o
        type(c_ptr) :: handle
        type(view), target :: sink, source
        integer(c_size_t) :: room, bytes
        call begin(o, gen, handle)
        call describe_contiguous(o, "to", to, sink, room)
        call describe_contiguous(o, "from", from, source, bytes)
        if (ok(o)) then
            if (held_as(sink%type) /= held_as(source%type)) &
                call refuse(o, RNG_ERROR_TYPE, "a copy's two arrays differ in type")
            if (room /= bytes) call refuse(o, RNG_ERROR_ARRAY, "a copy's two arrays differ in size")
        end if
        if (ok(o)) call check(o, handle, c_call(handle, sink%data, source%data, bytes))
        if (ok(o)) call check(o, handle, c_poll(handle))
        call report(o, stat, errmsg)
    end subroutine

    ! Fortran holds the types that it lacks as their bits, in a signed integer.
    pure integer function held_as(type)
        integer(c_int32_t), intent(in) :: type
        held_as = type
        if (type <= RNG_U64) held_as = type - RNG_U8 + RNG_I8
        if (type == RNG_F16 .or. type == RNG_BF16) held_as = RNG_I16
    end function

end module
