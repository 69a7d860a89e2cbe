#pragma once

#include <array>
#include <filesystem>
#include <optional>
#include <string>

#include "core/base/monitor.h"
#include "core/table/binary_reader.h"
#include "core/table/table.h"

namespace greenline {

// Reads an SPSS, Stata or SAS file through ReadStat. Values that the file declares missing become blank cells.
Table readStatisticsFile(const BinaryFile& file, const ReadOptions& options, const Monitor& monitor);

// SAS keeps value labels in a catalogue beside the data.
std::optional<Catalogue> catalogueBeside(const std::string& path);
// Lists where that catalogue may be, with the likelier place first.
std::array<std::filesystem::path, 2> cataloguePathsFor(const std::string& path);

}  // namespace greenline
