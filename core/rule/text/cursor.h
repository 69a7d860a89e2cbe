#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/rule/text/rule_error.h"

namespace greenline {

// Walks through the text of a rule, and words what is wrong with it.
class RuleCursor {
 public:
  // `what` is "rule" or "formula".
  RuleCursor(std::string_view text, std::string_view what);

  // This starts at the next character that is not a space.
  std::string_view rest() const { return rest_; }
  void moveTo(std::string_view rest);
  void skip(std::size_t bytes) { moveTo(rest_.substr(bytes)); }
  // Returns what has been read since rest() was `from`.
  std::string_view since(std::string_view from) const;
  TextPlace placeOf(std::string_view part) const;

  // A phrase is a sign, or words in lower case.
  bool sees(std::string_view phrase) const;
  bool take(std::string_view phrase);
  // Returns the trimmed text between the marks, if that is what comes next.
  std::optional<std::string> takeQuotedText(char mark);
  std::optional<double> takeNumber();

  // Both throw RuleError. The first is about what comes next.
  [[noreturn]] void needs(std::string_view expected, std::string_view advice = {}) const;
  [[noreturn]] void fail(std::string_view part, std::string_view fault) const;

 private:
  std::string_view text_;
  std::string_view what_;
  std::string_view rest_;
};

}  // namespace greenline
