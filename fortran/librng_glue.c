/* The two things that the module librng cannot say in Fortran. Compile this with the
 * ISO_Fortran_binding.h of the compiler that builds the module. */
#include <ISO_Fortran_binding.h>
#include <rng/rng.h>
#include <string.h>

/* The module's type rng_array. Dimensions are in Fortran's order, and strides count elements. */
typedef struct view {
    int32_t tag; /* VIEW_TAG, which tells it from other structures of its size */
    int32_t form, type, rank;
    void *data;
    int64_t shape[RNG_MAX_RANK], strides[RNG_MAX_RANK];
} view;

enum { VIEW_TAG = 0x726e6761 };

/* What an argument is; the module has the same list. */
enum { ADDRESS, NUMBERS, BOOLS, LOGICALS, OTHER_TYPE, ASSUMED_SIZE, ODD_STRIDES, TEXT };

static int32_t integer_type(size_t bytes)
{
    return bytes == 1 ? RNG_I8 : bytes == 2 ? RNG_I16 : bytes == 4 ? RNG_I32 : RNG_I64;
}

/* Some of these codes may be equal, so there is no switch. */
static int32_t form_of(const CFI_cdesc_t *x, int32_t *type)
{
    const CFI_type_t code = x->type;
    if (code == CFI_type_float || code == CFI_type_double) {
        *type = code == CFI_type_float ? RNG_F32 : RNG_F64;
        return NUMBERS;
    }
    *type = code == CFI_type_Bool ? RNG_U8 : integer_type(x->elem_len);
    if (code == CFI_type_Bool)
        return BOOLS;
    if (code == CFI_type_int8_t || code == CFI_type_int16_t || code == CFI_type_int32_t ||
        code == CFI_type_int64_t)
        return NUMBERS;
#if defined(CFI_type_Logical) /* the standard has no code for other logicals, but gfortran has */
    if ((code & CFI_type_mask) == CFI_type_Logical && x->elem_len <= sizeof(int64_t))
        return LOGICALS;
#endif
    return code == CFI_type_char ? TEXT : OTHER_TYPE;
}

static bool is_view(const CFI_cdesc_t *x)
{
    const int32_t tag = VIEW_TAG;
    return x->rank == 0 && x->elem_len == sizeof(view) && x->base_addr &&
           memcmp(x->base_addr, &tag, sizeof tag) == 0;
}

static rng_param scalar_of(const view *v)
{
    switch (v->type) {
    case RNG_F32:
        return rng_real(*(const float *)v->data);
    case RNG_F64:
        return rng_real(*(const double *)v->data);
    case RNG_I8:
        return rng_int(*(const int8_t *)v->data);
    case RNG_I16:
        return rng_int(*(const int16_t *)v->data);
    case RNG_I32:
        return rng_int(*(const int32_t *)v->data);
    default:
        return rng_int(*(const int64_t *)v->data);
    }
}

/* Only C can ask an assumed-type argument for its type and strides. Fortran's own way, class(*),
 * will not do: for a section such as particles%x, gfortran 12 passes the wrong addresses.
 *
 * `scalar` gets the value of a number of rank 0. It is null for an output, which may hold a
 * signalling NaN. */
void rngi_fortran_describe(const CFI_cdesc_t *x, view *v, rng_param *scalar)
{
    if (is_view(x)) {
        memcpy(v, x->base_addr, sizeof *v);
        return;
    }
    v->data = x->base_addr;
    v->rank = (unsigned char)x->rank;
    v->form = form_of(x, &v->type);
    if (v->form == OTHER_TYPE || v->form == TEXT)
        return;
    if (scalar && v->form == NUMBERS && v->rank == 0 && v->data)
        *scalar = scalar_of(v);
    const CFI_index_t size = (CFI_index_t)x->elem_len;
    for (int d = 0; d < v->rank && d < RNG_MAX_RANK; d++) {
        const CFI_dim_t *dim = &x->dim[d];
        v->shape[d] = dim->extent < 0 ? 0 : dim->extent; /* gfortran's a(5:1) has extent -3 */
        v->strides[d] = dim->sm / size;
        if (dim->extent > 1 && dim->sm % size != 0)
            v->form = ODD_STRIDES;
        if (d == v->rank - 1 && dim->extent == -1)
            v->form = ASSUMED_SIZE;
    }
}

/* Only a subroutine can both be pure and write memory. */
void rngi_fortran_fill_keyed(rng_engine engine, rng_position *position,
                             rng_distribution distribution, const rng_array *out,
                             const rng_param *params, size_t param_count, char *message,
                             rng_status *status)
{
    *status = rng_fill_keyed(engine, position, distribution, out, params, param_count, message,
                             RNG_MESSAGE_SIZE);
}
