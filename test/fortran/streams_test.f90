! Generators, their positions, and keyed streams.
module streams_test
    use checks
    implicit none

contains

    subroutine seeds_of_any_kind_have_their_value()
        real(real64) :: v(5)
        call rng_create(gen, -7, engine=RNG_XORWOW, backend=RNG_BACKEND_CPU)
        call rng_set_subsequence(gen, 3_int8)
        call rng_set_offset(gen, 2_int64**40)
        call rng_set_threads(gen, 2)
        call rng_create(gen, 1.5, stat=stat, errmsg=message)
        call refused(RNG_ERROR_TYPE, "seed must be an integer")
        call rng_set_threads(gen, 2_int64**32 + 1, stat=stat, errmsg=message)
        call refused(RNG_ERROR_ARGUMENT, "threads is out of range")
        call rng_fill_normal(gen, v, 0, 1)
        call twin_restart(RNG_XORWOW, -7_int64, 3_int64, 2_int64**40)
        call same("normal", v, [0d0, 1d0])
        call expect(rng_engine_name(RNG_XORWOW) == "xorwow", "an engine's name")
        call expect(rng_engine_output_bits(RNG_SOBOL64) == 64, "an engine's width")
        call expect(rng_engine_is_quasi(RNG_SOBOL64) .and. .not. rng_engine_is_quasi(RNG_XORWOW), &
                    "an engine's kind")
        call expect(index(rng_status_string(RNG_ERROR_SEED), "seed") > 0, "a status in words")
        call expect(rng_get_device(gen) == -1, "a CPU is no device")
        call expect(verify(rng_version(), "0123456789.") == 0, "a version is numbers")
        call expect(index(rng_version(), ".") == 2, "a version is not empty")
        call expect(any(rng_get_isa(gen) == ["generic", "avx2   ", "avx512 ", "neon   "]), "isa")
    end subroutine

    subroutine a_position_is_the_c_librarys()
        real(real64) :: v(5)
        integer(int8) :: ours(2*RNG_RECORD_SIZE), theirs(RNG_RECORD_SIZE)
        integer(int64) :: seed
        type(rng_position) :: position, other
        call restart()
        call rng_fill_normal(gen, v, 0, 1)
        call same("normal", v, [0d0, 1d0])
        call rng_get_position(gen, position)
        call expect(position%seed == 42 .and. position%word == 12 .and. position%used == 1, &
                    "a position's fields")
        call rng_save_position(gen, ours(::2))
        call twin_save(theirs)
        call expect(all(ours(::2) == theirs), "a record has the C call's bytes")

        call rng_set_position(gen, other, stat=stat, errmsg=message)
        call refused(RNG_ERROR_UNSUPPORTED, "dimensions must be 1")
        call rng_seed_from_entropy(gen, seed)
        call rng_get_position(gen, other)
        call expect(other%seed == seed .and. seed /= 42, "entropy tells its seed")
        call rng_load_position(gen, theirs(2:), stat=stat)
        call expect(stat == RNG_ERROR_RECORD, "a short record is refused")
        call rng_load_position(gen, theirs)
        call rng_fill_normal(gen, v, 0, 1)
        call same("normal", v, [0d0, 1d0])
        call rng_set_seed(gen, 1)
        call rng_set_position(gen, position)
        call rng_save_position(gen, ours)
        call expect(all(ours(:RNG_RECORD_SIZE) == theirs), "a position is set")

        call rng_create(gen, 0, engine=RNG_SOBOL32)
        call rng_set_dimensions(gen, 2)
        call rng_fill_uniform(gen, v, 0, 1)
        call expect(all(v == [0., 0., 0.5, 0.5, 0.75]), "Sobol's first points")
        call rng_create(gen, 0, engine=RNG_LFSR113)
        call rng_set_seed4(gen, [1000, 2000, 3000, 4000])
        call rng_get_position(gen, other)
        call expect(other%seed_high == 4000*2_int64**32 + 3000, "four words")
    end subroutine

    subroutine only_the_generator_that_was_created_serves()
        type(rng_generator) :: fresh
        type(rng_generator), allocatable :: copy
        real(real64) :: v(5)
        call restart()
        call rng_fill_normal(fresh, v, 0, 1, stat=stat, errmsg=message)
        call refused(RNG_ERROR_ARGUMENT, "the generator has not been created")
        allocate (copy, source=gen)
        call rng_fill_normal(copy, v, 0, 1, stat=stat, errmsg=message)
        call refused(RNG_ERROR_ARGUMENT, "the generator is a copy")
        call rng_destroy(copy)
        call rng_fill_normal(gen, v, 0, 1)
        call same("normal", v, [0d0, 1d0])
        call rng_destroy(gen)
        call rng_destroy(gen)
        call rng_set_seed(gen, 1, stat=stat, errmsg=message)
        call refused(RNG_ERROR_ARGUMENT, "or was destroyed")
    end subroutine

    pure function keyed_draws(step, particle) result(drawn)
        integer, intent(in) :: step, particle
        real(real64) :: drawn(4)
        real(real32) :: u
        type(rng_key) :: key
        key = rng_key(rng_fold_in(42, step), particle)
        call rng_fill_uniform(key, u, 0, 1)
        call rng_fill_normal(key, drawn(2), 0, 1)
        call rng_fill_normal(key, drawn(3), 0, 1)
        call rng_fill_gamma(key, drawn(4), particle, 1.5)
        drawn(1) = u
    end function

    subroutine keyed_draws_are_a_kernels_in_any_loop()
        integer, parameter :: N = 20000
        real(real64), allocatable :: wanted(:, :), concurrent(:, :), threaded(:, :)
        integer :: i
        allocate (wanted(4, N), concurrent(4, N), threaded(4, N))
        do i = 1, N
            call kernel_draws(42_int64, 7, i, wanted(:, i))
        end do
        do concurrent(i=1:N)
            concurrent(:, i) = keyed_draws(7, i)
        end do
        !$omp parallel do num_threads(4) schedule(dynamic, 16)
        do i = 1, N
            threaded(:, i) = keyed_draws(7, i)
        end do
        call expect(all(concurrent == wanted), "keyed draws in do concurrent")
        call expect(all(threaded == wanted), "keyed draws in an OpenMP loop")
        call expect(rng_fold_in(int(z'0123456789abcdef', int64), 77) == &
                    int(z'43ff19433539a218', int64), "JAX's fold_in")
        call expect(ishft(rng_mix_seed(0), -8) == int(z'e220a8397b1dcd', int64), "SplitMix64")
    end subroutine

    subroutine a_key_starts_where_a_generator_would()
        type(rng_key) :: key
        real(real64) :: v(1000)
        call rng_fill_normal(key, v, 0, 1, stat=stat, errmsg=message)
        call refused(RNG_ERROR_ARGUMENT, "the key has not been set")
        key = rng_key(1, engine=RNG_XORWOW)
        call rng_fill_normal(key, v, 0, 1, stat=stat, errmsg=message)
        call expect(message(len_trim(message) - 9:) == "not xorwow", "a message ends with its text")
        call refused(RNG_ERROR_UNSUPPORTED, "needs a counter-based engine")
        key = rng_key(5, 6, offset=-3, engine=RNG_THREEFRY2X64_20)
        call rng_fill_normal(key, v, 0, -1, stat=stat, errmsg=message)
        call refused(RNG_ERROR_PARAMETER, "normal: stddev must")
        call rng_fill_normal(key, v(::2), 0, 1)
        call twin_restart(RNG_THREEFRY2X64_20, 5_int64, 6_int64, -3_int64)
        call same("normal", v(::2), [0d0, 1d0])
    end subroutine

    subroutine a_gpu_gives_the_cpus_bits()
        type(c_ptr) :: memory, more
        type(rng_array) :: values, rates
        real(real64), pointer :: on_gpu(:, :)
        real(real64) :: host(3, 4)
        logical :: usable
        call restart()
        call rng_describe_gpu(usable, message)
        call expect(usable .and. message /= "", "the GPU is described")
        call expect(rng_gpu_vendor() == "AMD", "the stand-in is HIP's")
        call rng_create(gen, 1, backend=RNG_BACKEND_GPU)
        call expect(rng_get_backend(gen) == RNG_BACKEND_GPU, "the back end")
        call rng_create_on_gpu(gen, 99, 42, stat=stat, errmsg=message)
        call refused(RNG_ERROR_NO_GPU, "no usable GPU")
        call rng_create_on_gpu(gen, device=0, seed=42)
        call rng_fill_normal(gen, host, 0, 1, stat=stat)
        call expect(stat == RNG_ERROR_POINTER, "host memory is refused")
        call rng_set_stream(gen, c_null_ptr)
        call rng_keep_position_on_device(gen, .true.)
        call rng_alloc(gen, memory, 12*8)
        call rng_alloc(gen, more, 3*4)
        values = rng_array(memory, RNG_F64, [3, 4])
        rates = rng_array(more, RNG_U32, [3_int64])
        call rng_copy_from_host(gen, rates, [2, 2, 2])
        call rng_fill_exponential(gen, values, rates)
        call rng_copy_to_host(gen, host, values)
        call same("exponential", [host], [2d0])
        call rng_copy_to_host(gen, host(:, 2:), values, stat=stat, errmsg=message)
        call refused(RNG_ERROR_ARRAY, "differ in size")
        call rng_copy_from_host(gen, rates, [2., 2., 2.], stat=stat, errmsg=message)
        call refused(RNG_ERROR_TYPE, "differ in type")

        call c_f_pointer(memory, on_gpu, [3, 4])
        call rng_fill_normal(gen, on_gpu(2, :), 0, 1)
        call rng_copy_to_host(gen, host, on_gpu)
        call same("normal", host(2, :), [0d0, 1d0])

        ! An address is queued, but a Fortran array is waited for.
        call rng_copy_from_host(gen, rates, [2, 0, 2])
        call rng_fill_exponential(gen, values, rates)
        call rng_synchronize(gen, stat=stat, errmsg=message)
        call refused(RNG_ERROR_PARAMETER, "invalid element")
        call rng_fill_exponential(gen, on_gpu, rates, stat=stat, errmsg=message)
        call refused(RNG_ERROR_PARAMETER, "invalid element")
        call rng_poll(gen)
        call rng_free(gen, memory)
        call rng_free(gen, more)
    end subroutine

end module
