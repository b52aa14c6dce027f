// Our own library. Engines, distributions and types are found by name, so a new one needs no code.
#include "library.h"

#include <rng/engines/sobol.h>
#include <rng/kernel.h>
#include <rng/rng.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <memory>
#include <vector>

namespace
{

using Generator = std::shared_ptr<rng_generator>;

void must(rng_generator *gen, rng_status status)
{
    if (status != RNG_OK)
        throw std::runtime_error(gen ? rng_message(gen) : rng_status_string(status));
}

template <typename Constant>
Constant named(const char *(*name_of)(Constant), const std::string &name)
{
    for (int number = 1; name_of(static_cast<Constant>(number)); number++)
        if (name == name_of(static_cast<Constant>(number)))
            return static_cast<Constant>(number);
    throw std::invalid_argument("rng has nothing named '" + name + "'");
}

Generator create(rng_engine engine, int threads)
{
    rng_generator *created = nullptr;
    must(nullptr, rng_create(&created, engine, RNG_BACKEND_CPU, 1));
    Generator gen(created, rng_destroy);
    must(created, rng_set_threads(created, threads));
    return gen;
}

struct Layout {
    std::vector<int64_t> shape, strides;
};

Layout layout_of(const std::string &variant, int64_t count)
{
    const int64_t side = std::llround(std::sqrt(count)), edge = std::llround(std::sqrt(side));
    if (variant == "4-d")
        return {{edge, edge, edge, edge}, {edge * edge * edge, edge * edge, edge, 1}};
    if (variant == "rows of 256") // with gaps, so that they cannot be merged into one
        return {{count / 256, 256}, {272, 1}};
    if (variant == "transposed")
        return {{side, side}, {1, side}};
    throw std::invalid_argument("there is no layout named '" + variant + "'");
}

rng_array array_of(const Param &param)
{
    rng_array array =
        rng_vector(param.element_size == 4 ? RNG_F32 : RNG_F64, param.array, param.length);
    array.strides = &param.stride;
    return array;
}

// A call of rng_fill, with all that its arguments point to.
class Fill
{
public:
    Fill(const Case &c, Generator its_gen)
        : gen(std::move(its_gen)), distribution(named(rng_distribution_name, c.task)),
          out(rng_vector(named(rng_type_name, c.type), c.out, c.count)),
          given(c.params, c.params + c.param_count), arrays(c.param_count)
    {
        if (*c.variant) {
            layout = layout_of(c.variant, static_cast<int64_t>(c.count));
            out = rng_tensor(out.type, c.out, static_cast<int>(layout.shape.size()),
                             layout.shape.data(), layout.strides.data());
        }
        for (size_t i = 0; i < c.param_count; i++) {
            const Param &param = given[i];
            arrays[i] = array_of(param);
            if (distribution == RNG_CHOICE)
                params.push_back(choice_table(param));
            else
                params.push_back(param.array ? rng_each(&arrays[i]) : rng_real(param.value));
        }
    }
    Fill(const Fill &) = delete;
    ~Fill() { rng_destroy_table(gen.get(), table); }

    void operator()() const
    {
        rng_status status = call();
        if (status == RNG_ERROR_POSITION) { // a short stream, such as Sobol32's, starts again
            must(gen.get(), rng_set_offset(gen.get(), 0));
            status = call();
        }
        must(gen.get(), status);
    }

private:
    rng_status call() const
    {
        return rng_fill(gen.get(), distribution, &out, params.data(), params.size());
    }

    rng_param choice_table(const Param &weights)
    {
        must(gen.get(), rng_create_choice(gen.get(), &table, static_cast<double *>(weights.array),
                                          weights.length));
        return rng_from_table(table);
    }

    Generator gen;
    rng_distribution distribution;
    Layout layout;
    rng_array out;
    std::vector<Param> given;
    std::vector<rng_array> arrays;
    std::vector<rng_param> params;
    rng_table *table = nullptr;
};

// A call of rng_fill_rows, with a workspace. An array is one row, or a matrix of such rows.
class RowFill
{
public:
    RowFill(const Case &c, Generator its_gen) : gen(std::move(its_gen))
    {
        const std::map<std::string, rng_row_operation> operations = {
            {"categorical", RNG_CATEGORICAL},
            {"dirichlet", RNG_DIRICHLET},
            {"multinomial", RNG_MULTINOMIAL},
            {"multivariate_hypergeometric", RNG_MULTIVARIATE_HYPERGEOMETRIC},
            {"direction", RNG_DIRECTION},
            {"multivariate_normal", RNG_MULTIVARIATE_NORMAL},
            {"shuffle_rows", RNG_SHUFFLE_ROWS}};
        operation = operations.at(c.task);
        shape[1] = static_cast<int64_t>(std::min(c.row_length, c.count));
        shape[0] = static_cast<int64_t>(c.count) / shape[1];
        out = rng_tensor(named(rng_type_name, c.type), c.out, operation == RNG_CATEGORICAL ? 1 : 2,
                         shape, nullptr);
        for (size_t i = 0; i < c.param_count; i++)
            params.push_back(c.params[i].array ? rng_each(&take_array(c.params[i], i))
                                               : rng_real(c.params[i].value));
        size_t bytes = 0;
        must(gen.get(),
             rng_rows_workspace(gen.get(), operation, &out, params.data(), params.size(), &bytes));
        workspace.resize(bytes);
    }
    RowFill(const RowFill &) = delete;

