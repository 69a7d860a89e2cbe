#include "core/rule/text/words.h"

#include <algorithm>
#include <array>

#include "core/base/text.h"

namespace greenline {
namespace {

constexpr std::string_view kNoBreakSpace = "\u00A0";

bool isAsciiDigit(char c) {
  return c >= '0' && c <= '9';
}

char asciiLower(char c) {
  return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

bool startsInWord(std::string_view text) {
  constexpr std::array<std::string_view, 5> kSigns{"≥", "≤", "≠", "×", kNoBreakSpace};
  if (text.empty()) return false;
  const char c = asciiLower(text.front());
  if ((c & 0x80) == 0) return (c >= 'a' && c <= 'z') || isAsciiDigit(c) || c == '_' || c == '.';
  return std::ranges::none_of(kSigns, [text](std::string_view sign) { return text.starts_with(sign); });
}

std::size_t pastDigits(std::string_view text, std::size_t at) {
  while (at < text.size() && isAsciiDigit(text[at])) ++at;
  return at;
}

bool isOneAsciiWord(std::string_view text) {
  return !text.empty() && asciiLength(text) == text.size() && wordLength(text) == text.size();
}

// Other programs would take the start of 1.2.3 or .x for a number.
bool startsAsDecimal(std::string_view word) {
  return word.substr(pastDigits(word, 0)).starts_with('.');
}

bool isAnyOf(std::string_view word, std::initializer_list<std::string_view> choices) {
  return std::ranges::any_of(choices, [word](std::string_view choice) { return sameName(word, choice); });
}

}  // namespace

std::size_t wordLength(std::string_view text) {
  std::size_t length = 0;
  while (startsInWord(text.substr(length))) ++length;
  return length;
}

std::size_t numberLength(std::string_view text) {
  std::size_t end = pastDigits(text, 0);
  const bool hasPoint = text.substr(end).starts_with('.');
  if (hasPoint) end = pastDigits(text, end + 1);
  if (end == (hasPoint ? 1 : 0)) return 0;
  if (end + 1 < text.size() && asciiLower(text[end]) == 'e') {
    const std::size_t exponent = end + (text[end + 1] == '+' || text[end + 1] == '-' ? 2 : 1);
    if (pastDigits(text, exponent) > exponent) end = pastDigits(text, exponent);
  }
  return startsInWord(text.substr(end)) ? 0 : end;
}

std::size_t phraseLength(std::string_view text, std::string_view phrase) {
  if (!startsInWord(phrase)) return text.starts_with(phrase) ? phrase.size() : 0;
  const std::string_view word = phrase.substr(0, phrase.find(' '));
  if (!std::ranges::equal(text.substr(0, word.size()), word, {}, asciiLower) ||
      startsInWord(text.substr(word.size()))) {
    return 0;
  }
  if (word.size() == phrase.size()) return word.size();
  const std::string_view rest = afterSpaces(text.substr(word.size()));
  const std::size_t more = phraseLength(rest, phrase.substr(word.size() + 1));
  return more == 0 ? 0 : text.size() - rest.size() + more;
}

std::string_view afterSpaces(std::string_view text) {
  const std::string_view middle = trimmed(text);
  return text.substr(middle.empty() ? text.size() : middle.data() - text.data());
}

std::size_t comparisonPlace(std::string_view text) {
  text = text.substr(0, text.find_first_of("<>=!"));
  return std::min({text.find("≥"), text.find("≤"), text.size()});
}

std::optional<Comparison> takeComparison(std::string_view& text) {
  // The longer spellings come before their prefixes.
  for (const Comparison comparison : {Comparison::AtLeast, Comparison::AtMost, Comparison::Above, Comparison::Below}) {
    for (const std::string_view spelling : {symbolOf(comparison), signOf(comparison)}) {
      if (!text.starts_with(spelling)) continue;
      text.remove_prefix(spelling.size());
      return comparison;
    }
  }
  return std::nullopt;
}

std::optional<std::string> takeQuoted(std::string_view& text, char mark) {
  if (!text.starts_with(mark)) return std::nullopt;
  std::string inside;
  for (std::size_t at = 1; at < text.size(); ++at) {
    if (text[at] == mark && (++at == text.size() || text[at] != mark)) {
      text.remove_prefix(at);
      return inside;
    }
    inside += text[at];
  }
  return std::nullopt;
}

std::string inQuotes(std::string_view text, char mark) {
  std::string quoted(1, mark);
  for (const char c : text) quoted.append(c == mark ? 2 : 1, c);
  return quoted + mark;
}

std::string nameText(const std::string& name) {
  const bool plain = isOneAsciiWord(name) && numberLength(name) == 0 && !startsAsDecimal(name) &&
                     !isAnyOf(name, {"min", "max", "everyone", "and", "or"});
  return plain ? name : inQuotes(name, '"');
}

std::string valueText(const std::string& value) {
  const bool plain = isOneAsciiWord(value) && (numberLength(value) == value.size() || !startsAsDecimal(value)) &&
                     !isAnyOf(value, {"and", "or"});
  return plain ? value : inQuotes(value, '\'');
}

}  // namespace greenline
