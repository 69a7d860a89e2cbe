#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/table/binary_reader.h"

struct zip;

namespace greenline {

// Unpacks the entries of a zip archive through libzip, within the limits. Only one thread at a time may use an archive
// and its copies.
class ZipArchive {
 public:
  static ZipArchive fromFile(const BinaryFile& file);
  // The bytes must outlive the archive.
  static ZipArchive fromBytes(std::string_view bytes, std::string name);

  const std::string& name() const { return name_; }
  std::uint64_t packedSize() const { return packedSize_; }

  std::vector<std::string> entries() const;
  // Case does not matter.
  bool has(const std::string& entry) const;
  // Hands over the entry block by block. Its checksum is tested only after the last.
  void unpack(const std::string& entry,
              const std::function<void(std::string_view block, double fractionDone)>& take) const;

 private:
  ZipArchive(zip* archive, std::string name, std::uint64_t packedSize);
  [[noreturn]] void refuseAsDamaged(std::string_view detail) const;

  std::shared_ptr<zip> archive_;
  std::string name_;
  std::uint64_t packedSize_;
};

}  // namespace greenline
