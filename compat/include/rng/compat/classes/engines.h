/* The engines that both rocrand.hpp and hiprand.hpp have; see error.h. An engine owns a generator.
 */

#define RNGI_KIND(name) RNGI_NAMED(ROCRAND_RNG_##name, HIPRAND_RNG_##name)

namespace rngi_detail
{

typedef RNGI_NAMED(rocrand_rng_type, hiprandRngType_t) engine_kind;
typedef RNGI_NAMED(rocrand_ordering, hiprandOrdering_t) ordering;

struct destroy {
    void operator()(handle gen) const
    {
        (void)RNGI_NAMED(rocrand_destroy_generator, hiprandDestroyGenerator)(gen);
    }
};

/* It can be moved, but not copied. */
template <engine_kind kind, class Output>
class engine
{
public:
    typedef Output result_type;
    typedef ordering order_type;
    typedef unsigned long long offset_type;

    static constexpr engine_kind type() { return kind; }
    static constexpr Output max() { return std::numeric_limits<Output>::max(); }

    /* The vendors count an MRG's outputs from 1. */
    static constexpr Output min()
    {
        return kind == RNGI_KIND(PSEUDO_MRG32K3A) ||
               RNGI_NAMED(kind == ROCRAND_RNG_PSEUDO_MRG31K3P, false);
    }

    void stream(hipStream_t value)
    {
        check(RNGI_NAMED(rocrand_set_stream, hiprandSetStream)(owned.get(), value));
    }
    void order(order_type value)
    {
        check(RNGI_NAMED(rocrand_set_ordering, hiprandSetGeneratorOrdering)(owned.get(), value));
    }
    void offset(offset_type value)
    {
        check(RNGI_NAMED(rocrand_set_offset, hiprandSetGeneratorOffset)(owned.get(), value));
    }

    /* The vendors' is a template too, so programs name a type here. */
    template <class Unused = void>
    void operator()(Output *out, size_t n)
    {
        bits(owned.get(), out, n);
    }

    handle rngi_handle() const { return owned.get(); }

protected:
    engine(offset_type first, order_type chosen)
    {
        handle gen = nullptr;
        check(RNGI_NAMED(rocrand_create_generator, hiprandCreateGenerator)(&gen, kind));
        owned.reset(gen);
        order(chosen);
        if (first)
            offset(first);
    }

    /* Takes the generator, and leaves the caller's variable null. */
    explicit engine(handle &gen) : owned(gen)
    {
        if (!gen)
            throw error(RNGI_NAMED(ROCRAND_STATUS_NOT_CREATED, HIPRAND_STATUS_NOT_INITIALIZED));
        gen = nullptr;
    }

private:
    std::unique_ptr<std::remove_pointer<handle>::type, destroy> owned;
};

template <engine_kind kind, class Output, unsigned long long DefaultSeed>
class seeded_engine : public engine<kind, Output>
{
public:
    typedef unsigned long long seed_type;
    static constexpr seed_type default_seed = DefaultSeed;

    void seed(seed_type value)
    {
        check(RNGI_NAMED(rocrand_set_seed, hiprandSetPseudoRandomGeneratorSeed)(this->rngi_handle(),
                                                                                value));
    }

protected:
    explicit seeded_engine(handle &gen) : engine<kind, Output>(gen) {}
    seeded_engine(seed_type value, unsigned long long first, ordering chosen)
        : engine<kind, Output>(first, chosen)
    {
        seed(value);
    }
};

template <engine_kind kind, class Output, unsigned int DefaultDimensions>
class quasi_engine : public engine<kind, Output>
{
public:
    typedef unsigned int dimensions_num_type;
    static constexpr dimensions_num_type default_num_dimensions = DefaultDimensions;

