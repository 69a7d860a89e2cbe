#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "core/table/workbook/damage.h"

namespace greenline {

// Reads the fields of a stretch of an xls file, and refuses the file where one lies outside it.
class LittleEndianBytes {
 public:
  // Both must outlive this object.
  LittleEndianBytes(std::string_view bytes, std::string_view fileName) : bytes_(bytes), fileName_(fileName) {}

  std::size_t size() const { return bytes_.size(); }
  std::string_view view() const { return bytes_; }

  LittleEndianBytes part(std::size_t offset, std::size_t size) const {
    if (offset > bytes_.size() || size > bytes_.size() - offset) refuse("a part of it is cut short");
    return {bytes_.substr(offset, size), fileName_};
  }

  template <typename Unsigned>
  Unsigned at(std::size_t offset) const {
    const std::string_view field = part(offset, sizeof(Unsigned)).view();
    std::uint64_t value = 0;
    for (std::size_t index = 0; index < field.size(); ++index)
      value |= std::uint64_t{static_cast<unsigned char>(field[index])} << 8 * index;
    return static_cast<Unsigned>(value);
  }

  [[noreturn]] void refuse(std::string_view detail) const { refuseDamagedWorkbook(fileName_, detail); }

 private:
  std::string_view bytes_;
  std::string_view fileName_;
};

}  // namespace greenline
