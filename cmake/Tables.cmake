# Tables are generated at build time into <rng/tables/...>, and installed with the headers.
set(RNG_GENERATED ${PROJECT_BINARY_DIR}/generated)
set(RNG_TABLE_FILES)
rng_glob(table_inputs scripts/gen_*.py scripts/generate/gen_*.py data/*.bin)

# `script` takes the directory to write `ARGN` in.
macro(rng_generate_tables script)
  set(outputs ${ARGN})
  list(TRANSFORM outputs PREPEND ${RNG_GENERATED}/rng/tables/)
  add_custom_command(OUTPUT ${outputs}
    COMMAND Python3::Interpreter -B ${PROJECT_SOURCE_DIR}/scripts/${script}
            ${RNG_GENERATED}/rng/tables
    DEPENDS ${table_inputs} VERBATIM)
  list(APPEND RNG_TABLE_FILES ${outputs})
endmacro()

rng_generate_tables(gen_jump_matrices.py xorwow_jumps.h xorwow_runs.h)
rng_generate_tables(generate/gen_engine_tables.py mrg_jumps.h mrg_sequences.h lfsr113_jumps.h
                    xoroshiro_jumps.h mt19937_jumps.h mtgp32_sets.h sobol_initial.h)

add_custom_target(rng_tables DEPENDS ${RNG_TABLE_FILES})
