#pragma once

#include <cstdint>
#include <cstdio>
#include <memory>
#include <string>
#include <string_view>

#include "core/table/text/text_reader.h"

namespace greenline {

// Holds unpacked bytes in a temporary file. The file has no name in any folder, so applicants' data is not left behind
// even by a crash.
class UnpackedFile {
 public:
  // `name` is for messages.
  explicit UnpackedFile(std::string name);

  void append(std::string_view bytes);
  std::uint64_t size() const { return size_; }
  // A library can open the file by this path while this object lives.
  std::string path() const;
  // Reads from the start. Nothing may be appended afterwards.
  ByteStream stream() const;

 private:
  [[noreturn]] void refuseForErrno() const;

  std::string name_;
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_{nullptr, std::fclose};
  std::uint64_t size_ = 0;
};

}  // namespace greenline
