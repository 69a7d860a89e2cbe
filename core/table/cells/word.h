#pragma once

#include <bit>
#include <cstdint>
#include <cstring>

namespace greenline {

static_assert(std::endian::native == std::endian::little, "The reader takes a word's lowest byte to be its first.");

inline constexpr std::uint64_t kEveryByte = 0x0101010101010101;
inline constexpr std::uint64_t kHighBits = kEveryByte * 0x80;

// Loads eight bytes at once.
inline std::uint64_t loadWord(const char* bytes) {
  std::uint64_t word = 0;
  std::memcpy(&word, bytes, sizeof word);
  return word;
}

// Sets the high bit of the first byte that is below `bound`. Bits after that one mean nothing.
inline std::uint64_t firstByteBelow(std::uint64_t word, unsigned char bound) {
  return (word - kEveryByte * bound) & ~word & kHighBits;
}

}  // namespace greenline
