# The drop-in layers. cuRAND and rocRAND are names for one library of code; hipRAND is headers.
set(sets ${RNG_GENERATED}/rng/tables/curand_mtgp32_sets.h
         ${RNG_GENERATED}/rng/tables/rocrand_mtgp32_sets.h)
add_custom_command(OUTPUT ${sets}
  COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/gen_mtgp32_sets.py
          ${RNG_GENERATED}/rng/tables
  DEPENDS gen_mtgp32_sets.py data/curand_mtgp32.bin ../data/mtgp32_11213.bin VERBATIM)
add_custom_target(rng_compat_tables DEPENDS ${sets})
add_dependencies(rng_tables rng_compat_tables) # which stands for all generated headers

set(headers ${CMAKE_CURRENT_SOURCE_DIR}/include)
function(rng_compat_code target)
  rng_library_code(${target})
  target_include_directories(${target} PRIVATE ${headers})
endfunction()

# All but the kernels, so that the tests can link it with their stand-in runtime too.
add_library(rng_mirror_host OBJECT src/fill.c src/generator.c src/recipes.c src/sobol.c
            src/states.c src/tables.c)
rng_compat_code(rng_mirror_host)
set(objects $<TARGET_OBJECTS:rng_mirror_host>)
foreach(isa ${RNG_ISAS})
  add_library(rng_mirror_${isa} OBJECT src/convert.isa.c src/lanes.isa.c src/orders.isa.c)
  rng_compat_code(rng_mirror_${isa})
  target_compile_definitions(rng_mirror_${isa} PRIVATE RNGI_ISA=${isa} RNGI_ISA_${isa})
  target_compile_options(rng_mirror_${isa} PRIVATE ${RNG_ISA_FLAGS_${isa}})
  list(APPEND objects $<TARGET_OBJECTS:rng_mirror_${isa}>)
endforeach()
set(RNG_MIRROR_OBJECTS ${objects} PARENT_SCOPE)

add_library(rng_mirror STATIC ${objects} ../src/platform/threads.c
            ../src/platform/quota.c)
rng_compat_code(rng_mirror)
set_target_properties(rng_mirror PROPERTIES OUTPUT_NAME rng-mirror EXPORT_NAME mirror)
target_link_libraries(rng_mirror PRIVATE rng Threads::Threads)
if(RNG_GPU_VENDOR STREQUAL OFF)
  target_sources(rng_mirror PRIVATE src/no_gpu.c)
else()
  rng_gpu_sources(rng_mirror src/kernels.hip
                  FLAGS -I${headers} ${RNG_NO_HOISTING_${RNG_GPU_VENDOR}})
endif()
if(NOT BUILD_SHARED_LIBS)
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
    set(scope INTERFACE)
    set(pc_requires "rng-curand rng-rocrand")
    set(pc_libraries "")
  else()
    add_library(${target} src/${layer}.c)
    rng_compat_code(${target})
    set_target_properties(${target} PROPERTIES OUTPUT_NAME rng-${layer} VERSION ${PROJECT_VERSION}
      SOVERSION ${PROJECT_VERSION_MAJOR} INSTALL_RPATH $ORIGIN INSTALL_RPATH_USE_LINK_PATH ON)
    target_link_libraries(${target} PUBLIC rng_kernel PRIVATE rng_mirror)
    rng_export_only(${target} src/exports.map)
    set(scope PUBLIC)
    set(pc_requires rng)
    set(pc_libraries "-L\${libdir} -lrng-${layer} ${pc_mirror}")
  endif()
  add_library(rng::${layer} ALIAS ${target})
  # Not as system folders, which would come after a toolkit's own headers of the same names.
  set_target_properties(${target} PROPERTIES EXPORT_NAME ${layer} IMPORTED_NO_SYSTEM ON)
  target_include_directories(${target} ${scope}
    "$<BUILD_INTERFACE:${headers}/rng-${layer};${headers}>"
    "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/rng-${layer}>")
  install(TARGETS ${target} EXPORT rng)
  configure_file(layer.pc.in rng-${layer}.pc @ONLY)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/rng-${layer}.pc
          DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endforeach()
install(DIRECTORY include/ TYPE INCLUDE)
