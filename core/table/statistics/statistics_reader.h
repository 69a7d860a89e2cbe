#pragma once

#include <string>

#include "core/base/monitor.h"
#include "core/table/signature.h"
#include "core/table/table.h"

namespace greenline {

// Reads an SPSS, Stata or SAS file through ReadStat. Values that the file declares missing become blank cells.
Table readStatisticsFile(const DataSource& source, Signature signature, std::string name, const Monitor& monitor);

// SAS keeps value labels in a catalogue beside the data.
std::optional<std::string> catalogueBeside(const std::string& path);

}  // namespace greenline
