// What a generator allocates on its back end. Each owner keeps the C generator alive, since that is
// needed to free it; so destroying one counts as a use of the generator.
#ifndef RNG_CPP_MEMORY_HPP
#define RNG_CPP_MEMORY_HPP

#include <rng/cpp/error.hpp>

#include <memory>
#include <utility>

namespace librng
{

class generator;

namespace detail
{

struct free_memory {
    std::shared_ptr<rng_generator> gen;
    void operator()(void *memory) const { rng_free(gen.get(), memory); }
};

struct destroy_table {
    std::shared_ptr<rng_generator> gen;
    void operator()(rng_table *table) const { rng_destroy_table(gen.get(), table); }
};

} // namespace detail

// A contiguous range, not initialised. On a GPU, only device code and copies may touch it.
template <class T>
class buffer
{
public:
    buffer() = default;

    T *data() { return memory_.get(); }
    const T *data() const { return memory_.get(); }
    size_t size() const { return memory_ ? count_ : 0; }
    T *begin() { return data(); }
    const T *begin() const { return data(); }
    T *end() { return data() + size(); }
    const T *end() const { return data() + size(); }

private:
    friend class generator;
    std::unique_ptr<T, detail::free_memory> memory_;
    size_t count_ = 0;
};

// A distribution that is built once. Any generator on the same device may draw from it.
class table
{
public:
    table() = default;

    const rng_table *get() const { return table_.get(); }

    // For an engine's choice() and poisson_binomial(), on the table's device.
    rng_alias alias() const &
    {
        if (!table_)
            throw error(RNG_ERROR_ARGUMENT, "the table is empty");
        rng_alias entries;
        rng_get_alias(get(), &entries);
        return entries;
    }

    rng_alias alias() const && = delete; // it would outlive its entries

private:
    friend class generator;
    std::unique_ptr<rng_table, detail::destroy_table> table_;
};

} // namespace librng

#endif
