/* The GPU that a generator belongs to: the one that was current when it was made. */
#ifndef RNG_SRC_PLATFORM_GPU_HOME_H
#define RNG_SRC_PLATFORM_GPU_HOME_H

#include <stdbool.h>

typedef struct rngi_home {
    int device;
    bool reaches_pageable; /* memory from malloc, as on an MI300A or under XNACK, HMM or ATS */
    void *context;         /* CUDA's; null on HIP */
} rngi_home;

#endif
