/* The kernel functions that all three libraries have. Each one's kernel.h includes this once, after
 * it defines
 *   RNGI_NAMED(curand, rocrand, hiprand)  to choose its own of three names,
 *   RNGI_VENDOR                           as the dialect of its states, and
 *   RNGI_TABLE                            as the type of its discrete tables. */

/* Opens a function of any of the vendor's states. */
#define RNGI_ANY_STATE(Result) \
    template <class State>     \
    RNG_INLINE rngi_compat::when<State, RNGI_VENDOR, RNGI_CURAND, Result>

/* Spells a shared draw under its three names. What follows `s` is in brackets. */
#define RNGI_DRAW(Result, draw, parameters, arguments, ...)                          \
    RNGI_ANY_STATE(Result) RNGI_NAMED(__VA_ARGS__)(State * s RNGI_UNWRAP parameters) \
    {                                                                                \
        return rngi_compat::draw(s RNGI_UNWRAP arguments);                           \
    }                                                                                \
    RNGI_HANDLE_FIRST(RNGI_NAMED(__VA_ARGS__))

#define RNGI_PLAIN(Result, draw, ...) RNGI_DRAW(Result, draw, (), (), __VA_ARGS__)
#define RNGI_SCALED(Result, Real, draw, ...) \
    RNGI_DRAW(Result, draw, (, Real mean, Real stddev), (, mean, stddev), __VA_ARGS__)
#define RNGI_COUNT(Result, Parameter, draw, ...) \
    RNGI_DRAW(Result, draw, (, Parameter parameter), (, parameter), __VA_ARGS__)

#define RNGI_INIT RNGI_NAMED(curand_init, rocrand_init, hiprand_init)

RNGI_ANY_STATE(void)
RNGI_INIT(unsigned long long seed, unsigned long long subsequence, unsigned long long offset,
          State *s)
{
    s->rngi_start(seed, subsequence, offset);
}

template <class Word, bool has_constant>
RNG_INLINE void RNGI_INIT(const Word *directions, unsigned long long offset,
                          rngi_compat::bases::sobol_state<Word, RNGI_VENDOR, has_constant> *s)
{
    s->rngi_start(directions, 0, (Word)offset);
}

template <class Word>
RNG_INLINE void RNGI_INIT(const Word *directions, unsigned long long constant,
                          unsigned long long offset,
                          rngi_compat::bases::sobol_state<Word, RNGI_VENDOR> *s)
{
    s->rngi_start(directions, (Word)constant, (Word)offset);
}

/* clang-format off */
RNGI_HANDLE_LAST(RNGI_INIT, (class First, ),
    (First first, unsigned long long second, ), (first, second, ))
RNGI_HANDLE_LAST(RNGI_INIT, (class First, ),
    (First first, unsigned long long second, unsigned long long third, ), (first, second, third, ))

RNGI_OLD_VECTORS_BEGIN
RNGI_PLAIN(uint4, output4, curand4, rocrand4, hiprand4)
RNGI_PLAIN(float, uniform, curand_uniform, rocrand_uniform, hiprand_uniform)
RNGI_PLAIN(float4, uniform4, curand_uniform4, rocrand_uniform4, hiprand_uniform4)
RNGI_PLAIN(double, uniform_double,
    curand_uniform_double, rocrand_uniform_double, hiprand_uniform_double)
RNGI_PLAIN(double2, uniform2_double,
    curand_uniform2_double, rocrand_uniform_double2, hiprand_uniform2_double)
RNGI_PLAIN(rngi_double4, uniform4_double,
    curand_uniform4_double, rocrand_uniform_double4, hiprand_uniform4_double)
RNGI_PLAIN(float, normal, curand_normal, rocrand_normal, hiprand_normal)
RNGI_PLAIN(float2, normal2, curand_normal2, rocrand_normal2, hiprand_normal2)
RNGI_PLAIN(float4, normal4, curand_normal4, rocrand_normal4, hiprand_normal4)
RNGI_PLAIN(double, normal_double,
    curand_normal_double, rocrand_normal_double, hiprand_normal_double)
RNGI_PLAIN(double2, normal2_double,
    curand_normal2_double, rocrand_normal_double2, hiprand_normal2_double)
RNGI_PLAIN(rngi_double4, normal4_double,
    curand_normal4_double, rocrand_normal_double4, hiprand_normal4_double)
RNGI_SCALED(float, float, log_normal, curand_log_normal, rocrand_log_normal, hiprand_log_normal)
RNGI_SCALED(float2, float, log_normal2,
    curand_log_normal2, rocrand_log_normal2, hiprand_log_normal2)
RNGI_SCALED(float4, float, log_normal4,
    curand_log_normal4, rocrand_log_normal4, hiprand_log_normal4)
RNGI_SCALED(double, double, log_normal_double,
    curand_log_normal_double, rocrand_log_normal_double, hiprand_log_normal_double)
RNGI_SCALED(double2, double, log_normal2_double,
    curand_log_normal2_double, rocrand_log_normal_double2, hiprand_log_normal2_double)
RNGI_SCALED(rngi_double4, double, log_normal4_double,
    curand_log_normal4_double, rocrand_log_normal_double4, hiprand_log_normal4_double)
RNGI_COUNT(unsigned int, double, poisson, curand_poisson, rocrand_poisson, hiprand_poisson)
RNGI_COUNT(uint4, double, poisson4, curand_poisson4, rocrand_poisson4, hiprand_poisson4)
RNGI_COUNT(unsigned int, const RNGI_TABLE *, discrete,
    curand_discrete, rocrand_discrete, hiprand_discrete)
RNGI_COUNT(uint4, const RNGI_TABLE *, discrete4,
    curand_discrete4, rocrand_discrete4, hiprand_discrete4)
RNGI_OLD_VECTORS_END

/* An output has the engine's width, but the vendor's hiprand() cuts it to 32 bits. */
#if RNG_COMPAT_DROPIN
RNGI_PLAIN(RNGI_NAMED(rngi_compat::output_of<State>, rngi_compat::output_of<State>, unsigned int),
    output, curand, rocrand, hiprand)
#else
RNGI_PLAIN(rngi_compat::output_of<State>, output, curand, rocrand, hiprand)
#endif
/* clang-format on */

#undef RNGI_INIT
#undef RNGI_COUNT
#undef RNGI_SCALED
#undef RNGI_PLAIN
#undef RNGI_DRAW
#undef RNGI_ANY_STATE
#undef RNGI_TABLE
#undef RNGI_VENDOR
#undef RNGI_NAMED
