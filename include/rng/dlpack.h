/* Optional: a DLPack tensor as an rng_array. Needs <dlpack/dlpack.h>. */
#ifndef RNG_DLPACK_H
#define RNG_DLPACK_H

#include <dlpack/dlpack.h>
#include <rng/rng.h>

/* An unknown type, which every fill refuses, if the library has none that matches. */
static inline rng_type rngi_dlpack_type(DLDataType dtype)
{
    const uint8_t bool_code = 6; /* kDLBool, which older headers lack */
    const uint8_t code = dtype.code == bool_code ? (uint8_t)kDLUInt : dtype.code;
    for (int i = RNG_U8; i <= RNG_F64 && dtype.lanes == 1; i++) {
        const DLDataTypeCode its_code = i <= RNG_U64    ? kDLUInt
                                        : i <= RNG_I64  ? kDLInt
                                        : i == RNG_BF16 ? kDLBfloat
                                                        : kDLFloat;
        if (code == its_code && dtype.bits == 8 * rng_type_size((rng_type)i))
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
    return RNG_OK;
}

#endif
