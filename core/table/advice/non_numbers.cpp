#include "core/table/advice/non_numbers.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <unordered_map>

#include "core/base/count_of.h"
#include "core/base/flag_hints.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/table/advice/bands.h"
#include "core/table/advice/word_meanings.h"
#include "core/table/cells/cell_text.h"
#include "core/table/cells/column_values.h"

namespace greenline {
namespace {

constexpr std::size_t kMostNonNumbersKept = 300;
constexpr std::size_t kMostNonNumbersNamed = 30;

bool hasAnyNumber(const EntryValues& read) {
  return !std::ranges::all_of(read.values, [](double value) { return std::isnan(value); });
}

// One stray "A" or "No" is no grade or decision, so a scale must cover two values and most of the rows.
bool proposeScale(std::vector<NonNumber>& values, std::optional<double> (*scale)(std::string_view)) {
  std::size_t covered = 0;
  std::size_t coveredRows = 0;
  std::size_t otherRows = 0;
  for (const NonNumber& value : values) {
    const bool onScale = scale(value.text).has_value();
    covered += onScale ? 1 : 0;
    if (onScale || !looksMissing(value.text)) (onScale ? coveredRows : otherRows) += value.rows;
  }
  if (covered < 2 || coveredRows < 2 * otherRows) return false;
  for (NonNumber& value : values) {
    if (const std::optional<double> number = scale(value.text)) value.proposal = formatNumber(*number);
  }
  return true;
}

void propose(NonNumbers& found, bool amongNumbers) {
  std::vector<std::string> texts(found.values.size());
  std::ranges::transform(found.values, texts.begin(), &NonNumber::text);
  const std::vector<std::optional<double>> inBands = valuesInBands(texts);
  for (std::size_t at = 0; at < inBands.size(); ++at) {
    if (inBands[at]) found.values[at].proposal = formatNumber(*inBands[at]);
  }
  // Among scores, A is more likely to mean absent than a grade.
  if (!amongNumbers) proposeScale(found.values, gradePoints);
  found.areDecisions = !amongNumbers && proposeScale(found.values, decisionValue);
  if (!amongNumbers && !found.readAsAmounts()) return;
  for (NonNumber& value : found.values) {
    if (!value.proposal && looksMissing(value.text)) value.proposal = "";
  }
}

std::string countsSentence(const NonNumbers& found) {
  std::vector<std::string> parts;
  for (const NonNumber& value : std::span(found.values).first(std::min(found.values.size(), kMostNonNumbersNamed)))
    parts.push_back(fmt::format("{} in {}", quotedCell(value.text), countOf(value.rows, "row")));
  const std::size_t others = found.values.size() - parts.size();
  if (others > 0) parts.push_back(found.complete ? fmt::format("{} more", others) : "many more");
  return fmt::format("The column has {}.", listOfNames(parts));
}

std::string recodeHint(const std::string& column, std::span<const NonNumber> values) {
  std::vector<std::string> flags;
  for (const NonNumber& value : values.first(std::min(values.size(), kMostNonNumbersNamed)))
    flags.push_back(recodeFlag(column, value.text, value.proposal.value_or("NUMBER")));
  return fmt::format("({})", fmt::join(flags, " "));
}

std::string remedyFor(const NonNumbers& found, const std::string& column, bool amongNumbers) {
  const bool one = found.values.size() == 1;
  if (found.readAsAmounts()) {
    return fmt::format(
        "Such cells stand for amounts, and leaving them out would change the result. Recode {}, after "
        "checking what is proposed {}.",
        one ? "the value" : "the values", recodeHint(column, found.values));
  }
  if (!amongNumbers) {
    return fmt::format(
        "No cell there is a number. A rule tests such a column with =. To set a cutoff on it, first "
        "recode each value as a number ({}).",
        recodeFlag(column, found.values.front().text, "NUMBER"));
  }
  const std::string_view correct = one && found.values.front().rows == 1 ? "Correct the cell" : "Correct the cells";
  if (!std::ranges::all_of(found.values, [](const NonNumber& value) { return value.proposal.has_value(); }))
    return fmt::format("{}, or recode {} {}.", correct, one ? "the value" : "each value",
                       recodeHint(column, found.values));
  std::vector<std::string> flags(found.values.size());
  std::ranges::transform(found.values, flags.begin(), [](const NonNumber& it) { return missingFlag(it.text); });
  return fmt::format("{}, or treat {} as missing ({}).", correct, one ? "the value" : "the values",
                     fmt::join(flags, " "));
}

}  // namespace

bool NonNumbers::readAsAmounts() const {
  return std::ranges::any_of(values, [](const NonNumber& value) { return value.proposal && !value.proposal->empty(); });
}

NonNumbers nonNumbersOf(const Column& column, const EntryValues& read) {
  NonNumbers found;
  if (read.words.empty()) return found;
  const std::vector<std::size_t> rows = column.rowsPerEntry();
  std::unordered_map<std::string, std::size_t> placeOfKey;
  for (const std::uint32_t entry : read.words) {
    const auto [place, isNew] = placeOfKey.try_emplace(categoryKey(column.entries[entry]), found.values.size());
    if (isNew && found.values.size() == kMostNonNumbersKept) {
      found.complete = false;
      break;
    }
    if (isNew) found.values.push_back({std::string(trimmed(column.entries[entry]))});
    found.values[place->second].rows += rows[entry];
  }
  std::ranges::stable_sort(found.values, std::greater(), &NonNumber::rows);
  propose(found, hasAnyNumber(read));
  return found;
}

NotANumber refusalOfNonNumbers(const Table& table, std::size_t column, const EntryValues& read) {
  const Column& cells = *table.contents().columns[column];
  const std::string& name = table.columnNames()[column];
  const std::string_view cell = cells.entries[read.words.front()];
  const std::string opening = fmt::format("{}: {} in column \"{}\" is",
                                          table.placeOf(cells.firstRowOf(read.words.front())), quotedCell(cell), name);
  const auto refusal = [&](const std::string& rest) { return NotANumber(opening + " " + rest, trimmed(cell), name); };
  if (isDate(cell))
    return refusal("a date or time, which cannot be a score. Choose another column, or correct the cell.");
  if (isNumber(cell)) {
    return refusal(
        fmt::format("not a number with a decimal {}, which the column is read with. Correct the cell, or set the "
                    "decimal mark (--decimal).",
                    read.choice.mark == DecimalMark::Point ? "point" : "comma"));
  }
  const NonNumbers found = nonNumbersOf(cells, read);
  const bool amongNumbers = hasAnyNumber(read);
  const bool namesOrIds = !amongNumbers && !found.readAsAmounts() && found.values.size() > kMostNonNumbersNamed;
  const bool alone = found.values.size() == 1 && found.values.front().rows == 1;
  return refusal(fmt::format("not a number. {}{}", alone || namesOrIds ? "" : countsSentence(found) + " ",
                             remedyFor(found, name, amongNumbers)));
}

}  // namespace greenline
