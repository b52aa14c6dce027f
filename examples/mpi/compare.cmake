# Runs PROGRAM on 1 to 4 ranks, split each way, and then REFERENCE. All must write the same bytes to
# FILE, and print the same estimate.
macro(run program ranks split)
  file(REMOVE ${FILE})
  execute_process(COMMAND ${MPIEXEC} -n ${ranks} ${program} ${split} ${FILE}
                  OUTPUT_VARIABLE estimate COMMAND_ERROR_IS_FATAL ANY)
  file(SHA256 ${FILE} hash)
  message(STATUS "${ranks} by ${split}: ${hash} ${estimate}")
  list(APPEND results "${hash} ${estimate}")
endmacro()

foreach(ranks 1 2 3 4)
  foreach(split rows columns)
    run(${PROGRAM} ${ranks} ${split})
  endforeach()
endforeach()
if(NOT PROGRAM STREQUAL REFERENCE)
  run(${REFERENCE} 1 rows)
endif()
list(REMOVE_DUPLICATES results)
list(LENGTH results different)
if(NOT different EQUAL 1)
  message(FATAL_ERROR "the result depends on the split, or on the language")
endif()

# 601 x 403 points give a standard error of 0.0033; this allows 4.89 of them.
string(REGEX MATCH "[0-9.]+" pi "${estimate}")
if(NOT pi GREATER 3.1253 OR NOT pi LESS 3.1579)
  message(FATAL_ERROR "'${pi}' is no estimate of pi")
endif()
