/* Programs include this name; everything is in the one header. */
#include "curand_kernel.h"
