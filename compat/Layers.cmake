# The layers under rng's own names: rng::curand, rng::rocrand and rng::hiprand. The first two
# libraries also hold hipRAND on their streams, so the third is only headers.
rng_names(curand curand.c)
rng_names(rocrand rocrand.c)
rng_names(hiprand_on_curand hiprand.c RNG_HIPRAND_CURAND)
rng_names(hiprand_on_rocrand hiprand.c)
foreach(name curand rocrand hiprand_on_curand hiprand_on_rocrand halves)
  list(APPEND RNG_LAYER_NAMES $<TARGET_OBJECTS:rng_names_${name}>)
endforeach()
set(RNG_LAYER_NAMES ${RNG_LAYER_NAMES} PARENT_SCOPE)
set(RNG_LAYER_FOLDERS ${RNG_LAYER_HEADERS}/rng-curand ${RNG_LAYER_HEADERS}/rng-rocrand
    ${RNG_LAYER_HEADERS}/rng-hiprand PARENT_SCOPE)

set(kind SHARED)
if(NOT BUILD_SHARED_LIBS)
  set(kind STATIC)
  install(TARGETS rng_mirror EXPORT rng)
  set(pc_mirror -lrng-mirror)
endif()

file(RELATIVE_PATH pc_to_include ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig
     ${CMAKE_INSTALL_FULL_INCLUDEDIR})
foreach(layer curand rocrand hiprand)
  set(target rng_${layer})
  if(layer STREQUAL hiprand)
    add_library(${target} INTERFACE)
    target_link_libraries(${target} INTERFACE rng_curand rng_rocrand)
    set(pc_requires "rng-curand rng-rocrand")
    set(pc_libraries "")
  else()
    rng_vendor_library(${target} ${kind} exports/layers.map ${layer} hiprand_on_${layer} halves)
    set_target_properties(${target} PROPERTIES OUTPUT_NAME rng-${layer} VERSION ${PROJECT_VERSION}
                          SOVERSION ${PROJECT_VERSION_MAJOR})
    # Programs may use rng's own headers through this target, or its library in a static build.
    target_link_libraries(${target} PUBLIC rng_kernel)
    if(NOT BUILD_SHARED_LIBS)
      target_link_libraries(${target} PRIVATE rng)
    endif()
    set(pc_requires rng)
    set(pc_libraries "-L\${libdir} -lrng-${layer} ${pc_mirror}")
  endif()
  add_library(rng::${layer} ALIAS ${target})
  # Not as system folders, which would come after a toolkit's own headers of the same names.
  set_target_properties(${target} PROPERTIES EXPORT_NAME ${layer} IMPORTED_NO_SYSTEM ON)
  target_include_directories(${target} INTERFACE
    "$<BUILD_INTERFACE:${RNG_LAYER_HEADERS}/rng-${layer}>"
    "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/rng-${layer}>")
  install(TARGETS ${target} EXPORT rng)
  configure_file(layer.pc.in rng-${layer}.pc @ONLY)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/rng-${layer}.pc
          DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endforeach()
install(DIRECTORY ${RNG_LAYER_HEADERS}/ TYPE INCLUDE)
