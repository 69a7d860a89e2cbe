#pragma once

#include <string>
#include <string_view>

#include "core/table/table.h"

namespace greenline {

// These name the reading options, as flags take them and `inspect` prints them. The parsers throw UsageError.
std::string separatorName(char separator);
char parseSeparator(std::string_view name);
std::string_view encodingName(Encoding encoding);
// Takes any name that ICU knows.
Encoding parseEncoding(std::string_view name);
std::string_view decimalMarkName(DecimalMark mark);
DecimalMark parseDecimalMark(std::string_view name);
std::string_view fileKindName(FileKind kind);
// Gives the name of the kind, but tells xls from xlsx.
std::string_view fileFormatName(const FileFormat& format);
std::string_view packingName(Packing packing);

}  // namespace greenline
