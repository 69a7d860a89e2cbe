#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "core/base/monitor.h"
#include "core/table/signature.h"
#include "core/table/table.h"

namespace greenline {

// This is a file of SAS value labels. Here and below, the name is for messages, since the path may be a temporary one.
struct Catalogue {
  std::string path;
  std::string name;
};

// Describes a file that a library opens by itself.
struct BinaryFile {
  std::string path;
  std::string name;
  Signature signature = Signature::Zip;
  std::optional<Catalogue> catalogue;
  // A file that was unpacked is held to the limits of its packed size, or packing twice would multiply them.
  std::optional<std::uint64_t> packedSize;

  std::uint64_t sizeForLimits() const;
};

// Reads a workbook, or a file from SPSS, Stata or SAS.
Table readBinaryTable(const BinaryFile& file, const ReadOptions& options, const Monitor& monitor);

}  // namespace greenline
