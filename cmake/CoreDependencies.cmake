# Finds the libraries that the engine links. Both the build and the installed package read this file.
find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(EXPAT REQUIRED)
find_package(ZLIB REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc i18n)
find_package(PkgConfig REQUIRED)
# libzip's own CMake file fails without the zip tools, and ReadStat has none.
pkg_check_modules(GreenlineZip REQUIRED IMPORTED_TARGET libzip)
pkg_check_modules(GreenlineFreeXL REQUIRED IMPORTED_TARGET freexl)
pkg_check_modules(GreenlineNettle REQUIRED IMPORTED_TARGET nettle)
find_library(READSTAT_LIBRARY readstat REQUIRED)
find_path(READSTAT_INCLUDE_DIR readstat.h REQUIRED)
if(NOT TARGET Greenline::readstat)
  add_library(Greenline::readstat UNKNOWN IMPORTED)
  set_target_properties(Greenline::readstat PROPERTIES IMPORTED_LOCATION ${READSTAT_LIBRARY}
                                                       INTERFACE_INCLUDE_DIRECTORIES ${READSTAT_INCLUDE_DIR})
endif()
