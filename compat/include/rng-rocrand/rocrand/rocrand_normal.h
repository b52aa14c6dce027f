/* Programs include this name; everything is in the one header. */
#include "rocrand_kernel.h"
