! first_word.c, bound to libhiprand's symbols as hipfort binds them.
program first_word
  use iso_c_binding
  implicit none
  interface
    integer(c_int) function create(gen, kind) bind(c, name="hiprandCreateGenerator")
      import
      type(c_ptr) :: gen
      integer(c_int), value :: kind
    end function
    integer(c_int) function seed(gen, number) bind(c, name="hiprandSetPseudoRandomGeneratorSeed")
      import
      type(c_ptr), value :: gen
      integer(c_long_long), value :: number
    end function
    integer(c_int) function generate(gen, out, n) bind(c, name="hiprandGenerate")
      import
      type(c_ptr), value :: gen
      integer(c_int) :: out
      integer(c_size_t), value :: n
    end function
  end interface
  type(c_ptr) :: gen
  integer(c_int) :: word

  if (create(gen, 400) /= 0) error stop
  if (seed(gen, int(z'123456789abcdef', c_long_long)) /= 0) error stop
  if (generate(gen, word, 1_c_size_t) /= 0) error stop
  print '(z8.8)', word
end program
