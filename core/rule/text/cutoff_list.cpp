#include "core/rule/text/cutoff_list.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/rule/text/words.h"

namespace greenline {
namespace {

std::string_view takeUpToSpace(std::string_view& text) {
  text = trimmed(text);
  const std::string_view word = text.substr(0, text.find_first_of(" \t\r\n"));
  text = trimmed(text.substr(word.size()));
  return word;
}

}  // namespace

std::optional<CutoffList> readCutoffList(std::string_view text) {
  CutoffList list;
  for (text = trimmed(text);;) {
    const std::string_view start = text;
    std::optional<std::string> name = takeQuoted(text, '"');
    if (!name && !text.starts_with('"')) {
      name = text.substr(0, comparisonPlace(text));
      text.remove_prefix(name->size());
    }
    list.names.push_back(trimmed(start.substr(0, start.size() - text.size())));
    text = trimmed(text);
    const std::optional<Comparison> comparison = takeComparison(text);
    const std::string_view word = list.cutoffs.emplace_back(takeUpToSpace(text));
    // A percent sign is dropped, as it is in tables.
    const std::optional<double> cutoff = parseNumber(word.substr(0, word.size() - (word.ends_with('%') ? 1 : 0)));
    if (!name || trimmed(*name).empty() || !comparison || !cutoff) return std::nullopt;
    list.conditions.push_back({std::string(trimmed(*name)), *comparison, *cutoff});
    if (text.empty()) return list;
    if (!sameName(takeUpToSpace(text), "and")) return std::nullopt;
  }
}

}  // namespace greenline
