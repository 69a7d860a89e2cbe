#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace greenline {

// Writes each number in as many bytes as its type has, lowest first.
template <typename... Numbers>
std::string littleEndian(Numbers... numbers) {
  std::string bytes;
  const auto append = [&](auto number) {
    for (std::size_t index = 0; index < sizeof number; ++index)
      bytes += static_cast<char>(static_cast<std::uint64_t>(number) >> 8 * index);
  };
  (append(numbers), ...);
  return bytes;
}

// These index the styles of xlsStreamOf().
enum class XlsStyle : std::uint16_t { General, Percent, Date, OwnUnit };

std::string xlsRecord(std::uint16_t type, std::string_view body);
// Rows and columns count from 0.
std::string xlsCell(std::uint16_t type, int row, int column, std::string_view value,
                    XlsStyle style = XlsStyle::General);
std::string xlsNumber(int row, int column, double value, XlsStyle style = XlsStyle::General);
// Writes ASCII text as a record holds it.
std::string xlsString(std::string_view text);
// Plain numbers become number cells.
std::string xlsRows(const std::vector<std::vector<std::string>>& rows);

struct TestXlsSheet {
  std::string name;
  std::string records;
  bool hidden = false;
};

// Each sheet spans 100 rows and 20 columns.
std::string xlsStreamOf(const std::vector<TestXlsSheet>& sheets, std::string_view workbookRecords = "");
// The stream may have up to 60 kB.
std::string compoundFileOf(std::string stream, std::string_view streamName = "Workbook");

}  // namespace greenline
