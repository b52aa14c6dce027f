add_test(NAME configure_test
         COMMAND ${Python3_EXECUTABLE} -B ${CMAKE_CURRENT_SOURCE_DIR}/configure_test.py)
set_tests_properties(configure_test PROPERTIES ENVIRONMENT CMAKE=${CMAKE_COMMAND})
