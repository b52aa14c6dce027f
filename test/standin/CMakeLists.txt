include(Standin.cmake)
include(../support/Rations.cmake)

# The only slow cases are the drop-in layers'.
if(RNG_COMPAT)
  set(drop_in compat_test.cpp LIBRARIES rng_standin_compat)
else()
  set(drop_in ALL_QUICK)
  rng_skip(standin_compat "RNG_COMPAT is off")
endif()
rng_test(standin_test runtime_test.cpp rules_test.cpp failures_test.cpp ${drop_in}
         LIBRARIES rng_standin)
target_include_directories(standin_test PRIVATE ${PROJECT_SOURCE_DIR}/src)
rng_ration(standin_test)
