#pragma once

#include <sys/types.h>

#include <filesystem>
#include <functional>
#include <ostream>

namespace greenline {

// Throws std::system_error with the cause in errno, unless a system call has succeeded.
void requireSuccess(bool succeeded);

// Owns a descriptor. Every failure throws std::system_error with the system's own cause.
class OpenFile {
 public:
  OpenFile(const std::filesystem::path& path, int flags, mode_t mode = 0);
  // Shares the position and the mode of a descriptor that stays open.
  explicit OpenFile(int descriptor);
  ~OpenFile();
  OpenFile(const OpenFile&) = delete;
  OpenFile& operator=(const OpenFile&) = delete;

  int descriptor() const { return descriptor_; }
  // The first write that fails ends the writer.
  void write(const std::function<void(std::ostream&)>& writer) const;
  void flushToDisk() const;

 private:
  int descriptor_;
};

}  // namespace greenline
