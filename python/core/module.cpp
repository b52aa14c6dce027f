// librng._core: the C library, nearly as it is. python/librng gives it numpy's manner.
#include "core.h"

using namespace binding;

namespace
{

// The library's names for its constants, which are numbered from `first` with no gaps.
template <typename Name>
nb::list names(int first, const Name &name_of)
{
    nb::list all;
    for (int number = first; name_of(number); number++)
        all.append(name_of(number));
    return all;
}

} // namespace

NB_MODULE(_core, module)
{
    nb::set_leak_warnings(false); // programs often end while they hold a generator
    nb::class_<Core> core(module, "Core");
    bind_core(module, core);
    bind_fills(module, core);
    bind_quick_calls(core);
    bind_memory(module);

    module.attr("READ_ONLY") = RNG_ARRAY_READ_ONLY;
    module.attr("BOOL") = RNG_ARRAY_BOOL;
    module.attr("MAX_RANK") = RNG_MAX_RANK;
    module.attr("VERSION") = rng_version();
    module.attr("ENGINES") = names(1, [](int n) { return rng_engine_name(rng_engine(n)); });
    module.attr("TYPES") = names(1, [](int n) { return rng_type_name(rng_type(n)); });
    module.attr("DISTRIBUTIONS") =
        names(1, [](int n) { return rng_distribution_name(rng_distribution(n)); });
    module.attr("FIRST_ROW_OPERATION") = int{RNG_CATEGORICAL};
    module.attr("ROW_OPERATIONS") =
        names(RNG_CATEGORICAL, [](int n) { return rng_row_operation_name(rng_row_operation(n)); });
    module.def("param_names", [](int distribution) {
        return names(0, [&](int p) { return rng_param_name(rng_distribution(distribution), p); });
    });
    module.def("is_quasi", [](int engine) { return rng_engine_is_quasi(rng_engine(engine)) != 0; });
    module.def("fold_in", [](uint64_t seed, uint64_t data) { return rng_fold_in(seed, data); });
    module.def("gpu_vendor", rng_gpu_vendor);
    module.def("describe_gpu", [] {
        char text[RNG_MESSAGE_SIZE];
        const bool usable = rng_describe_gpu(text, sizeof text) == RNG_OK;
        return nb::make_tuple(usable, static_cast<const char *>(text));
    });
}
