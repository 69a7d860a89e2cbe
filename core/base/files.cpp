#include "core/base/files.h"

#include <fmt/format.h>

#include <cerrno>
#include <fstream>
#include <random>

#include "core/base/error.h"

#ifndef _WIN32
#include <fcntl.h>
#include <unistd.h>
#endif

namespace greenline {
namespace {

namespace fs = std::filesystem;

std::error_code lastSystemError() {
  return {errno != 0 ? errno : EIO, std::generic_category()};
}

void writeDirectly(const fs::path& path, const std::function<void(std::ostream&)>& write) {
  errno = 0;
  std::ofstream out(path, std::ios::binary);
  if (out) write(out);
  out.close();
  if (!out) throw std::system_error(lastSystemError());
}

// Without this, a power cut just after the rename can leave an empty file.
void flushToDisk([[maybe_unused]] const fs::path& path) {
#ifndef _WIN32
  const int descriptor = open(path.c_str(), O_RDONLY);
  if (descriptor < 0) return;
  const bool lost = fsync(descriptor) != 0 && errno != EINVAL;
  const std::error_code error = lastSystemError();
  close(descriptor);
  if (lost) throw std::system_error(error);
#endif
}

void replaceFile(const fs::path& target, const std::function<void(std::ostream&)>& write) {
  const fs::file_status old = fs::status(target);
  if (fs::exists(old) && (old.permissions() & fs::perms::owner_write) == fs::perms::none) {
    throw std::system_error(std::make_error_code(std::errc::permission_denied));
  }
  const fs::path draft = target.parent_path() / fmt::format(".greenline-{:08x}.tmp", std::random_device()());
  try {
    writeDirectly(draft, [&](std::ostream& out) {
      if (fs::exists(old)) fs::permissions(draft, old.permissions());
      write(out);
    });
    flushToDisk(draft);
    fs::rename(draft, target);
  } catch (...) {
    std::error_code ignored;
    fs::remove(draft, ignored);
    throw;
  }
}

}  // namespace

fs::path pathOf(std::string_view utf8) {
  return std::u8string(utf8.begin(), utf8.end());
}

std::string textOf(const fs::path& path) {
  const std::u8string text = path.generic_u8string();
  return {text.begin(), text.end()};
}

bool isSameFile(const std::string& first, const std::string& second) {
  std::error_code ignored;
  return fs::equivalent(pathOf(first), pathOf(second), ignored);
}

void writeAtomically(const std::string& path, const std::function<void(std::ostream&)>& write) {
  try {
    const fs::path target = pathOf(path);
    // A pipe or a device cannot be replaced, and a link should go on pointing where it did.
    if (fs::exists(target) && !fs::is_regular_file(target)) return writeDirectly(target, write);
    replaceFile(fs::weakly_canonical(target), write);
  } catch (const std::system_error& error) {
    throw DataError(
        fmt::format("{} cannot be written: {}. Choose another name or folder.", path, error.code().message()));
  }
}

}  // namespace greenline
