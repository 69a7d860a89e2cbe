# Installs the engine as the component "development": its libraries, its public headers and the package Greenline.
set(package ${CMAKE_INSTALL_LIBDIR}/cmake/Greenline)
install(TARGETS greenline_core greenline_data ${layers} EXPORT GreenlineTargets
        ARCHIVE DESTINATION ${CMAKE_INSTALL_LIBDIR}/greenline COMPONENT development)
install(EXPORT GreenlineTargets NAMESPACE Greenline:: DESTINATION ${package} COMPONENT development)

include(CMakePackageConfigHelpers)
# A program written for one release builds with every later one.
write_basic_package_version_file(GreenlineConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${CMAKE_CURRENT_LIST_DIR}/GreenlineConfig.cmake ${CMAKE_CURRENT_LIST_DIR}/CoreDependencies.cmake
              ${CMAKE_CURRENT_BINARY_DIR}/GreenlineConfigVersion.cmake
        DESTINATION ${package} COMPONENT development)

# The public headers are these, with every header that they include.
set(waiting analysis/analysis apply/apply apply/translate model/answer model/diversity model/goal
            occupations/substitutes project/project_file queries/substitutes table/load thresholds/figures
            thresholds/pool thresholds/request thresholds/rule thresholds/similarity thresholds/suggest)
set(installed "")
while(waiting)
  list(POP_FRONT waiting header)
  if(header IN_LIST installed)
    continue()
  endif()
  list(APPEND installed ${header})
  cmake_path(GET header PARENT_PATH folder)
  install(FILES ${header}.h DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/greenline/core/${folder} COMPONENT development)
  file(STRINGS ${header}.h includes REGEX "^#include \"core/")
  list(TRANSFORM includes REPLACE "^#include \"core/(.*)\\.h\".*" "\\1")
  list(APPEND waiting ${includes})
endwhile()
