rng_example(brownian brownian.hip rng::kernel)
rng_example_test(brownian)
