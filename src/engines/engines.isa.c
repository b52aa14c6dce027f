/* The table of engines, from the list. */
#include "engines/engine.h"

#define DECLARE(name, constant) extern const rngi_engine RNGI_HERE(rngi_engine_##name);
RNGI_ALL_ENGINES(DECLARE)

#define POINT(name, constant) [constant] = &RNGI_HERE(rngi_engine_##name),
const rngi_engine *const RNGI_HERE(rngi_engines)[] = {RNGI_ALL_ENGINES(POINT)};
