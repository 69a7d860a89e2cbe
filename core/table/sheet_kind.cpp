#include "core/table/sheet_kind.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cctype>
#include <map>

#include "core/base/text.h"
#include "core/table/reference_table.h"

namespace greenline {
namespace {

constexpr std::string_view kUnusedPrefix = "unused ";

std::vector<std::string> wordsOfHeading(std::string_view heading) {
  std::vector<std::string> words(1);
  for (const char byte : folded(heading)) {
    if (byte < 0 || std::isalnum(byte) != 0) {
      words.back() += byte;
    } else {
      words.insert(words.end(), {byte == '%' ? "%" : "", ""});
    }
  }
  std::erase(words, "");
  return words;
}

bool isHinted(const SheetRole& role, std::string_view heading) {
  return std::ranges::any_of(wordsOfHeading(heading), [&](const std::string& word) {
    return std::ranges::any_of(role.hints, [&](const std::string& hint) { return word.starts_with(hint); });
  });
}

// "% Female" and "Number of women" are both about women.
std::string groupInHeading(std::string_view heading) {
  static const std::vector<std::string> kMeasures{"%",     "pct",        "percent", "percentage", "share",    "of",
                                                  "count", "proportion", "number",  "headcount",  "fraction", "n"};
  std::vector<std::string> words = wordsOfHeading(heading);
  std::erase_if(words, [](const std::string& word) { return isListed(kMeasures, word); });
  for (const std::string& word : words) {
    if (word.starts_with("female") || word == "woman" || word == "women") return "women";
    if (word.starts_with("male") || word == "man" || word == "men") return "men";
  }
  return fmt::format("{}", fmt::join(words, " "));
}

// Returns the role that the reader would give a column of this name.
ColumnMatch matchOfName(const SheetKind& kind, const std::string& name) {
  const std::string key = headingKey(name);
  for (std::size_t role = 0; role < kind.roles.size(); ++role) {
    for (const std::string& heading : kind.roles[role].headings) {
      if (!kind.roles[role].isOfGroup() && key == headingKey(heading)) return {name, role, {}};
      if (kind.roles[role].isOfGroup() && !heading.empty() && key.starts_with(heading)) {
        return {name, role, key.substr(heading.size())};
      }
    }
  }
  return {name, std::nullopt, {}};
}

// Returns the labels of the roles that the nearest shape still needs.
std::vector<std::string> missingRoles(const SheetKind& kind, std::span<const ColumnMatch> matches) {
  std::vector<std::vector<std::string>> missing;
  for (const std::vector<std::size_t>& shape : kind.shapes) {
    std::vector<std::string>& labels = missing.emplace_back();
    for (const std::size_t role : shape) {
      if (std::ranges::count(matches, role, &ColumnMatch::role) == 0) labels.push_back(kind.roles[role].label);
    }
  }
  return std::ranges::min(missing, {}, &std::vector<std::string>::size);
}

std::optional<std::size_t> hintedRole(const SheetKind& kind, const ColumnSummary& column,
                                      std::span<const ColumnMatch> taken) {
  for (std::size_t role = kind.roles.size(); role-- > 0;) {
    const SheetRole& offered = kind.roles[role];
    const bool fits = offered.holds == SheetRole::Holds::Text || column.holdsNumbers();
    const bool free = offered.isOfGroup() || std::ranges::count(taken, role, &ColumnMatch::role) == 0;
    if (fits && free && isHinted(offered, column.name)) return role;
  }
  return std::nullopt;
}

// Where a group's heading is its bare name, any name that has no other role has this one.
std::optional<std::size_t> roleOfBareGroup(const SheetKind& kind) {
  const auto bare = std::ranges::find(kind.roles, "", [](const SheetRole& role) { return role.headings.front(); });
  return bare == kind.roles.end() ? std::nullopt : std::optional<std::size_t>(bare - kind.roles.begin());
}

}  // namespace

UnmatchedColumns::UnmatchedColumns(const DataError& fault, const SheetKind& kind)
    : DataError(fmt::format("{} If your headings differ, match the columns ({}).", fault.what(), kind.flag)),
      kind_(&kind) {}

bool hasNeededHeadings(const Table& table, const SheetKind& kind) {
  std::vector<ColumnMatch> matches;
  for (const std::string& name : table.columnNames()) matches.push_back(matchOfName(kind, name));
  return missingRoles(kind, matches).empty();
}

std::vector<ColumnMatch> proposeMatches(const SheetKind& kind, std::span<const ColumnSummary> columns,
                                        std::span<const ColumnName> earlier) {
  std::vector<ColumnMatch> matches;
  for (const ColumnSummary& column : columns) {
    const auto renamed = std::ranges::find(earlier, column.name, &ColumnName::inFile);
    ColumnMatch match = matchOfName(kind, renamed == earlier.end() ? column.name : renamed->shown);
    if (!match.role && renamed != earlier.end() && !renamed->shown.starts_with(kUnusedPrefix)) {
      match = {{}, roleOfBareGroup(kind), renamed->shown};
    }
    match.heading = column.name;
    if (match.group.empty()) match.group = groupInHeading(column.name);
    matches.push_back(std::move(match));
  }
  for (std::size_t at = 0; at < columns.size() && earlier.empty(); ++at) {
    if (!matches[at].role) matches[at].role = hintedRole(kind, columns[at], matches);
  }
  return matches;
}

std::vector<ColumnName> namesOfMatches(const SheetKind& kind, std::span<const ColumnMatch> matches) {
  if (const std::vector<std::string> missing = missingRoles(kind, matches); !missing.empty()) {
    throw UsageError(fmt::format("Choose a column for {}.", quotedList(missing)));
  }
  std::vector<ColumnName> names;
  std::map<std::string, std::string> headingOfName;
  for (const ColumnMatch& match : matches) {
    if (!match.role) continue;
    const SheetRole& role = kind.roles[*match.role];
    const std::string group(role.isOfGroup() ? trimmed(match.group) : "");
    if (role.isOfGroup() && group.empty()) throw UsageError(fmt::format("Name the group of \"{}\".", match.heading));
    const auto [first, isNew] =
        headingOfName.emplace(role.isOfGroup() ? "group " + headingKey(group) : role.label, match.heading);
    if (!isNew) {
      throw UsageError(
          fmt::format("\"{}\" and \"{}\" hold the same thing. Use one of them.", first->second, match.heading));
    }
    names.push_back({match.heading, role.headings.front() + group});
  }
  const std::vector<ColumnName> matched = names;
  for (const ColumnMatch& match : matches) {
    const bool clashes =
        std::ranges::any_of(matched, [&](const auto& it) { return sameName(it.shown, match.heading); });
    if (match.role || !(clashes || matchOfName(kind, match.heading).role)) continue;
    // The reader would otherwise take this column for the one that it looks for.
    names.push_back({match.heading, std::string(kUnusedPrefix) + match.heading});
  }
  return names;
}

}  // namespace greenline
