#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace greenline {

// Returns the separator that a first line such as "sep=;" declares. That line is blanked, to keep the line numbers.
std::optional<char> takeDeclaredSeparator(std::string& head);

// Chooses whichever of comma, semicolon, tab and bar splits the first rows most evenly.
char guessSeparator(std::string_view head);

}  // namespace greenline
