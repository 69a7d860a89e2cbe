find_package(Boost 1.74 REQUIRED)
find_package(EXPAT REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc i18n)
find_package(PkgConfig REQUIRED)
# libzip's own CMake file fails without the zip tools, and ReadStat has none.
pkg_check_modules(Zip REQUIRED IMPORTED_TARGET libzip)
pkg_check_modules(Nettle REQUIRED IMPORTED_TARGET nettle)
find_library(READSTAT_LIBRARY readstat REQUIRED)
find_path(READSTAT_INCLUDE_DIR readstat.h REQUIRED)
find_path(FAST_FLOAT_INCLUDE_DIR fast_float/fast_float.h REQUIRED)

greenline_sources(sources)
add_library(greenline_core STATIC ${sources})
greenline_by_folder(greenline_core)
target_include_directories(greenline_core PUBLIC ${PROJECT_SOURCE_DIR})
target_include_directories(greenline_core SYSTEM PRIVATE ${READSTAT_INCLUDE_DIR} ${FAST_FLOAT_INCLUDE_DIR})
target_link_libraries(greenline_core
  PUBLIC fmt::fmt nlohmann_json::nlohmann_json Threads::Threads
  PRIVATE greenline_data Boost::headers EXPAT::EXPAT ICU::uc ICU::i18n PkgConfig::Zip PkgConfig::Nettle ${READSTAT_LIBRARY})
set_source_files_properties(base/version.cpp PROPERTIES COMPILE_DEFINITIONS GREENLINE_VERSION="${PROJECT_VERSION}")

if(NOT MSVC)
  # Loops that are written to be vectorised live in files named *_kernel.cpp.
  list(FILTER sources INCLUDE REGEX "_kernel\\.cpp$")
  set_source_files_properties(${sources} PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)
endif()
