// The host API for C++17: ownership, contiguous ranges and exceptions. Each member has the values
// of its namesake in <rng/rng.h>, whose headers say what it does. See docs/cpp.md.
//
//     librng::generator gen(seed);
//     std::vector<float> values(n);
//     gen.normal(values, 0.0, 1.0);
#ifndef RNG_RNG_HPP
#define RNG_RNG_HPP

#include <rng/cpp/array.hpp>
#include <rng/cpp/memory.hpp>

#include <array>
#include <cstdint>
#include <vector>

namespace librng
{

using record = std::array<unsigned char, RNG_RECORD_SIZE>;

// "AMD" or "NVIDIA"; or null, if the library was built for CPUs alone.
inline const char *gpu_vendor()
{
    return rng_gpu_vendor();
}

struct covariance_factor {
    std::vector<double> factor; // d x d, in C order
    size_t rank;
};

// It can be moved, but not copied. A call on one that was moved from throws.
class generator
{
public:
    explicit generator(detail::integer seed, rng_engine engine = RNG_PHILOX4X32_10,
                       rng_backend backend = RNG_BACKEND_CPU)
    {
        rng_generator *created;
        const rng_status status = rng_create(&created, engine, backend, seed.bits);
        adopt(status, created);
    }

    // On the GPU of that number, whichever is the thread's current one.
    static generator on_gpu(detail::integer device, detail::integer seed,
                            rng_engine engine = RNG_PHILOX4X32_10)
    {
        rng_generator *created;
        const rng_status status =
            rng_create_on_gpu(&created, engine, narrow<int>(device, "device"), seed.bits);
        generator made;
        made.adopt(status, created);
        return made;
    }

    generator(generator &&) noexcept = default;
    generator &operator=(generator &&) noexcept = default;

    // For the C API's own calls.
    rng_generator *get() const { return gen_.get(); }

    rng_backend get_backend() const { return rng_get_backend(live()); }
    int get_device() const { return rng_get_device(live()); }
    const char *get_isa() const { return rng_get_isa(live()); }

    // Position

    void set_seed(detail::integer seed) { check(rng_set_seed(live(), seed.bits)); }
    void set_subsequence(detail::integer n) { check(rng_set_subsequence(live(), n.bits)); }
    void set_offset(detail::integer offset) { check(rng_set_offset(live(), offset.bits)); }
    void set_seed4(const std::array<uint32_t, 4> &words)
    {
        check(rng_set_seed4(live(), words.data()));
    }

    void set_dimensions(detail::integer dimensions)
    {
        check(rng_set_dimensions(live(), narrow<uint32_t>(dimensions, "dimensions")));
    }

    uint64_t seed_from_entropy()
    {
        uint64_t seed;
        check(rng_seed_from_entropy(live(), &seed));
        return seed;
    }

    rng_position get_position()
    {
        rng_position position;
        check(rng_get_position(live(), &position));
        return position;
    }

    void set_position(const rng_position &position) { check(rng_set_position(live(), &position)); }

    record save_position()
    {
        record saved;
        check(rng_save_position(live(), saved.data(), saved.size()));
        return saved;
    }

    // From a record, or any contiguous range of its bytes.
    template <class Bytes, class = detail::if_readable<const Bytes &>>
    void load_position(const Bytes &saved)
    {
        check(rng_load_position(live(), std::data(saved), detail::bytes_of(saved)));
    }

    // What to add to a batch's offsets after the last batched call.
    uint64_t get_batch_advance() const { return rng_get_batch_advance(live()); }

    // Threads, streams and memory

    void set_threads(detail::integer n)
    {
        check(rng_set_threads(live(), narrow<int>(n, "threads")));
    }
    void set_stream(void *stream) { check(rng_set_stream(live(), stream)); }
    void keep_position_on_device(bool on) { check(rng_keep_position_on_device(live(), on)); }
    void poll() { check(rng_poll(live())); }

    // Waits, and then polls.
    void synchronize()
    {
        check(rng_synchronize(live()));
        poll();
    }

    template <class T>
    buffer<T> alloc(detail::integer count)
    {
        static_assert(std::is_trivial_v<T>, "a buffer's elements are not constructed");
        void *memory;
        check(rng_alloc(live(), &memory, bytes_in<T>(count)));
        buffer<T> made;
        made.memory_ = {static_cast<T *>(memory), detail::free_memory{gen_}};
        made.count_ = count.bits;
        return made;
    }

    // A copy polls when it has waited.
    template <class T>
    void copy_to_host(T *to, const T *from, detail::integer count)
    {
        check(rng_copy_to_host(live(), to, from, bytes_in<T>(count)));
        poll();
    }

