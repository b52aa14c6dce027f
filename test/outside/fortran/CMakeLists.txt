# Someone else's Fortran project, as scripts/check builds it against an installed rng.
cmake_minimum_required(VERSION 3.24)
project(outside_fortran LANGUAGES C Fortran)
find_package(rng REQUIRED)
enable_testing()

add_executable(with_module from_fortran.f90)
target_link_libraries(with_module PRIVATE rng::fortran)
add_test(NAME with_module COMMAND with_module)

# As for another compiler. The installed .mod files must play no part.
get_target_property(installed rng::fortran INTERFACE_INCLUDE_DIRECTORIES)
file(COPY ${installed}/librng.f90 ${installed}/librng_glue.c DESTINATION .)
add_executable(with_source from_fortran.f90 librng.f90 librng_glue.c)
set_target_properties(with_source PROPERTIES Fortran_MODULE_DIRECTORY own)
target_link_libraries(with_source PRIVATE rng::rng)
add_test(NAME with_source COMMAND with_source)
