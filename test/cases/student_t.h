#ifndef RNG_TEST_CASES_STUDENT_T_H
#define RNG_TEST_CASES_STUDENT_T_H

/* clang-format off */
#define CASES_student_t(X) \
    X(student_t_f64, RNG_STUDENT_T, RNG_F64, double, 1, 1, (rng_real(2.5)), \
      out[0] = rng_student_t_f64(s, 2.5))

#define DRAWS_student_t(X) \
    X(f64, rng_student_t_f64(s, d[0])) \
    X(f64, rng_student_t_f64(s, 3))
/* clang-format on */

#ifdef CASE_MODELS
static element student_t(const ingredients *in)
{
    return real(in, rng_student_t_f64_from(in->words, REAL(0)));
}

static const distribution_model student_t_model = {"p",   REAL_TYPES, {4, 1},   {4, 1},
                                                   false, positives,  student_t};
#endif

#endif
