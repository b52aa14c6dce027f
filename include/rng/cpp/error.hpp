// The exception of the C++ host API.
#ifndef RNG_CPP_ERROR_HPP
#define RNG_CPP_ERROR_HPP

#include <rng/rng.h>

#include <stdexcept>
#include <string>

namespace librng
{

// what() is the C API's message.
class error : public std::runtime_error
{
public:
    error(rng_status status, const std::string &message)
        : std::runtime_error(message), status_(status)
    {
    }

    rng_status status() const noexcept { return status_; }

private:
    rng_status status_;
};

} // namespace librng

#endif
