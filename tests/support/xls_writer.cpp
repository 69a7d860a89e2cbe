#include "tests/support/xls_writer.h"

#include <algorithm>
#include <bit>

#include "core/base/format.h"

namespace greenline {
namespace {

constexpr std::size_t kSectorBytes = 512;
constexpr std::int32_t kFreeSector = -1;
constexpr std::int32_t kEndOfChain = -2;

std::uint16_t twoBytes(std::size_t number) {
  return static_cast<std::uint16_t>(number);
}

std::string padded(std::string bytes, std::size_t size, char filler = '\0') {
  bytes.resize(size, filler);
  return bytes;
}

std::string substream(std::uint16_t kind, const std::string& records) {
  return xlsRecord(0x0809, padded(littleEndian(twoBytes(0x0600), kind), 16)) + records + xlsRecord(0x000A, "");
}

std::string directoryEntry(std::string_view name, char type, std::int32_t child, std::int32_t first, std::size_t size) {
  std::string wide;
  for (const char letter : name) wide += littleEndian(twoBytes(letter));
  const std::string links = littleEndian(twoBytes(wide.size() + 2), type, '\1', kFreeSector, kFreeSector, child);
  return padded(padded(wide, 64) + links, 116) + littleEndian(first, std::uint64_t{size});
}

}  // namespace

std::string xlsRecord(std::uint16_t type, std::string_view body) {
  return littleEndian(type, twoBytes(body.size())).append(body);
}

std::string xlsCell(std::uint16_t type, int row, int column, std::string_view value, XlsStyle style) {
  return xlsRecord(type, littleEndian(twoBytes(row), twoBytes(column), style).append(value));
}

std::string xlsNumber(int row, int column, double value, XlsStyle style) {
  return xlsCell(0x0203, row, column, littleEndian(std::bit_cast<std::uint64_t>(value)), style);
}

std::string xlsString(std::string_view text) {
  return littleEndian(twoBytes(text.size()), '\0').append(text);
}

std::string xlsRows(const std::vector<std::vector<std::string>>& rows) {
  std::string records;
  for (int row = 0; row < std::ssize(rows); ++row) {
    for (int column = 0; column < std::ssize(rows[row]); ++column) {
      const std::string& cell = rows[row][column];
      if (cell.empty()) continue;
      const auto number = parseNumber(cell);
      records += number ? xlsNumber(row, column, *number) : xlsCell(0x0204, row, column, xlsString(cell));
    }
  }
  return records;
}

std::string xlsStreamOf(const std::vector<TestXlsSheet>& sheets, std::string_view workbookRecords) {
  std::string shared = xlsRecord(0x0042, littleEndian(twoBytes(1200))).append(workbookRecords);
  shared += xlsRecord(0x041E, littleEndian(twoBytes(164)) + xlsString("0.0\" mm a day\""));
  for (const int format : {0, 9, 14, 164})
    shared += xlsRecord(0x00E0, padded(littleEndian(twoBytes(0), twoBytes(format)), 20));
  const auto streamWithSheetsFrom = [&](std::size_t start) {
    std::string list;
    std::string bodies;
    for (const TestXlsSheet& sheet : sheets) {
      const auto offset = static_cast<std::uint32_t>(start + bodies.size());
      list += xlsRecord(0x0085, littleEndian(offset, sheet.hidden, '\0', twoBytes(sheet.name.size())) + sheet.name);
      const std::string dimensions = xlsRecord(0x0200, littleEndian(0, 100, twoBytes(0), twoBytes(20), twoBytes(0)));
      bodies += substream(0x0010, dimensions + sheet.records);
    }
    return std::pair(substream(0x0005, shared + list), bodies);
  };
  const auto [workbook, bodies] = streamWithSheetsFrom(streamWithSheetsFrom(0).first.size());
  return workbook + bodies;
}

// Sector 0 holds the table of successors, sector 1 the directory, and the rest the stream.
std::string compoundFileOf(std::string stream, std::string_view streamName) {
  constexpr std::int32_t kLeastStreamBytes = 4096;
  const auto sectors = std::max<std::size_t>(stream.size(), kLeastStreamBytes) / kSectorBytes + 1;
  stream.resize(sectors * kSectorBytes);
  std::string header = padded("\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1", 24);
  header += littleEndian(twoBytes(0x3E), twoBytes(3), twoBytes(0xFFFE), twoBytes(9), twoBytes(6));
  header = padded(header, 44) + littleEndian(1, 1, 0, kLeastStreamBytes, kEndOfChain, 0, kEndOfChain, 0, 0);
  std::string table = littleEndian(-3, kEndOfChain);
  for (std::int32_t next = 3; next < static_cast<std::int32_t>(sectors) + 2; ++next) table += littleEndian(next);
  table += littleEndian(kEndOfChain);
  const std::string directory =
      directoryEntry("Root Entry", 5, 1, kEndOfChain, 0) + directoryEntry(streamName, 2, kFreeSector, 2, stream.size());
  return padded(header, kSectorBytes, '\xFF') + padded(table, kSectorBytes, '\xFF') + padded(directory, kSectorBytes) +
         stream;
}

}  // namespace greenline
