# The module librng. Its library is static, since compiled Fortran suits one compiler anyway.
rng_glob(inputs write_module.py parts/*.f90 ../include/rng/type.h ../include/rng/host/*.h
         ../include/rng/engines/sobol_dimensions.h)
set(source ${CMAKE_CURRENT_BINARY_DIR}/librng.f90)
add_custom_command(OUTPUT ${source}
  COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/write_module.py ${source}
  DEPENDS ${inputs} VERBATIM)

# The header alone, since its folder also has that compiler's <stddef.h> and the like.
configure_file(${RNG_FORTRAN_HEADER} binding/ISO_Fortran_binding.h COPYONLY)

set(modules ${CMAKE_CURRENT_BINARY_DIR}/modules)
set(destination ${CMAKE_INSTALL_INCLUDEDIR}/rng/fortran)
file(MAKE_DIRECTORY ${modules})
add_library(rng_fortran STATIC ${source} librng_glue.c)
add_library(rng::fortran ALIAS rng_fortran)
set_target_properties(rng_fortran PROPERTIES OUTPUT_NAME rng-fortran EXPORT_NAME fortran
                      Fortran_MODULE_DIRECTORY ${modules} Fortran_PREPROCESS OFF C_STANDARD 11
                      POSITION_INDEPENDENT_CODE ON)
target_include_directories(rng_fortran SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/binding)
target_include_directories(rng_fortran PUBLIC "$<BUILD_INTERFACE:${modules}>"
                           "$<INSTALL_INTERFACE:${destination}>")
target_link_libraries(rng_fortran PUBLIC rng)

# The module only passes arguments on, so more than -O1 would buy nothing. -frecursive keeps every
# variable on the stack, for calls from several threads.
set(RNG_FORTRAN_WARNINGS -Wall -Wextra -std=f2018 $<$<BOOL:${RNG_WERROR}>:-Werror>)
set(RNG_FORTRAN_WARNINGS "$<$<COMPILE_LANG_AND_ID:Fortran,GNU>:${RNG_FORTRAN_WARNINGS}>")
set(RNG_FORTRAN_WARNINGS "${RNG_FORTRAN_WARNINGS}" PARENT_SCOPE)
target_compile_options(rng_fortran PRIVATE "$<$<COMPILE_LANGUAGE:C>:${RNG_WARNINGS}>"
  "${RNG_FORTRAN_WARNINGS}" "$<$<COMPILE_LANG_AND_ID:Fortran,GNU>:-O1;-frecursive>")

install(TARGETS rng_fortran EXPORT rng)
install(DIRECTORY ${modules}/ DESTINATION ${destination})
install(FILES ${source} librng_glue.c DESTINATION ${destination})
