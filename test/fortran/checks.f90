! What the Fortran tests share: their verdicts, and the C calls of twin.c.
module checks
    use, intrinsic :: iso_c_binding
    use, intrinsic :: iso_fortran_env
    use librng
    implicit none

    type(rng_generator) :: gen
    integer :: failures = 0, stat
    character(RNG_MESSAGE_SIZE) :: message

    interface
        subroutine twin_restart(engine, seed, subsequence, offset) bind(C)
            import
            integer(c_int), value :: engine
            integer(c_int64_t), value :: seed, subsequence, offset
        end subroutine

        subroutine twin_fill(name, type, out, count, numbers, n) bind(C)
            import
            character(kind=c_char), intent(in) :: name(*)
            integer(c_int), value :: type, count, n
            integer(c_int8_t), intent(inout) :: out(*)
            real(c_double), intent(in) :: numbers(*)
        end subroutine

        integer(c_int) function twin_left_out() bind(C)
            import
        end function

        subroutine twin_rows(out, x) bind(C)
            import
            real(c_double), intent(out) :: out(6, 4, 13)
            real(c_double), intent(in) :: x(6, 4)
        end subroutine

        subroutine twin_save(record) bind(C)
            import
            integer(c_int8_t), intent(out) :: record(RNG_RECORD_SIZE)
        end subroutine

        subroutine kernel_draws(seed, step, particle, out) bind(C)
            import
            integer(c_int64_t), value :: seed
            integer(c_int), value :: step, particle
            real(c_double), intent(out) :: out(4)
        end subroutine
    end interface

contains

    subroutine expect(holds, claim)
        logical, intent(in) :: holds
        character(*), intent(in) :: claim
        if (holds) return
        print *, "false: ", claim
        failures = failures + 1
    end subroutine

    ! After a call with stat=stat and errmsg=message.
    subroutine refused(status, words)
        integer, intent(in) :: status
        character(*), intent(in) :: words
        call expect(stat == status .and. index(message, words) > 0, words//", not: "//trim(message))
        message = ""
    end subroutine

    subroutine restart()
        call rng_create(gen, seed=42_int64)
        call twin_restart(RNG_PHILOX4X32_10, 42_int64, 0_int64, 0_int64)
    end subroutine

    ! `bytes` are those of the twin's next `count` values.
    subroutine same_bytes(name, type, count, bytes, numbers)
        character(*), intent(in) :: name
        integer, intent(in) :: type, count
        integer(int8), intent(in) :: bytes(:)
        real(real64), intent(in) :: numbers(:)
        integer(int8) :: wanted(size(bytes))
        call twin_fill(name//c_null_char, type, wanted, count, numbers, size(numbers))
        call expect(all(bytes == wanted), name//" has the C call's bits")
    end subroutine

    subroutine same(name, values, numbers)
        character(*), intent(in) :: name
        real(real64), intent(in) :: values(:), numbers(:)
        call same_bytes(name, RNG_F64, size(values), transfer(values, [0_int8]), numbers)
    end subroutine

end module
