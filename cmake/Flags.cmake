# Samplers and back ends share signatures, so unused parameters and omitted fields are normal.
set(RNG_WARNINGS -Wall -Wextra -Wshadow -Wno-unused-parameter -Wno-missing-field-initializers)
if(RNG_WERROR)
  list(APPEND RNG_WARNINGS -Werror)
endif()

# These follow the user's own flags, and so undo a global -ffast-math. Tiles are read as whichever
# type their draw has, hence no strict aliasing. RNGI_OWN_FLAGS spares the headers their defences
# against other flags, and against traps.
set(RNG_ARITHMETIC -fno-fast-math -fno-math-errno -fno-trapping-math -fno-strict-aliasing
    -DRNGI_OWN_FLAGS)
if(RNG_CONTRACTION) # off or fast, for the check that it changes no bit
  list(APPEND RNG_ARITHMETIC -ffp-contract=${RNG_CONTRACTION})
endif()

set(RNG_ISAS generic)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64|amd64)$")
  list(APPEND RNG_ISAS avx2 avx512)
elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "^(aarch64|arm64)$")
  list(APPEND RNG_ISAS neon)
endif()
# gcc's default tuning splits unaligned 256-bit accesses and prefers them to 512-bit ones.
set(RNG_ISA_FLAGS_avx2 -mavx2 -mfma -mbmi2 -mtune=skylake)
set(RNG_ISA_FLAGS_avx512 -mavx512f -mavx512dq -mavx512bw -mavx512vl -mfma -mbmi2
    -mtune=icelake-server -mprefer-vector-width=512)

# For C code of the library's own.
function(rng_library_code target)
  set_target_properties(${target} PROPERTIES C_STANDARD 11 C_EXTENSIONS OFF
                        C_VISIBILITY_PRESET hidden POSITION_INDEPENDENT_CODE ON)
  target_compile_definitions(${target} PRIVATE _GNU_SOURCE)
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(${target} PRIVATE rng_kernel)
  # Else a global -ffast-math would link in code that makes the whole process flush subnormals.
  target_link_options(${target} PRIVATE -fno-fast-math)
  # Loops vectorise only at -O3, and a parent project may have no build type at all.
  target_compile_options(${target} PRIVATE
    "$<$<COMPILE_LANGUAGE:C>:${RNG_WARNINGS};-Wpedantic;${RNG_ARITHMETIC}>"
    "$<$<AND:$<COMPILE_LANGUAGE:C>,$<NOT:$<CONFIG:Debug>>>:-O3;-DRNGI_OPTIMISED>"
    "$<$<COMPILE_LANG_AND_ID:C,Clang,AppleClang>:-Wno-pass-failed>")
endfunction()

# Hides all of a shared library's symbols but those that a version script names. The library's own
# calls of those stay inside it, even if a program has a function of the same name.
function(rng_export_only target script)
  get_target_property(kind ${target} TYPE)
  if(kind STREQUAL SHARED_LIBRARY AND NOT APPLE) # LINKER: would split the path at a comma
    target_link_options(${target} PRIVATE LINKER:-Bsymbolic-functions
                        "SHELL:-Xlinker \"--version-script=${CMAKE_CURRENT_SOURCE_DIR}/${script}\"")
  endif()
endfunction()
