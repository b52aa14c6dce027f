// A generator's life, settings and position; and its words, for numpy.
#include "core.h"

#include <iterator>
#include <string>

namespace binding
{
namespace
{

PyObject *unsupported_error;

PyObject *exception_for(rng_status status)
{
    switch (status) {
    case RNG_ERROR_TYPE:
    case RNG_ERROR_UNSUPPORTED:
        return unsupported_error;
    case RNG_ERROR_MEMORY:
        return PyExc_MemoryError;
    case RNG_ERROR_NO_GPU:
    case RNG_ERROR_NOT_BUILT:
    case RNG_ERROR_GPU:
    case RNG_ERROR_CAPTURE:
        return PyExc_RuntimeError;
    default:
        return PyExc_ValueError;
    }
}

uint32_t next32(void *core)
{
    return static_cast<Core *>(core)->next_word();
}

uint64_t next64(void *core)
{
    const uint64_t low = next32(core);
    return low | uint64_t{next32(core)} << 32;
}

double next_double(void *core)
{
    return static_cast<double>(next64(core) >> 11) * 0x1p-53;
}

// The layout of numpy's bitgen_t, which its C API documents.
struct NumpySource {
    void *state;
    uint64_t (*next_uint64)(void *);
    uint32_t (*next_uint32)(void *);
    double (*next_double)(void *);
    uint64_t (*next_raw)(void *);
};

void serve_numpy(Core &core, const nb::capsule &capsule)
{
    *static_cast<NumpySource *>(capsule.data("BitGenerator")) = {&core, next64, next32, next_double,
                                                                 next64};
}

nb::bytes save_position(Core &core)
{
    char record[RNG_RECORD_SIZE];
    core.call(rng_save_position, record, sizeof record);
    return nb::bytes(record, sizeof record);
}

nb::tuple stream_name(Core &core)
{
    rng_position at;
    core.call(rng_get_position, &at);
    return nb::make_tuple(at.seed, at.seed_high, at.subsequence, at.dimensions);
}

template <auto setter, typename Value>
void set(Core &core, Value value)
{
    core.call(setter, value);
}

} // namespace

void raise(rng_status status, const char *message)
{
    PyErr_SetString(exception_for(status), message);
    throw nb::python_error();
}

Core::Core(int engine, int wanted, uint64_t seed)
{
    const auto constant = static_cast<rng_engine>(engine);
    rng_generator *made = nullptr;
    const rng_status status =
        wanted >= 0
            ? rng_create_on_gpu(&made, constant, wanted, seed)
            : rng_create(&made, constant, wanted == cpu ? RNG_BACKEND_CPU : RNG_BACKEND_GPU, seed);
    char cause[RNG_MESSAGE_SIZE];
    if (status == RNG_ERROR_NO_GPU && rng_describe_gpu(cause, sizeof cause) != RNG_OK)
        raise(status, cause);
    if (status == RNG_ERROR_NO_GPU)
        raise(status, ("GPU " + std::to_string(wanted) + " is absent, or cannot be used").c_str());
    if (status != RNG_OK)
        raise(status, rng_status_string(status));
    gen.reset(made);
    device = rng_get_device(made);
    outputs_are_words = constant != RNG_MRG32K3A && constant != RNG_MRG31K3P;
}

// The holder may be waiting for the GIL.
void Core::lock()
{
    if (mutex.try_lock())
        return;
    const nb::gil_scoped_release released;
    mutex.lock();
}

rng_status Core::fill_words(size_t count)
{
    const rng_array out = rng_u32(ahead.words, count);
    return outputs_are_words
               ? rng_fill_bits(gen.get(), out)
               : rng_fill_integers_inclusive(gen.get(), out, rng_uint(0), rng_uint(UINT32_MAX));
}

// numpy cannot be told of a failure. So at the engine's limit, the words run on into the next
// subsequence, as they do in a kernel.
void Core::read_ahead()
{
    ahead.used = 0;
    ahead.count = std::size(ahead.words);
    for (;; ahead.count = 1) {
        rng_get_position(gen.get(), &ahead.start);
        if (fill_words(ahead.count) == RNG_OK)
            return;
        if (ahead.count > 1)
            continue;
        rng_set_offset(gen.get(), 0);
        if (rng_set_subsequence(gen.get(), ahead.start.subsequence + 1) != RNG_OK)
            rng_set_subsequence(gen.get(), 0);
    }
}

rng_generator *Core::settled()
{
    if (ahead.used < ahead.count) {
        rng_set_position(gen.get(), &ahead.start);
        fill_words(ahead.used);
        ahead.count = ahead.used;
    }
    return gen.get();
}

void bind_core(nb::module_ &module, nb::class_<Core> &core)
{
    unsupported_error = PyErr_NewExceptionWithDoc(
        "librng.UnsupportedError", "The type or the engine does not suit the call.",
        nb::make_tuple(nb::handle(PyExc_TypeError), nb::handle(PyExc_ValueError)).ptr(), nullptr);
    module.attr("UnsupportedError") = nb::handle(unsupported_error);
    module.attr("CPU") = cpu;
    module.attr("CURRENT_GPU") = current_gpu;

    core.def(nb::init<int, int, uint64_t>())
        .def_ro("device", &Core::device)
        .def_ro("outputs_are_words", &Core::outputs_are_words)
        .def_rw("spawned", &Core::spawned)
        .def("acquire", &Core::lock)
        .def("release", &Core::unlock)
        .def("__enter__", &Core::lock)
        .def("__exit__", [](Core &self, const nb::args &) { self.unlock(); })
        .def("serve_numpy", serve_numpy)
        .def("isa",
             [](Core &self) {
                 const std::lock_guard<Core> held(self);
                 return rng_get_isa(self.settled());
             })
        .def("set_seed", set<rng_set_seed, uint64_t>)
        .def("set_subsequence", set<rng_set_subsequence, uint64_t>)
        .def("set_offset", set<rng_set_offset, uint64_t>)
        .def("set_dimensions", set<rng_set_dimensions, uint32_t>)
        .def("set_threads", set<rng_set_threads, int>)
        .def("keep_position_on_device", set<rng_keep_position_on_device, bool>)
        .def("set_seed4",
             [](Core &self, uint32_t a, uint32_t b, uint32_t c, uint32_t d) {
                 const uint32_t words[] = {a, b, c, d};
                 self.call(rng_set_seed4, words);
             })
        .def(
            "set_stream",
            [](Core &self, uintptr_t stream, nb::object owner) {
                self.call(rng_set_stream, reinterpret_cast<void *>(stream));
                self.stream_owner = std::move(owner);
            },
            nb::arg(), nb::arg().none())
        .def("stream_name", stream_name)
        .def("save_position", save_position)
        .def("load_position",
             [](Core &self, const nb::bytes &record) {
                 self.call(rng_load_position, record.data(), record.size());
             })
        .def("synchronize", [](Core &self) { self.call(rng_synchronize); })
        .def("poll", [](Core &self) { self.call(rng_poll); });
}

} // namespace binding
