#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace greenline {

// The separator that a first line such as "sep=;" declares. That line is blanked, so line numbers stay as they are.
std::optional<char> takeDeclaredSeparator(std::string& head);

// Comma, semicolon, tab or bar: the one that splits the first rows most evenly.
char guessSeparator(std::string_view head);

}  // namespace greenline
