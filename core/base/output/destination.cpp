#include "core/base/output/destination.h"

#include "core/base/files.h"
#include "core/base/format.h"

namespace greenline {

Destination destinationOf(const std::string& path) {
  namespace fs = std::filesystem;
  constexpr int kMostLinks = 40;
  std::error_code error;
  const fs::path ownDescriptors = fs::canonical("/dev/fd", error);
  fs::path at = fs::absolute(pathOf(path), error);
  // Links are followed one at a time, since the last link to a descriptor leads on to the file behind it.
  for (int links = 0; links < kMostLinks; ++links) {
    const fs::path folder = fs::weakly_canonical(at.parent_path(), error);
    if (error) break;
    at = folder / at.filename();
    const std::optional<double> number = parseNumber(textOf(at.filename()));
    const bool inProc = folder.filename() == "fd" && textOf(folder).starts_with("/proc/");
    if (number && *number >= 0 && *number < 1e9 && folder == ownDescriptors)
      return {at, true, static_cast<int>(*number)};
    if (inProc) return {at, true};
    if (!fs::is_symlink(at, error)) break;
    at = folder / fs::read_symlink(at, error);
  }
  return {at};
}

}  // namespace greenline
