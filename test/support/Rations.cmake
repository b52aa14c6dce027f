# Sends a program's calls for memory and threads through rations.c. The linker can do that only if
# the library's objects are part of the program.
function(rng_ration target)
  target_sources(${target} PRIVATE ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/rations.c)
  foreach(function malloc calloc aligned_alloc posix_memalign free pthread_create)
    target_link_options(${target} PRIVATE LINKER:--wrap=${function})
  endforeach()
endfunction()
