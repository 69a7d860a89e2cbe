#include "core/request/names.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "core/base/format.h"
#include "core/base/text.h"

namespace greenline {
namespace {

bool saysLittleAlone(const std::string& value) {
  constexpr std::array kBareWords = {"yes", "no", "true", "false"};
  return value.size() < 2 || parseNumber(value) || std::ranges::count(kBareWords, folded(value)) > 0;
}

}  // namespace

std::string focusName(const PoolSpec& pool) {
  if (!pool.probability.empty()) return "focus group (by " + pool.probability + ")";
  const std::string values = fmt::format("{}", fmt::join(pool.focus, " or "));
  return std::ranges::any_of(pool.focus, saysLittleAlone) ? pool.group + " = " + values : values;
}

std::string currentName(const Request& request) {
  const std::string& column = request.pool.currentColumn;
  return column.empty() ? displayRule(request.current) : "Column \"" + column + "\"";
}

std::string formatShareRange(Range shares, int decimals) {
  return formatPercent(shares.low, decimals) + " to " + formatPercent(shares.high, decimals);
}

std::string focusPhrase(const PoolSpec& pool) {
  if (!pool.probability.empty()) return "in the " + focusName(pool);
  return (std::ranges::any_of(pool.focus, saysLittleAlone) ? "with " : "") + focusName(pool);
}

std::optional<std::string> placesCaution(const Rule& rule, const PoolSpec& pool) {
  if (!anyNode(treeOf(rule), [](const RuleNode& node) { return node.kind == NodeKind::Top; })) return std::nullopt;
  if (pool.filters.empty() && pool.weight.empty()) return std::nullopt;
  return "Here every row of the table competes for the places and counts once, whereas the question filters or weighs "
         "the rows. So the rule may select other people. To keep a filter, write it after `among`.";
}

}  // namespace greenline
