#include <cstdint>

#include "core/table/workbook/workbook_reader.h"
#include "tests/fuzz/table_checks.h"
#include "tests/support/workbook_writer.h"

namespace greenline {
namespace {

// A changed byte would only fail a checksum, so the input is the parts, between form feeds, and is zipped here.
std::string workbookFrom(std::string_view input) {
  ZipParts parts = workbookParts({{"first", ""}, {"second", ""}});
  for (const char* name : {"xl/sheet0.xml", "xl/sharedStrings.xml", "xl/styles.xml", "xl/workbook.xml",
                           "xl/_rels/workbook.xml.rels", "_rels/.rels"}) {
    const std::string_view part = input.substr(0, input.find('\f'));
    if (!part.empty()) parts[name] = part;
    input.remove_prefix(std::min(input.size(), part.size() + 1));
  }
  std::string bytes = zipOf(parts, false);
  // What is left over damages the archive itself.
  for (std::size_t at = 0; at + 1 < input.size(); at += 2) {
    bytes[bytes.size() - 1 - static_cast<unsigned char>(input[at]) % bytes.size()] = input[at + 1];
  }
  return bytes;
}

}  // namespace
}  // namespace greenline

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace greenline;
  const std::string bytes = workbookFrom({reinterpret_cast<const char*>(data), size});
  const Monitor monitor;
  try {
    exercise(readWorkbook({ZipArchive::fromBytes(bytes, "fuzz"), monitor}, {}));
  } catch (const DataError&) {
    return 0;
  }
  return 0;
}
