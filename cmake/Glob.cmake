# rng_glob(result patterns...) lists files of the current source folder, by their full paths.
# file(GLOB) alone would read the folder's own name as a pattern too, and find nothing in `a[1]`.
function(rng_glob result)
  string(REGEX REPLACE "[[*?]" "[\\0]" folder "${CMAKE_CURRENT_SOURCE_DIR}")
  set(patterns "")
  foreach(pattern ${ARGN})
    # This takes out each "..", which would match nothing after such a name.
    get_filename_component(pattern "${folder}/${pattern}" ABSOLUTE)
    list(APPEND patterns "${pattern}")
  endforeach()
  file(GLOB found CONFIGURE_DEPENDS ${patterns})
  set(${result} ${found} PARENT_SCOPE)
endfunction()
