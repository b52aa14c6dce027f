# Decides whether the Fortran module is built, and if so enables the language and sets
# RNG_FORTRAN_HEADER to the compiler's ISO_Fortran_binding.h. That is empty if not.
include(CheckLanguage)
include(CheckSourceCompiles)

# Sets `why` to the reason for leaving Fortran out before any compiler is tried, if there is one.
function(rng_fortran_unwanted why)
  get_property(languages GLOBAL PROPERTY ENABLED_LANGUAGES)
  if(SKBUILD)
    set(${why} "this is a Python package's build" PARENT_SCOPE)
  elseif(NOT RNG_FORTRAN)
    set(${why} "RNG_FORTRAN is off" PARENT_SCOPE)
  elseif(NOT RNG_FORTRAN STREQUAL AUTO OR Fortran IN_LIST languages)
    return()
  elseif(NOT PROJECT_IS_TOP_LEVEL)
    set(${why} "the parent project has not enabled Fortran" PARENT_SCOPE)
  elseif(CMAKE_CROSSCOMPILING AND NOT CMAKE_Fortran_COMPILER)
    set(${why} "this cross build names no Fortran compiler" PARENT_SCOPE)
  endif()
endfunction()

set(RNG_FORTRAN_HEADER "")
set(no_fortran "")
rng_fortran_unwanted(no_fortran)
if(NOT no_fortran)
  check_language(Fortran)
  if(CMAKE_Fortran_COMPILER)
    enable_language(Fortran)
    check_source_compiles(Fortran "
      module m
      contains
        pure subroutine s(x, text)
          type(*), intent(in), optional :: x(..)
          character(*), intent(in) :: text
          if (present(x)) error stop text // text
        end subroutine
      end module
      end" RNG_HAS_FORTRAN_2018 SRC_EXT f90)
    get_filename_component(fortran_root ${CMAKE_Fortran_COMPILER} REALPATH)
    get_filename_component(fortran_root ${fortran_root}/../.. ABSOLUTE)
    find_file(RNG_ISO_FORTRAN_BINDING ISO_Fortran_binding.h NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH
              PATHS ${fortran_root}/include/flang ${fortran_root}/opt/compiler
                    ${CMAKE_Fortran_IMPLICIT_INCLUDE_DIRECTORIES}
                    ${CMAKE_Fortran_IMPLICIT_LINK_DIRECTORIES} ${fortran_root}
              PATH_SUFFIXES include)
  endif()
  if(NOT CMAKE_Fortran_COMPILER)
    set(no_fortran "no Fortran compiler was found")
  elseif(NOT RNG_HAS_FORTRAN_2018)
    set(no_fortran "${CMAKE_Fortran_COMPILER} lacks Fortran 2018")
  elseif(CMAKE_Fortran_COMPILER_ID STREQUAL GNU AND CMAKE_Fortran_COMPILER_VERSION VERSION_LESS 12)
    set(no_fortran "gfortran is older than 12, which rewrote its C descriptors")
  elseif(NOT RNG_ISO_FORTRAN_BINDING)
    set(no_fortran "RNG_ISO_FORTRAN_BINDING, the compiler's ISO_Fortran_binding.h, was not found")
  else()
    set(RNG_FORTRAN_HEADER ${RNG_ISO_FORTRAN_BINDING})
  endif()
  if(no_fortran AND NOT RNG_FORTRAN STREQUAL AUTO)
    message(FATAL_ERROR "RNG_FORTRAN is on, but ${no_fortran}")
  endif()
endif()

if(no_fortran)
  message(STATUS "rng: no Fortran module, as ${no_fortran}")
else()
  message(STATUS "rng: Fortran module, built by ${CMAKE_Fortran_COMPILER}")
endif()
