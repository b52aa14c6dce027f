# Compiles and runs the code that the manual prints. The programs here supply what a snippet
# assumes, include it, and check what it did.
include(${PROJECT_SOURCE_DIR}/examples/example.cmake)
set(CMAKE_INCLUDE_CURRENT_DIR ON)

# snippet(name page pattern) copies the page's first fenced block that matches to <name>.inc, and
# that block's #include lines to <name>.h.
function(snippet name page pattern)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${page})
  file(READ ${PROJECT_SOURCE_DIR}/${page} text)
  if(NOT text MATCHES "```[a-z]+(\n[^`]*${pattern}[^`]*)```")
    message(FATAL_ERROR "no fenced block of ${page} matches '${pattern}'")
  endif()
  set(block "${CMAKE_MATCH_1}")
  string(REGEX MATCHALL "#include[^\n]*\n" includes "${block}")
  string(JOIN "" includes ${includes})
  file(GENERATE OUTPUT ${name}.inc CONTENT "${block}")
  file(GENERATE OUTPUT ${name}.h CONTENT "${includes}")
endfunction()

function(manual_test name)
  rng_example(manual_${name} ${ARGN})
  add_test(NAME manual_${name} COMMAND manual_${name})
endfunction()

snippet(readme_kernel README.md "<rng/kernel.h>")
snippet(readme_host README.md "<rng/rng.h>")
snippet(kernel_walk docs/kernel-api.md "__global__")
manual_test(readme_kernel readme_kernel_test.c rng::kernel)
manual_test(readme_host readme_host_test.c rng::rng)
manual_test(kernels kernels_test.hip rng::kernel)
if(NOT BUILD_TESTING)
  return()
elseif(CMAKE_CROSSCOMPILING)
  rng_skip(manual_pages "this is a cross build")
  return()
endif()

snippet(readme_shell README.md "rng --")
add_test(NAME manual_readme_shell COMMAND bash -ec "rm -f *.npy; source readme_shell.inc; \"$0\" -c \
  'import numpy; x = numpy.load(\"gamma.npy\"); assert x.shape == (3, 4) and x.min() > 0'"
  ${RNG_NUMPY_PYTHON})
set_tests_properties(manual_readme_shell PROPERTIES
                     ENVIRONMENT_MODIFICATION PATH=path_list_prepend:$<TARGET_FILE_DIR:rng_command>)

snippet(host_program docs/host-api.md "int main")
manual_test(host_program host_program_test.c rng::rng)
set_tests_properties(manual_host_program PROPERTIES PASS_REGULAR_EXPRESSION "^0.97018981\n$")

snippet(keyed docs/kernel-api.md "rng_fold_in")
snippet(block docs/kernel-api.md "rng_philox4x32_block")
snippet(fills docs/distributions.md "rng_fill_gamma")
snippet(tables docs/distributions.md "rng_create_choice")
snippet(sobol_host docs/engines.md "rng_set_dimensions")
snippet(sobol_kernel docs/engines.md "engines/sobol.h")
snippet(shuffle docs/permutations.md "rng_shuffle")
snippet(picks docs/permutations.md "rng_fill_permutation")
snippet(permutation_kernel docs/permutations.md "rng_permutation_at")
snippet(sample docs/permutations.md "rng_sample")
snippet(categorical docs/rows.md "rng_fill_categorical")
snippet(covariance docs/rows.md "rng_factor_covariance")
snippet(strides docs/tensors.md "fortran")
snippet(shard docs/tensors.md "rng_shard")
snippet(each docs/tensors.md "rng_each")
snippet(dropout docs/tensors.md "rng_get_position")
snippet(channels docs/tensors.md "rng_shared")
manual_test(pages pages_test.c rng::rng)

if(RNG_CLANG)
  snippet(opencl docs/opencl.md "__kernel")
  add_test(NAME manual_opencl_parses
           COMMAND ${RNG_CLANG} -x cl -target spir64 -Xclang -finclude-default-header -fsyntax-only
                   -Werror -I${PROJECT_SOURCE_DIR}/include -I${RNG_GENERATED} opencl.inc)
else()
  rng_skip(manual_opencl_parses "clang was not found")
endif()
