// Memory of our own on a device, and DLPack in both directions.
#include "core.h"

#include <nanobind/ndarray.h>
#include <nanobind/stl/vector.h>

#include <vector>

namespace binding
{
namespace
{

struct Memory {
    Memory(Core &core, size_t bytes) : owner(nb::find(core)) { core.call(rng_alloc, &data, bytes); }
    Memory(const Memory &) = delete;
    ~Memory() { release_through(owner, rng_free, data); }

    void copy(decltype(rng_copy_to_host) function, void *to, const void *from, size_t bytes) const
    {
        nb::cast<Core &>(owner).call(function, to, from, bytes);
    }

    nb::object owner;
    void *data = nullptr;
};

using Bytes = nb::ndarray<uint8_t, nb::ndim<1>, nb::c_contig, nb::device::cpu>;

// An object with __dlpack__, which keeps the memory alive.
auto export_tensor(Memory &memory, const std::vector<size_t> &shape, uint8_t code, uint8_t bits,
                   int device_type, int device_id)
{
    return nb::ndarray<nb::array_api>(memory.data, shape.size(), shape.data(), nb::find(memory),
                                      nullptr, {code, bits, 1}, device_type, device_id);
}

// The layout that DLPack 1 fixes.
struct Versioned {
    uint32_t major_version, minor_version;
    void *manager, *deleter;
    uint64_t flags;
    nb::dlpack::dltensor tensor;
};

// The capsule is not consumed, so the tensor lives as long as it does.
nb::tuple describe_tensor(const nb::capsule &capsule)
{
    constexpr uint64_t read_only_or_a_copy = 3;
    const bool versioned = PyCapsule_IsValid(capsule.ptr(), "dltensor_versioned") != 0;
    const void *managed = capsule.data(versioned ? "dltensor_versioned" : "dltensor");
    const auto *header = static_cast<const Versioned *>(managed);
    if (versioned && header->major_version != 1)
        throw nb::buffer_error("the tensor's major version of DLPack is not 1");
    const auto &tensor =
        versioned ? header->tensor : *static_cast<const nb::dlpack::dltensor *>(managed);
    const auto list = [&](const int64_t *numbers) {
        return nb::object(
            nb::tuple(nb::cast(std::vector<int64_t>(numbers, numbers + tensor.ndim))));
    };
    return nb::make_tuple(reinterpret_cast<uintptr_t>(tensor.data) + tensor.byte_offset,
                          nb::make_tuple(tensor.dtype.code, tensor.dtype.bits, tensor.dtype.lanes),
                          list(tensor.shape),
                          tensor.strides ? list(tensor.strides) : nb::object(nb::none()),
                          versioned && (header->flags & read_only_or_a_copy));
}

// numpy's own ways to tell this take a microsecond or more.
uintptr_t address_of(nb::handle array)
{
    Py_buffer memory;
    if (PyObject_GetBuffer(array.ptr(), &memory, PyBUF_STRIDES) != 0)
        throw nb::python_error();
    const auto address = reinterpret_cast<uintptr_t>(memory.buf);
    PyBuffer_Release(&memory);
    return address;
}

} // namespace

void bind_memory(nb::module_ &module)
{
    nb::class_<Memory>(module, "Memory")
        .def(nb::init<Core &, size_t>())
        .def_prop_ro("address",
                     [](const Memory &self) { return reinterpret_cast<uintptr_t>(self.data); })
        .def("read",
             [](const Memory &self, const Bytes &to) {
                 self.copy(rng_copy_to_host, to.data(), self.data, to.size());
             })
        .def("write",
             [](const Memory &self, const Bytes &from) {
                 self.copy(rng_copy_from_host, self.data, from.data(), from.size());
             })
        .def("export", export_tensor);
    module.def("describe_tensor", describe_tensor).def("address_of", address_of);
}

} // namespace binding
