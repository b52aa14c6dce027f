# The drop-in layers. All their libraries are names for one body of code, the mirror, and each holds
# a copy of it: none needs librng, or another of them.
set(sets ${RNG_GENERATED}/rng/tables/curand_mtgp32_sets.h
         ${RNG_GENERATED}/rng/tables/rocrand_mtgp32_sets.h)
add_custom_command(OUTPUT ${sets}
  COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/gen_mtgp32_sets.py
          ${RNG_GENERATED}/rng/tables
  DEPENDS gen_mtgp32_sets.py data/curand_mtgp32.bin ../data/mtgp32_11213.bin VERBATIM)
add_custom_target(rng_compat_tables DEPENDS ${sets})
add_dependencies(rng_tables rng_compat_tables) # which stands for all generated tables

# The headers that programs include. The drop-in prefix is laid out here as it is installed.
set(RNG_LAYER_HEADERS ${CMAKE_CURRENT_BINARY_DIR}/include)
set(RNG_DROPIN ${CMAKE_CURRENT_BINARY_DIR}/dropin)
rng_glob(header_sources include/rng/compat/*.h include/rng/compat/*/*.h ../include/rng/*.h
         ../include/rng/*/*.h)
add_custom_command(OUTPUT headers.done
  COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/gen_headers.py ${RNG_GENERATED}
          ${RNG_LAYER_HEADERS} ${RNG_DROPIN}/include
  COMMAND ${CMAKE_COMMAND} -E touch headers.done
  DEPENDS gen_headers.py headers.txt ${header_sources} ${sets} ${RNG_TABLE_FILES} VERBATIM)
add_custom_target(rng_compat_headers ALL DEPENDS headers.done)
add_dependencies(rng_compat_headers rng_tables)

function(rng_compat_code target)
  rng_library_code(${target})
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/compat/include)
  target_compile_definitions(${target} PRIVATE RNGI_LIBRARY RNG_COMPAT_NO_TOOLKIT=)
endfunction()

# All but the GPU's code, so that the tests can link it with their stand-in runtime too.
add_library(rng_mirror_host OBJECT src/back_end.c src/fill.c src/generator.c src/identity.c
            src/layouts.c src/recipes.c src/sobol.c src/states.c src/tables.c)
rng_compat_code(rng_mirror_host)
set(objects $<TARGET_OBJECTS:rng_mirror_host>)
foreach(isa ${RNG_ISAS})
  add_library(rng_mirror_${isa} OBJECT src/convert.isa.c src/lanes.isa.c src/orders.isa.c)
  rng_compat_code(rng_mirror_${isa})
  target_compile_definitions(rng_mirror_${isa} PRIVATE RNGI_ISA=${isa} RNGI_ISA_${isa})
  target_compile_options(rng_mirror_${isa} PRIVATE ${RNG_ISA_FLAGS_${isa}})
  list(APPEND objects $<TARGET_OBJECTS:rng_mirror_${isa}>)
endforeach()
rng_glob(platform ../src/platform/*.c)
add_library(rng_mirror_platform OBJECT ${platform})
rng_compat_code(rng_mirror_platform)
set(RNG_MIRROR_OBJECTS ${objects} PARENT_SCOPE)

add_library(rng_mirror STATIC ${objects} $<TARGET_OBJECTS:rng_mirror_platform>)
rng_compat_code(rng_mirror)
set_target_properties(rng_mirror PROPERTIES OUTPUT_NAME rng-mirror EXPORT_NAME mirror)
target_link_libraries(rng_mirror PRIVATE Threads::Threads)
if(RNG_GPU_VENDOR STREQUAL OFF)
  target_sources(rng_mirror PRIVATE src/no_gpu.c)
else()
  rng_gpu_sources(rng_mirror src/gpu_memory.hip src/kernels.hip
                  FLAGS -I${CMAKE_CURRENT_SOURCE_DIR}/include ${RNG_NO_HOISTING_${RNG_GPU_VENDOR}})
endif()

# rng_names(name source definitions...) compiles one set of a vendor's names, as rng_names_<name>.
function(rng_names name source)
  add_library(rng_names_${name} OBJECT ${PROJECT_SOURCE_DIR}/compat/src/${source})
  rng_compat_code(rng_names_${name})
  target_compile_definitions(rng_names_${name} PRIVATE ${ARGN})
endfunction()

# rng_vendor_library(target kind exports names...) is the mirror under those sets of names.
function(rng_vendor_library target kind exports)
  list(TRANSFORM ARGN REPLACE ".+" "$<TARGET_OBJECTS:rng_names_\\0>" OUTPUT_VARIABLE names)
  add_library(${target} ${kind} ${names})
  rng_compat_code(${target})
  add_dependencies(${target} rng_compat_headers)
  set_target_properties(${target} PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON LINKER_LANGUAGE C)
  target_link_libraries(${target} PRIVATE rng_mirror)
  rng_export_only(${target} ${exports})
endfunction()

rng_names(halves halves.c)
include(Layers.cmake)
include(dropin/Prefix.cmake)
