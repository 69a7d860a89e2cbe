#include "core/request/names.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/request/aim.h"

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

std::string groupName(const std::string& column, const std::string& value) {
  return focusName({.group = column, .focus = {value}});
}

std::string groupLabel(const std::string& column, const std::string& value) {
  return saysLittleAlone(value) && !column.empty() ? column + ": " + value : value;
}

std::string focusLabel(const PoolSpec& pool) {
  if (!pool.probability.empty() || std::ranges::none_of(pool.focus, saysLittleAlone)) return focusName(pool);
  return fmt::format("{}: {}", pool.group, fmt::join(pool.focus, " or "));
}

std::string currentName(const Request& request) {
  const std::string& column = request.pool.currentColumn;
  return column.empty() ? displayRule(request.current) : "Column \"" + column + "\"";
}

std::string formatShareRange(Range shares, int decimals) {
  return formatPercent(shares.low, decimals) + " to " + formatPercent(shares.high, decimals);
}

std::string formatRatioRange(Range ratios) {
  return formatRatio(ratios.low) + " to " + formatRatio(ratios.high);
}

std::string formatBand(Range shares) {
  // A goal that was typed as 0.55% must not read as 0.5%.
  const auto isWhole = [](double value) { return std::abs(value - std::round(value)) < 1e-9; };
  const bool inHundredths = isWhole(1e4 * shares.low) && isWhole(1e4 * shares.high);
  const int decimals = inHundredths && !(isWhole(1e3 * shares.low) && isWhole(1e3 * shares.high)) ? 2 : 1;
  if (shares.high >= 1 && shares.low > 0) return "at least " + formatPercent(shares.low, decimals);
  if (shares.low <= 0 && shares.high < 1) return "at most " + formatPercent(shares.high, decimals);
  return formatShareRange(shares, decimals);
}

std::string_view goalNoun(const Goal& goal) {
  return goal.hasTarget() ? "target" : "goal";
}

std::string groupColumnsName(const PoolSpec& pool) {
  std::vector<std::string> columns = pool.alsoGroups;
  columns.insert(columns.begin(), pool.group);
  return listOfNames(columns);
}

std::string impactRatioPhrase(const Request& request) {
  const PoolSpec& pool = request.pool;
  return fmt::format("impact ratio{} is at least {}{}",
                     pool.alsoGroups.empty() ? "" : ", by " + groupColumnsName(pool) + ",",
                     formatNumber(*leastImpactRatio(request)),
                     !request.limits.exemptSmallGroups ? ""
                     : pool.focus.empty()              ? ", except for groups under 2% of the pool"
                                          : ", except for groups under 2% of the pool that are not in focus");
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
