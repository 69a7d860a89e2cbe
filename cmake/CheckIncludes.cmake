# Run as a script, this fails if a file below FOLDER includes a header from outside the layers in VISIBLE, such as "a|b".
file(GLOB_RECURSE sources ${FOLDER}/*.cpp ${FOLDER}/*.h)
foreach(source IN LISTS sources)
  file(STRINGS ${source} includes REGEX "^#include \"")
  list(FILTER includes EXCLUDE REGEX "^#include \"(${VISIBLE})/")
  foreach(line IN LISTS includes)
    message(SEND_ERROR "${source} has ${line}, but its layer does not build on that one.")
  endforeach()
endforeach()
