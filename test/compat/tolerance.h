// How close our normals and log-normals are to a vendor's.
#ifndef RNG_TEST_COMPAT_TOLERANCE_H
#define RNG_TEST_COMPAT_TOLERANCE_H

#include <algorithm>
#include <cmath>

namespace compat
{

constexpr double float_tolerance = 2e-5, double_tolerance = 1e-11;

inline bool near(double ours, double theirs, double bound)
{
    return std::abs(ours - theirs) <= bound * std::max(1.0, std::abs(theirs));
}

} // namespace compat

#endif
