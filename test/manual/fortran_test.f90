! The snippets of docs/fortran.md.
program fortran_test
    use, intrinsic :: iso_c_binding, only: c_ptr
    use, intrinsic :: iso_fortran_env, only: int8, int64, real64
    use librng
    implicit none
    integer, parameter :: seed = 42, step = 5
    integer :: stat, i
    character(100) :: message
    real(real64) :: first(3), x(3, 100), kicks(3, 100)

    include "fortran_first.inc"
    first = v(:, 1)
    if (v(2, 2) <= 0 .or. v(2, 4) <= 0) error stop "a gamma is positive"

    include "fortran_layouts.inc"
    call rng_create(gen, 8)
    call rng_set_subsequence(gen, step)
    call rng_fill_normal(gen, x, 0, 1)
    if (any(v(:, 2) /= x(:, 1))) error stop "an entry has the values of its own seed"

    include "fortran_errors.inc"
    if (index(message, "normal: stddev must be finite and not negative") /= 1) error stop "message"

    block
        include "fortran_position.inc"
        if (position%seed /= 8 .or. all(record == 0)) error stop "position"
    end block

    x = 0
    include "fortran_keyed.inc"
    call rng_fill_normal(gen, kicks, 0, 1, seeds=rng_fold_in(seed, step), &
                         subsequences=[(i, i=1, 100)])
    if (any(x /= kicks)) error stop "a batch gives the values of keys"

    block
        include "fortran_gpu.inc"
        if (any(v(:, 1) /= first)) error stop "memory on the back end"
    end block
    call rng_destroy(gen)
end program
