// Strides, shards, parameter arrays and operations on the GPU.
#include "gpu/check.h"
#include "tensors/checks.h"

namespace
{

void run(const tensors::Check &property)
{
    const std::string name = property.name;
    if (!check::on_standin || name.find("LayoutsEqual") == std::string::npos)
        property.run(RNG_BACKEND_GPU);
    else if (name.find("Small") == 0) // fewer cases, for the stand-in's sake
        tensors::random_fills(RNG_BACKEND_GPU, 0, 800, 1, 600);
    else if (name.find("Medium") == 0)
        tensors::random_fills(RNG_BACKEND_GPU, 10000, 20, 1 << 13, 1 << 14);
    else
        tensors::random_fills(RNG_BACKEND_GPU, 20000, 3, 1 << 16, 1 << 17);
}

} // namespace

int main()
{
    for (const tensors::Check &property : tensors::checks) {
        check::Row row(std::string("tensors: ") + property.name);
        try {
            run(property);
            row.expect(true, "");
        } catch (const std::runtime_error &failure) {
            row.expect(false, failure.what());
        }
    }
    return check::finish();
}
