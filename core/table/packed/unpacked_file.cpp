#include "core/table/packed/unpacked_file.h"

#include <fmt/format.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>

#include "core/base/files.h"

namespace greenline {

UnpackedFile::UnpackedFile(std::string name) : name_(std::move(name)) {
  std::error_code absent;
  const std::filesystem::path folder = std::filesystem::temp_directory_path(absent);
  if (absent) refuseForErrno();
  std::string pattern = textOf(folder / "greenline-XXXXXX");
  const int descriptor = mkstemp(pattern.data());
  if (descriptor < 0) refuseForErrno();
  unlink(pattern.c_str());
  file_.reset(fdopen(descriptor, "w+b"));
  if (!file_) refuseForErrno();
}

void UnpackedFile::append(std::string_view bytes) {
  if (std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) != bytes.size() || std::fflush(file_.get()) != 0)
    refuseForErrno();
  size_ += bytes.size();
}

std::string UnpackedFile::path() const {
  return fmt::format("/dev/fd/{}", fileno(file_.get()));
}

ByteStream UnpackedFile::stream() const {
  std::rewind(file_.get());
  const auto read = [this](char* buffer, std::size_t size) {
    const std::size_t count = std::fread(buffer, 1, size, file_.get());
    if (std::ferror(file_.get()) != 0) refuseForErrno();
    return count;
  };
  return {read, size_};
}

void UnpackedFile::refuseForErrno() const {
  throw DataError(
      fmt::format("{} cannot be unpacked into the folder for temporary files: {}. Unpack it yourself, and open the "
                  "table inside.",
                  name_, std::generic_category().message(errno)));
}

}  // namespace greenline
