/* A *team* is a power of two of a block's threads, which work on one part of a row. Each offers a
 * leaf of a binary tree in shared memory. All the block's threads must call these together. */
#ifndef RNG_SRC_BACKENDS_GPU_TEAM_H
#define RNG_SRC_BACKENDS_GPU_TEAM_H

#include "backends/gpu/row_launch.h"

namespace rngi
{

struct Team {
    uint32_t size, member;
    rngi_sum *tree; /* node 1 is the root, and node n has the halves 2 n and 2 n + 1 */

    template <typename Join>
    RNGI_DEVICE rngi_sum grow(rngi_sum leaf, const Join &join) const
    {
        __syncthreads(); /* the last tree has been read */
        tree[size + member] = leaf;
        for (uint32_t width = size / 2; width > 0; width /= 2) {
            __syncthreads();
            const uint32_t node = width + member;
            if (member < width)
                tree[node] = join(tree[2 * node], tree[2 * node + 1]);
        }
        __syncthreads();
        return tree[1];
    }

    RNGI_DEVICE rngi_sum add_up(rngi_sum leaf) const
    {
        return grow(leaf, [](rngi_sum a, rngi_sum b) { return rngi_sum_plus(a, b); });
    }

    RNGI_DEVICE double greatest(double leaf) const
    {
        const auto greater = [](rngi_sum a, rngi_sum b) {
            return rngi_sum_of(rngi_from_bits(a.x) < rngi_from_bits(b.x) ? b.x : a.x);
        };
        return rngi_from_bits(grow(rngi_sum_of(rngi_bits(leaf)), greater).x);
    }

    /* The sum of the leaves before one. */
    RNGI_DEVICE rngi_sum before(uint32_t leaf) const
    {
        rngi_sum sum = rngi_sum_of(0);
        for (uint32_t node = size + leaf; node > 1; node /= 2)
            if (node % 2)
                sum = rngi_sum_plus(sum, tree[node - 1]);
        return sum;
    }
};

} // namespace rngi

#endif
