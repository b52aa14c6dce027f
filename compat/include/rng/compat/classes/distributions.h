/* The distributions of rocrand.hpp and hiprand.hpp; see error.h. A call fills an array in the
 * engine's memory. */

namespace rngi_detail
{

typedef RNGI_NAMED(rocrand_generator, hiprandGenerator_t) handle;

/* Overloads, by the type of the output, of each family's C calls. */
#define RNGI_FILL(family, Value, rocrand, hiprand)                                 \
    template <class... Parameters>                                                 \
    inline void family(handle gen, Value *out, size_t n, Parameters... parameters) \
    {                                                                              \
        check(RNGI_NAMED(rocrand, hiprand)(gen, out, n, parameters...));           \
    }
RNGI_FILL(bits, unsigned char, rocrand_generate_char, hiprandGenerateChar)
RNGI_FILL(bits, unsigned short, rocrand_generate_short, hiprandGenerateShort)
RNGI_FILL(bits, unsigned int, rocrand_generate, hiprandGenerate)
RNGI_FILL(bits, unsigned long long, rocrand_generate_long_long, hiprandGenerateLongLong)
RNGI_FILL(uniform, float, rocrand_generate_uniform, hiprandGenerateUniform)
RNGI_FILL(uniform, double, rocrand_generate_uniform_double, hiprandGenerateUniformDouble)
RNGI_FILL(uniform, rngi_half, rocrand_generate_uniform_half, hiprandGenerateUniformHalf)
RNGI_FILL(normal, float, rocrand_generate_normal, hiprandGenerateNormal)
RNGI_FILL(normal, double, rocrand_generate_normal_double, hiprandGenerateNormalDouble)
RNGI_FILL(normal, rngi_half, rocrand_generate_normal_half, hiprandGenerateNormalHalf)
RNGI_FILL(log_normal, float, rocrand_generate_log_normal, hiprandGenerateLogNormal)
RNGI_FILL(log_normal, double, rocrand_generate_log_normal_double, hiprandGenerateLogNormalDouble)
RNGI_FILL(log_normal, rngi_half, rocrand_generate_log_normal_half, hiprandGenerateLogNormalHalf)
RNGI_FILL(poisson, unsigned int, rocrand_generate_poisson, hiprandGeneratePoisson)
#undef RNGI_FILL

/* What every distribution has. Two are equal if their parameters are. */
template <class Distribution, class Value, bool real>
struct distribution {
    static_assert(!real || !std::is_integral<Value>::value,
                  "use float, double or a toolkit's half; without one, `half` is only its bits");

    typedef Value result_type;
    static void reset() {}
    friend bool operator!=(const Distribution &a, const Distribution &b) { return !(a == b); }
};

} // namespace rngi_detail

template <class IntType = unsigned int>
class uniform_int_distribution
    : public rngi_detail::distribution<uniform_int_distribution<IntType>, IntType, false>
{
public:
    uniform_int_distribution() {} /* so that a const one needs no initialiser */

    static constexpr IntType min() { return 0; }
    static constexpr IntType max() { return std::numeric_limits<IntType>::max(); }
    bool operator==(const uniform_int_distribution &) const { return true; }

    template <class Engine>
    void operator()(Engine &engine, IntType *out, size_t n)
    {
        rngi_detail::bits(engine.rngi_handle(), out, n);
    }
};

/* On (0, 1]. */
template <class RealType = float>
class uniform_real_distribution
    : public rngi_detail::distribution<uniform_real_distribution<RealType>, RealType, true>
{
public:
    uniform_real_distribution() {}

    static constexpr RealType min() { return static_cast<RealType>(1 / 4294967296.0); }
    static constexpr RealType max() { return 1.0; }
    bool operator==(const uniform_real_distribution &) const { return true; }

    template <class Engine>
    void operator()(Engine &engine, RealType *out, size_t n)
    {
        rngi_detail::uniform(engine.rngi_handle(), out, n);
    }
};

/* A distribution with a location and a scale, which the standard calls `first` and `second`. */
#define RNGI_TWO_PARAMETERS(name, family, first, second, least)                             \
    template <class RealType = float>                                                       \
    class name : public rngi_detail::distribution<name<RealType>, RealType, true>           \
    {                                                                                       \
    public:                                                                                 \
        class param_type                                                                    \
        {                                                                                   \
        public:                                                                             \
            typedef name distribution_type;                                                 \
            param_type(RealType a = 0.0, RealType b = 1.0) : location(a), scale(b) {}       \
            RealType first() const { return location; }                                     \
            RealType second() const { return scale; }                                       \
            bool operator!=(const param_type &other) const { return !(*this == other); }    \
            bool operator==(const param_type &other) const                                  \
            {                                                                               \
                return location == other.location && scale == other.scale;                  \
            }                                                                               \
                                                                                            \
        private:                                                                            \
            RealType location, scale;                                                       \
        };                                                                                  \
                                                                                            \
        name(RealType a = 0.0, RealType b = 1.0) : parameters(a, b) {}                      \
        name(const param_type &given) : parameters(given) {}                                \
                                                                                            \
        RealType first() const { return parameters.first(); }                               \
        RealType second() const { return parameters.second(); }                             \
        param_type param() const { return parameters; }                                     \
        void param(const param_type &given) { parameters = given; }                         \
        static constexpr RealType min() { return least; }                                   \
        static constexpr RealType max() { return std::numeric_limits<RealType>::max(); }    \
        bool operator==(const name &other) const { return parameters == other.parameters; } \
                                                                                            \
        template <class Engine>                                                             \
        void operator()(Engine &engine, RealType *out, size_t n)                            \
        {                                                                                   \
            rngi_detail::family(engine.rngi_handle(), out, n, first(), second());           \
        }                                                                                   \
                                                                                            \
    private:                                                                                \
        param_type parameters;                                                              \
    }
RNGI_TWO_PARAMETERS(normal_distribution, normal, mean, stddev,
                    std::numeric_limits<RealType>::lowest());
RNGI_TWO_PARAMETERS(lognormal_distribution, log_normal, m, s, 0.0);
#undef RNGI_TWO_PARAMETERS

template <class IntType = unsigned int>
class poisson_distribution
    : public rngi_detail::distribution<poisson_distribution<IntType>, IntType, false>
{
public:
    class param_type
    {
    public:
        typedef poisson_distribution distribution_type;
        param_type(double given = 1.0) : lambda(given) {}
        double mean() const { return lambda; }
        bool operator==(const param_type &other) const { return lambda == other.lambda; }
        bool operator!=(const param_type &other) const { return lambda != other.lambda; }

    private:
        double lambda;
    };

    poisson_distribution(double lambda = 1.0) : parameters(lambda) {}
    poisson_distribution(const param_type &given) : parameters(given) {}

    double mean() const { return parameters.mean(); }
    param_type param() const { return parameters; }
    void param(const param_type &given) { parameters = given; }
    static constexpr IntType min() { return 0; }
    static constexpr IntType max() { return std::numeric_limits<IntType>::max(); }
    bool operator==(const poisson_distribution &other) const { return mean() == other.mean(); }

    template <class Engine>
    void operator()(Engine &engine, IntType *out, size_t n)
    {
        rngi_detail::poisson(engine.rngi_handle(), out, n, mean());
    }

private:
    param_type parameters;
};
