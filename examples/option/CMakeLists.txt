rng_example(option option.c rng::rng)
rng_example_test(option)
