rng_example(tokens tokens.c rng::rng)
rng_example_test(tokens)
