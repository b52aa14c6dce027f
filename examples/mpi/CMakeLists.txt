find_package(MPI QUIET COMPONENTS C)
if(NOT MPI_C_FOUND)
  rng_example_absent(mpi "MPI was not found")
  return()
endif()

rng_example(monte_carlo monte_carlo.c rng::rng MPI::MPI_C)
add_test(NAME example_mpi
         COMMAND ${CMAKE_COMMAND} -DMPIEXEC=${MPIEXEC_EXECUTABLE}
                 -DPROGRAM=$<TARGET_FILE:monte_carlo> -P ${CMAKE_CURRENT_SOURCE_DIR}/compare.cmake)
# Open MPI in a container: perhaps as root, with more ranks than cores, and on this machine only.
set(environment OMPI_ALLOW_RUN_AS_ROOT=1 OMPI_ALLOW_RUN_AS_ROOT_CONFIRM=1
    OMPI_MCA_rmaps_base_oversubscribe=1 OMPI_MCA_pml=ob1 OMPI_MCA_btl=self,vader
    OMPI_MCA_oob_tcp_if_include=lo ASAN_OPTIONS=detect_leaks=0)
set_tests_properties(example_mpi PROPERTIES ENVIRONMENT "${environment}" TIMEOUT 300)
