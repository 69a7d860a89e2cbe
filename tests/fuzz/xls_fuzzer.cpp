#include <cstdint>

#include "core/table/packed/unpacked_file.h"
#include "core/table/xls/xls_reader.h"
#include "tests/fuzz/table_checks.h"
#include "tests/support/xls_writer.h"

namespace greenline {
namespace {

// The input is the workbook's own records, a sheet's records, and damage to the container, between marks.
std::string xlsFrom(std::string_view input) {
  const auto takePart = [&] {
    constexpr std::string_view kMark = "\n--\n";
    const std::string_view part = input.substr(0, input.find(kMark));
    input.remove_prefix(std::min(input.size(), part.size() + kMark.size()));
    return std::string(part);
  };
  const std::string workbookRecords = takePart();
  std::string bytes = compoundFileOf(xlsStreamOf({{"first", takePart()}}, workbookRecords));
  for (; input.size() >= 3; input.remove_prefix(3))
    bytes[(input[0] & 3) * 512 + static_cast<unsigned char>(input[1])] = input[2];
  return bytes;
}

}  // namespace
}  // namespace greenline

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace greenline;
  UnpackedFile file("fuzz");
  file.append(xlsFrom({reinterpret_cast<const char*>(data), size}));
  const Monitor monitor;
  try {
    exercise(readXlsWorkbook({.path = file.path(), .name = "fuzz"}, {}, monitor));
  } catch (const DataError&) {
    return 0;
  }
  return 0;
}
