// Strides, shards, parameter arrays and operations on the GPU.
#include "gpu/check.h"
#include "tensors/checks.h"

namespace
{

void run(const tensors::Check &property)
{
    const std::string name = property.name;
    if (!check::small || name.find("LayoutsEqual") == std::string::npos)
        property.run(RNG_BACKEND_GPU);
    else if (name.find("Small") == 0)
        tensors::random_fills(RNG_BACKEND_GPU, 0, 800, 1, 600);
    else if (name.find("Medium") == 0)
        tensors::random_fills(RNG_BACKEND_GPU, 10000, 20, 1 << 13, 1 << 14);
    else
        tensors::random_fills(RNG_BACKEND_GPU, 20000, 3, 1 << 16, 1 << 17);
}

} // namespace

int main(int argc, char **argv)
{
    check::start(argc, argv);
    for (const tensors::Check &property : tensors::checks)
        check::row(std::string("tensors: ") + property.name, [&](check::Row &row) {
            run(property); // which throws if a comparison fails
            row.comparisons++;
        });
}
