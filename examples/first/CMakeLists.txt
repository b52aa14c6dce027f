rng_example(first_fill fill.c rng::rng)
rng_example(first_kernel kernel.hip rng::kernel)

add_test(NAME example_first_fill COMMAND first_fill)
add_test(NAME example_first_kernel COMMAND first_kernel)
# Every build and device must print these digits.
set_tests_properties(example_first_fill PROPERTIES
  PASS_REGULAR_EXPRESSION "they begin 0.97018981 -0.194018945 1.92392683\n")
set_tests_properties(example_first_kernel PROPERTIES
  PASS_REGULAR_EXPRESSION "ends at .27.7885456, 82.422966.\nmean squared distance 2035.3 ")
