/* Optional: a DLPack tensor as an rng_array. Needs <dlpack/dlpack.h>. */
#ifndef RNG_DLPACK_H
#define RNG_DLPACK_H

#include <dlpack/dlpack.h>
#include <rng/rng.h>
#include <string.h>

RNGI_BEGIN_C_STYLE

enum { RNGI_DLPACK_BOOL = 6 }; /* kDLBool, which older headers lack */

/* An unknown type, which every fill refuses, if the library has none that matches. */
static inline rng_type rngi_dlpack_type(DLDataType dtype)
{
    if (dtype.code == RNGI_DLPACK_BOOL)
        return dtype.bits == 8 && dtype.lanes == 1 ? RNG_U8 : (rng_type)0;
    for (int i = RNG_U8; i <= RNG_F64 && dtype.lanes == 1; i++) {
        const DLDataTypeCode its_code = i <= RNG_U64    ? kDLUInt
                                        : i <= RNG_I64  ? kDLInt
                                        : i == RNG_BF16 ? kDLBfloat
                                                        : kDLFloat;
        if (dtype.code == its_code && dtype.bits == 8 * rng_type_size((rng_type)i))
            return (rng_type)i;
    }
    return (rng_type)0;
}

static inline int rngi_dlpack_reaches(const rng_generator *gen, DLDevice device)
{
    switch (device.device_type) {
    case kDLCPU:
        return rng_get_backend(gen) == RNG_BACKEND_CPU;
    case kDLCUDA:
    case kDLROCM:
        return rng_get_backend(gen) == RNG_BACKEND_GPU && device.device_id == rng_get_device(gen);
    case kDLCUDAHost:
    case kDLROCMHost:
    case kDLCUDAManaged:
        return 1;
    default:
        return 0;
    }
}

/* The array borrows the tensor's shape and strides. Fails with RNG_ERROR_POINTER if the tensor is
 * on a device other than the generator's, and with RNG_ERROR_TYPE for complex or vector types. */
static inline rng_status rng_from_dlpack(const rng_generator *gen, const DLTensor *tensor,
                                         rng_array *array)
{
    if (!gen || !tensor || !array)
        return RNG_ERROR_ARGUMENT;
    if (!rngi_dlpack_reaches(gen, tensor->device))
        return RNG_ERROR_POINTER;
    const rng_type type = rngi_dlpack_type(tensor->dtype);
    if (!type)
        return RNG_ERROR_TYPE;
    char *data = tensor->data ? (char *)tensor->data + tensor->byte_offset : NULL;
    *array = rng_tensor(type, data, tensor->ndim, tensor->shape, tensor->strides);
    array->size |= tensor->dtype.code == RNGI_DLPACK_BOOL ? RNG_ARRAY_BOOL : 0;
    return RNG_OK;
}

struct DLManagedTensorVersioned;

/* The same for a tensor of DLPack 1, which may be read-only. Another major version fails with
 * RNG_ERROR_UNSUPPORTED. The caller still owns the tensor. */
static inline rng_status rng_from_dlpack_versioned(const rng_generator *gen,
                                                   const struct DLManagedTensorVersioned *managed,
                                                   rng_array *array)
{
    /* That version fixes this layout, so an older <dlpack/dlpack.h> will do. */
    struct {
        uint32_t major_version, minor_version;
        void *manager, *deleter;
        uint64_t flags;
        DLTensor tensor;
    } copy;
    const uint64_t read_only = 1;
    if (!managed)
        return RNG_ERROR_ARGUMENT;
    memcpy(&copy, managed, sizeof copy.major_version);
    if (copy.major_version != 1)
        return RNG_ERROR_UNSUPPORTED;
    memcpy(&copy, managed, sizeof copy);
    const rng_status status = rng_from_dlpack(gen, &copy.tensor, array);
    if (status == RNG_OK && (copy.flags & read_only))
        array->size |= RNG_ARRAY_READ_ONLY;
    return status;
}

RNGI_END_C_STYLE
#endif
