#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "core/table/data_source.h"

namespace greenline {

// Describes one thing that is done to a file's cells before they are used.
struct PreparationStep {
  enum class Kind { SkippedLine, AppendedFile, MissingCodes, ColumnName, Recodes, DerivedColumn, ValueNames };

  Kind kind = Kind::SkippedLine;
  std::string sentence;
  std::string column;    // This is the shown name, for a step that concerns one column.
  std::size_t file = 0;  // The first file is 0, and the appended ones follow.
  std::size_t line = 0;
};

// Lists the steps in the order in which they are taken. No sentence quotes a row, or names a folder.
std::vector<PreparationStep> stepsOf(const DataSource& source);

// Lists the files that the source names.
std::vector<std::string> pathsOf(const DataSource& source);

// Returns what the file calls a column that may have a display name.
std::string nameInFile(const DataSource& source, std::string_view column);
std::vector<std::string> shownNames(const DataSource& source, std::vector<std::string> namesInFile);

}  // namespace greenline
