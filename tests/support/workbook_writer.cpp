#include "tests/support/workbook_writer.h"

#include <fmt/format.h>
#include <zip.h>

#include <memory>
#include <stdexcept>

#include "core/base/format.h"

namespace greenline {

std::string zipOf(const ZipParts& parts, bool compressed) {
  const std::unique_ptr<zip_source_t, decltype(&zip_source_free)> buffer(
      zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
  zip_source_keep(buffer.get());
  zip_t* archive = zip_open_from_source(buffer.get(), ZIP_TRUNCATE, nullptr);
  for (const auto& [name, content] : parts) {
    const zip_int64_t index =
        zip_file_add(archive, name.c_str(), zip_source_buffer(archive, content.data(), content.size(), 0), 0);
    zip_set_file_compression(archive, index, compressed ? ZIP_CM_DEFLATE : ZIP_CM_STORE, compressed ? 4 : 0);
  }
  zip_stat_t written;
  if (zip_close(archive) != 0 || zip_source_stat(buffer.get(), &written) != 0)
    throw std::runtime_error("Zipping failed.");
  std::string bytes(written.size, '\0');
  zip_source_open(buffer.get());
  zip_source_read(buffer.get(), bytes.data(), bytes.size());
  zip_source_close(buffer.get());
  return bytes;
}

ZipParts workbookParts(const std::vector<TestSheet>& sheets) {
  ZipParts parts;
  std::string list;
  std::string relations;
  for (std::size_t index = 0; index < sheets.size(); ++index) {
    const TestSheet& sheet = sheets[index];
    list += fmt::format(R"(<sheet name="{}" r:id="id{}" state="{}"/>)", sheet.name, index,
                        sheet.hidden ? "hidden" : "visible");
    relations += fmt::format(R"(<Relationship Id="id{0}" Type="types/worksheet" Target="sheet{0}.xml"/>)", index);
    parts[fmt::format("xl/sheet{}.xml", index)] = "<worksheet><sheetData>" + sheet.rowsXml + "</sheetData></worksheet>";
  }
  parts["xl/workbook.xml"] = R"(<workbook xmlns:r="relationships"><sheets>)" + list + "</sheets></workbook>";
  parts["xl/_rels/workbook.xml.rels"] = "<Relationships>" + relations + "</Relationships>";
  return parts;
}

std::string rowsXmlOf(const std::vector<std::vector<std::string>>& rows) {
  std::string xml;
  for (const auto& row : rows) {
    xml += "<row>";
    for (const std::string& cell : row) {
      if (cell.empty()) {
        xml += "<c/>";
      } else if (parseNumber(cell)) {
        xml += "<c><v>" + cell + "</v></c>";
      } else {
        xml += R"(<c t="inlineStr"><is><t><![CDATA[)" + cell + "]]></t></is></c>";
      }
    }
    xml += "</row>";
  }
  return xml;
}

}  // namespace greenline
