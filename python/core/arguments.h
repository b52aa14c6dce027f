// Python's arguments as the library's arrays and parameters.
#ifndef RNG_PYTHON_ARGUMENTS_H
#define RNG_PYTHON_ARGUMENTS_H

#include "core.h"

#include <optional>

namespace binding
{

// Nothing if it is neither a float nor an int.
inline std::optional<rng_param> number_of(nb::handle value)
{
    if (PyFloat_Check(value.ptr()))
        return rng_real(PyFloat_AsDouble(value.ptr()));
    if (!PyLong_Check(value.ptr()))
        return std::nullopt;
    if (int64_t i = 0; nb::try_cast(value, i))
        return rng_int(i);
    if (uint64_t u = 0; nb::try_cast(value, u))
        return rng_uint(u);
    return rng_real(static_cast<double>(nb::float_(value)));
}

// On a CPU an invalid element fails a call at once, and so must not move the position.
template <typename Work>
rng_status with_elements_checked(rng_generator *gen, const Work &work)
{
    rng_position before;
    rng_get_position(gen, &before);
    rng_status status = work();
    for (rng_status found; (found = rng_poll(gen)) != RNG_OK;) {
        status = found;
        rng_set_position(gen, &before);
    }
    return status;
}

// It lies on the device of `owner`, which frees it.
struct Table {
    Table(Core &its_owner, rng_table *made) : owner(nb::find(its_owner)), table(made) {}
    Table(const Table &) = delete;
    ~Table() { release_through(owner, rng_destroy_table, table); }

    nb::object owner;
    rng_table *table;
};

} // namespace binding

#endif
