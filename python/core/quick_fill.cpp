// The commonest call, with no Python in between: numbers as parameters, and a numpy array or one
// number as the result. For anything else, and after any failure, it returns None; the general path
// then does the work, or names the fault.
#include "arguments.h"

namespace binding
{
namespace
{

constexpr size_t most_params = 4;
constexpr size_t most_values_with_gil = 512; // to hand it over would take longer than they do

// These live as long as the process.
nb::handle new_array, array_class, type_numbers, dtypes;

rng_type type_of(nb::handle dtype)
{
    PyObject *number = PyDict_GetItem(type_numbers.ptr(), dtype.ptr());
    return static_cast<rng_type>(number ? PyLong_AsLong(number) : 0);
}

struct Request {
    Core &core;
    rng_distribution distribution;
    size_t count;
    rng_param params[most_params];

    bool fill(rng_type type, void *data, size_t values) const
    {
        const rng_array out = rng_vector(type, data, values);
        const std::lock_guard<Core> held(core);
        std::optional<nb::gil_scoped_release> released;
        if (values > most_values_with_gil)
            released.emplace();
        return rng_fill(core.settled(), distribution, &out, params, count) == RNG_OK;
    }

    template <typename Number>
    nb::object number(rng_type type) const
    {
        Number value = 0;
        return fill(type, &value, 1) ? nb::cast(value) : nb::none();
    }

    nb::object array(rng_type type, nb::handle out) const
    {
        Py_buffer memory;
        if (PyObject_GetBuffer(out.ptr(), &memory, PyBUF_WRITABLE | PyBUF_ND) != 0) {
            PyErr_Clear();
            return nb::none();
        }
        const bool filled =
            memory.ndim <= RNG_MAX_RANK &&
            fill(type, memory.buf, static_cast<size_t>(memory.len / memory.itemsize));
        PyBuffer_Release(&memory);
        return filled ? nb::borrow(out) : nb::none();
    }
};

nb::object quick_fill(Core &core, int distribution, int usual_type, const nb::tuple &params,
                      nb::handle size, nb::handle dtype, nb::handle out)
{
    Request request = {core, static_cast<rng_distribution>(distribution), 0, {}};
    if (core.is_on_gpu() || params.size() > most_params)
        return nb::none();
    for (const nb::handle value : params) {
        const std::optional<rng_param> number = number_of(value);
        if (!number)
            return nb::none();
        request.params[request.count++] = *number;
    }
    if (!out.is_none()) {
        const bool is_plain = out.type().is(array_class) && size.is_none();
        const rng_type type = is_plain ? type_of(out.attr("dtype")) : rng_type{};
        return type && (dtype.is_none() || type_of(dtype) == type) ? request.array(type, out)
                                                                   : nb::none();
    }
    const rng_type type = dtype.is_none() ? static_cast<rng_type>(usual_type) : type_of(dtype);
    if (size.is_none())
        return type == RNG_F64   ? request.number<double>(type)
               : type == RNG_I64 ? request.number<int64_t>(type)
                                 : nb::none();
    return type ? request.array(type, new_array(size, dtypes[static_cast<size_t>(type)]))
                : nb::none();
}

} // namespace

void bind_quick_fill(nb::class_<Core> &core)
{
    const nb::module_ numpy = nb::module_::import_("numpy");
    new_array = nb::object(numpy.attr("empty")).release();
    array_class = nb::object(numpy.attr("ndarray")).release();
    core.def_static("know_types", [](nb::dict numbers, nb::list by_number) {
        type_numbers = numbers.release();
        dtypes = by_number.release();
    });
    core.def("quick_fill", quick_fill, nb::arg(), nb::arg(), nb::arg(), nb::arg().none(),
             nb::arg().none(), nb::arg().none());
}

} // namespace binding