    template <class T>
    void copy_from_host(T *to, const T *from, detail::integer count)
    {
        check(rng_copy_from_host(live(), to, from, bytes_in<T>(count)));
        poll();
    }

    // These take contiguous ranges of one type and size.
    template <class To, class From, class = detail::if_writable<To>>
    void copy_to_host(To &&to, const From &from)
    {
        copy_to_host(std::data(to), std::data(from), common_count(to, from));
    }

    template <class To, class From, class = detail::if_writable<To>>
    void copy_from_host(To &&to, const From &from)
    {
        copy_from_host(std::data(to), std::data(from), common_count(to, from));
    }

    // Fills and operations

    void fill(rng_distribution distribution, const array &out, std::initializer_list<param> given)
    {
        const detail::params params(given);
        finish(rng_fill(live(), distribution, detail::output(out).get(), params.get(),
                        params.count()));
    }

    void bits(const array &out) { fill(RNG_BITS, out, {}); }
    void uniform(const array &out, const param &low, const param &high)
    {
        fill(RNG_UNIFORM, out, {low, high});
    }
    void normal(const array &out, const param &mean, const param &stddev)
    {
        fill(RNG_NORMAL, out, {mean, stddev});
    }
    void lognormal(const array &out, const param &mu, const param &sigma)
    {
        fill(RNG_LOGNORMAL, out, {mu, sigma});
    }
    void exponential(const array &out, const param &rate) { fill(RNG_EXPONENTIAL, out, {rate}); }
    void loguniform(const array &out, const param &low, const param &high)
    {
        fill(RNG_LOGUNIFORM, out, {low, high});
    }
    void truncated_normal(const array &out, const param &mean, const param &stddev,
                          const param &low, const param &high)
    {
        fill(RNG_TRUNCATED_NORMAL, out, {mean, stddev, low, high});
    }
    void gamma(const array &out, const param &shape, const param &scale)
    {
        fill(RNG_GAMMA, out, {shape, scale});
    }
    void beta(const array &out, const param &a, const param &b) { fill(RNG_BETA, out, {a, b}); }
    void chi_squared(const array &out, const param &df) { fill(RNG_CHI_SQUARED, out, {df}); }
    void student_t(const array &out, const param &df) { fill(RNG_STUDENT_T, out, {df}); }
    void cauchy(const array &out, const param &loc, const param &scale)
    {
        fill(RNG_CAUCHY, out, {loc, scale});
    }
    void gumbel(const array &out, const param &loc, const param &scale)
    {
        fill(RNG_GUMBEL, out, {loc, scale});
    }
    void laplace(const array &out, const param &loc, const param &scale)
    {
        fill(RNG_LAPLACE, out, {loc, scale});
    }
    void logistic(const array &out, const param &loc, const param &scale)
    {
        fill(RNG_LOGISTIC, out, {loc, scale});
    }
    void lomax(const array &out, const param &shape, const param &scale)
    {
        fill(RNG_LOMAX, out, {shape, scale});
    }
    void power(const array &out, const param &a) { fill(RNG_POWER, out, {a}); }
    void rayleigh(const array &out, const param &scale) { fill(RNG_RAYLEIGH, out, {scale}); }
    void triangular(const array &out, const param &left, const param &mode, const param &right)
    {
        fill(RNG_TRIANGULAR, out, {left, mode, right});
    }
    void weibull(const array &out, const param &shape, const param &scale)
    {
        fill(RNG_WEIBULL, out, {shape, scale});
    }
    void log_of_gamma(const array &out, const param &shape)
    {
        fill(RNG_LOG_OF_GAMMA, out, {shape});
    }
    void fisher_f(const array &out, const param &dfnum, const param &dfden)
    {
        fill(RNG_FISHER_F, out, {dfnum, dfden});
    }
    void noncentral_chi_squared(const array &out, const param &df, const param &nonc)
    {
        fill(RNG_NONCENTRAL_CHI_SQUARED, out, {df, nonc});
    }
    void noncentral_f(const array &out, const param &dfnum, const param &dfden, const param &nonc)
    {
        fill(RNG_NONCENTRAL_F, out, {dfnum, dfden, nonc});
    }
    void von_mises(const array &out, const param &mu, const param &kappa)
    {
        fill(RNG_VON_MISES, out, {mu, kappa});
    }
    void wald(const array &out, const param &mean, const param &shape)
    {
        fill(RNG_WALD, out, {mean, shape});
    }
    void integers(const array &out, const param &low, const param &high)
    {
        fill(RNG_INTEGERS, out, {low, high});
    }
    void integers_inclusive(const array &out, const param &low, const param &high)
    {
        fill(RNG_INTEGERS_INCLUSIVE, out, {low, high});
    }
    void bernoulli(const array &out, const param &p) { fill(RNG_BERNOULLI, out, {p}); }
    void poisson(const array &out, const param &lambda) { fill(RNG_POISSON, out, {lambda}); }
    void binomial(const array &out, const param &n, const param &p)
    {
        fill(RNG_BINOMIAL, out, {n, p});
    }
    void geometric(const array &out, const param &p) { fill(RNG_GEOMETRIC, out, {p}); }
    void negative_binomial(const array &out, const param &n, const param &p)
    {
        fill(RNG_NEGATIVE_BINOMIAL, out, {n, p});
    }
    void hypergeometric(const array &out, const param &good, const param &bad, const param &sample)
    {
        fill(RNG_HYPERGEOMETRIC, out, {good, bad, sample});
    }
    void logseries(const array &out, const param &p) { fill(RNG_LOGSERIES, out, {p}); }
    void zipf(const array &out, const param &a) { fill(RNG_ZIPF, out, {a}); }
    void mask(const array &out, const param &keep) { fill(RNG_MASK, out, {keep}); }
    void unscaled_dropout(const array &out, const const_array &x, const param &keep)
    {
        fill(RNG_UNSCALED_DROPOUT, out, {x, keep});
    }
    void scaled_dropout(const array &out, const const_array &x, const param &keep)
    {
        fill(RNG_SCALED_DROPOUT, out, {x, keep});
    }
    void alpha_dropout(const array &out, const const_array &x, const param &keep, const param &a,
                       const param &b, const param &alpha)
    {
        fill(RNG_ALPHA_DROPOUT, out, {x, keep, a, b, alpha});
    }
    void merge(const array &out, const const_array &x, const const_array &y, const param &t)
    {
        fill(RNG_MERGE, out, {x, y, t});
    }
    void stochastic_round(const array &out, const const_array &x)
    {
        fill(RNG_STOCHASTIC_ROUND, out, {x});
    }

