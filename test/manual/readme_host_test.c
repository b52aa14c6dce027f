#include "philox_zero.h"
#include "readme_host.h"
#include <stdio.h>

int main(void)
{
    float out[2] = {0};
    const uint64_t seed = 0, n = 2;
#include "readme_host.inc"
    return !is_normal_pair_of(out[0], out[1], zero_block[0]);
}
