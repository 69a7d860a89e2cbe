#pragma once

#include <cstddef>
#include <cstdint>

namespace greenline {

// These limits are far above real use. They make a damaged file end in a message, before it exhausts the memory.
inline constexpr std::size_t kMaxRows = 100'000'000;
inline constexpr std::size_t kMaxColumns = 20'000;
inline constexpr std::size_t kMaxCells = 2'000'000'000;
inline constexpr std::size_t kMegabyte = std::size_t{1} << 20U;
inline constexpr std::size_t kMaxCellBytes = kMegabyte;
inline constexpr std::size_t kMaxRowBytes = 32 * kMegabyte;

// A cell that a file leaves out still takes memory. Past this many cells, at least one in kMaxSparseness must be there.
inline constexpr std::size_t kMaxSparseCells = 20'000'000;
inline constexpr std::size_t kMaxSparseness = 100;

// These apply to a packed file and to each part of a workbook. Past kMaxFreelyUnpackedBytes either may be at most
// kMaxPackingRatio times its packed size.
inline constexpr std::uint64_t kMaxUnpackedBytes = std::uint64_t{8192} * kMegabyte;
inline constexpr std::uint64_t kMaxFreelyUnpackedBytes = 64 * kMegabyte;
inline constexpr std::uint64_t kMaxPackingRatio = 200;
inline constexpr int kMaxXmlDepth = 64;

}  // namespace greenline
