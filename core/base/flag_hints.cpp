#include "core/base/flag_hints.h"

#include <fmt/format.h>

#include "core/base/text.h"

namespace greenline {
namespace {

std::string shellWord(std::string_view text) {
  constexpr std::string_view kPlain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_.-+";
  if (!text.empty() && text.find_first_not_of(kPlain) == std::string_view::npos) return std::string(text);
  std::string word = "'";
  for (const char letter : withoutControls(excerpt(text))) word += letter == '\'' ? "'\\''" : std::string(1, letter);
  return word + "'";
}

// Returns the place after the bracket that closes a hint. Brackets in a quoted word belong to that word.
std::size_t endOfHint(std::string_view message, std::size_t start) {
  bool quoted = false;
  for (std::size_t at = start; at < message.size(); ++at) {
    if (message[at] == '\'') quoted = !quoted;
    if (quoted) continue;
    if (message[at] == ')') return at + 1;
    if (message[at] == '\\') ++at;
  }
  return std::string_view::npos;
}

}  // namespace

std::string withoutFlagHints(std::string_view message) {
  constexpr std::string_view kOpening = " (--";
  std::string text(message);
  for (std::size_t start = text.find(kOpening); start != std::string::npos; start = text.find(kOpening, start)) {
    const char first = text[start + kOpening.size()];
    const std::size_t end = first >= 'a' && first <= 'z' ? endOfHint(text, start) : std::string::npos;
    if (end == std::string::npos) {
      ++start;
    } else {
      text.erase(start, end - start);
    }
  }
  return text;
}

std::string recodeFlag(std::string_view column, std::string_view from, std::string_view to) {
  return fmt::format("--recode {} {} {}", shellWord(column), shellWord(from), shellWord(to));
}

std::string missingFlag(std::string_view code) {
  return "--missing=" + shellWord(code);
}

}  // namespace greenline
