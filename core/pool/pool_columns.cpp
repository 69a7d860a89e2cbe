#include "core/pool/pool_columns.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <numeric>
#include <utility>

#include "core/base/flag_hints.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/table/cells/cell_text.h"
#include "core/table/cells/column_values.h"
#include "core/table/cells/contents.h"

namespace greenline {
namespace {

constexpr double kUnknown = std::numeric_limits<double>::quiet_NaN();

std::optional<double> yesOrNo(std::string_view cell) {
  constexpr auto kYes = std::to_array<std::string_view>({"yes", "y", "true", "t", "pass", "passed"});
  constexpr auto kNo = std::to_array<std::string_view>({"no", "n", "false", "f", "fail", "failed"});
  const std::string word = folded(cell);
  if (std::ranges::count(kYes, word) > 0 || parseNumber(word) == 1) return 1;
  if (std::ranges::count(kNo, word) > 0 || parseNumber(word) == 0) return 0;
  if (isUsualMissingCode(word)) return kUnknown;
  return std::nullopt;
}

// Returns 1, 0 or NaN for each category, and nothing for one that is neither yes, no nor missing.
std::vector<std::optional<double>> meaningsOf(const Table& table, const Categories& categories) {
  std::vector<std::optional<double>> meanings(categories.names.size());
  std::ranges::transform(categories.names, meanings.begin(), yesOrNo);
  // Names such as "Hired" may stand for plain 1 and 0, or for yes and no.
  const auto isYesOrNo = [](const std::string& code) { return yesOrNo(code).has_value(); };
  if (!categories.codes.empty() && !std::ranges::all_of(categories.names, isYesOrNo) &&
      std::ranges::all_of(categories.codes, isYesOrNo))
    std::ranges::transform(categories.codes, meanings.begin(), yesOrNo);
  for (const std::string& code : table.contents().options.missingCodes) {
    // A score's code for missing may be 0, which here means no.
    const auto category = categories.find(code);
    if (category && !meanings[*category]) meanings[*category] = kUnknown;
  }
  return meanings;
}

// Returns 1, 0 or NaN for each row of the pool.
std::vector<double> yesNoValues(const Pool& pool, const Table& table, std::size_t column, const Monitor& monitor) {
  const Categories categories = readCategories(table, column, monitor);
  const std::vector<std::optional<double>> meanings = meaningsOf(table, categories);
  std::vector<double> values;
  values.reserve(pool.size());
  for (const std::uint32_t row : pool.sourceRows) {
    const auto value = categories[row] == Categories::kBlank ? kUnknown : meanings[categories[row]];
    if (!value) {
      const std::string_view cell = trimmed(table.cell(row, column));
      const std::string& name = table.columnNames()[column];
      throw NotANumber(fmt::format("{}: \"{}\" in the column \"{}\" is neither yes nor no. Its values are {}. Recode "
                                   "each as yes or no, or as 1 or 0 ({}).",
                                   table.placeOf(row), cell, name, quotedList(categories.names, 8),
                                   recodeFlag(name, cell, "YES_OR_NO")),
                       cell, name);
    }
    values.push_back(*value);
  }
  return values;
}

bool holdsYesAndNo(const Table& table, std::size_t column, const Monitor& monitor) {
  // Surveys often code yes as 1 and no as 2, and the mean of those codes would mean nothing.
  if (!table.contents().columns[column]->labelOfCode.empty()) {
    return std::ranges::count(meaningsOf(table, readCategories(table, column, monitor)), std::optional<double>()) == 0;
  }
  for (std::size_t row = 0; row < table.rowCount(); ++row) {
    const std::string_view cell = trimmed(table.cell(row, column));
    if (parseNumber(cell)) return false;
    if (const auto value = yesOrNo(cell); value && !std::isnan(*value)) return true;
  }
  return false;
}

Numbers numbersOf(Pool& pool, const Table& table, std::size_t column, const Monitor& monitor) {
  Numbers numbers = readNumbers(table, column, monitor);
  pool.notices.insert(pool.notices.end(), numbers.notices.begin(), numbers.notices.end());
  return numbers;
}

}  // namespace

std::vector<Rank> rankValues(std::span<const double> values, Score& score, const Monitor& monitor) {
  const double sign = score.direction == Direction::HigherIsBetter ? 1 : -1;
  std::vector<std::pair<double, std::uint32_t>> merits;
  for (std::uint32_t at = 0; at < values.size(); ++at) {
    if (!std::isnan(values[at])) merits.emplace_back(sign * values[at], at);
  }
  // Sorting millions of different values takes a second, which is too long to ignore Cancel.
  std::ranges::sort(merits, [&](const auto& first, const auto& second) {
    monitor.throwIfCancelled();
    return first.first < second.first;
  });
  std::vector<Rank> ranks(values.size());
  for (const auto& [merit, at] : merits) {
    if (score.levels.empty() || score.levels.back() != sign * merit) score.levels.push_back(sign * merit);
    ranks[at] = static_cast<Rank>(score.levels.size());
  }
  return ranks;
}

void addScore(Pool& pool, const Table& table, const std::string& name, Direction direction, const Monitor& monitor) {
  const std::size_t column = table.column(name);
  Numbers numbers = numbersOf(pool, table, column, monitor);
  // A value that no row of the pool has must not become a level.
  std::vector<std::uint8_t> used(numbers.valueOfEntry.size());
  for (const std::uint32_t row : pool.sourceRows) used[numbers.entryOfRow[row]] = 1;
  for (std::size_t entry = 0; entry < used.size(); ++entry) {
    if (used[entry] == 0) numbers.valueOfEntry[entry] = kUnknown;
  }
  Score score{std::string(trimmed(table.columnNames()[column])), direction};
  const std::vector<Rank> rankOfEntry = rankValues(numbers.valueOfEntry, score, monitor);
  if (score.levels.empty())
    pool.notices.push_back(fmt::format("Nobody in the pool has a value in \"{}\".", score.name));
  score.ranks.reserve(pool.size());
  for (const std::uint32_t row : pool.sourceRows) score.ranks.push_back(rankOfEntry[numbers.entryOfRow[row]]);
  pool.scores.push_back(std::move(score));
}

void addWeights(Pool& pool, const Table& table, const PoolSpec& spec, const Monitor& monitor) {
  constexpr double kLargestWeight = 1e15;
  const std::size_t column = table.column(spec.weight);
  const Numbers weights = numbersOf(pool, table, column, monitor);
  pool.masses.reserve(pool.size());
  for (const std::uint32_t row : pool.sourceRows) {
    const double weight = weights[row];
    if (!Range{0, kLargestWeight}.contains(weight)) {
      const char* fault = std::isnan(weight) ? "missing" : weight < 0 ? "negative" : "too large";
      throw DataError(
          fmt::format("{}: the weight in the column \"{}\" is {} (\"{}\"). Correct it, or put 0 to leave the row out.",
                      table.placeOf(row), spec.weight, fault, table.cell(row, column)));
    }
    pool.masses.push_back(weight);
  }
  for (std::size_t row = 0; row < pool.focusMasses.size(); ++row) pool.focusMasses[row] *= pool.masses[row];
  const bool whole = std::ranges::all_of(pool.masses, [](double weight) { return weight == std::floor(weight); });
  pool.weightKind = spec.weightKind.value_or(whole ? WeightKind::Count : WeightKind::Survey);
  if (spec.weightKind || !whole || std::ranges::max(pool.masses) <= 1) return;
  pool.notices.push_back(fmt::format(
      "The weights in \"{}\" are whole numbers, so they are taken as counts: {} rows stand for {} people. If they are "
      "survey weights, the tests and intervals are far too sure. Then set their kind to survey (--weight-kind survey).",
      spec.weight, formatCount(static_cast<double>(pool.size())),
      formatCount(std::accumulate(pool.masses.begin(), pool.masses.end(), 0.0))));
}

void addOutcomes(Pool& pool, const Table& table, const std::string& name, const Monitor& monitor) {
  const std::size_t column = table.column(name);
  if (holdsYesAndNo(table, column, monitor)) {
    pool.outcomes = yesNoValues(pool, table, column, monitor);
  } else {
    const Numbers numbers = numbersOf(pool, table, column, monitor);
    for (const std::uint32_t row : pool.sourceRows) pool.outcomes.push_back(numbers[row]);
  }
  const auto unknown = std::ranges::count_if(pool.outcomes, [](double outcome) { return std::isnan(outcome); });
  if (unknown == 0) return;
  pool.notices.push_back(
      fmt::format("The outcome \"{}\" is missing in {} of the rows. Its mean is over those who have one.", name,
                  formatCount(static_cast<double>(unknown))));
}

void addCurrentSelection(Pool& pool, const Table& table, const std::string& name, const Monitor& monitor) {
  double unknown = 0;
  for (const double value : yesNoValues(pool, table, table.column(name), monitor)) {
    pool.marked.push_back(value == 1 ? 1 : 0);
    if (std::isnan(value)) ++unknown;
  }
  if (unknown == 0) return;
  pool.notices.push_back(
      fmt::format("\"{}\" is blank in {} of the rows. Those count as not selected now.", name, formatCount(unknown)));
}

}  // namespace greenline
