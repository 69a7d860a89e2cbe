#include "core/table/packed/unpacked_size.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/error.h"
#include "core/table/limits.h"

namespace greenline {

std::uint64_t mostUnpackedBytes(std::uint64_t packedSize) {
  return std::clamp(kMaxPackingRatio * std::min(packedSize, kMaxUnpackedBytes), kMaxFreelyUnpackedBytes,
                    kMaxUnpackedBytes);
}

void refuseUnpackedSize(const std::string& name) {
  throw DataError(
      fmt::format("{} passes the limit on unpacked size: {} GB, or {} times its packed size. If you trust the file, "
                  "unpack it or save the table as plain CSV.",
                  name, kMaxUnpackedBytes / kMegabyte / 1024, kMaxPackingRatio));
}

}  // namespace greenline
