#pragma once

#include <cstdint>
#include <string>

#include "core/base/monitor.h"
#include "core/table/packed/unpacked_file.h"

namespace greenline {

// Unpacks the whole stream through zlib, within the limits, and returns its packed size.
std::uint64_t unpackGzip(const ByteStream& packed, const std::string& name, UnpackedFile& unpacked,
                         const Monitor& monitor);

}  // namespace greenline
