#include <fmt/format.h>

#include <algorithm>

#include "core/base/text.h"
#include "core/report/cells.h"
#include "core/report/parts.h"
#include "core/request/aim.h"

namespace greenline {
namespace {

bool withholdsACell(const ReportItem& item) {
  const auto* table = std::get_if<ReportTable>(&item);
  return table != nullptr &&
         std::ranges::any_of(table->rows, [](const auto& row) { return std::ranges::count(row, kWithheld) > 0; });
}

}  // namespace

std::vector<std::string> figuresWithheld(const Findings& findings, const Report& details) {
  using Found = const RuleFindings&;
  const Request& request = findings.request;
  std::vector<std::string> kinds;
  const auto addIfAny = [&](const char* kind, const auto& isWithheld) {
    const auto applies = [&](Found rule) { return rule.selected != 0 && isWithheld(rule); };
    if (std::ranges::any_of(featuredRules(findings), applies)) kinds.emplace_back(kind);
  };
  addIfAny("how many a rule selects", [](Found rule) { return !rule.selected; });
  addIfAny("the focus group's exact share", [&](Found rule) { return hasFocusGroup(request.pool) && !rule.share; });
  addIfAny("how many lose or gain a place", [](Found rule) { return !rule.change; });
  addIfAny("some groups' own figures", [](Found rule) {
    return rule.groups.lines.empty() || rule.groups.anyMerged || rule.furtherGroups.anyMerged ||
           rule.intersections.anyMerged;
  });
  addIfAny("the exact lowest impact ratio",
           [](Found rule) { return !rule.lowestRatio.text.empty() && !rule.lowestRatio.isExact; });
  addIfAny("the average outcome", [&](Found rule) { return !request.pool.outcome.empty() && !rule.meanOutcome; });
  addIfAny("some figures on the rows kept from the search",
           [](Found rule) { return rule.unseen.find(kWithheld) != std::string::npos; });
  kinds.emplace_back(std::ranges::any_of(details.items, withholdsACell)
                         ? "some detail in the tables and charts"
                         : "fine detail on the later pages, where there is any");
  return kinds;
}

std::string withholdingSentence(const std::vector<std::string>& kinds, int smallest) {
  if (kinds.empty()) return {};
  return fmt::format(
      "So that no set of fewer than {} people can be picked out, this copy withholds {}. The internal copy has every "
      "figure.",
      smallest, listOfNames(kinds, kinds.size() > 2 ? ", and " : " and "));
}

}  // namespace greenline
