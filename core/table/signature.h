#pragma once

#include <string>
#include <string_view>

namespace greenline {

enum class Signature { Text, Zip, Sav, Por, Dta, Sas7bdat, Xport };

// Tells what a file is from its first bytes, since extensions are often wrong. Throws DataError, with the remedy, for a
// kind that is known but cannot be read.
Signature signatureOf(std::string_view head, const std::string& name);

}  // namespace greenline
