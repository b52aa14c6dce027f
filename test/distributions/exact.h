/* Arithmetic of 200 bits, by MPFR. */
#ifndef RNG_TEST_DISTRIBUTIONS_EXACT_H
#define RNG_TEST_DISTRIBUTIONS_EXACT_H

#include <mpfr.h>

#include <cmath>

class Exact
{
public:
    Exact(
        long double x = 0) /* NOLINT(google-explicit-constructor): so that formulas read plainly */
    {
        mpfr_init2(value_, 200);
        mpfr_set_ld(value_, x, MPFR_RNDN);
    }
    Exact(const Exact &other) : Exact() { mpfr_set(value_, other.value_, MPFR_RNDN); }
    Exact &operator=(const Exact &) = delete;
    ~Exact() { mpfr_clear(value_); }

    template <typename Function, typename... Others>
    Exact apply(Function function, const Others &...others) const
    {
        Exact result;
        function(result.value_, value_, others.value_..., MPFR_RNDN);
        return result;
    }
    friend Exact operator+(const Exact &a, const Exact &b) { return a.apply(mpfr_add, b); }
    friend Exact operator-(const Exact &a, const Exact &b) { return a.apply(mpfr_sub, b); }
    friend Exact operator*(const Exact &a, const Exact &b) { return a.apply(mpfr_mul, b); }
    friend Exact operator/(const Exact &a, const Exact &b) { return a.apply(mpfr_div, b); }
    Exact log() const { return apply(mpfr_log); }
    Exact exp() const { return apply(mpfr_exp); }
    Exact sqrt() const { return apply(mpfr_sqrt); }
    Exact log_gamma() const { return apply(mpfr_lngamma); }
    double rounded() const { return mpfr_get_d(value_, MPFR_RNDN); }

private:
    mpfr_t value_;
};

inline double ulps(double seen, const Exact &truth)
{
    return std::abs((truth - seen).rounded()) / std::ldexp(1, std::ilogb(truth.rounded()) - 52);
}

#endif
