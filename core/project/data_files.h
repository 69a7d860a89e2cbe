#pragma once

#include <functional>
#include <string>
#include <vector>

#include "core/base/monitor.h"
#include "core/project/project_json.h"

// These functions find the files that a project refers to, and check that they are still those that it was saved with.
namespace greenline {

// Lists each path once.
std::vector<std::string> dataPaths(const Project& project);
// Adds to those paths the files inside O*NET's folder, so that no output can replace one.
std::vector<std::string> dataFiles(const Project& project);
// Hashes a file, or the tables in O*NET's folder. Throws DataError and Cancelled.
std::string hashOfData(const std::string& path, const Monitor& monitor = {});
// Points every use of one file at another.
void relink(Project& project, const std::string& from, const std::string& to);
// Returns the same project and hashes, with each path rewritten.
SavedProject withPaths(const SavedProject& saved, const std::function<std::string(const std::string&)>& newPath);

// Hashes each file that `settled` has no hash for. One that cannot be read gets none.
Hashes hashData(const Project& project, const Hashes& settled = {}, const Monitor& monitor = {});

struct DataProblem {
  enum class Kind { Missing, Changed };

  Kind kind = Kind::Missing;
  std::string path;
  std::string savedHash;  // This is empty if the project has no hash for the file.

  bool operator==(const DataProblem&) const = default;
};

std::vector<DataProblem> checkData(const SavedProject& saved, const Monitor& monitor = {});

// Relinks each missing file for which the folder holds one of the same name and hash.
SavedProject withMovedDataFound(const SavedProject& saved, const std::string& folder, const Monitor& monitor = {});

}  // namespace greenline
