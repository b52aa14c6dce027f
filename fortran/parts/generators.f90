! Generators: their making, position, threads and streams.
module librng_generators
    use librng_owners
    implicit none

    ! Nothing has this type, so the arguments after one of it must be given by name. They are all
    ! integers, and C has them in another order.
    type :: name_the_arguments_from_here
    end type

contains

    ! A generator that was there before is destroyed, once the new one is made.
    subroutine rng_create(gen, seed, by_name, engine, backend, stat, errmsg)
        type(rng_generator), intent(inout), target :: gen
        class(*), intent(in) :: seed
        type(name_the_arguments_from_here), intent(in), optional :: by_name
        integer, intent(in), optional :: engine, backend
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        integer(c_int) :: where
        if (present(by_name)) continue ! or compilers warn that it is unused
        where = RNG_BACKEND_CPU
        if (present(backend)) where = backend
        call create_by(c_create, gen, seed, engine, where, stat, errmsg)
    end subroutine

    ! On the GPU of that number, which counts from 0, whichever is the thread's current one.
    subroutine rng_create_on_gpu(gen, device, seed, by_name, engine, stat, errmsg)
        type(rng_generator), intent(inout), target :: gen
        integer, intent(in) :: device
        class(*), intent(in) :: seed
        type(name_the_arguments_from_here), intent(in), optional :: by_name
        integer, intent(in), optional :: engine
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        if (present(by_name)) continue ! or compilers warn that it is unused
        call create_by(c_create_on_gpu, gen, seed, engine, int(device, c_int), stat, errmsg)
    end subroutine

    subroutine create_by(c_call, gen, seed, engine, where, stat, errmsg)
        procedure(creation) :: c_call
        type(rng_generator), intent(inout), target :: gen
        class(*), intent(in) :: seed
        integer, intent(in), optional :: engine
        integer(c_int), intent(in) :: where
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        type(outcome) :: o
        type(c_ptr), target :: handle
        integer(int64) :: number
        integer(c_int) :: chosen
        chosen = RNG_PHILOX4X32_10
        if (present(engine)) chosen = engine
        o%status = RNG_OK
        call take_integer(o, "seed", seed, number)
        if (ok(o)) then
            o%status = c_call(c_loc(handle), chosen, where, number)
            o%message = from_c(c_status_string(o%status))
        end if
        if (ok(o)) then
            call rng_destroy(gen)
            call set_handle(gen, handle)
        end if
        call report(o, stat, errmsg)
    end subroutine

    ! It does nothing to one that is not created, and leaves a copy's original alone.
    subroutine rng_destroy(gen)
        type(rng_generator), intent(inout), target :: gen
        type(c_ptr) :: handle
        call find_handle(gen, handle)
        call c_destroy(handle)
        call set_handle(gen, c_null_ptr)
    end subroutine

    ! For the C API's own calls.
    type(c_ptr) function rng_c_generator(gen) result(handle)
        type(rng_generator), intent(in), target :: gen
        type(outcome) :: o
        call begin(o, gen, handle)
        call report(o)
    end function

    integer function rng_get_backend(gen)
        type(rng_generator), intent(in), target :: gen
        rng_get_backend = c_get_backend(rng_c_generator(gen))
    end function

    integer function rng_get_device(gen)
        type(rng_generator), intent(in), target :: gen
        rng_get_device = c_get_device(rng_c_generator(gen))
    end function

    function rng_get_isa(gen) result(text)
        type(rng_generator), intent(in), target :: gen
        character(:), allocatable :: text
        text = trim(from_c(c_get_isa(rng_c_generator(gen))))
    end function

    ! What to add to a batch's offsets after the generator's last batched call.
    integer(int64) function rng_get_batch_advance(gen)
        type(rng_generator), intent(in), target :: gen
        rng_get_batch_advance = c_get_batch_advance(rng_c_generator(gen))
    end function

    ! "AMD" or "NVIDIA"; or empty, if the library was built for CPUs alone.
    function rng_gpu_vendor() result(text)
        character(:), allocatable :: text
        text = trim(from_c(c_gpu_vendor()))
    end function

    function rng_version() result(text)
        character(:), allocatable :: text
        text = trim(from_c(c_version()))
    end function

    ! Empty past the last engine.
    function rng_engine_name(engine) result(text)
        integer, intent(in) :: engine
        character(:), allocatable :: text
        text = trim(from_c(c_engine_name(int(engine, c_int))))
    end function

    pure integer function rng_engine_output_bits(engine)
        integer, intent(in) :: engine
        rng_engine_output_bits = c_engine_output_bits(int(engine, c_int))
    end function

    pure logical function rng_engine_is_quasi(engine)
        integer, intent(in) :: engine
        rng_engine_is_quasi = c_engine_is_quasi(int(engine, c_int)) /= 0
    end function

    function rng_status_string(status) result(text)
        integer, intent(in) :: status
        character(:), allocatable :: text
        text = trim(from_c(c_status_string(int(status, c_int))))
    end function

    ! Whether this build can use the current GPU. Either way `text` describes it.
    subroutine rng_describe_gpu(usable, text)
        logical, intent(out) :: usable
        character(*), intent(out), optional :: text
        character(kind=c_char), target :: letters(RNG_MESSAGE_SIZE)
        usable = c_describe_gpu(c_loc(letters), size(letters, kind=c_size_t)) == RNG_OK
        if (present(text)) text = from_c(c_loc(letters))
    end subroutine

    subroutine rng_set_seed(gen, seed, stat, errmsg)
        type(rng_generator), intent(inout), target :: gen
        class(*), intent(in) :: seed
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        call pass_int64(c_set_seed, gen, "seed", seed, stat, errmsg)
    end subroutine

    subroutine rng_set_subsequence(gen, subsequence, stat, errmsg)
        type(rng_generator), intent(inout), target :: gen
        class(*), intent(in) :: subsequence
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        call pass_int64(c_set_subsequence, gen, "subsequence", subsequence, stat, errmsg)
    end subroutine

    subroutine rng_set_offset(gen, offset, stat, errmsg)
        type(rng_generator), intent(inout), target :: gen
        class(*), intent(in) :: offset
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        call pass_int64(c_set_offset, gen, "offset", offset, stat, errmsg)
    end subroutine

    subroutine rng_seed_from_entropy(gen, seed, stat, errmsg)
        type(rng_generator), intent(inout), target :: gen
        integer(int64), intent(out), target :: seed
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        call pass_pointer(c_seed_from_entropy, gen, c_loc(seed), stat, errmsg)
    end subroutine

    subroutine rng_set_seed4(gen, words, stat, errmsg)
        type(rng_generator), intent(inout), target :: gen
        integer(int32), intent(in), target :: words(4)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        call pass_pointer(c_set_seed4, gen, c_loc(words), stat, errmsg)
    end subroutine

    subroutine rng_set_dimensions(gen, dimensions, stat, errmsg)
        type(rng_generator), intent(inout), target :: gen
        class(*), intent(in) :: dimensions
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        call pass_int(c_set_dimensions, gen, "dimensions", dimensions, stat, errmsg)
    end subroutine

    subroutine rng_get_position(gen, position, stat, errmsg)
        type(rng_generator), intent(inout), target :: gen
        type(rng_position), intent(out), target :: position
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        call pass_pointer(c_get_position, gen, c_loc(position), stat, errmsg)
    end subroutine

    subroutine rng_set_position(gen, position, stat, errmsg)
        type(rng_generator), intent(inout), target :: gen
        type(rng_position), intent(in), target :: position
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        call pass_pointer(c_set_position, gen, c_loc(position), stat, errmsg)
    end subroutine

    subroutine rng_save_position(gen, record, stat, errmsg)
        type(rng_generator), intent(inout), target :: gen
        integer(int8), intent(inout) :: record(:)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        call pass_record(c_save_position, gen, size(record, kind=c_size_t), record, stat, errmsg)
    end subroutine

    subroutine rng_load_position(gen, record, stat, errmsg)
        type(rng_generator), intent(inout), target :: gen
        integer(int8), intent(in) :: record(:)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        call pass_record(c_load_position, gen, size(record, kind=c_size_t), record, stat, errmsg)
    end subroutine

    subroutine rng_set_threads(gen, threads, stat, errmsg)
        type(rng_generator), intent(inout), target :: gen
        class(*), intent(in) :: threads
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        call pass_int(c_set_threads, gen, "threads", threads, stat, errmsg)
    end subroutine

    subroutine rng_set_stream(gen, stream, stat, errmsg)
        type(rng_generator), intent(inout), target :: gen
        type(c_ptr), intent(in) :: stream
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        call pass_pointer(c_set_stream, gen, stream, stat, errmsg)
    end subroutine

    subroutine rng_keep_position_on_device(gen, on_device, stat, errmsg)
        type(rng_generator), intent(inout), target :: gen
        logical, intent(in) :: on_device
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        call pass_int(c_keep_position_on_device, gen, "on_device", merge(1, 0, on_device), stat, &
                      errmsg)
    end subroutine

    ! Waits, and then polls.
    subroutine rng_synchronize(gen, stat, errmsg)
        type(rng_generator), intent(inout), target :: gen
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        type(outcome) :: o
        type(c_ptr) :: handle
        call begin(o, gen, handle)
        call wait_and_poll(o, handle)
        call report(o, stat, errmsg)
    end subroutine

    subroutine rng_poll(gen, stat, errmsg)
        type(rng_generator), intent(inout), target :: gen
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        type(outcome) :: o
        type(c_ptr) :: handle
        call begin(o, gen, handle)
        if (ok(o)) call check(o, handle, c_poll(handle))
        call report(o, stat, errmsg)
    end subroutine

    subroutine wait_and_poll(o, handle)
        type(outcome), intent(inout) :: o
        type(c_ptr), intent(in) :: handle
        if (ok(o)) call check(o, handle, c_synchronize(handle))
        if (ok(o)) call check(o, handle, c_poll(handle))
    end subroutine

    subroutine pass_int64(c_call, gen, name, given, stat, errmsg)
        procedure(with_int64) :: c_call
        type(rng_generator), intent(inout), target :: gen
        character(*), intent(in) :: name
        class(*), intent(in) :: given
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        type(outcome) :: o
        type(c_ptr) :: handle
        integer(int64) :: number
        call begin(o, gen, handle)
        call take_integer(o, name, given, number)
        if (ok(o)) call check(o, handle, c_call(handle, number))
        call report(o, stat, errmsg)
    end subroutine

    subroutine pass_int(c_call, gen, name, given, stat, errmsg)
        procedure(with_int) :: c_call
        type(rng_generator), intent(inout), target :: gen
        character(*), intent(in) :: name
        class(*), intent(in) :: given
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        type(outcome) :: o
        type(c_ptr) :: handle
        integer(c_int) :: number
        call begin(o, gen, handle)
        call take_int(o, name, given, number)
        if (ok(o)) call check(o, handle, c_call(handle, number))
        call report(o, stat, errmsg)
    end subroutine

    subroutine pass_pointer(c_call, gen, pointer, stat, errmsg)
        procedure(with_pointer) :: c_call
        type(rng_generator), intent(inout), target :: gen
        type(c_ptr), value :: pointer
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        type(outcome) :: o
        type(c_ptr) :: handle
        call begin(o, gen, handle)
        if (ok(o)) call check(o, handle, c_call(handle, pointer))
        call report(o, stat, errmsg)
    end subroutine

    ! The assumed size makes a section contiguous.
    subroutine pass_record(c_call, gen, bytes, record, stat, errmsg)
        procedure(with_bytes) :: c_call
        type(rng_generator), intent(inout), target :: gen
        integer(c_size_t), intent(in) :: bytes
        integer(int8), target :: record(*)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        type(outcome) :: o
        type(c_ptr) :: handle
        call begin(o, gen, handle)
        if (ok(o)) call check(o, handle, c_call(handle, c_loc(record), bytes))
        call report(o, stat, errmsg)
    end subroutine

end module
