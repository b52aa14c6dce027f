! The C library's structures, and what write_module.py cannot read from its headers.
! Unsigned integers are held as their bits.
module librng_c
    use librng_headers
    implicit none

    type, bind(C) :: c_array
        integer(c_int32_t) :: size, type
        type(c_ptr) :: data
        integer(c_int32_t) :: rank, shared
        integer(c_int64_t) :: count
        type(c_ptr) :: shape, strides, whole, origin, batch
    end type

    type, bind(C) :: c_param
        integer(c_int32_t) :: kind
        integer(c_int64_t) :: bits
    end type

    ! All that decides a generator's next values. As it is at first, it is refused.
    type, bind(C) :: rng_position
        integer(c_int64_t) :: seed = 0, seed_high = 0, subsequence = 0, word = 0, word_high = 0
        integer(c_int32_t) :: dimensions = 0
        integer(c_int16_t) :: draw = 0, used = 0
    end type

    ! What several calls have in common, so that one subroutine can make any of them.
    abstract interface
        integer(c_int) function with_int(gen, number) bind(C)
            import
            type(c_ptr), value :: gen
            integer(c_int), value :: number
        end function

        integer(c_int) function with_int64(gen, number) bind(C)
            import
            type(c_ptr), value :: gen
            integer(c_int64_t), value :: number
        end function

        integer(c_int) function with_pointer(gen, pointer) bind(C)
            import
            type(c_ptr), value :: gen, pointer
        end function

        integer(c_int) function with_bytes(gen, pointer, bytes) bind(C)
            import
            type(c_ptr), value :: gen, pointer
            integer(c_size_t), value :: bytes
        end function

        integer(c_int) function with_two_and_bytes(gen, first, second, bytes) bind(C)
            import
            type(c_ptr), value :: gen, first, second
            integer(c_size_t), value :: bytes
        end function

        integer(c_int) function creation(gen, engine, where, seed) bind(C)
            import
            type(c_ptr), value :: gen
            integer(c_int), value :: engine, where
            integer(c_int64_t), value :: seed
        end function
    end interface

    ! The functions that no header declares as exported.
    interface
        pure integer(c_int32_t) function c_type_size(type) bind(C, name="rng_type_size")
            import
            integer(c_int), value :: type
        end function

        pure integer(c_int64_t) function c_fold_in(seed, data) bind(C, name="rng_fold_in")
            import
            integer(c_int64_t), value :: seed, data
        end function

        pure integer(c_int64_t) function c_mix_seed(seed) bind(C, name="rng_mix_seed")
            import
            integer(c_int64_t), value :: seed
        end function

        pure subroutine c_pure_fill_keyed(engine, position, distribution, out, params, count, &
                                          message, status) bind(C, name="rngi_fortran_fill_keyed")
            import
            integer(c_int), value :: engine, distribution
            type(rng_position), intent(inout) :: position
            type(c_ptr), value :: out, params
            integer(c_size_t), value :: count
            character(kind=c_char), intent(inout) :: message(*)
            integer(c_int), intent(out) :: status
        end subroutine
    end interface

contains

    ! A C string, which must be shorter than a message; blank for a null pointer.
    function from_c(pointer) result(text)
        type(c_ptr), intent(in) :: pointer
        character(RNG_MESSAGE_SIZE) :: text
        character(kind=c_char), pointer :: letters(:)
        integer :: i
        text = ""
        if (.not. c_associated(pointer)) return
        call c_f_pointer(pointer, letters, [RNG_MESSAGE_SIZE])
        do i = 1, RNG_MESSAGE_SIZE
            if (letters(i) == c_null_char) exit
            text(i:i) = letters(i)
        end do
    end function

end module
