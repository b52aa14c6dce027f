if(NOT TARGET rng_fortran)
  rng_skip(fortran_test "the Fortran module is not built")
  return()
endif()
include(../standin/Standin.cmake)
find_package(OpenMP QUIET COMPONENTS Fortran)

set(tests checks.f90 fills_test.f90 arrays_test.f90 streams_test.f90)
set(flags "${RNG_FORTRAN_WARNINGS}" $<$<COMPILE_LANG_AND_ID:Fortran,GNU>:-Wno-compare-reals>)
add_library(fortran_checks STATIC ${tests} twin.c)
target_compile_options(fortran_checks PUBLIC ${flags} PRIVATE -O1)
target_include_directories(fortran_checks PRIVATE ${PROJECT_SOURCE_DIR}/test)
target_link_libraries(fortran_checks PUBLIC rng_fortran
                      $<TARGET_NAME_IF_EXISTS:OpenMP::OpenMP_Fortran>)

add_executable(fortran_test main_test.f90)
target_link_libraries(fortran_test PRIVATE fortran_checks)
add_test(NAME fortran_test COMMAND fortran_test cpu)

# The main program's flags set the traps for the whole process.
if(CMAKE_Fortran_COMPILER_ID STREQUAL GNU)
  add_executable(fortran_traps main_test.f90)
  target_compile_options(fortran_traps PRIVATE -ffpe-trap=invalid,zero,overflow)
  target_link_libraries(fortran_traps PRIVATE fortran_checks)
  add_test(NAME fortran_traps COMMAND fortran_traps cpu)
else()
  rng_skip(fortran_traps "-ffpe-trap is gfortran's")
endif()

# The stand-in comes first, and so takes the C library's place.
add_executable(fortran_standin main_test.f90)
set_target_properties(fortran_standin PROPERTIES LINKER_LANGUAGE Fortran)
target_link_libraries(fortran_standin PRIVATE "$<LINK_LIBRARY:WHOLE_ARCHIVE,rng_standin>"
                      fortran_checks)
add_test(NAME fortran_standin COMMAND fortran_standin gpu)

# fortran_stops(word message): the program must fail, and say why.
function(fortran_stops word message)
  add_test(NAME fortran_stops_at_${word} COMMAND sh -c "! said=$(\"$0\" $1 2>&1) && echo \"$said\""
           $<TARGET_FILE:fortran_test> ${word})
  set_tests_properties(fortran_stops_at_${word} PROPERTIES
                       PASS_REGULAR_EXPRESSION "librng: ${message}")
endfunction()
fortran_stops(failure "normal: stddev must")
fortran_stops(assignment "a generator or a table cannot be assigned")
fortran_stops(text "mean must be numbers")
fortran_stops(real_key "seed must be an integer")

# The same tests on the module's source, under other flags and compilers.
function(fortran_source name compiler)
  find_program(RNG_FORTRAN_${name} ${compiler})
  if(NOT RNG_FORTRAN_${name} OR NOT BUILD_SHARED_LIBS)
    rng_skip(fortran_source_${name} "it needs ${compiler} and BUILD_SHARED_LIBS" SLOW)
    return()
  endif()
  rng_slow_test(fortran_source_${name} bash ${CMAKE_CURRENT_SOURCE_DIR}/source_test.sh
                ${PROJECT_BINARY_DIR} ${RNG_FORTRAN_${name}} ${ARGN})
endfunction()
fortran_source(checked gfortran -O0 -fcheck=all,no-array-temps -fopenmp
               -ffpe-trap=invalid,zero,overflow -finit-real=snan -finit-integer=-99 -finit-derived)
fortran_source(optimised gfortran -O3 -flto -fopenmp)
fortran_source(flang flang-22 -O2)
