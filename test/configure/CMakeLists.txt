add_test(NAME configure COMMAND ${Python3_EXECUTABLE} -B ${CMAKE_CURRENT_SOURCE_DIR}/configure_test.py)
set_tests_properties(configure PROPERTIES ENVIRONMENT CMAKE=${CMAKE_COMMAND})
