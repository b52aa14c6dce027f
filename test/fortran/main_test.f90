! main_test cpu|gpu runs the tests. Any other word is a misuse that must stop the program.
program main_test
    use arrays_test
    use fills_test
    use streams_test
    implicit none
    character(16) :: word
    type(rng_generator) :: saved
    real :: v(3)
    real(real64) :: odd(5) = [11, 0, 13, 0, 17]

    call get_command_argument(1, word)
    call restart()
    select case (word)
    case ("cpu")
        call every_fill_is_its_c_call()
        call every_kind_is_its_c_type()
        if (index(compiler_version(), "GCC") > 0) call a_default_logical_takes_only_truths()
        call rows_and_permutations_are_their_c_calls()
        call a_factor_is_a_matrix_as_matmul_takes_it()
        call a_section_is_filled_in_element_order()
        call a_component_of_many_structures_is_a_section_too()
        call any_expression_can_be_a_parameter(odd(::2), 3)
        call parameters_are_broadcast_from_the_first_dimension()
        call a_shard_is_that_part_of_the_whole()
        call a_shared_dimension_repeats_its_draw()
        call a_batch_has_a_stream_for_each_index_of_the_last_dimension()
        call an_address_takes_a_shape_and_strides()
        call misuse_is_refused_and_changes_nothing()
        call seeds_of_any_kind_have_their_value()
        call a_position_is_the_c_librarys()
        call only_the_generator_that_was_created_serves()
        call keyed_draws_are_a_kernels_in_any_loop()
        call a_key_starts_where_a_generator_would()
    case ("gpu")
        call a_gpu_gives_the_cpus_bits()
    case ("failure")
        call rng_fill_normal(gen, v, 0, -1, errmsg=message)
    case ("assignment")
        saved = gen
    case ("text")
        call rng_fill_normal(gen, v, word, 1, stat=stat, errmsg=message)
    case ("real_key")
        print *, rng_fold_in(1.5, 1)
    case default
        error stop "no such test"
    end select
    call rng_destroy(gen)
    if (failures > 0) error stop "some claims are false"
end program
