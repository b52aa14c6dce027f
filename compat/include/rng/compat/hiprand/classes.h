/* hipRAND's C++ interface: engines that own a generator, and distributions that fill arrays. */
#ifndef RNG_HIPRAND_CLASSES_H
#define RNG_HIPRAND_CLASSES_H

#include <rng/compat/hiprand/kernel.h>

#if !defined(RNGI_KERNELS_ONLY)
#include <rng/compat/classes/standard.h>

#define RNGI_NAMED(rocrand, hiprand) hiprand
#define RNGI_STREAMS RNGI_EITHER(rngi_on_rocrand, rngi_on_curand)

namespace hiprand_cpp
{
/* One program may use both vendors' streams, so the linker must tell their classes apart. */
inline namespace RNGI_STREAMS
{

#include <rng/compat/classes/error.h>

#include <rng/compat/classes/distributions.h>
#include <rng/compat/classes/engines.h>

} // namespace RNGI_STREAMS
} // namespace hiprand_cpp

#undef RNGI_STREAMS
#undef RNGI_NAMED
#endif

#endif
