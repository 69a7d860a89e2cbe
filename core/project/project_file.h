#pragma once

#include <string>
#include <string_view>

#include "core/base/monitor.h"
#include "core/base/output/output_guard.h"
#include "core/project/project_json.h"

// On disk, data paths are relative to the project file. In memory they are absolute.
namespace greenline {

inline constexpr std::string_view kProjectExtension = ".greenline";

// Goes by the extension alone.
bool isProjectPath(const std::string& path);

// Somebody else has written to a project's file since it was last read or saved here.
class ProjectChangedOnDisk : public DataError {
 public:
  using DataError::DataError;
};

// Returns the hash of the file written. Given the hash that the file had when it was last read or saved, this throws
// ProjectChangedOnDisk if it now has another.
std::string saveProjectTo(const OutputFile& file, const SavedProject& saved,
                          const std::optional<std::string>& lastHash = {});
// Writes the project, or throws DataError and leaves it as it was.
void writeProject(const std::string& path, const SavedProject& saved);

// Data that has moved to the project's own folder is found there. Throws DataError, and never changes the file.
SavedProject readProject(const std::string& path, const Monitor& monitor = {});

struct OpenedProject {
  SavedProject saved;
  std::string fileHash;
};

// Reads as readProject does, and gives the hash that saveProjectTo checks.
OpenedProject openProject(const std::string& path, const Monitor& monitor = {});

}  // namespace greenline
