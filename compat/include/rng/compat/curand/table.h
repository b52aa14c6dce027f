/* cuRAND's own layout of a discrete table, which the drop-in prefix uses: kernels that were
 * compiled against cuRAND's header read it. They read none of the host_ fields. */
#ifndef RNG_COMPAT_CURAND_TABLE_H
#define RNG_COMPAT_CURAND_TABLE_H

#include <rng/compat/curand/host.h>

/* An alias table. A uniform u in (0, 1] falls in column j = floor(length u), so u = 1 needs one
 * column more than `length`. The value is shift + j if u < V[j], and else shift + K[j]. */
struct curandHistogramM2_st {
    curandHistogramM2V_t V, host_V;
    curandHistogramM2K_t K, host_K;
    unsigned int host_gen;
};

struct curandDistributionM2Shift_st {
    curandHistogramM2_t histogram, host_histogram;
    unsigned int shift, length, host_gen;
};

/* With a method other than CURAND_M2, which only NVIDIA's library sets, it is a rounded normal. */
struct curandDiscreteDistribution_st {
    struct curandDiscreteDistribution_st *self_host_ptr;
    curandDistributionM2Shift_t M2, host_M2;
    double stddev, mean;
    curandMethod_t method;
    unsigned int host_gen;
};

#endif
