#include "core/project/project_file.h"

#include <fstream>

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/project/data_files.h"
#include "core/table/load.h"

namespace greenline {
namespace {

namespace fs = std::filesystem;

constexpr std::uintmax_t kLargestProjectBytes = 64 << 20;

// Follows links, so that ".." means the same here as it does to the system.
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

std::string saveProjectTo(const OutputFile& file, const SavedProject& saved,
                          const std::optional<std::string>& lastHash) {
  const std::string& path = file.path();
  const fs::path folder = realPath(pathOf(path)).parent_path();
  const std::string text = formatProject(withPaths(saved, [&](const std::string& data) {
    const fs::path given = fs::absolute(pathOf(data));
    const fs::path real = realPath(given.parent_path()) / given.filename();
    // No relative path leads to another drive.
    const fs::path relative = real.lexically_relative(folder);
    return textOf(relative.empty() ? real : relative);
  }));
  if (std::error_code ignored;
      lastHash && fs::is_regular_file(pathOf(path), ignored) && hashOfFile(path) != *lastHash) {
    throw ProjectChangedOnDisk(path + " has changed since it was opened or saved here. Save under another name.");
  }
  file.write(text);
  return hashOfBytes(text);
}

void writeProject(const std::string& path, const SavedProject& saved) {
  OutputGuard guard(filesReadFor(dataFiles(saved.project)));
  if (!path.empty() && guard.protects(path))
    throw DataError(path + " is the project's own data. Save it under another name.");
  saveProjectTo(guard.claim(path), saved);
}

SavedProject readProject(const std::string& path, const Monitor& monitor) {
  return openProject(path, monitor).saved;
}

OpenedProject openProject(const std::string& path, const Monitor& monitor) {
  const std::string text = readProjectText(path);
  const SavedProject saved = parseProject(text, path);
  const fs::path folder = realPath(pathOf(path)).parent_path();
  const auto absolute = [&](const std::string& data) { return textOf((folder / pathOf(data)).lexically_normal()); };
  return {withMovedDataFound(withPaths(saved, absolute), textOf(folder), monitor), hashOfBytes(text)};
}

}  // namespace greenline
