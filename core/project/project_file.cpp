#include "core/project/project_file.h"

#include <fstream>

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/project/data_files.h"

namespace greenline {
namespace {

namespace fs = std::filesystem;

constexpr std::uintmax_t kLargestProjectBytes = 64 << 20;

// With links followed, so that ".." means the same to us as to the system.
fs::path realPath(const fs::path& path) {
  std::error_code error;
  const fs::path real = fs::weakly_canonical(fs::absolute(path), error);
  return error ? fs::absolute(path) : real;
}

std::string readProjectText(const std::string& path) {
  std::error_code error;
  const std::uintmax_t size = fs::file_size(pathOf(path), error);
  if (error) throw DataError(path + " cannot be opened: " + error.message() + ".");
  if (size > kLargestProjectBytes) throw DataError(path + " is far too large to be a Greenline project.");
  std::string text(size, '\0');
  if (!std::ifstream(pathOf(path), std::ios::binary).read(text.data(), static_cast<std::streamsize>(size))) {
    throw DataError(path + " cannot be read. Check its permissions.");
  }
  return text;
}

}  // namespace

bool isProjectPath(const std::string& path) {
  return folded(path).ends_with(kProjectExtension);
}

void writeProject(const std::string& path, const SavedProject& saved) {
  const fs::path folder = realPath(pathOf(path)).parent_path();
  const std::string text = formatProject(withPaths(saved, [&](const std::string& data) {
    if (isSameFile(data, path)) throw DataError(path + " is the project's own data. Save it under another name.");
    const fs::path given = fs::absolute(pathOf(data));
    const fs::path file = realPath(given.parent_path()) / given.filename();
    // No relative path leads to another drive.
    const fs::path relative = file.lexically_relative(folder);
    return textOf(relative.empty() ? file : relative);
  }));
  writeAtomically(path, [&](std::ostream& out) { out << text; });
}

SavedProject readProject(const std::string& path, const Monitor& monitor) {
  const SavedProject saved = parseProject(readProjectText(path), path);
  const fs::path folder = realPath(pathOf(path)).parent_path();
  const auto absolute = [&](const std::string& data) { return textOf((folder / pathOf(data)).lexically_normal()); };
  return withMovedDataFound(withPaths(saved, absolute), textOf(folder), monitor);
}

}  // namespace greenline
