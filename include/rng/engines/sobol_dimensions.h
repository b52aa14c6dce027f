/* The most coordinates in a quasi-random point, for the host API and kernels alike. */
#ifndef RNG_ENGINES_SOBOL_DIMENSIONS_H
#define RNG_ENGINES_SOBOL_DIMENSIONS_H

#define RNG_SOBOL_DIMENSIONS 21201

#endif
