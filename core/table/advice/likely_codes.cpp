#include "core/table/advice/likely_codes.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <map>

#include "core/base/count_of.h"
#include "core/base/flag_hints.h"
#include "core/base/format.h"
#include "core/base/range.h"
#include "core/base/text.h"

namespace greenline {
namespace {

// Recognises -9, 99, 9998, -999.9, 7777, -666666666 and their kin.
bool hasShapeOfCode(double value) {
  const double size = std::abs(value);
  if (value == std::floor(value) && value >= -9 && value <= -1) return true;
  if (size < 11 || size > 1e12) return false;
  double power = 100;
  while (power <= size) power *= 10;
  const double ones = (power - 1) / 9;
  if (size == ones * std::round(size / ones)) return size >= 66 || value < 0;
  const double gap = power - size;
  const bool lastDigits = gap == std::floor(gap) && gap <= (power > 100 ? 5 : 3);
  return lastDigits ||
         std::ranges::any_of(std::array{0.1, 0.01, 0.001}, [gap](double last) { return std::abs(gap - last) < 1e-6; });
}

// Describes the values that have no such shape.
struct OrdinaryValues {
  Range range{std::numeric_limits<double>::infinity(), -std::numeric_limits<double>::infinity()};
  std::vector<std::size_t> rowsPerEntry;

  double width() const { return range.high - range.low; }
};

bool standsApart(const LikelyCode& code, const OrdinaryValues& others, bool mayBeSigned) {
  const auto [lowest, highest] = others.range;
  const double reach = others.width() / 2;
  if (code.value < 0) return !mayBeSigned || code.value < std::min(lowest, -3.0) - reach;
  if (code.value > highest + reach && code.value > 1.25 * highest) return true;
  // Several rows of 999 are odd even just above a scale that ends at 850, whereas several of 99 above 85 are not.
  return code.value > 100 && code.rows > 1 && code.value > highest + others.width() / 5;
}

// A long code among real amounts, such as 9999 among incomes, shows only by how many rows have it.
bool isSpike(const LikelyCode& code, const OrdinaryValues& others) {
  constexpr std::size_t kTimesUsual = 10;
  if (std::abs(code.value) < 1000 || code.rows < kTimesUsual || others.rowsPerEntry.size() < kTimesUsual) return false;
  return std::ranges::count_if(others.rowsPerEntry, [&](std::size_t rows) { return kTimesUsual * rows > code.rows; }) <
         std::ssize(others.rowsPerEntry) / 10;
}

}  // namespace

std::vector<LikelyCode> likelyCodesOf(const Column& column, std::span<const double> values) {
  if (std::ranges::none_of(values, hasShapeOfCode)) return {};
  const std::vector<std::size_t> rows = column.rowsPerEntry();
  std::map<double, LikelyCode> shaped;
  OrdinaryValues others;
  for (std::size_t entry = 0; entry < values.size(); ++entry) {
    const double value = values[entry];
    if (std::isnan(value)) continue;
    if (hasShapeOfCode(value) && !column.isRecoded(entry)) {
      shaped[value] = {value, shaped[value].rows + rows[entry], std::string(column.labelOf(column.entries[entry]))};
    } else {
      others.range = {std::min(others.range.low, value), std::max(others.range.high, value)};
      others.rowsPerEntry.push_back(rows[entry]);
    }
  }
  if (others.rowsPerEntry.empty()) return {};
  const bool mayBeSigned =
      others.range.low < 0 || (shaped.contains(-1) && shaped.contains(-2) && others.range.high <= 9);
  const auto isPlainCode = [&](const auto& it) {
    return standsApart(it.second, others, mayBeSigned) || isSpike(it.second, others);
  };
  // Codes come in families, so 888 just above the scale is one where 999 is.
  const bool codesAbove =
      std::ranges::any_of(shaped, [&](const auto& it) { return it.first > 100 && isPlainCode(it); });
  std::vector<LikelyCode> codes;
  for (const auto& it : shaped) {
    if (isPlainCode(it) || (codesAbove && it.first > std::max(100.0, others.range.high))) codes.push_back(it.second);
  }
  return codes;
}

std::optional<std::string> likelyCodesNotice(const std::string& columnName, std::span<const LikelyCode> codes) {
  if (codes.empty()) return std::nullopt;
  std::vector<std::string> counts;
  std::vector<std::string> flags;
  for (const LikelyCode& code : codes) {
    counts.push_back(fmt::format("{}{} in {}", formatNumber(code.value),
                                 code.label.empty() ? "" : " (" + code.label + ")", countOf(code.rows, "row")));
    flags.push_back(missingFlag(formatNumber(code.value)));
  }
  return fmt::format("Column \"{}\" has {}, which {} as missing ({}).", columnName, listOfNames(counts),
                     codes.size() == 1
                         ? "looks like a code for missing but was read as a number. If it is one, treat it"
                         : "look like codes for missing but were read as numbers. If they are codes, treat them",
                     fmt::join(flags, " "));
}

}  // namespace greenline
