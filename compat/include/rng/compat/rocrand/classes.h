/* rocRAND's C++ interface: engines that own a generator, and distributions that fill arrays. */
#ifndef RNG_ROCRAND_CLASSES_H
#define RNG_ROCRAND_CLASSES_H

#include <rng/compat/rocrand/kernel.h>

#if !defined(RNGI_KERNELS_ONLY)
#include <rng/compat/classes/standard.h>

#define RNGI_NAMED(rocrand, hiprand) rocrand

namespace rocrand_cpp
{

#include <rng/compat/classes/error.h>

#include <rng/compat/classes/distributions.h>
#include <rng/compat/classes/engines.h>

RNGI_SEEDED_ENGINE(mrg31k3p_engine, PSEUDO_MRG31K3P, unsigned int, ROCRAND_MRG31K3P_DEFAULT_SEED);
RNGI_SEEDED_ENGINE(threefry2x32_20_engine, PSEUDO_THREEFRY2_32_20, unsigned int, 0);
RNGI_SEEDED_ENGINE(threefry2x64_20_engine, PSEUDO_THREEFRY2_64_20, unsigned long long, 0);
RNGI_SEEDED_ENGINE(threefry4x32_20_engine, PSEUDO_THREEFRY4_32_20, unsigned int, 0);
RNGI_SEEDED_ENGINE(threefry4x64_20_engine, PSEUDO_THREEFRY4_64_20, unsigned long long, 0);

/* Its seed is four words, or one number that the library spreads over them. */
template <unsigned int X = ROCRAND_LFSR113_DEFAULT_SEED_X,
          unsigned int Y = ROCRAND_LFSR113_DEFAULT_SEED_Y,
          unsigned int Z = ROCRAND_LFSR113_DEFAULT_SEED_Z,
          unsigned int W = ROCRAND_LFSR113_DEFAULT_SEED_W>
class lfsr113_engine : public rngi_detail::engine<ROCRAND_RNG_PSEUDO_LFSR113, unsigned int>
{
public:
    typedef uint4 seed_type;
    static constexpr seed_type default_seed = {X, Y, Z, W};

    lfsr113_engine(rocrand_generator &gen) : engine(gen) {}
    lfsr113_engine(seed_type words = {X, Y, Z, W},
                   order_type chosen = ROCRAND_ORDERING_PSEUDO_DEFAULT)
        : engine(0, chosen)
    {
        seed(words);
    }
    lfsr113_engine(unsigned long long number, order_type chosen = ROCRAND_ORDERING_PSEUDO_DEFAULT)
        : engine(0, chosen)
    {
        seed(number);
    }

    void seed(seed_type words) { rngi_detail::check(rocrand_set_seed_uint4(rngi_handle(), words)); }
    void seed(unsigned long long number)
    {
        rngi_detail::check(rocrand_set_seed(rngi_handle(), number));
    }
};

#if __cplusplus < 201703L
template <unsigned int X, unsigned int Y, unsigned int Z, unsigned int W>
constexpr uint4 lfsr113_engine<X, Y, Z, W>::default_seed;
#endif

typedef mrg31k3p_engine<> mrg31k3p;
typedef lfsr113_engine<> lfsr113;
typedef threefry2x32_20_engine<> threefry2x32;
typedef threefry2x64_20_engine<> threefry2x64;
typedef threefry4x32_20_engine<> threefry4x32;
typedef threefry4x64_20_engine<> threefry4x64;

} // namespace rocrand_cpp

#undef RNGI_NAMED
#endif

#endif
