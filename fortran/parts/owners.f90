! The types that own something of the C library's. A copy would share it unseen, so none is allowed:
! an assignment stops the program, and any other copy is known by its address, and refused.
module librng_owners
    use librng_outcomes
    implicit none

    type :: owner
        private
        type(c_ptr) :: handle = c_null_ptr
        type(c_ptr) :: home = c_null_ptr ! the address of `handle` when it was set
    contains
        procedure, private :: refuse_assignment
        generic :: assignment(=) => refuse_assignment
    end type

    type, extends(owner) :: rng_generator
    end type

    type, extends(owner) :: rng_table
    end type

contains

    pure elemental subroutine refuse_assignment(to, from)
        class(owner), intent(inout) :: to
        class(owner), intent(in) :: from
        if (c_associated(to%handle) .or. c_associated(from%handle)) &
            error stop "librng: a generator or a table cannot be assigned; copy a position "// &
            "with rng_get_position and rng_set_position"
    end subroutine

    ! Null unless `it` was created, and in this place.
    pure subroutine find_handle(it, handle)
        class(owner), intent(in), target :: it
        type(c_ptr), intent(out) :: handle
        handle = c_null_ptr
        if (c_associated(it%home, c_loc(it%handle))) &
            handle = transfer(transfer(it%handle, 0_c_intptr_t), handle) ! a pure copy
    end subroutine

    pure subroutine take_handle(o, name, it, handle)
        type(outcome), intent(inout) :: o
        character(*), intent(in) :: name
        class(owner), intent(in), target :: it
        type(c_ptr), intent(out) :: handle
        call find_handle(it, handle)
        if (c_associated(handle)) return
        if (c_associated(it%handle)) then
            call refuse(o, RNG_ERROR_ARGUMENT, name//" is a copy; only the variable that was "// &
                        "created can be used")
        else
            call refuse(o, RNG_ERROR_ARGUMENT, name//" has not been created, or was destroyed")
        end if
    end subroutine

    ! The first step of a call on a generator.
    subroutine begin(o, gen, handle)
        type(outcome), intent(inout) :: o
        type(rng_generator), intent(in), target :: gen
        type(c_ptr), intent(out) :: handle
        o%status = RNG_OK
        call take_handle(o, "the generator", gen, handle)
    end subroutine

    subroutine set_handle(it, handle)
        class(owner), intent(inout), target :: it
        type(c_ptr), intent(in) :: handle
        it%handle = handle
        it%home = c_loc(it%handle)
    end subroutine

end module
