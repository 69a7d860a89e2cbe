#pragma once

#include <QString>
#include <functional>
#include <string>
#include <vector>

#include "core/base/output/output_guard.h"

namespace greenline {

// Announces, for as long as it lives, files that the window is working on, so that no export can replace them.
// Use all of this on the GUI thread only. The guards that it makes may go to any thread.
class OpenFiles {
 public:
  enum class Kind { Data, Project };
  using Paths = std::function<std::vector<std::string>()>;

  OpenFiles(Kind kind, Paths paths);
  ~OpenFiles();
  OpenFiles(const OpenFiles&) = delete;
  OpenFiles& operator=(const OpenFiles&) = delete;

  static OutputGuard guardForExport();
  // A project may replace its own file, but no data.
  static OutputGuard guardForProject();

 private:
  static std::vector<std::string> pathsOf(Kind kind);

  Kind kind_;
  Paths paths_;
};

// Claims the one file of an export. Throws UsageError if it is open in the window.
OutputFile claimExport(const QString& path);

}  // namespace greenline
