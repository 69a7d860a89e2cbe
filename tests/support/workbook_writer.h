#pragma once

#include <map>
#include <string>
#include <vector>

namespace greenline {

// Maps the name of each part to its contents.
using ZipParts = std::map<std::string, std::string>;

std::string zipOf(const ZipParts& parts, bool compressed = true);

struct TestSheet {
  std::string name;
  std::string rowsXml;  // This goes inside <sheetData>.
  bool hidden = false;
};

// Returns the least that an xlsx file needs. Add "xl/styles.xml" or "xl/sharedStrings.xml" at will.
ZipParts workbookParts(const std::vector<TestSheet>& sheets);

// Plain numbers become number cells.
std::string rowsXmlOf(const std::vector<std::vector<std::string>>& rows);

}  // namespace greenline
