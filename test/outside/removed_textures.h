/* Declarations that CUDA 12 dropped and HIP 5.2's NVIDIA headers still name. scripts/check forces
 * this in, so that Debian's hipcc can drive nvcc. Nothing calls them. */
#include <cuda_runtime.h>

struct textureReference;

template <class T, int dimensions, cudaTextureReadMode mode>
struct texture;

template <class... Arguments>
cudaError_t cudaBindTexture(const Arguments &...);
template <class... Arguments>
cudaError_t cudaBindTexture2D(const Arguments &...);
template <class... Arguments>
cudaError_t cudaBindTextureToArray(const Arguments &...);
template <class... Arguments>
cudaError_t cudaUnbindTexture(const Arguments &...);
template <class... Arguments>
cudaError_t cudaGetTextureAlignmentOffset(const Arguments &...);
