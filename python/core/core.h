// A generator of the C library for Python: it has a lock, and its failures are exceptions.
#ifndef RNG_PYTHON_CORE_H
#define RNG_PYTHON_CORE_H

#include <nanobind/nanobind.h>
#include <rng/rng.h>

#include <memory>
#include <mutex>

namespace binding
{

namespace nb = nanobind;

constexpr int cpu = -1, current_gpu = -2; // beside the GPUs' own numbers

[[noreturn]] void raise(rng_status status, const char *message);

class Core
{
public:
    Core(int engine, int device, uint64_t seed);

    // These need the GIL. A thread may lock again what it holds.
    void lock();
    void unlock() { mutex.unlock(); }

    // For whoever holds the lock.
    rng_generator *settled();

    void check(rng_status status) const
    {
        if (status != RNG_OK)
            raise(status, rng_message(gen.get()));
    }

    // Calls a function of the library, while other Python threads run.
    template <typename Function, typename... Arguments>
    void call(Function function, Arguments... arguments)
    {
        const std::lock_guard<Core> held(*this);
        rng_status status = RNG_OK;
        {
            const nb::gil_scoped_release released;
            status = function(settled(), arguments...);
        }
        check(status);
    }

    // The stream word by word, for numpy, which holds the lock but not the GIL.
    uint32_t next_word()
    {
        if (ahead.used == ahead.count)
            read_ahead();
        return ahead.words[ahead.used++];
    }

    bool is_on_gpu() const { return device != cpu; }

    int device;
    bool outputs_are_words = true;
    uint64_t spawned = 0;
    nb::object stream_owner; // a framework destroys a stream that nothing refers to

private:
    void read_ahead();
    rng_status fill_words(size_t count);

    std::unique_ptr<rng_generator, void (*)(rng_generator *)> gen{nullptr, rng_destroy};
    std::recursive_mutex mutex;

    // A fill for each word would be ten times slower. `settled` gives back those that are unused.
    struct {
        rng_position start;
        size_t used, count;
        uint32_t words[256];
    } ahead = {};
};

// For a destructor, which cannot report a failure.
template <typename Thing>
void release_through(nb::handle owner, rng_status (*release)(rng_generator *, Thing *),
                     Thing *thing)
{
    Core &core = *nb::inst_ptr<Core>(owner);
    const std::lock_guard<Core> held(core);
    release(core.settled(), thing);
}

void bind_core(nb::module_ &module, nb::class_<Core> &core);
void bind_fills(nb::module_ &module, nb::class_<Core> &core);
void bind_quick_calls(nb::class_<Core> &core);
void bind_memory(nb::module_ &module);

} // namespace binding

#endif
