rng_example(layer layer.c rng::rng)
rng_example_test(layer)
