# libFuzzer targets, which `scripts/check fuzz` links and runs. Other builds only compile them.
option(RNG_FUZZ "Link the libFuzzer targets (needs clang)" OFF)
mark_as_advanced(RNG_FUZZ)

function(rng_fuzzer name)
  set(target fuzz_${name})
  if(RNG_FUZZ)
    add_executable(${target} ${name}_test.c ${ARGN})
    target_compile_options(${target} PRIVATE -fsanitize=fuzzer)
    target_link_options(${target} PRIVATE -fsanitize=fuzzer)
    target_sources(${target} PRIVATE ${RNG_HOST_OBJECTS} ${PROJECT_SOURCE_DIR}/src/backends/gpu/absent.c)
    target_link_libraries(${target} PRIVATE Threads::Threads mpfr z)
  else()
    add_library(${target} OBJECT ${name}_test.c)
  endif()
  rng_library_code(${target})
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/test ${PROJECT_SOURCE_DIR}/tools)
endfunction()

rng_fuzzer(array)
rng_fuzzer(position)
get_target_property(command_sources rng_command SOURCES)
list(FILTER command_sources EXCLUDE REGEX "/main\\.c$")
rng_fuzzer(command ${command_sources})
set_source_files_properties(${PROJECT_SOURCE_DIR}/tools/fail.c PROPERTIES
                            COMPILE_DEFINITIONS _Exit=leave_command)

# Coverage of the checks guides the search; that of the engines' loops would only slow it.
if(RNG_FUZZ)
  target_compile_options(rng_host PRIVATE -fsanitize=fuzzer-no-link)
endif()
