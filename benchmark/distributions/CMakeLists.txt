find_package(GSL REQUIRED)
add_library(gsl_fills MODULE gsl_fills.c)
target_compile_options(gsl_fills PRIVATE ${RNG_WARNINGS} -O2)
target_link_libraries(gsl_fills PRIVATE GSL::gsl)
