#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace greenline {

// Zip is also the container of xlsx, and CompoundFile that of xls.
enum class Signature { Text, Zip, Sav, Por, Dta, Sas7bdat, Xport, Gzip, CompoundFile };

inline constexpr std::size_t kSignatureBytes = 4096;

// Tells what a file is from its first bytes, since extensions are often wrong. Throws DataError, with the remedy, for a
// kind that is known but cannot be read.
Signature signatureOf(std::string_view head, const std::string& name);

struct UnreadableKind {
  std::string_view what;
  std::string_view remedy = "Save the table as plain CSV in UTF-8, or as xlsx.";
};

inline constexpr UnreadableKind kWorkbookWithPassword{"a workbook with a password",
                                                      "Save a copy without the password."};

[[noreturn]] void refuseKind(const std::string& name, const UnreadableKind& kind);

}  // namespace greenline