    // Tables. Weights and probabilities are doubles in host memory.

    table create_choice(detail::span<const double> weights)
    {
        rng_table *created;
        check(rng_create_choice(live(), &created, weights.data, weights.count));
        return own(created);
    }

    template <class Items, class = detail::if_readable<const Items &>>
    table create_choice_of(detail::span<const double> weights, const Items &items)
    {
        if (detail::count_of(items) != weights.count)
            throw error(RNG_ERROR_ARRAY, "there must be an item for each weight");
        constexpr rng_type type =
            detail::type_of<std::remove_const_t<detail::element_of<const Items>>>();
        rng_table *created;
        check(rng_create_choice_of(live(), &created, weights.data, weights.count, type,
                                   std::data(items)));
        return own(created);
    }

    table create_poisson_binomial(detail::span<const double> p)
    {
        rng_table *created;
        check(rng_create_poisson_binomial(live(), &created, p.data, p.count));
        return own(created);
    }

    void choice(const array &out, const table &from)
    {
        fill(RNG_CHOICE, out, {rng_from_table(from.get())});
    }

    void poisson_binomial(const array &out, const table &from)
    {
        fill(RNG_POISSON_BINOMIAL, out, {rng_from_table(from.get())});
    }

    // Permutations

    void permutation(const array &out)
    {
        check(rng_fill_permutation(live(), *detail::output(out).get()));
    }

    void permute(const array &out, const const_array &x)
    {
        check(rng_permute(live(), *detail::output(out).get(), x.get()));
    }

    void shuffle(const array &x, workspace room = {})
    {
        check(rng_shuffle(live(), *detail::output(x).get(), room.data(), room.bytes()));
    }

    void sample(const array &out, const const_array &weights, workspace room = {})
    {
        check(rng_sample(live(), *detail::output(out).get(), weights.get(), room.data(),
                         room.bytes()));
    }

    // Rows

    void fill_rows(rng_row_operation operation, const array &out,
                   std::initializer_list<param> given, workspace room = {})
    {
        const detail::params params(given);
        finish(rng_fill_rows(live(), operation, detail::output(out).get(), params.get(),
                             params.count(), room.data(), room.bytes()));
    }

