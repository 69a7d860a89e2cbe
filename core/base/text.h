#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace greenline {

// Strips the surrounding spaces, tabs, line ends and no-break spaces.
std::string_view trimmed(std::string_view text);

inline bool isDigits(std::string_view text) {
  return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

// Counts how many bytes at the start are ASCII.
std::size_t asciiLength(std::string_view text);

// Returns the form in which names are compared: trimmed, case-folded and composed (NFC). The length may change.
std::string folded(std::string_view text);
bool sameName(std::string_view first, std::string_view second);
bool isListed(std::span<const std::string> names, std::string_view name);

// Puts a space for each character that a terminal would obey or that XML forbids, except those listed in `kept`.
std::string withoutControls(std::string_view text, std::string_view kept = {});

inline bool startsUtf8Character(char byte) {
  return (byte & 0xC0) != 0x80;
}
// Returns the trimmed text, cut short with … if it has more than `longest` bytes.
std::string excerpt(std::string_view text, std::size_t longest = 120);

// Counts the insertions, deletions, substitutions and swaps of neighbouring bytes that turn one text into the other.
std::size_t editDistance(std::string_view first, std::string_view second);

// Returns the choice that `typed` is most likely a misspelling of, if any is near.
std::optional<std::string> nearestName(std::string_view typed, std::span<const std::string> choices);

// Gives text such as: "a", "b", "c" and 4 more.
std::string quotedList(std::span<const std::string> names, std::size_t most = 20);
// Gives text such as "a, b and c", with `last` before the final name.
std::string listOfNames(const std::vector<std::string>& names, std::string_view last = " and ");

}  // namespace greenline
