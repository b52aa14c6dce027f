! Keyed streams, which need no generator, and so serve pure procedures and parallel loops.
module librng_keys
    use librng_outcomes
    implicit none

    ! A stream of a counter-based engine, and how far it has come. It may be copied.
    type :: rng_key
        private
        integer(c_int) :: engine = 0
        type(rng_position) :: position
    end type

    interface rng_key
        module procedure key_at
    end interface

contains

    pure type(rng_key) function key_at(seed, subsequence, offset, engine) result(key)
        class(*), intent(in) :: seed
        class(*), intent(in), optional :: subsequence, offset
        integer, intent(in), optional :: engine
        integer(int64) :: outputs
        integer :: log2_pieces
        key%engine = RNG_PHILOX4X32_10
        if (present(engine)) key%engine = engine
        log2_pieces = merge(1, 0, c_engine_output_bits(key%engine) == 64)
        outputs = as_int64("offset", offset)
        key%position%seed = as_int64("seed", seed)
        key%position%subsequence = as_int64("subsequence", subsequence)
        key%position%word = ishft(outputs, log2_pieces)
        key%position%word_high = ishft(outputs, log2_pieces - 64)
        key%position%dimensions = 1
    end function

    pure elemental integer(int64) function rng_fold_in(seed, data)
        class(*), intent(in) :: seed, data
        rng_fold_in = c_fold_in(as_int64("seed", seed), as_int64("data", data))
    end function

    pure elemental integer(int64) function rng_mix_seed(seed)
        class(*), intent(in) :: seed
        rng_mix_seed = c_mix_seed(as_int64("seed", seed))
    end function

    pure subroutine fill_from_key(o, key, distribution, out, params, count)
        type(outcome), intent(inout) :: o
        type(rng_key), intent(inout) :: key
        integer, intent(in) :: distribution, count
        type(c_ptr), value :: out, params
        if (key%position%dimensions == 0) &
            call refuse(o, RNG_ERROR_ARGUMENT, "the key has not been set by rng_key")
        if (.not. ok(o)) return
        call c_pure_fill_keyed(key%engine, key%position, int(distribution, c_int), out, params, &
                               int(count, c_size_t), o%message, o%status)
        if (.not. ok(o)) o%message(index(o%message, c_null_char):) = ""
    end subroutine

end module