    // The bytes of workspace which that call needs.
    size_t rows_workspace(rng_row_operation operation, const array &out,
                          std::initializer_list<param> given)
    {
        const detail::params params(given);
        size_t bytes;
        check(rng_rows_workspace(live(), operation, detail::output(out).get(), params.get(),
                                 params.count(), &bytes));
        return bytes;
    }

    void categorical(const array &out, const const_array &logits, const param &temperature,
                     workspace room = {})
    {
        fill_rows(RNG_CATEGORICAL, out, {logits, temperature}, room);
    }

    void weighted_categorical(const array &out, const const_array &weights, workspace room = {})
    {
        fill_rows(RNG_WEIGHTED_CATEGORICAL, out, {weights}, room);
    }

    void dirichlet(const array &out, const const_array &alpha, workspace room = {})
    {
        fill_rows(RNG_DIRICHLET, out, {alpha}, room);
    }

    void multinomial(const array &out, const param &n, const const_array &weights,
                     workspace room = {})
    {
        fill_rows(RNG_MULTINOMIAL, out, {n, weights}, room);
    }

    void multivariate_hypergeometric(const array &out, const param &sample,
                                     const const_array &counts, workspace room = {})
    {
        fill_rows(RNG_MULTIVARIATE_HYPERGEOMETRIC, out, {sample, counts}, room);
    }

    void direction(const array &out, workspace room = {})
    {
        fill_rows(RNG_DIRECTION, out, {}, room);
    }

    void multivariate_normal(const array &out, const const_array &mean, const const_array &factor,
                             workspace room = {})
    {
        fill_rows(RNG_MULTIVARIATE_NORMAL, out, {mean, factor}, room);
    }

    void permute_rows(const array &out, const const_array &x, workspace room = {})
    {
        fill_rows(RNG_PERMUTE_ROWS, out, {x}, room);
    }

    void shuffle_rows(const array &x, workspace room = {})
    {
        fill_rows(RNG_SHUFFLE_ROWS, x, {}, room);
    }

    // Of a d x d covariance in host memory.
    covariance_factor factor_covariance(detail::span<const double> covariance, detail::integer d)
    {
        if (!d.fits<uint32_t>() || d.bits * d.bits != covariance.count)
            throw error(RNG_ERROR_ARRAY, "the covariance must have d x d elements");
        covariance_factor made = {std::vector<double>(covariance.count), 0};
        check(
            rng_factor_covariance(live(), made.factor.data(), covariance.data, d.bits, &made.rank));
        return made;
    }

private:
    generator() = default;

    void adopt(rng_status status, rng_generator *created)
    {
        if (status != RNG_OK)
            throw error(status,
                        status == RNG_ERROR_NO_GPU ? why_no_gpu() : rng_status_string(status));
        gen_.reset(created, rng_destroy);
    }

    static std::string why_no_gpu()
    {
        char text[RNG_MESSAGE_SIZE];
        return rng_describe_gpu(text, sizeof text) == RNG_OK ? rng_status_string(RNG_ERROR_NO_GPU)
                                                             : text;
    }

    rng_generator *live() const
    {
        if (!gen_)
            throw error(RNG_ERROR_ARGUMENT, "the generator was moved from");
        return get();
    }

    void check(rng_status status) const
    {
        if (status != RNG_OK)
            throw error(status, rng_message(get()));
    }

    // A CPU's fill is over when it returns, so what it found is thrown at once.
    void finish(rng_status status)
    {
        check(status);
        if (get_backend() == RNG_BACKEND_CPU)
            poll();
    }

    table own(rng_table *created) const
    {
        table made;
        made.table_ = {created, detail::destroy_table{gen_}};
        return made;
    }

    template <class T>
    static T narrow(detail::integer value, const char *name)
    {
        if (!value.fits<T>())
            throw error(RNG_ERROR_ARGUMENT, std::string(name) + " is out of range");
        return static_cast<T>(value.bits);
    }

    template <class T>
    static size_t bytes_in(detail::integer count)
    {
        if (count.negative || count.bits > SIZE_MAX / sizeof(T))
            throw error(RNG_ERROR_MEMORY, "the count is negative, or its bytes overflow");
        return count.bits * sizeof(T);
    }

    template <class To, class From>
    static size_t common_count(To &to, const From &from)
    {
        static_assert(
            std::is_same_v<const detail::element_of<To>, const detail::element_of<const From>>,
            "a copy does not convert its elements");
        const size_t count = detail::count_of(to);
        if (count != detail::count_of(from))
            throw error(RNG_ERROR_ARRAY, "a copy's two ranges differ in size");
        return count;
    }

    std::shared_ptr<rng_generator> gen_;
};

} // namespace librng

#endif
