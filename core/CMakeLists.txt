# These two are headers only, so programs that link the installed engine need neither.
find_package(Boost 1.74 REQUIRED CONFIG)
find_path(FAST_FLOAT_INCLUDE_DIR fast_float/fast_float.h REQUIRED)
include_directories(SYSTEM ${FAST_FLOAT_INCLUDE_DIR})
set(boost $<BUILD_INTERFACE:Boost::headers>)
set(json nlohmann_json::nlohmann_json)

greenline_layer(core/base PUBLIC_LIBRARIES fmt::fmt Threads::Threads
                LIBRARIES greenline_data ICU::uc PkgConfig::GreenlineNettle)
greenline_layer(core/model LAYERS core/base)
greenline_layer(core/search LAYERS core/base)
greenline_layer(core/table LAYERS core/base
                LIBRARIES EXPAT::EXPAT ICU::i18n ICU::uc ZLIB::ZLIB PkgConfig::GreenlineZip PkgConfig::GreenlineFreeXL
                          Greenline::readstat)
greenline_layer(core/rule LAYERS core/table)
greenline_layer(core/apply LAYERS core/rule)
greenline_layer(core/request LAYERS core/model core/rule)
greenline_layer(core/pool LAYERS core/request)
greenline_layer(core/occupations LAYERS core/model core/table LIBRARIES ${boost})
greenline_layer(core/statistics LAYERS core/pool LIBRARIES ${boost})
greenline_layer(core/queries LAYERS core/statistics LIBRARIES ${json})
greenline_layer(core/distribution LAYERS core/pool)
greenline_layer(core/import LAYERS core/pool)
greenline_layer(core/goals LAYERS core/pool core/search)
greenline_layer(core/forms LAYERS core/pool core/search)
greenline_layer(core/suggest LAYERS core/forms core/goals)
greenline_layer(core/analysis LAYERS core/statistics core/suggest)
greenline_layer(core/project LAYERS core/occupations core/queries core/request PUBLIC_LIBRARIES ${json})
greenline_layer(core/disclosure LAYERS core/analysis core/distribution)
greenline_layer(core/report LAYERS core/disclosure core/project)
set_source_files_properties(base/version.cpp PROPERTIES COMPILE_DEFINITIONS GREENLINE_VERSION="${PROJECT_VERSION}")

get_directory_property(layers GREENLINE_TARGETS)
add_library(greenline_core INTERFACE)
add_library(Greenline::core ALIAS greenline_core)
set_target_properties(greenline_core PROPERTIES EXPORT_NAME core)
target_link_libraries(greenline_core INTERFACE ${layers})

include(${PROJECT_SOURCE_DIR}/cmake/InstallCore.cmake)
