// The calls that write arrays, and the tables that some of them read.
#include "arguments.h"

#include <nanobind/ndarray.h>
#include <nanobind/stl/vector.h>

#include <deque>
#include <vector>

namespace binding
{
namespace
{

// Owns what the arrays of one call point to.
class Arguments
{
public:
    // From a View of _views.py.
    const rng_array *array(nb::handle view)
    {
        enum { address, type, flags, shape, strides, whole, origin, shared, streams_of_batch };
        const auto field = [&](size_t index) -> nb::handle {
            return nb::borrow<nb::tuple>(view)[index];
        };
        rng_array made = rng_tensor(static_cast<rng_type>(nb::cast<int>(field(type))),
                                    reinterpret_cast<void *>(nb::cast<uintptr_t>(field(address))),
                                    static_cast<int>(nb::len(field(shape))), list(field(shape)),
                                    list(field(strides)));
        made.size |= nb::cast<uint32_t>(field(flags));
        made = rng_shard(made, list(field(whole)), list(field(origin)));
        made = rng_shared(made, nb::cast<uint32_t>(field(shared)));
        const nb::handle batch = field(streams_of_batch);
        if (!batch.is_none()) {
            streams = {param(batch[0]), param(batch[1]), param(batch[2])};
            made = rng_batched(made, &streams);
        }
        return &arrays.emplace_back(made);
    }

    std::vector<rng_param> params(const nb::list &values)
    {
        std::vector<rng_param> made;
        for (const nb::handle value : values)
            made.push_back(param(value));
        return made;
    }

private:
    const int64_t *list(nb::handle numbers)
    {
        return numbers.is_none()
                   ? nullptr
                   : lists.emplace_back(nb::cast<std::vector<int64_t>>(numbers)).data();
    }

    rng_param param(nb::handle value)
    {
        if (const std::optional<rng_param> number = number_of(value))
            return *number;
        return nb::isinstance<Table>(value) ? rng_from_table(nb::cast<Table &>(value).table)
                                            : rng_each(array(value));
    }

    std::deque<std::vector<int64_t>> lists; // a deque never moves its elements
    std::deque<rng_array> arrays;
    rng_batch streams = {};
};

// Returns what a batch should add to its offsets.
template <typename Work>
uint64_t write(Core &core, const Work &work)
{
    uint64_t advance = 0;
    core.call([&](rng_generator *gen) {
        const rng_status status =
            core.is_on_gpu() ? work(gen) : with_elements_checked(gen, [&] { return work(gen); });
        advance = rng_get_batch_advance(gen);
        return status;
    });
    return advance;
}

uint64_t fill(Core &core, int distribution, nb::handle out, const nb::list &values)
{
    Arguments given;
    const rng_array *array = given.array(out);
    const std::vector<rng_param> params = given.params(values);
    return write(core, [&](rng_generator *gen) {
        return rng_fill(gen, static_cast<rng_distribution>(distribution), array, params.data(),
                        params.size());
    });
}

// `lend` is given a size, and returns the address of a workspace, or 0.
uint64_t fill_rows(Core &core, int number, nb::handle out, const nb::list &values, nb::handle lend)
{
    Arguments given;
    const auto operation = static_cast<rng_row_operation>(number);
    const rng_array *array = given.array(out);
    const std::vector<rng_param> params = given.params(values);
    size_t bytes = 0;
    core.call(rng_rows_workspace, operation, array, params.data(), params.size(), &bytes);
    void *workspace = reinterpret_cast<void *>(nb::cast<uintptr_t>(lend(bytes)));
    return write(core, [&](rng_generator *gen) {
        return rng_fill_rows(gen, operation, array, params.data(), params.size(), workspace, bytes);
    });
}

using Reals = nb::ndarray<const double, nb::ndim<1>, nb::c_contig, nb::device::cpu>;
using Square = nb::ndarray<double, nb::ndim<2>, nb::c_contig, nb::device::cpu>;

Table *choice_table(Core &core, const Reals &weights, int item_type, uintptr_t items)
{
    rng_table *table = nullptr;
    if (items)
        core.call(rng_create_choice_of, &table, weights.data(), weights.size(),
                  static_cast<rng_type>(item_type), reinterpret_cast<const void *>(items));
    else
        core.call(rng_create_choice, &table, weights.data(), weights.size());
    return new Table(core, table);
}

Table *poisson_binomial_table(Core &core, const Reals &p)
{
    rng_table *table = nullptr;
    core.call(rng_create_poisson_binomial, &table, p.data(), p.size());
    return new Table(core, table);
}

} // namespace

void bind_fills(nb::module_ &module, nb::class_<Core> &core)
{
    const nb::class_<Table> table(module, "Table");
    core.def("fill", fill)
        .def("fill_rows", fill_rows)
        .def("fill_permutation",
             [](Core &self, nb::handle out) {
                 self.call(rng_fill_permutation_ptr, Arguments().array(out));
             })
        .def("permute",
             [](Core &self, nb::handle out, nb::handle x) {
                 Arguments given;
                 self.call(rng_permute_ptr, given.array(out), given.array(x));
             })
        .def("shuffle",
             [](Core &self, nb::handle x, uintptr_t workspace, size_t bytes) {
                 self.call(rng_shuffle_ptr, Arguments().array(x),
                           reinterpret_cast<void *>(workspace), bytes);
             })
        .def("sample",
             [](Core &self, nb::handle out, nb::handle weights) {
                 Arguments given;
                 self.call(rng_sample_ptr, given.array(out), given.array(weights), nullptr, 0);
             })
        .def("choice_table", choice_table)
        .def("poisson_binomial_table", poisson_binomial_table)
        .def("factor_covariance", [](Core &self, const Square &factor, const Square &covariance) {
            self.call(rng_factor_covariance, factor.data(), covariance.data(), factor.shape(0),
                      nullptr);
        });
}

} // namespace binding