    void operator()()
    {
        must(gen.get(), rng_fill_rows(gen.get(), operation, &out, params.data(), params.size(),
                                      workspace.data(), workspace.size()));
        must(gen.get(), rng_poll(gen.get()));
    }

private:
    const rng_array &take_array(const Param &param, size_t i)
    {
        shapes[i][0] = static_cast<int64_t>(param.length) / shape[1];
        shapes[i][1] = shape[1];
        arrays[i] = rng_tensor(RNG_F64, param.array, 2, shapes[i], nullptr);
        if (operation == RNG_CATEGORICAL) {
            const auto *given = static_cast<const float *>(param.array);
            logits.resize(param.length);
            std::transform(given, given + param.length, logits.begin(), rng_round_bf16);
            arrays[i] = rng_tensor(RNG_BF16, logits.data(), 2, shapes[i], nullptr);
        } else if (operation == RNG_MULTIVARIATE_HYPERGEOMETRIC) {
            const auto *given = static_cast<const double *>(param.array);
            counts.assign(given, given + param.length);
            arrays[i] = rng_i64(counts.data(), counts.size());
        }
        return arrays[i];
    }

    Generator gen;
    rng_row_operation operation;
    int64_t shape[2], shapes[2][2];
    rng_array out, arrays[2];
    std::vector<rng_param> params;
    std::vector<uint16_t> logits;
    std::vector<int64_t> counts;
    std::vector<char> workspace;
};

Work from_the_host(const Case &c, rng_engine engine)
{
    const Generator gen = create(engine, c.threads);
    if (c.dimensions > 1)
        must(gen.get(), rng_set_dimensions(gen.get(), c.dimensions));
    if (c.row_length)
        return repeated([fill = std::make_shared<RowFill>(c, gen)] { (*fill)(); });
    if (c.name() == "dropout f32")
        return repeated([gen, out = rng_vector(RNG_F32, c.out, c.count), in = c.params[0],
                         keep = c.params[1].value] {
            must(gen.get(), rng_scaled_dropout(gen.get(), out, array_of(in), keep));
        });
    return repeated([fill = std::make_shared<Fill>(c, gen)] { (*fill)(); });
}

template <typename State>
Work from_the_header(const Case &c)
{
    if (c.name() == "init")
        return repeated_init<State>(c, [](State *s, uint64_t n) { rng_init(s, 1, n, 0); });
    if (c.name() == "init, far offset")
        return repeated_init<State>(
            c, [](State *s, uint64_t n) { rng_init(s, 1, 0, rng_mix_seed(n)); });
    State start;
    rng_init(&start, 1, 0, 0);
    if (c.name() == "uniform f32, from the header")
        return drawn_in_turn<float>(c, start, [](State *s) { return rng_uniform_f32(s); });
    if (c.task == std::string("bits"))
        return drawn_in_turn<uint32_t>(c, start, [](State *s) { return rng_next32(s); });
    return {};
}

// One value from each of many streams.
Work keyed_normals(const Case &c)
{
    return repeated([out = static_cast<double *>(c.out), particles = c.count, step = 0U]() mutable {
        const uint64_t seed = rng_fold_in(1, step++);
        for (size_t particle = 0; particle < particles; particle++) {
            rng_philox4x32_10 s;
            rng_init(&s, seed, particle, 0);
            out[particle] = rng_normal_f64(&s);
        }
    });
}

// init(state, dimension, first point), for one dimension after another.
template <typename State, typename Init>
Work sobol_init(const Case &c, Init init)
{
    if (c.name() != "init, far offset")
        return {};
    return repeated_init<State>(
        c, [init](State *s, uint64_t n) { init(s, n % RNG_SOBOL_DIMENSIONS, rng_mix_seed(n)); });
}

Work from_the_header(const Case &c, rng_engine engine)
{
    switch (engine) {
#define PSEUDO(name, constant, ...) \
    case constant:                  \
        return from_the_header<rng_##name>(c);
        RNGI_PSEUDO_ENGINES(PSEUDO)
    case RNG_SOBOL32:
        return sobol_init<rng_sobol32>(c, [](auto... all) { rng_sobol32_init(all...); });
    case RNG_SOBOL64:
        return sobol_init<rng_sobol64>(c, [](auto... all) { rng_sobol64_init(all...); });
    case RNG_SCRAMBLED_SOBOL32:
        return sobol_init<rng_sobol32>(
            c, [](auto *s, auto... rest) { rng_scrambled_sobol32_init(s, 1, rest...); });
    case RNG_SCRAMBLED_SOBOL64:
        return sobol_init<rng_sobol64>(
            c, [](auto *s, auto... rest) { rng_scrambled_sobol64_init(s, 1, rest...); });
    default:
        return {};
    }
}

} // namespace

Work prepare(const Case &c)
{
    const rng_engine engine = *c.engine ? named(rng_engine_name, c.engine) : RNG_PHILOX4X32_10;
    if (c.name() == "normal f64, keyed")
        return keyed_normals(c);
    if (c.task == std::string("init") || std::string(c.variant).find("from the header") == 0)
        return from_the_header(c, engine);
    return from_the_host(c, engine);
}

EXPORTED const char *benchmark_isa()
{
    return rng_get_isa(create(RNG_PHILOX4X32_10, 1).get());
}
