#pragma once

#include <cstdint>
#include <string>

namespace greenline {

// Says how many bytes a file or a workbook's part of this packed size may unpack to.
std::uint64_t mostUnpackedBytes(std::uint64_t packedSize);

[[noreturn]] void refuseUnpackedSize(const std::string& name);

}  // namespace greenline
