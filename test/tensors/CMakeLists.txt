rng_test(tensors_test tensors_test.cpp uniformity_test.cpp LIBRARIES rng)
