#pragma once

#include <string>
#include <vector>

#include "core/base/output/output_guard.h"
#include "core/report/report.h"

namespace greenline {

// Holds a report's tables as numbered CSV files. Tables of an earlier report may show what this one withholds, so they
// are removed. Nothing else in the folder is touched.
class TableFolder {
 public:
  // Claims every file, and writes none. The report must outlive this object. Throws UsageError if a table would take
  // the place of a file that the guard protects, or that is not one of Greenline's tables.
  TableFolder(const Report& report, std::string folder, OutputGuard& guard);

  // Makes the folder if need be, and returns the paths written. Throws DataError.
  std::vector<std::string> write() const;
  // Names each file that stays although it looks like an earlier table.
  const std::vector<std::string>& notices() const { return notices_; }

 private:
  void findEarlierTables(const OutputGuard& guard);

  std::string folder_;
  std::string marking_;
  std::vector<std::pair<OutputFile, const ReportTable*>> tables_;
  std::vector<std::string> earlier_;
  std::vector<std::string> notices_;
};

}  // namespace greenline
