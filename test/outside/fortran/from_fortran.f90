program from_fortran
    use, intrinsic :: iso_fortran_env, only: int32
    use librng
    implicit none
    type(rng_generator) :: gen
    integer(int32) :: words(1)
    call rng_create(gen, seed=0)
    call rng_fill_bits(gen, words)
    call rng_destroy(gen)
    if (words(1) /= int(z'6627e8d5', int32)) error stop "not Random123's first word of Philox"
end program
