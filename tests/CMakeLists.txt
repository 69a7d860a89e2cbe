find_package(GTest REQUIRED)
include(GoogleTest)

# Each folder of tests is one program: tests/core/table becomes test_core_table.
# Files in tests/support serve every test, and those in tests/ui_support the tests of ui and app.
file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_library(core_test_support STATIC ${support})
target_link_libraries(core_test_support PUBLIC greenline_core GTest::gtest GTest::gmock)
target_compile_definitions(core_test_support PUBLIC GREENLINE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_precompile_headers(core_test_support PRIVATE <gmock/gmock.h> <filesystem> <random> <fmt/format.h>)
greenline_unoptimised(core_test_support)

function(greenline_test_folder folder support)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  if(NOT sources)
    return()
  endif()
  string(REPLACE "/" "_" name "test_${folder}")
  add_executable(${name} ${sources})
  target_link_libraries(${name} PRIVATE ${support} ${ARGN})
  target_precompile_headers(${name} REUSE_FROM ${support})
  greenline_by_folder(${name})
  greenline_unoptimised(${name})
  gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 600)
endfunction()

file(GLOB folders CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} core/*)
foreach(folder IN LISTS folders)
  greenline_test_folder(${folder} core_test_support GTest::gtest_main)
endforeach()
target_link_libraries(test_core_table PRIVATE ZLIB::ZLIB)
find_package(SQLite3 REQUIRED)
# Newer CMake deprecates the only name for the target that Debian 12 knows.
target_link_libraries(test_core_apply PRIVATE ${SQLite3_LIBRARIES})
target_include_directories(test_core_apply SYSTEM PRIVATE ${SQLite3_INCLUDE_DIRS})

# These tests need database servers and a spreadsheet program, so .ci/translations builds and runs them.
file(GLOB sources CONFIGURE_DEPENDS programs/*.cpp)
add_executable(test_programs EXCLUDE_FROM_ALL ${sources})
target_link_libraries(test_programs PRIVATE core_test_support GTest::gtest_main)
target_precompile_headers(test_programs REUSE_FROM core_test_support)
greenline_unoptimised(test_programs)

# Counting every rule is too slow unoptimised.
if(NOT MSVC)
  set_source_files_properties(core/suggest/brute_force.cpp core/suggest/every_rule.cpp
                              PROPERTIES COMPILE_OPTIONS -O2 SKIP_PRECOMPILE_HEADERS ON)
endif()

if(NOT GREENLINE_WINDOW)
  return()
endif()

find_package(Qt6 REQUIRED COMPONENTS Test)
file(GLOB support CONFIGURE_DEPENDS ui_support/*.cpp)
add_library(ui_test_support STATIC ${support})
target_link_libraries(ui_test_support PUBLIC core_test_support greenline_app_commands Qt6::Test Qt6::Svg)
target_precompile_headers(ui_test_support PRIVATE <gmock/gmock.h> <QtWidgets> <QTest> <filesystem> <fmt/format.h>)
greenline_unoptimised(ui_test_support)

file(GLOB folders CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ui/*)
foreach(folder IN LISTS folders ITEMS app)
  greenline_test_folder(${folder} ui_test_support)
endforeach()

# Each file in tests/bench is one program, built on request: `./dev bench`.
find_package(benchmark REQUIRED)
add_custom_target(benchmarks)
file(GLOB sources CONFIGURE_DEPENDS bench/*.cpp)
foreach(source IN LISTS sources)
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} EXCLUDE_FROM_ALL ${source})
  target_link_libraries(${name} PRIVATE greenline_ui_shell Qt6::Test benchmark::benchmark)
  add_dependencies(benchmarks ${name})
endforeach()
