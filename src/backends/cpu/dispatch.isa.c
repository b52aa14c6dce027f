/* This instruction set's entry for dispatch.c. */
#include "backends/cpu/dispatch.h"
#include "backends/cpu/loops/convert.h"

#define DECLARE(name, constant) extern const rngi_engine RNGI_HERE(rngi_engine_##name);
RNGI_ALL_ENGINES(DECLARE)

#define POINT(name, constant) [constant] = &RNGI_HERE(rngi_engine_##name),
static const rngi_engine *const engines[] = {RNGI_ALL_ENGINES(POINT)};

#define QUOTE_NOW(name) #name
#define QUOTE(name) QUOTE_NOW(name)
const rngi_isa RNGI_HERE(rngi_isa) = {QUOTE(RNGI_ISA),
                                      engines,
                                      RNGI_HERE(rngi_samplers),
                                      RNGI_HERE(rngi_draw_loop),
                                      RNGI_HERE(rngi_load_loop),
                                      RNGI_HERE(rngi_load_not_negative_loop),
                                      RNGI_HERE(rngi_store_loop),
                                      RNGI_HERE(rngi_permute_loop)};
