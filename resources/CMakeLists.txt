file(GLOB data CONFIGURE_DEPENDS data/*)
add_custom_command(
  OUTPUT builtin.cpp
  COMMAND ${CMAKE_COMMAND} -DINPUT=${CMAKE_CURRENT_SOURCE_DIR}/data -DOUTPUT=builtin.cpp
          -P ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake
  DEPENDS ${data} ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake)
add_library(greenline_data STATIC builtin.cpp)
target_include_directories(greenline_data PRIVATE ${PROJECT_SOURCE_DIR})
