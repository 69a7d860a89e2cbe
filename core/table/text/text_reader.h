#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>

#include "core/base/monitor.h"
#include "core/table/table.h"

namespace greenline {

struct ByteStream {
  // Fills as much of the buffer as it can and returns how much. Less than all of it means the end.
  std::function<std::size_t(char* buffer, std::size_t size)> read;
  std::uint64_t size = 0;  // This serves to show progress, and is 0 when unknown.
};

// In measurements, smaller chunks keep swapping the columns' dictionaries in the cache, and larger ones gain nothing.
inline constexpr std::size_t kChunkBytes = std::size_t{384} << 10U;

// Reads delimited text in chunks, on several threads. The result does not depend on the size of the chunks. Those
// threads call `stream.read` one at a time.
Table readText(const ByteStream& stream, std::string name, const ReadOptions& options, const Monitor& monitor,
               std::size_t chunkBytes = kChunkBytes);

// The text must outlive the stream.
ByteStream streamOf(std::string_view text);

}  // namespace greenline
