! How a call ends. Its steps share one outcome, which keeps the first failure.
module librng_outcomes
    use, intrinsic :: iso_fortran_env, only: int8, int16, int32, int64
    use librng_c
    implicit none

    ! It has no initial value, since copying a blank message would cost as much as a keyed fill.
    type :: outcome
        integer(c_int) :: status
        character(RNG_MESSAGE_SIZE) :: message
    end type

contains

    pure logical function ok(o)
        type(outcome), intent(in) :: o
        ok = o%status == RNG_OK
    end function

    pure subroutine refuse(o, status, message)
        type(outcome), intent(inout) :: o
        integer, intent(in) :: status
        character(*), intent(in) :: message
        if (.not. ok(o)) return
        o%status = status
        o%message = message
    end subroutine

    ! Takes the status of a C call on the generator `handle`.
    subroutine check(o, handle, status)
        type(outcome), intent(inout) :: o
        type(c_ptr), intent(in) :: handle
        integer(c_int), intent(in) :: status
        if (status /= RNG_OK) call refuse(o, int(status), from_c(c_message(handle)))
    end subroutine

    ! As Fortran's own statements do: errmsg is set only by a failure, which stops without stat.
    pure subroutine report(o, stat, errmsg)
        type(outcome), intent(in) :: o
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        if (present(stat)) stat = o%status
        if (ok(o)) return
        if (.not. present(stat)) error stop "librng: "//trim(o%message)
        if (present(errmsg)) errmsg = o%message
    end subroutine

    ! An integer of any kind; 0 if it is absent.
    pure subroutine take_integer(o, name, given, number)
        type(outcome), intent(inout) :: o
        character(*), intent(in) :: name
        class(*), intent(in), optional :: given
        integer(int64), intent(out) :: number
        number = 0
        if (.not. present(given)) return
        select type (given)
        type is (integer(int64))
            number = given
        type is (integer(int32))
            number = given
        type is (integer(int16))
            number = given
        type is (integer(int8))
            number = given
        class default
            call refuse(o, RNG_ERROR_TYPE, name//" must be an integer of at most 64 bits")
        end select
    end subroutine

    ! The same for a function, which has no stat.
    pure integer(int64) function as_int64(name, given)
        character(*), intent(in) :: name
        class(*), intent(in), optional :: given
        type(outcome) :: o
        o%status = RNG_OK
        call take_integer(o, name, given, as_int64)
        call report(o)
    end function

    ! The same for a C int.
    pure subroutine take_int(o, name, given, number)
        type(outcome), intent(inout) :: o
        character(*), intent(in) :: name
        class(*), intent(in) :: given
        integer(c_int), intent(out) :: number
        integer(int64) :: wide
        call take_integer(o, name, given, wide)
        if (wide < 0 .or. wide > huge(number)) &
            call refuse(o, RNG_ERROR_ARGUMENT, name//" is out of range")
        number = int(merge(wide, 0_int64, ok(o)), c_int)
    end subroutine

end module
