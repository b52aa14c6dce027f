# Runs PROGRAM on 1 to 4 ranks, split each way. All must write one file and print one estimate.
foreach(ranks 1 2 3 4)
  foreach(split rows columns)
    file(REMOVE weights.f32)
    execute_process(COMMAND ${MPIEXEC} -n ${ranks} ${PROGRAM} ${split} weights.f32
                    OUTPUT_VARIABLE estimate COMMAND_ERROR_IS_FATAL ANY)
    file(SHA256 weights.f32 hash)
    message(STATUS "${ranks} by ${split}: ${hash} ${estimate}")
    list(APPEND results "${hash} ${estimate}")
  endforeach()
endforeach()
list(REMOVE_DUPLICATES results)
list(LENGTH results different)
if(NOT different EQUAL 1)
  message(FATAL_ERROR "the result depends on the split")
endif()

# 601 x 403 points give a standard error of 0.0033; this allows 4.89 of them.
string(REGEX MATCH "[0-9.]+" pi "${estimate}")
if(NOT pi GREATER 3.1253 OR NOT pi LESS 3.1579)
  message(FATAL_ERROR "'${pi}' is no estimate of pi")
endif()
