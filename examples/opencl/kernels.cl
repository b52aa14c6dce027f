/* Threefry4x32 with a round count chosen at run time. Work item i encrypts counter i, and turns
 * the four words into values. */
#include <rng/kernel.h>

static rng_u64x2 my_words(uint4 key, uint rounds)
{
    const ulong id = get_global_id(0);
    const rng_u32x4 lanes = {key.x, key.y, key.z, key.w};
    const rng_u32x4 counter = {(uint)id, (uint)(id >> 32), 0, 0};
    const rng_u32x4 block = rng_threefry4x32_block(lanes, counter, rounds);
    const rng_u64x2 words = {upsample(block.y, block.x), upsample(block.w, block.z)};
    return words;
}

__kernel void bernoulli(__global uint2 *out, uint4 key, uint rounds, float p)
{
    const rng_u64x2 words = my_words(key, rounds);
    out[get_global_id(0)] = (uint2)(rng_bernoulli_from(words.x, p), rng_bernoulli_from(words.y, p));
}

__kernel void uniform_float(__global float4 *out, uint4 key, uint rounds, float low, float high)
{
    const rng_u64x2 words = my_words(key, rounds);
    out[get_global_id(0)] = (float4)(rng_uniform_in_f32_from((uint)words.x, low, high),
                                     rng_uniform_in_f32_from((uint)(words.x >> 32), low, high),
                                     rng_uniform_in_f32_from((uint)words.y, low, high),
                                     rng_uniform_in_f32_from((uint)(words.y >> 32), low, high));
}

__kernel void uniform_integer(__global int2 *out, uint4 key, uint rounds, int low, int high)
{
    const rng_u64x2 words = my_words(key, rounds);
    out[get_global_id(0)] = (int2)(rng_integers_i32_from(words.x, low, high),
                                   rng_integers_i32_from(words.y, low, high));
}

__kernel void normal(__global float4 *out, uint4 key, uint rounds, float mean, float stddev)
{
    const rng_u64x2 words = my_words(key, rounds);
    const rng_f32x2 a = rng_normal2_f32_from(words.x), b = rng_normal2_f32_from(words.y);
    out[get_global_id(0)] =
        (float4)(rng_scale_normal_f32(a.x, mean, stddev), rng_scale_normal_f32(a.y, mean, stddev),
                 rng_scale_normal_f32(b.x, mean, stddev), rng_scale_normal_f32(b.y, mean, stddev));
}
