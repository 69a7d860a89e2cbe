#include "core/table/advice/group_notices.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>

#include "core/base/flag_hints.h"
#include "core/base/text.h"
#include "core/table/advice/word_meanings.h"
#include "core/table/cells/cell_text.h"
#include "core/table/cells/contents.h"
#include "core/table/prepare/summary.h"

namespace greenline {
namespace {

std::vector<std::string> partsOf(std::string_view text, std::string_view mark) {
  std::vector<std::string> parts;
  for (std::size_t start = 0; start <= text.size();) {
    const std::size_t end = std::min(text.find(mark, start), text.size());
    parts.push_back(folded(text.substr(start, end - start)));
    start = end + mark.size();
  }
  return parts;
}

// "White, non-Hispanic" and "Asian/Pacific Islander" are one group each, so there two of the parts must be groups too.
bool namesSeveral(const std::string& group, const std::set<std::string>& groups) {
  if (isNumber(group)) return false;
  return std::ranges::any_of(std::array<std::string_view, 7>{",", ";", "|", "/", "+", "&", " and "}, [&](auto mark) {
    if (group.find(mark) == std::string::npos) return false;
    const bool onlyInLists = mark == ";" || mark == "|" || (mark == "," && group.find(", ") == std::string::npos);
    return std::ranges::count_if(partsOf(group, mark), [&](const auto& part) { return groups.contains(part); }) >=
           (onlyInLists ? 1 : 2);
  });
}

}  // namespace

std::vector<std::string> unknownAmong(std::span<const std::string> groups) {
  // Beside "Hired", "Declined" is a decision.
  const bool decisions = std::ranges::any_of(
      groups, [](const std::string& it) { return decisionValue(it) && !sameName(it, "yes") && !sameName(it, "no"); });
  std::vector<std::string> unknown;
  std::ranges::copy_if(groups, std::back_inserter(unknown), [&](const std::string& group) {
    return readsAsUnknown(group) && !(decisions && (sameName(group, "declined") || sameName(group, "refused")));
  });
  return unknown;
}

std::vector<std::string> noticesOnGroups(const std::string& columnName, std::span<const std::string> groups) {
  if (groups.size() > kMostListedCategories) return {};
  const std::vector<std::string> unknown = unknownAmong(groups);
  std::set<std::string> known;
  for (const std::string& group : groups) known.insert(folded(group));
  std::vector<std::string> notices;
  std::vector<std::string> several;
  for (const std::string& group : groups) {
    if (namesSeveral(group, known)) {
      several.push_back(group);
    } else if (isListed(unknown, group) && !isUsualMissingCode(group)) {
      notices.push_back(
          fmt::format("In column \"{}\", {} reads as unknown, but counts as a group of its own. If it is none, recode "
                      "it as missing ({}).",
                      columnName, quotedCell(group), recodeFlag(columnName, group, "")));
    }
  }
  if (several.empty()) return notices;
  notices.push_back(fmt::format(
      "In column \"{}\", {} {} several groups. Such a cell counts as a group of its own, and in none of those that it "
      "names. Recode it as one group, or compute a yes/no column with the test \"contains\" (--recode or --define).",
      columnName, quotedList(several, 5), several.size() == 1 ? "names" : "name"));
  return notices;
}

}  // namespace greenline
