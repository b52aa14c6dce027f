# The Python package. pip installs it from here; a plain build lays it out in build/python, for the
# tests.
enable_language(CXX)
find_package(Python 3.10 REQUIRED GLOBAL COMPONENTS Interpreter Development.Module)
execute_process(COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir OUTPUT_VARIABLE nanobind_ROOT
                OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
find_package(nanobind 3 CONFIG REQUIRED)

rng_glob(modules librng/*.py librng/*.pyi librng/py.typed librng/torch)
set_property(GLOBAL PROPERTY RNG_PYTHON_MODULES ${modules})

# rng_python_package(target folder library sources...) makes an importable librng in that folder.
function(rng_python_package target folder library)
  get_property(modules GLOBAL PROPERTY RNG_PYTHON_MODULES)
  nanobind_add_module(${target} NB_SUPPRESS_WARNINGS ${ARGN})
  set_target_properties(${target} PROPERTIES OUTPUT_NAME _core INSTALL_RPATH_USE_LINK_PATH ON
                        LIBRARY_OUTPUT_DIRECTORY ${folder}/librng)
  target_compile_options(${target} PRIVATE ${RNG_WARNINGS})
  target_link_libraries(${target} PRIVATE ${library})
  # Else a librng.so that the process has loaded, of any version, would take over our calls.
  target_link_options(${target} PRIVATE LINKER:--exclude-libs,ALL)
  file(MAKE_DIRECTORY ${folder}/librng)
  foreach(module ${modules})
    get_filename_component(name ${module} NAME)
    file(CREATE_LINK ${module} ${folder}/librng/${name} SYMBOLIC)
  endforeach()
endfunction()

rng_glob(sources core/*.cpp)
rng_python_package(rng_python ${CMAKE_CURRENT_BINARY_DIR} rng ${sources})
if(SKBUILD)
  install(TARGETS rng_python LIBRARY DESTINATION librng COMPONENT python)
  install(DIRECTORY ${PROJECT_SOURCE_DIR}/include/rng ${RNG_GENERATED}/rng
          DESTINATION librng/include COMPONENT python)
endif()
