cmake_minimum_required(VERSION 3.25)
project(Greenline VERSION 1.0.0 DESCRIPTION "Find similar selection criteria with more diverse results" LANGUAGES CXX)

option(GREENLINE_WINDOW "Build the program; without it, only the engine, which needs no Qt" ON)
option(GREENLINE_TESTS "Build the tests and benchmarks" ON)
include(GNUInstallDirs)
include(cmake/BuildOptions.cmake)
include(cmake/CoreDependencies.cmake)
include(cmake/Layers.cmake)

add_subdirectory(resources)
add_subdirectory(core)

if(GREENLINE_WINDOW)
  find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Charts Svg Concurrent)
  add_subdirectory(ui)
  add_subdirectory(app)
  add_subdirectory(packaging)
endif()

if(GREENLINE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
