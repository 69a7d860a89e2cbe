#include "core/rule/text/completion.h"

#include <algorithm>
#include <array>

#include "core/base/text.h"
#include "core/rule/text/words.h"

namespace greenline {
namespace {

constexpr std::size_t kMostChoices = 200;
constexpr std::array kOpeningWords{"top", "bottom", "at least", "min(", "max("};
constexpr std::array kFollowingWords{"and",      "or", "in (", "not in (", "is missing", "is not missing",
                                     "contains", "by", "then", "within",   "among ("};

struct Token {
  std::size_t start = 0;
  std::string text;  // This is without its quotes.
  bool isWord = false;
  bool isQuoted = false;

  bool is(std::string_view phrase) const { return !isQuoted && sameName(text, phrase); }
};

// The last token is the one being typed, and is empty if none has been begun.
std::vector<Token> tokensOf(std::string_view typed) {
  std::vector<Token> tokens;
  bool open = false;
  for (std::string_view rest = afterSpaces(typed); !rest.empty(); rest = afterSpaces(rest)) {
    Token& token = tokens.emplace_back(Token{typed.size() - rest.size()});
    token.isQuoted = rest.starts_with('"') || rest.starts_with('\'');
    token.isWord = token.isQuoted || wordLength(rest) > 0;
    if (token.isQuoted) {
      const std::optional<std::string> inside = takeQuoted(rest, rest.front());
      token.text = inside ? *inside : std::string(rest.substr(1));
      open = !inside;
      if (open) break;
    } else {
      token.text = rest.substr(0, token.isWord            ? wordLength(rest)
                                  : rest.starts_with("≠") ? std::string_view("≠").size()
                                                          : 1);
      rest.remove_prefix(token.text.size());
      open = token.isWord && rest.empty();
    }
  }
  if (!open) tokens.push_back({typed.size()});
  return tokens;
}

// Returns the name of the column whose value comes after these tokens, if one does.
std::optional<std::string> columnAwaitingValue(std::span<const Token> before) {
  const auto drop = [&](std::string_view phrase) {
    const bool found = !before.empty() && before.back().is(phrase);
    if (found) before = before.first(before.size() - 1);
    return found;
  };
  while (drop(",") && !before.empty()) before = before.first(before.size() - 1);
  if (drop("(")) {
    if (!drop("in")) return std::nullopt;
    drop("not");
  } else if (drop("=")) {
    if (!drop("!")) drop("=");
  } else if (!drop("contains") && !drop("≠")) {
    return std::nullopt;
  }
  return !before.empty() && before.back().isWord ? std::optional(before.back().text) : std::nullopt;
}

bool awaitsOperand(std::span<const Token> before) {
  if (before.empty()) return true;
  const Token& last = before.back();
  if (!last.isWord) return !last.is(")") && !last.is("%");
  return last.is("and") || last.is("or") || last.is("by") || last.is("then") || last.is("within");
}

}  // namespace

Completions completionsOf(std::string_view typed, std::span<const ColumnSummary> columns) {
  const std::vector<Token> tokens = tokensOf(typed);
  const Token& begun = tokens.back();
  const std::span<const Token> before = std::span(tokens).first(tokens.size() - 1);
  Completions completions{begun.start};
  const std::string prefix = folded(begun.text);
  const auto offer = [&](std::string_view name, const std::string& choice) {
    if (folded(name).starts_with(prefix) && completions.choices.size() < kMostChoices)
      completions.choices.push_back(choice);
  };
  if (const std::optional<std::string> tested = columnAwaitingValue(before)) {
    for (const ColumnSummary& column : columns) {
      if (!sameName(column.name, *tested)) continue;
      for (const CategoryCount& value : column.categories) offer(value.name, valueText(value.name));
    }
  } else if (prefix.empty() && !begun.isQuoted) {
    return completions;
  } else if (awaitsOperand(before) && numberLength(prefix) < std::max<std::size_t>(1, prefix.size())) {
    for (const ColumnSummary& column : columns) offer(column.name, nameText(column.name));
    for (const char* word : kOpeningWords) {
      if (!begun.isQuoted) offer(word, word);
    }
  } else if (!awaitsOperand(before)) {
    for (const char* word : kFollowingWords) offer(word, word);
  }
  // What has been typed in full needs no list, which would only take the Enter key.
  if (std::ranges::count(completions.choices, typed.substr(begun.start)) > 0) completions.choices.clear();
  return completions;
}

}  // namespace greenline
