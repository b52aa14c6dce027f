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

# The preprocessor cannot make #include lines from a list, so this does. Whoever includes the result
# says which folder it means: see src/distributions/catalogue.h.
set(list_of_distributions ${PROJECT_SOURCE_DIR}/include/rng/distributions/list.h)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${list_of_distributions})
file(READ ${list_of_distributions} lines)
string(REGEX MATCHALL "X\\([a-z0-9_]+, RNG_" lines "${lines}")
list(TRANSFORM lines REPLACE "X\\((.*), RNG_" "#include RNGI_FILE_OF(\\1)\n")
string(JOIN "" lines ${lines})
file(CONFIGURE OUTPUT ${RNG_GENERATED}/rngi_each_distribution.h
     CONTENT "#define RNGI_QUOTED(path) #path\n${lines}#undef RNGI_FILE_OF\n")
