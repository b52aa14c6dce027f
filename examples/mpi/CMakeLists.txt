find_package(MPI QUIET COMPONENTS C)
if(NOT MPI_C_FOUND)
  rng_example_absent(mpi "MPI was not found")
  return()
endif()

# Open MPI in a container: perhaps as root, with more ranks than cores, and on this machine only.
set(environment OMPI_ALLOW_RUN_AS_ROOT=1 OMPI_ALLOW_RUN_AS_ROOT_CONFIRM=1
    OMPI_MCA_rmaps_base_oversubscribe=1 OMPI_MCA_pml=ob1 OMPI_MCA_btl=self,vader
    OMPI_MCA_oob_tcp_if_include=lo ASAN_OPTIONS=detect_leaks=0)

# compare(test program) runs it on each number of ranks, and once the C program too.
function(compare test program)
  add_test(NAME ${test} COMMAND ${CMAKE_COMMAND} -DMPIEXEC=${MPIEXEC_EXECUTABLE}
           -DPROGRAM=$<TARGET_FILE:${program}> -DREFERENCE=$<TARGET_FILE:monte_carlo>
           -DFILE=${program}.f32 -P ${CMAKE_CURRENT_SOURCE_DIR}/compare.cmake)
  set_tests_properties(${test} PROPERTIES ENVIRONMENT "${environment}" TIMEOUT 300)
endfunction()

rng_example(monte_carlo monte_carlo.c rng::rng MPI::MPI_C)
compare(example_mpi monte_carlo)

if(TARGET rng::fortran AND CMAKE_Fortran_COMPILER_LOADED)
  find_package(MPI QUIET COMPONENTS Fortran)
endif()
if(NOT MPI_Fortran_HAVE_F08_MODULE)
  rng_example_absent(mpi_fortran "rng's Fortran module or MPI's mpi_f08 was not found")
  return()
endif()
add_executable(monte_carlo_fortran monte_carlo.f90)
target_link_libraries(monte_carlo_fortran PRIVATE rng::fortran MPI::MPI_Fortran)
compare(example_mpi_fortran monte_carlo_fortran)
