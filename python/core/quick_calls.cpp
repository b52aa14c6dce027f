// The commonest calls, with no Python in between: on a CPU, with numbers and plain numpy arrays.
// For anything else, and after any failure, they return None; the general path then does the work,
// or names the fault.
#include "arguments.h"

namespace binding
{
namespace
{

constexpr size_t most_params = 4;
constexpr size_t most_values_with_gil = 512; // to hand it over would take longer than they do

// These live as long as the process.
nb::handle new_array, array_class, scalar_class, dtype_name, type_numbers, dtypes;

rng_type type_of(nb::handle dtype)
{
    PyObject *number = PyDict_GetItem(type_numbers.ptr(), dtype.ptr());
    return static_cast<rng_type>(number ? PyLong_AsLong(number) : 0);
}

nb::object make_array(nb::handle size, rng_type type)
{
    return new_array(size, dtypes[static_cast<size_t>(type)]);
}

// A numpy array of numbers in C order; or else false.
class Plain
{
public:
    Plain(nb::handle value, int flags, rng_type type = {})
    {
        if (!type && value.type().is(array_class))
            type = type_of(value.attr(dtype_name));
        if (type && PyObject_GetBuffer(value.ptr(), &memory, flags | PyBUF_ND) == 0)
            array = rng_tensor(type, memory.buf, memory.ndim, memory.shape, nullptr);
        else
            PyErr_Clear();
    }
    Plain(const Plain &) = delete;
    ~Plain() { PyBuffer_Release(&memory); }

    explicit operator bool() const { return array.size != 0; }
    size_t count() const { return static_cast<size_t>(memory.len / memory.itemsize); }

    rng_array array = {};

private:
    Py_buffer memory = {};
};

// Numbers, and at most one array.
struct Params {
    explicit Params(const nb::tuple &values)
    {
        for (const nb::handle value : values) {
            std::optional<rng_param> param = number_of(value);
            if (!param && nb::isinstance(value, scalar_class))
                param = number_of(value.attr("item")());
            if (!param && !each && each.emplace(value, PyBUF_SIMPLE) && each->array.rank > 0) {
                param = rng_each(&each->array);
                source = value;
            }
            if (!param || count == most_params)
                return;
            list[count++] = *param;
        }
        are_plain = true;
    }

    rng_param list[most_params];
    size_t count = 0;
    std::optional<Plain> each;
    nb::handle source; // of `each`
    bool are_plain = false;
};

template <typename Work>
bool succeeds(Core &core, size_t values, const Work &work)
{
    const std::lock_guard<Core> held(core);
    std::optional<nb::gil_scoped_release> released;
    if (values > most_values_with_gil)
        released.emplace();
    return work(core.settled()) == RNG_OK;
}

// `work` is given the generator and the array.
template <typename Work>
nb::object write_to(Core &core, nb::handle out, rng_type type, const Work &work)
{
    const Plain plain(out, PyBUF_WRITABLE, type);
    const auto write = [&](rng_generator *gen) { return work(gen, &plain.array); };
    return plain && succeeds(core, plain.count(), write) ? nb::borrow(out) : nb::none();
}

template <typename Number, typename Work>
nb::object make_number(Core &core, rng_type type, const Work &work)
{
    Number value = 0;
    const rng_array out = rng_vector(type, &value, 1);
    const auto write = [&](rng_generator *gen) { return work(gen, &out); };
    return succeeds(core, 1, write) ? nb::cast(value) : nb::none();
}

nb::object quick_fill(Core &core, int distribution, int usual_type, const nb::tuple &values,
                      nb::handle size, nb::handle dtype, nb::handle out)
{
    const Params params(values);
    if (core.is_on_gpu() || !params.are_plain)
        return nb::none();
    const auto fill = [&](rng_generator *gen, const rng_array *array) {
        const auto work = [&] {
            return rng_fill(gen, static_cast<rng_distribution>(distribution), array, params.list,
                            params.count);
        };
        return params.each ? with_elements_checked(gen, work) : work();
    };
    const rng_type type = dtype.is_none() ? static_cast<rng_type>(usual_type) : type_of(dtype);
    if (!out.is_none()) {
        const bool agrees = dtype.is_none() || (type && out.type().is(array_class) &&
                                                type == type_of(out.attr(dtype_name)));
        // `out` may be that array, and then a failed call could not be made again.
        return agrees && size.is_none() && !params.each ? write_to(core, out, {}, fill)
                                                        : nb::none();
    }
    if (!type)
        return nb::none();
    if (!size.is_none())
        return write_to(core, make_array(size, type), type, fill);
    if (params.each)
        return write_to(core, make_array(nb::object(params.source.attr("shape")), type), type,
                        fill);
    return type == RNG_F64   ? make_number<double>(core, type, fill)
           : type == RNG_I64 ? make_number<int64_t>(core, type, fill)
                             : nb::none();
}

// Rows as long as the last parameter, which is a vector.
nb::object quick_rows(Core &core, int operation, int type, const nb::tuple &values, nb::handle size)
{
    const Params params(values);
    if (core.is_on_gpu() || !params.are_plain || !params.source.is(values[values.size() - 1]) ||
        params.each->array.rank != 1 || !(size.is_none() || PyLong_CheckExact(size.ptr())))
        return nb::none();
    const size_t length = params.each->count();
    const nb::object out =
        make_array(size.is_none() ? nb::make_tuple(length) : nb::make_tuple(size, length),
                   static_cast<rng_type>(type));
    return write_to(core, out, {}, [&](rng_generator *gen, const rng_array *array) {
        return with_elements_checked(gen, [&] {
            return rng_fill_rows(gen, static_cast<rng_row_operation>(operation), array, params.list,
                                 params.count, nullptr, 0);
        });
    });
}

nb::object quick_permutation(Core &core, nb::handle count)
{
    return core.is_on_gpu()
               ? nb::none()
               : write_to(core, make_array(count, RNG_I64), RNG_I64, rng_fill_permutation_ptr);
}

nb::object quick_shuffle(Core &core, nb::handle x)
{
    const auto shuffle = [](rng_generator *gen, const rng_array *array) {
        return array->rank ? rng_shuffle_ptr(gen, array, nullptr, 0) : RNG_ERROR_ARRAY;
    };
    return core.is_on_gpu() ? nb::none() : write_to(core, x, {}, shuffle);
}

} // namespace

void bind_quick_calls(nb::class_<Core> &core)
{
    const nb::module_ numpy = nb::module_::import_("numpy");
    new_array = nb::object(numpy.attr("empty")).release();
    array_class = nb::object(numpy.attr("ndarray")).release();
    scalar_class = nb::object(numpy.attr("number")).release();
    dtype_name = PyUnicode_InternFromString("dtype");
    const auto any = nb::arg().none();
    core.def_static("know_types",
                    [](nb::dict numbers, nb::list by_number) {
                        type_numbers = numbers.release();
                        dtypes = by_number.release();
                    })
        .def("quick_fill", quick_fill, nb::arg(), nb::arg(), nb::arg(), any, any, any)
        .def("quick_rows", quick_rows, nb::arg(), nb::arg(), nb::arg(), any)
        .def("quick_permutation", quick_permutation)
        .def("quick_shuffle", quick_shuffle, any);
}

} // namespace binding
