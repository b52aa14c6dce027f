rng_test(tensors_test tensors_test.cpp LIBRARIES rng)
