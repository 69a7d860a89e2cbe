#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "core/rule/condition.h"

namespace greenline {

// These look at the start of a text. A length of 0 says that it does not start so.

// A word is a run of letters of any script, digits, underscores and points.
std::size_t wordLength(std::string_view text);
// A number has no sign, and is no part of a longer word.
std::size_t numberLength(std::string_view text);
// Gives the length of these words, in any case and with any spaces between them, or of this sign.
std::size_t phraseLength(std::string_view text, std::string_view phrase);

// Returns the text from its first character that is not a space.
std::string_view afterSpaces(std::string_view text);
// Returns the place of the first sign that can only belong to a comparison, or the text's length.
std::size_t comparisonPlace(std::string_view text);

// These two move `text` past what they read, and leave it alone if it does not start so.
std::optional<Comparison> takeComparison(std::string_view& text);
// The mark is doubled inside the quotes.
std::optional<std::string> takeQuoted(std::string_view& text, char mark);
std::string inQuotes(std::string_view text, char mark);

// Both add quotes only where they are needed.
std::string nameText(const std::string& name);
std::string valueText(const std::string& value);

}  // namespace greenline
