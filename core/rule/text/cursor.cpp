#include "core/rule/text/cursor.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/rule/text/words.h"

namespace greenline {

RuleCursor::RuleCursor(std::string_view text, std::string_view what) : text_(text), what_(what) {
  moveTo(text);
}

void RuleCursor::moveTo(std::string_view rest) {
  rest_ = afterSpaces(rest);
}

std::string_view RuleCursor::since(std::string_view from) const {
  return trimmed(from.substr(0, from.size() - rest_.size()));
}

TextPlace RuleCursor::placeOf(std::string_view part) const {
  return {static_cast<std::size_t>(part.data() - text_.data()), part.size()};
}

bool RuleCursor::sees(std::string_view phrase) const {
  return phraseLength(rest_, phrase) > 0;
}

bool RuleCursor::take(std::string_view phrase) {
  const std::size_t length = phraseLength(rest_, phrase);
  if (length > 0) skip(length);
  return length > 0;
}

std::optional<std::string> RuleCursor::takeQuotedText(char mark) {
  if (!rest_.starts_with(mark)) return std::nullopt;
  std::string_view after = rest_;
  const std::optional<std::string> inside = takeQuoted(after, mark);
  if (!inside) fail(rest_, fmt::format("needs a closing quote for {}.", excerpt(rest_)));
  moveTo(after);
  return std::string(trimmed(*inside));
}

std::optional<double> RuleCursor::takeNumber() {
  const std::size_t length = numberLength(rest_);
  if (length == 0) return std::nullopt;
  const std::optional<double> value = parseNumber(rest_.substr(0, length));
  if (!value) needs("a smaller number");
  skip(length);
  return value;
}

void RuleCursor::needs(std::string_view expected, std::string_view advice) const {
  const std::string_view word = rest_.substr(0, rest_.find_first_of(" \t\r\n"));
  const std::string_view before = text_.substr(0, placeOf(word).start);
  const std::string place = word.empty() ? "at its end"
                                         : fmt::format("where it says \"{}\" (character {})", excerpt(word),
                                                       1 + std::ranges::count_if(before, startsUtf8Character));
  fail(word, fmt::format("needs {} {}.{}{}", expected, place, advice.empty() ? "" : " ", advice));
}

void RuleCursor::fail(std::string_view part, std::string_view fault) const {
  throw RuleError(fmt::format("The {} \"{}\" {}", what_, excerpt(text_), fault), placeOf(part));
}

}  // namespace greenline
