#pragma once

#include <string>
#include <vector>

#include "core/table/packed/zip_archive.h"

namespace greenline {

struct ZipChoice {
  std::string entry;
  std::string sheet;                // This is the sheet to read if the entry is a workbook.
  std::vector<std::string> tables;  // These entries could have been chosen.
  std::vector<std::string> others;  // These were passed over as documents and the like.
};

// Picks an archive's only table, or the one that `wanted` names: "2026.csv", or "2026.xlsx/Sheet1" for a workbook's
// sheet. Throws DataError, listing the tables, if that leaves any doubt.
ZipChoice chooseZipEntry(const ZipArchive& archive, const std::string& wanted);

}  // namespace greenline
