# Makes the C++ files in and below a folder into one static library: core/pool becomes greenline_core_pool.
# LAYERS names the other folders that it builds on. They must have been declared already, so no cycle can be written.
# LIBRARIES are seen by its sources alone, and PUBLIC_LIBRARIES by those of the layers above it too.
function(greenline_layer folder)
  cmake_parse_arguments(PARSE_ARGV 1 with "" "" "LAYERS;LIBRARIES;PUBLIC_LIBRARIES")
  string(MAKE_C_IDENTIFIER "greenline_${folder}" target)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${folder}/*.cpp ${PROJECT_SOURCE_DIR}/${folder}/*.h)
  add_library(${target} STATIC ${sources})
  greenline_by_folder(${target})
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>
                                              $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/greenline>)
  target_link_libraries(${target} PUBLIC ${with_PUBLIC_LIBRARIES} PRIVATE ${with_LIBRARIES})

  set(visible ${folder})
  foreach(layer IN LISTS with_LAYERS)
    string(MAKE_C_IDENTIFIER "greenline_${layer}" lower)
    if(NOT TARGET ${lower})
      message(FATAL_ERROR "${folder} builds on ${layer}, which must be declared before it.")
    endif()
    target_link_libraries(${target} PUBLIC ${lower})
    get_target_property(below ${lower} GREENLINE_VISIBLE_LAYERS)
    list(APPEND visible ${below})
  endforeach()
  list(REMOVE_DUPLICATES visible)
  set_target_properties(${target} PROPERTIES GREENLINE_VISIBLE_LAYERS "${visible}")
  set_property(DIRECTORY APPEND PROPERTY GREENLINE_TARGETS ${target})

  # All layers share one include root, so the compiler alone would not notice an include that reaches upwards.
  list(JOIN visible "|" visible)
  add_custom_command(
    OUTPUT ${target}.checked
    COMMAND ${CMAKE_COMMAND} -DFOLDER=${PROJECT_SOURCE_DIR}/${folder} "-DVISIBLE=${visible}"
            -P ${PROJECT_SOURCE_DIR}/cmake/CheckIncludes.cmake
    COMMAND ${CMAKE_COMMAND} -E touch ${target}.checked
    DEPENDS ${sources} ${PROJECT_SOURCE_DIR}/cmake/CheckIncludes.cmake
    COMMENT "Checking the includes of ${folder}"
    VERBATIM)
  target_sources(${target} PRIVATE ${target}.checked)

  if(NOT MSVC)
    # Loops that are written to be vectorised live in files named *_kernel.cpp.
    list(FILTER sources INCLUDE REGEX "_kernel\\.cpp$")
    set_source_files_properties(${sources} PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)
  endif()
endfunction()
