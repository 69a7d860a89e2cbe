#include "core/occupations/workforce.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "core/base/error.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/table/reference_table.h"

namespace greenline {
namespace {

constexpr std::string_view kPercentPrefix = "pct_";
constexpr std::string_view kFractionPrefix = "share_";
constexpr std::string_view kCountPrefix = "count_";
constexpr double kPercent = 100;
constexpr double kThousand = 1000;
// A table this large is taken for a national survey, in which each respondent stands for thousands of workers.
constexpr double kNationalWorkforce = 10e6;
constexpr double kFewInSurvey = 100e3;
constexpr double kFewInHeadcount = 50;
constexpr double kWideMargin = 0.05;
// Each row keeps a list of the jobs that it covers, so a short file that names large groups could exhaust the memory.
constexpr std::size_t kMostJobsCovered = 5'000'000;

std::vector<int> leavesOfCodes(const Table& table, std::size_t row, std::size_t column, const Hierarchy& hierarchy,
                               std::size_t& covered) {
  std::vector<int> leaves;
  for (std::string_view rest = table.cell(row, column); !rest.empty();) {
    const std::size_t end = std::min(rest.find(';'), rest.size());
    const std::string_view code = trimmed(rest.substr(0, end));
    rest.remove_prefix(std::min(end + 1, rest.size()));
    if (code.empty()) continue;
    const auto entry = hierarchy.find(code);
    if (!entry) {
      throw DataError(fmt::format(
          "{}: the code \"{}\" is not in the hierarchy. Load a hierarchy and a workforce table that use the same "
          "codes, and separate several codes with semicolons.",
          table.placeOf(row), code));
    }
    const std::vector<int> under = hierarchy.leavesUnder(*entry);
    covered += under.size();
    if (covered > kMostJobsCovered) {
      throw DataError(
          fmt::format("{}: the rows up to here cover more than {} jobs between them, which is the limit. Give each row "
                      "the code of its own job, not that of a large group.",
                      table.placeOf(row), formatCount(kMostJobsCovered)));
    }
    leaves.insert(leaves.end(), under.begin(), under.end());
  }
  if (leaves.empty()) throw DataError(table.placeOf(row) + ": the code is blank. Give a code from the hierarchy.");
  std::ranges::sort(leaves);
  leaves.erase(std::unique(leaves.begin(), leaves.end()), leaves.end());
  return leaves;
}

std::string groupName(std::string name) {
  std::ranges::replace(name, '_', ' ');
  for (const char* properName : {"Asian", "Black", "Hispanic", "White"}) {
    if (sameName(name, properName)) return properName;
  }
  return name;
}

// Names are how substitutes are chosen, pinned and saved, so a title that is used twice gains its code.
void makeNamesUnique(std::vector<Occupation>& occupations, const Hierarchy& hierarchy) {
  std::map<std::string, int> rowsWithName, uses;
  for (const Occupation& occupation : occupations) {
    rowsWithName[folded(occupation.name)] += occupation.hasRow ? 1 : 0;
    ++uses[folded(occupation.name)];
  }
  for (Occupation& occupation : occupations) {
    const std::string key = folded(occupation.name);
    if ((occupation.hasRow ? rowsWithName : uses)[key] > 1) {
      occupation.name += " (" + hierarchy[occupation.leaves.front()].code + ")";
    }
  }
}

// Reads a column of fractions, or of counts out of each occupation's workers, as percentages.
FigureColumn percentagesOfParts(const Table& table, std::size_t column, bool areCounts,
                                const std::vector<Occupation>& occupations, std::vector<std::string>& notices) {
  FigureColumn parts = readFigures(table, column, notices);
  for (std::size_t row = 0; row < parts.size(); ++row) {
    const std::optional<double> whole = areCounts ? occupations[row].workers : 1;
    if (!parts[row]) continue;
    if (whole && *parts[row] > *whole) {
      throw DataError(fmt::format("{}: {} is {}, which is more than {}. Correct it, or read the column as percentages.",
                                  table.placeOf(row), table.columnNames()[column], table.cell(row, column),
                                  areCounts ? "all the workers" : "1"));
    }
    parts[row] = whole > 0 ? std::optional(kPercent * *parts[row] / *whole) : std::nullopt;
  }
  return parts;
}

}  // namespace

Workforce::Workforce(const Table& table, const Hierarchy& hierarchy) : source_(table.name()) {
  readRows(table, hierarchy);
  readShares(table);
  indexByEntry(hierarchy);
  makeNamesUnique(occupations_, hierarchy);
  fewWorkers_ = total(Hierarchy::kRoot, 0).workers >= kNationalWorkforce ? kFewInSurvey : kFewInHeadcount;
}

void Workforce::readRows(const Table& table, const Hierarchy& hierarchy) {
  const std::size_t names = table.column("occupation");
  const std::size_t codes = columnCalled(table, {"soc_codes", "soc_code", "codes", "code"});
  if (table.rowCount() == 0) throw DataError(table.name() + " has no occupations below its header.");

  std::map<std::pair<std::string, int>, std::size_t> firstRow;
  std::size_t covered = 0;
  for (std::size_t row = 0; row < table.rowCount(); ++row) {
    Occupation& occupation = occupations_.emplace_back();
    occupation.leaves = leavesOfCodes(table, row, codes, hierarchy, covered);
    occupation.name = trimmed(table.cell(row, names));
    if (occupation.name.empty()) throw DataError(table.placeOf(row) + ": the occupation is blank. Give it a title.");
    const auto [first, isNew] = firstRow.emplace(std::pair(folded(occupation.name), occupation.leaves.front()), row);
    if (!isNew) {
      throw DataError(fmt::format("{}: \"{}\" is repeated (first at {}). Keep one row for each occupation.",
                                  table.placeOf(row), occupation.name, table.placeOf(first->second)));
    }
  }

  const auto thousands = findColumnCalled(table, {"employed_thousands"});
  const auto column = thousands ? thousands : table.findColumn("employed");
  if (!column) {
    notices_.push_back(source_ + " has no column employed_thousands or employed, so groups of jobs have no figures.");
    return;
  }
  const FigureColumn workers = readFigures(table, *column, notices_);
  for (std::size_t row = 0; row < table.rowCount(); ++row) {
    if (workers[row]) occupations_[row].workers = thousands ? std::round(*workers[row] * kThousand) : *workers[row];
  }
}

void Workforce::readShares(const Table& table) {
  const auto fraction = [](std::optional<double> percent) { return percent ? *percent / kPercent : percent; };
  const auto givesPercentages = [](const std::string& name) { return headingKey(name).starts_with(kPercentPrefix); };
  // Beside percentages, a column such as "Share of total" is some other figure, unless the user matched it.
  const bool onlyPercentages = std::ranges::any_of(table.columnNames(), givesPercentages);
  for (std::size_t column = 0; column < table.columnNames().size(); ++column) {
    const std::string heading = headingKey(table.columnNames()[column]);
    const std::string prefix = heading.substr(0, heading.find('_') + 1);
    const bool inParts =
        (prefix == kFractionPrefix || prefix == kCountPrefix) && (!onlyPercentages || table.isRenamed(column));
    if (prefix != kPercentPrefix && !inParts) continue;
    const std::string group = heading.substr(prefix.size());
    groups_.push_back(groupName(group));

    const FigureColumn shares = inParts
                                    ? percentagesOfParts(table, column, prefix == kCountPrefix, occupations_, notices_)
                                    : readPercentages(table, column, notices_);
    const auto marginColumn = findColumnCalled(table, {"moe_" + group});
    const FigureColumn margins =
        marginColumn ? readPercentages(table, *marginColumn, notices_) : FigureColumn(shares.size());
    for (std::size_t row = 0; row < shares.size(); ++row) {
      occupations_[row].shares.push_back(fraction(shares[row]));
      occupations_[row].margins.push_back(shares[row] ? fraction(margins[row]) : std::nullopt);
    }
    if (const auto highest = std::ranges::max(shares); !inParts && highest > 0 && highest <= 1) {
      notices_.push_back(fmt::format("{}: no value of {} is above 1. They are read as percentages: 0.5 is 0.5%.",
                                     source_, table.columnNames()[column]));
    }
  }
  if (groups_.empty()) {
    throw DataError(fmt::format("{} needs a column of percentages such as pct_women. Its columns are {}.", source_,
                                quotedList(table.columnNames())));
  }
}

void Workforce::indexByEntry(const Hierarchy& hierarchy) {
  under_.resize(hierarchy.size());
  const auto index = [&](int occupation) {
    for (int entry : occupations_[occupation].leaves) {
      // The root is its own parent, so the climb ends there at the latest.
      for (; under_[entry].empty() || under_[entry].back() != occupation; entry = hierarchy[entry].parent) {
        under_[entry].push_back(occupation);
      }
    }
  };
  for (int row = 0; row < std::ssize(occupations_); ++row) index(row);
  for (const int leaf : hierarchy.leavesUnder(Hierarchy::kRoot)) {
    if (!under_[leaf].empty()) continue;
    const FigureColumn none(groups_.size());
    occupations_.push_back({hierarchy[leaf].title, {leaf}, std::nullopt, none, none, false});
    index(static_cast<int>(occupations_.size()) - 1);
  }
}

std::optional<int> Workforce::find(std::string_view name) const {
  const auto found = std::ranges::find(occupations_, name, &Occupation::name);
  return found == occupations_.end() ? std::nullopt : std::optional<int>(found - occupations_.begin());
}

WorkforceTotal Workforce::total(int entry, int group) const {
  if (under_[entry].size() == 1) {
    const Occupation& only = occupations_[under_[entry].front()];
    return {only.workers, only.shares[group]};
  }
  WorkforceTotal total;
  double withFigure = 0;
  double inGroup = 0;
  for (const int index : under_[entry]) {
    const Occupation& occupation = occupations_[index];
    if (!occupation.workers) continue;
    total.workers = total.workers.value_or(0) + *occupation.workers;
    if (!occupation.shares[group]) continue;
    withFigure += *occupation.workers;
    inGroup += *occupation.workers * *occupation.shares[group];
  }
  if (withFigure > 0) total.share = inGroup / withFigure;
  return total;
}

int Workforce::group(std::string_view name) const {
  const auto found =
      std::ranges::find_if(groups_, [&](const std::string& group) { return headingKey(group) == headingKey(name); });
  if (found == groups_.end()) {
    throw DataError(fmt::format("{} has no column pct_{}. Choose as the focus one of {}.", source_, headingKey(name),
                                quotedList(groups_)));
  }
  return static_cast<int>(found - groups_.begin());
}

bool Workforce::aimsAtHalf(int group) const {
  return groups_[group] == "women";
}

std::optional<double> Workforce::defaultTarget(int group) const {
  return aimsAtHalf(group) ? 0.5 : total(Hierarchy::kRoot, group).share;
}

bool Workforce::isNoisy(const Occupation& occupation, int group) const {
  if (!occupation.shares[group]) return false;
  if (occupation.margins[group]) return *occupation.margins[group] >= kWideMargin;
  return occupation.workers && *occupation.workers < fewWorkers_;
}

bool isCatchAll(std::string_view title) {
  const std::string name = folded(title);
  return name.find(" all other") != std::string::npos || name.starts_with("all other") || name.starts_with("other ") ||
         name.starts_with("miscellaneous ");
}

}  // namespace greenline
