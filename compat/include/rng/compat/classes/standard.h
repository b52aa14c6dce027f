/* What the classes use of the standard library, and what else programs count on the vendors' C++
 * headers to bring in. */
#ifndef RNG_COMPAT_CLASSES_STANDARD_H
#define RNG_COMPAT_CLASSES_STANDARD_H

#include <cassert>
#include <exception>
#include <limits>
#include <memory>
#include <random>
#include <sstream>
#include <string>
#include <type_traits>

#endif
