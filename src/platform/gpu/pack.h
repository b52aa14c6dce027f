/* Elements that one instruction moves. */
#ifndef RNG_SRC_PLATFORM_GPU_PACK_H
#define RNG_SRC_PLATFORM_GPU_PACK_H

namespace rngi
{

template <typename Element, int count>
struct alignas(sizeof(Element) * count < 16 ? sizeof(Element) * count : 16) Pack {
    Element at[count];
};

} // namespace rngi

#endif
