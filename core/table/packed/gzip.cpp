#include "core/table/packed/gzip.h"

#include <fmt/format.h>
#include <zlib.h>

#include <vector>

#include "core/table/packed/unpacked_size.h"

namespace greenline {

std::uint64_t unpackGzip(const ByteStream& packed, const std::string& name, UnpackedFile& unpacked,
                         const Monitor& monitor) {
  constexpr unsigned kBlockBytes = 1U << 17U;
  constexpr int kGzipWindow = 16 + MAX_WBITS;
  const auto refuse = [&](std::string_view detail) {
    throw DataError(fmt::format("{} is a damaged gzip file: {}. Download or copy it again.", name, detail));
  };
  z_stream zlib{};
  if (inflateInit2(&zlib, kGzipWindow) != Z_OK) throw std::bad_alloc();
  const std::unique_ptr<z_stream, decltype(&inflateEnd)> ending(&zlib, inflateEnd);

  std::vector<char> input(kBlockBytes);
  std::vector<char> output(kBlockBytes);
  std::uint64_t bytesRead = 0;
  for (int status = Z_OK;;) {
    monitor.throwIfCancelled();
    if (zlib.avail_in == 0) {
      zlib.next_in = reinterpret_cast<Bytef*>(input.data());
      zlib.avail_in = static_cast<unsigned>(packed.read(input.data(), kBlockBytes));
      bytesRead += zlib.avail_in;
    }
    if (status == Z_STREAM_END) {
      if (zlib.avail_in == 0) return bytesRead;
      // Several packed pieces in a row make one file.
      inflateReset(&zlib);
    }
    zlib.next_out = reinterpret_cast<Bytef*>(output.data());
    zlib.avail_out = kBlockBytes;
    status = inflate(&zlib, Z_NO_FLUSH);
    if (status == Z_BUF_ERROR) refuse("it is cut short");
    if (status != Z_OK && status != Z_STREAM_END) refuse(zlib.msg == nullptr ? zError(status) : zlib.msg);
    unpacked.append({output.data(), kBlockBytes - zlib.avail_out});
    // Going by the bytes read so far refuses a file long before its end, and serves for a pipe too.
    if (unpacked.size() > mostUnpackedBytes(bytesRead)) refuseUnpackedSize(name);
    if (packed.size > 0) monitor.report(static_cast<double>(bytesRead) / static_cast<double>(packed.size));
  }
}

}  // namespace greenline
