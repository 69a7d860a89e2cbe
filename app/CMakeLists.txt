find_package(CLI11 REQUIRED)

greenline_layer(app/cli LAYERS core/analysis core/project)
greenline_layer(app/output LAYERS app/cli)
greenline_layer(app/commands LAYERS app/output ui/shell LIBRARIES CLI11::CLI11)

add_executable(greenline main.cpp)
target_link_libraries(greenline PRIVATE greenline_app_commands)
set_target_properties(greenline PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(GREENLINE_QUICK)
  greenline_unoptimised(greenline_app_commands)
endif()
