// Random123's Philox: one block after another, or a word at a time from its engine.
#include "library.h"

#include <Random123/conventional/Engine.hpp>
#include <Random123/philox.h>
#include <Random123/uniform.hpp>

namespace
{

template <typename Element, typename Convert>
Work fill(const Case &c, Convert convert)
{
    return repeated([convert, out = static_cast<Element *>(c.out), blocks = c.count / 4] {
        r123::Philox4x32::key_type key = {{1, 0}};
        asm volatile("" : "+r"(key[0]), "+r"(key[1])); // a real key is not known when compiling
        for (size_t block = 0; block < blocks; block++) {
            const auto words = r123::Philox4x32()({{static_cast<uint32_t>(block)}}, key);
            for (size_t i = 0; i < 4; i++)
                out[4 * block + i] = convert(words[i]);
        }
    });
}

} // namespace

Work prepare(const Case &c)
{
    if (c.name() == "bits u32")
        return fill<uint32_t>(c, [](uint32_t word) { return word; });
    if (c.name() == "uniform f32")
        return fill<float>(c, [](uint32_t word) { return r123::u01<float>(word); });
    if (c.task == std::string("bits")) {
        using Engine = r123::Engine<r123::Philox4x32>;
        return drawn_in_turn<uint32_t>(c, Engine(1), [](Engine *engine) { return (*engine)(); });
    }
    return {};
}
