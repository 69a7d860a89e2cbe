find_package(CLI11 REQUIRED)

greenline_sources(sources)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
add_library(greenline_commands STATIC ${sources})
greenline_by_folder(greenline_commands)
target_link_libraries(greenline_commands PUBLIC greenline_ui PRIVATE CLI11::CLI11)

add_executable(greenline main.cpp)
target_link_libraries(greenline PRIVATE greenline_commands)
set_target_properties(greenline PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(GREENLINE_QUICK)
  greenline_unoptimised(greenline_commands)
endif()
