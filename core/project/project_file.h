#pragma once

#include <string>
#include <string_view>

#include "core/base/monitor.h"
#include "core/project/project_json.h"

// On disk, data paths are relative to the project file. In memory they are absolute.
namespace greenline {

inline constexpr std::string_view kProjectExtension = ".greenline";

// By its extension alone.
bool isProjectPath(const std::string& path);

// Replaces the file in one step, or throws DataError and leaves it as it was.
void writeProject(const std::string& path, const SavedProject& saved);

// Data that has moved to the project's own folder is found there. Throws DataError, and never changes the file.
SavedProject readProject(const std::string& path, const Monitor& monitor = {});

}  // namespace greenline