    void dimensions(dimensions_num_type value)
    {
        check(RNGI_NAMED(rocrand_set_quasi_random_generator_dimensions,
                         hiprandSetQuasiRandomGeneratorDimensions)(this->rngi_handle(), value));
    }

protected:
    explicit quasi_engine(handle &gen) : engine<kind, Output>(gen) {}
    quasi_engine(dimensions_num_type value, unsigned long long first, ordering chosen)
        : engine<kind, Output>(first, chosen)
    {
        dimensions(value);
    }
};

#if __cplusplus < 201703L /* where a constant has an address only if it is also defined */
template <engine_kind kind, class Output, unsigned long long DefaultSeed>
constexpr unsigned long long seeded_engine<kind, Output, DefaultSeed>::default_seed;
template <engine_kind kind, class Output, unsigned int DefaultDimensions>
constexpr unsigned int quasi_engine<kind, Output, DefaultDimensions>::default_num_dimensions;
#endif

} // namespace rngi_detail

/* An engine whose first argument, of type `First`, is its seed or its number of dimensions. The
 * arguments in brackets are for an offset, which the Mersenne twisters do not take. Constructors
 * are spelled out, since C++17 deduces template arguments from no inherited ones. */
#define RNGI_ENGINE(name, base, kind, Output, First, preset, order, parameter, argument)   \
    template <First Default = preset>                                                      \
    class name : public rngi_detail::base<RNGI_KIND(kind), Output, Default>                \
    {                                                                                      \
    public:                                                                                \
        name(First value = Default,                                                        \
             RNGI_UNWRAP parameter rngi_detail::ordering chosen = RNGI_CONSTANT(order))    \
            : rngi_detail::base<RNGI_KIND(kind), Output, Default>(value, argument, chosen) \
        {                                                                                  \
        }                                                                                  \
        name(rngi_detail::handle &gen)                                                     \
            : rngi_detail::base<RNGI_KIND(kind), Output, Default>(gen) {}                  \
    }

#define RNGI_SEEDED_ENGINE(name, kind, Output, preset)                         \
    RNGI_ENGINE(name, seeded_engine, kind, Output, unsigned long long, preset, \
                ORDERING_PSEUDO_DEFAULT, (unsigned long long first = 0, ), first)
#define RNGI_TWISTER_ENGINE(name, kind)                                         \
    RNGI_ENGINE(name, seeded_engine, kind, unsigned int, unsigned long long, 0, \
                ORDERING_PSEUDO_DEFAULT, (), 0)
#define RNGI_QUASI_ENGINE(name, kind, Output)                                              \
    RNGI_ENGINE(name, quasi_engine, kind, Output, unsigned int, 1, ORDERING_QUASI_DEFAULT, \
                (unsigned long long first = 0, ), first)

RNGI_SEEDED_ENGINE(philox4x32_10_engine, PSEUDO_PHILOX4_32_10, unsigned int,
                   RNGI_CONSTANT(PHILOX4x32_DEFAULT_SEED));
RNGI_SEEDED_ENGINE(xorwow_engine, PSEUDO_XORWOW, unsigned int, 0);
RNGI_SEEDED_ENGINE(mrg32k3a_engine, PSEUDO_MRG32K3A, unsigned int, 12345);
RNGI_TWISTER_ENGINE(mtgp32_engine, PSEUDO_MTGP32);
RNGI_TWISTER_ENGINE(mt19937_engine, PSEUDO_MT19937);
RNGI_QUASI_ENGINE(sobol32_engine, QUASI_SOBOL32, unsigned int);
RNGI_QUASI_ENGINE(scrambled_sobol32_engine, QUASI_SCRAMBLED_SOBOL32, unsigned int);
RNGI_QUASI_ENGINE(sobol64_engine, QUASI_SOBOL64, unsigned long long);
RNGI_QUASI_ENGINE(scrambled_sobol64_engine, QUASI_SCRAMBLED_SOBOL64, unsigned long long);

typedef philox4x32_10_engine<> philox4x32_10;
typedef xorwow_engine<> xorwow;
typedef mrg32k3a_engine<> mrg32k3a;
typedef mtgp32_engine<> mtgp32;
typedef mt19937_engine<> mt19937;
typedef sobol32_engine<> sobol32;
typedef scrambled_sobol32_engine<> scrambled_sobol32;
typedef sobol64_engine<> sobol64;
typedef scrambled_sobol64_engine<> scrambled_sobol64;

typedef xorwow default_random_engine;
typedef std::random_device random_device;
